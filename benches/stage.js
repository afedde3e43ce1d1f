// What the browser benchmark stores, and the probes that it puts in the page.

import { readFileSync } from "node:fs";

const { records } = JSON.parse(readFileSync("tests/fixtures/format-1/backup.json", "utf8"));
const { data, portrait } = records.find((/** @type {{ kind: string }} */ record) => record.kind === "woin-character");

/** @param {number} index */
export const sheetId = (index) => `be9c0000-0000-4000-8000-${String(index).padStart(12, "0")}`;

/** @param {number} index @param {object} changes @returns {[string, string]} */
function stored(index, changes) {
  const sheet = { ...data, name: `Traveller ${index}`, state: {}, ...changes };
  const envelope = { format: 1, id: sheetId(index), kind: "woin-character", modified: Date.now() - index, revision: 1 };
  return [`pipsheet:record:${envelope.id}`, JSON.stringify({ ...envelope, data: sheet })];
}

/** @param {number} count @returns {Record<string, string>} */
export const party = (count) => Object.fromEntries(Array.from({ length: count }, (_, index) => stored(index, {})));

/** Four fighters of grade 5. @returns {Record<string, string>} */
export function players() {
  const sheet = {
    grade: 5,
    health: 24,
    attributes: { STR: 6, AGI: 10, END: 6, INT: 5, WIL: 4, LUC: 3 },
    skills: [{ name: "dodging", ranks: 3 }],
    armor: { kind: "light", soak: 5 },
    weapons: [{ name: "Sword", damage_dice: 2, damage_type: "slashing" }],
  };
  const blank = Object.fromEntries(Object.keys(data).map((field) => [field, undefined]));
  return Object.fromEntries(
    [0, 1, 2, 3].map((index) => stored(index, { ...blank, ...sheet, name: `Player ${index}` })),
  );
}

/** @returns {Record<string, string>} */
export function heavySheet() {
  const skills = Array.from({ length: 60 }, (_, n) => ({ id: n + 1, name: `skill ${n}`, ranks: 1 + (n % 6) }));
  const gear = Array.from({ length: 200 }, (_, n) => ({ id: n + 1, name: `item ${n}`, quantity: 1, weight: 0.5 }));
  // Padded to the size of a real photograph. A decoder ignores what follows a JPEG's end.
  const padded = portrait.replace(/=+$/, "").padEnd(19_999, "A");
  return Object.fromEntries([stored(0, { skills, gear }), [`pipsheet:portrait:${sheetId(0)}`, padded]]);
}

/** Runs in the page, before the page's own scripts. */
export function installProbes() {
  /** A message posted from a frame's callback arrives once that frame is painted. @returns {Promise<number>} */
  const nextPaint = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => {
        resolve(performance.now());
        port1.close();
      };
      requestAnimationFrame(() => port2.postMessage(0));
    });
  const settle = () => new Promise((resolve) => setTimeout(resolve));
  /** @param {string} name */
  const tap = (name) => {
    const named = [...document.querySelectorAll("button")].find((button) => button.textContent?.startsWith(name));
    if (!named) throw new Error(`There is no ${name} button.`);
    named.click();
    return settle();
  };
  /** @param {string} hash */
  const go = (hash) => {
    location.hash = hash;
    return new Promise((resolve) => addEventListener("hashchange", resolve, { once: true })).then(nextPaint);
  };
  /** @type {WebAssembly.Memory} */
  let memory;

  const probes = {
    usable: new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!document.querySelector("main button")) return;
        observer.disconnect();
        resolve(nextPaint());
      });
      observer.observe(document, { childList: true, subtree: true });
    }),
    painted: Promise.resolve(0),
    wasmBytes: () => memory.buffer.byteLength,
    /** From the next click until the forecast that it calls for is ready. @returns {Promise<number>} */
    forecastTime: () =>
      new Promise((done) => {
        let clicked = 0;
        addEventListener("click", (event) => (clicked = event.timeStamp), { capture: true, once: true });
        const observer = new MutationObserver(() => {
          if (!document.querySelector(".forecast[aria-busy=false]")) return;
          observer.disconnect();
          done(performance.now() - clicked);
        });
        observer.observe(document.body, { attributeFilter: ["aria-busy"], subtree: true });
      }),
    /** Each lap is ten rolls, ten edits and two changes of page. @param {string} sheet @param {number} laps */
    async play(sheet, laps) {
      for (let lap = 0; lap < laps; lap++) {
        await go(sheet);
        await tap("AGI");
        for (let roll = 0; roll < 10; roll++) await tap("Roll ");
        await tap("Edit");
        const input = /** @type {HTMLInputElement} */ (document.querySelector("main input[type=text]"));
        for (let edit = 0; edit < 10; edit++) {
          input.value = `Traveller ${lap} ${edit}`;
          for (const type of ["input", "blur"]) input.dispatchEvent(new Event(type, { bubbles: true }));
          await settle();
        }
        await tap("Play");
        await go(["#/", "#/dice", "#/rules", "#/table", "#/about"][lap % 5]);
      }
    },
  };
  /** @param {Event} event */
  const time = (event) => {
    probes.painted = nextPaint().then((painted) => painted - event.timeStamp);
  };
  addEventListener("click", time, true);
  addEventListener("keydown", time, true);
  addEventListener("TrunkApplicationStarted", (event) => {
    memory = /** @type {CustomEvent} */ (event).detail.wasm.memory;
  });
  Object.assign(window, { probes });
}
