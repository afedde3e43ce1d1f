// What the benchmark puts in the page.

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
  const find = (name) =>
    [...document.querySelectorAll("button")].find((it) => (it.ariaLabel ?? it.textContent)?.startsWith(name));
  /** @param {string} name */
  const tap = (name) => {
    const named = find(name);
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
    /** Until what waited for that paint has been painted too. */
    followed: Promise.resolve(0),
    /** How long the app's own code took over the last tap or keystroke. */
    scripted: 0,
    forecast: Promise.resolve(0),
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
    /** Each lap is 50 actions: on a sheet, in the builder and in a fight.
     * @param {string} sheet @param {string} draft @param {number} laps */
    async play(sheet, draft, laps) {
      for (let lap = 0; lap < laps; lap++) {
        await go(sheet);
        await tap("AGI");
        for (let roll = 0; roll < 8; roll++) await tap("Roll ");
        await tap("Edit");
        const input = /** @type {HTMLInputElement} */ (document.querySelector("main input[type=text]"));
        for (let edit = 0; edit < 8; edit++) {
          input.value = `Traveller ${lap} ${edit}`;
          for (const type of ["input", "blur"]) input.dispatchEvent(new Event(type, { bubbles: true }));
          await settle();
        }
        await tap("Play");

        await go(draft);
        for (const step of [
          "Surprise me",
          "Heritage",
          "Origin",
          "Career 1",
          "Career 2",
          "Career 3",
          "Gear",
          "Career 2",
        ])
          await tap(step);

        await go("#/table");
        for (let turn = 0; turn < 4; turn++) {
          for (const selector of [".button.attack", ".seat-face:has(.to-hit)", ".strike-roll"]) {
            /** @type {HTMLElement} */ (document.querySelector(selector)).click();
            await settle();
          }
          // A hit is taken back, so that the fight never ends.
          await tap("Undo");
          await tap("Next turn");
        }
      }
    },
  };
  let began = 0;
  /** @param {Event} event */
  const time = (event) => {
    began = performance.now();
    probes.scripted = 0;
    probes.painted = nextPaint().then((painted) => painted - event.timeStamp);
    // The app does what can wait from a timer, which it sets in the frame that paints the tap.
    probes.followed = probes.painted
      .then(settle)
      .then(nextPaint)
      .then((painted) => painted - event.timeStamp);
  };
  addEventListener("click", time, true);
  // The app has redrawn by the time that a tap has bubbled up to here.
  addEventListener("click", () => (probes.scripted = performance.now() - began));
  addEventListener("keydown", time, true);
  addEventListener("input", () => (began = performance.now()), true);
  addEventListener("input", () => (probes.scripted = performance.now() - began));
  addEventListener("TrunkApplicationStarted", (event) => {
    memory = /** @type {CustomEvent} */ (event).detail.wasm.memory;
  });
  Object.assign(window, { probes });
}
