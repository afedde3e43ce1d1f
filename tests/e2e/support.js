import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { serve } from "../../scripts/lib/static-server.js";

export { expect };

export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const site = await serve({ folder: "dist", prefix: "/games/pipsheet/" });
      await use(site);
      await site.stop();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site.url),
  /** Any console error, panic, native prompt or request to another origin fails the test. */
  faults: [
    async ({ context }, use) => {
      const faults = [];
      context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      context.on("weberror", (error) => faults.push(String(error.error())));
      context.on("dialog", (dialog) => {
        if (dialog.type() !== "beforeunload") faults.push(`${dialog.type()}: ${dialog.message()}`);
        return dialog.accept();
      });
      context.on("request", (request) => {
        if (!/^(data:|blob:|file:|http:\/\/(127\.0\.0\.1|table\.test):)/.test(request.url()))
          faults.push(request.url());
      });
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

const exactly = (name) => ({ name, exact: typeof name === "string" });

export const button = (scope, name) => scope.getByRole("button", exactly(name));
export const group = (scope, name) => scope.getByRole("group", exactly(name));
export const field = (scope, label) => scope.getByLabel(label, { exact: true });
export const stat = (scope, id) => scope.locator(`[data-stat="${id}"]`);
export const dialog = (page) => page.getByRole("dialog");
export const cards = (page) => page.locator(".record .name");

export async function press(scope, ...names) {
  for (const name of names) await button(scope, name).click();
}

/** Where rows repeat a label, the last row's field is filled. */
export async function fill(scope, values) {
  for (const [label, value] of Object.entries(values)) {
    const input = field(scope, label).last();
    if (typeof value === "boolean") await input.setChecked(value);
    else if (await input.evaluate((it) => it.tagName === "SELECT")) await input.selectOption({ label: value });
    else await input.fill(String(value));
  }
}

export async function unfold(scope, summary) {
  await scope.locator("summary", { hasText: summary }).last().click();
}

/** Some sections are built only once they are opened, and hold others. A screen that is still loading has none yet. */
export async function unfoldAll(page) {
  await expect(page.locator(".waiting")).toHaveCount(0);
  return page.evaluate(async () => {
    while (document.querySelector("details:not([open])")) {
      const closed = document.querySelectorAll("details:not([open])");
      const opened = [...closed].map(
        (it) => new Promise((done) => it.addEventListener("toggle", done, { once: true })),
      );
      for (const details of closed) details.open = true;
      await Promise.all(opened);
      await new Promise(requestAnimationFrame);
    }
  });
}

export async function visit(page, name) {
  const link = page.getByRole("navigation").getByRole("link", { name });
  // A sheet on a phone has only its way back.
  const back = page.locator(".phone-header").getByRole("link", { name: "Characters" });
  await link.or(back).first().waitFor();
  if (await back.isVisible()) await back.click();
  await link.click();
  await expect(page).toHaveTitle(new RegExp(`${name} · Pipsheet$`));
}

export async function home(page) {
  await (page.url().startsWith("about:") ? page.goto("./") : visit(page, "Characters"));
  await button(page, "Import").waitFor();
}

export async function openSheet(page, name) {
  await home(page);
  await page.getByRole("link", { name }).first().click();
  await expect(page.locator("main h1")).toContainText(name);
}

/** Leaves the new character in Edit. */
export async function newWoin(page, values = {}) {
  await home(page);
  await press(page, "New WOIN character");
  await button(page, "Play").waitFor();
  await fill(page, values);
}

export async function example(page, game = "WOIN") {
  await home(page);
  await press(page, `Try the ${game} example`);
  await button(page, "Edit").waitFor();
}

export async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return readFileSync(await file.path(), "utf8");
}

export async function backUp(page) {
  await home(page);
  const text = await download(page, "Back up everything");
  await press(page, "Close");
  return text;
}

export async function chooseFile(page, content, name = "file.json") {
  const file = { name, mimeType: "application/octet-stream", buffer: Buffer.from(content) };
  await dialog(page).locator("input[type=file]").setInputFiles(file);
}

export async function importFile(page, content) {
  await home(page);
  await press(page, "Import");
  await chooseFile(page, content);
  await press(page, "Add to my characters");
  await expect(dialog(page)).toBeHidden();
}

export async function openShare(page) {
  if (await page.locator(".phone-header").isVisible()) await press(page, "More actions");
  await press(page, "Share");
}

export async function shareLink(page) {
  await openShare(page);
  const link = await field(page, "Link").inputValue();
  await press(page, "Close");
  return link;
}

/** Everything stored but the settings. */
export function stored(page) {
  return page.evaluate(() =>
    Object.fromEntries(Object.entries(localStorage).filter(([key]) => !key.includes(":setting:"))),
  );
}

export const fixture = (path) => readFileSync(`tests/fixtures/${path}`, "utf8");

/** A file with one WOIN character. */
export function woinFile(data) {
  const id = "5eed0000-0000-4000-8000-000000000001";
  return JSON.stringify({ app: "pipsheet", format: 1, records: [{ format: 1, id, kind: "woin-character", data }] });
}

/** Takes up all of the browser's storage but `room` characters, as another site on the same host might. */
export function fillStorage(page, room = 0) {
  return page.evaluate((spare) => {
    let filler = "";
    for (let step = 1 << 22; step >= 1; step >>= 1) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(step));
        filler += "x".repeat(step);
      } catch {}
    }
    localStorage.setItem("filler", filler.slice(spare));
  }, room);
}

export const freeStorage = (page) => page.evaluate(() => localStorage.removeItem("filler"));

export function sleepThroughEvents(page) {
  return page.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
}

/** A second tab on the same page. */
export async function otherTab(page, { asleep = false } = {}) {
  const other = await page.context().newPage();
  if (asleep) await sleepThroughEvents(other);
  await other.goto(page.url());
  await other.locator("main h1").waitFor();
  return other;
}

export async function damage(page, Amount, scope = page) {
  await press(scope, "Damage");
  await fill(dialog(page), { Amount });
  await press(page, "Apply damage");
}

export const toast = (page) => page.locator(".toast");

export const PHONE = { width: 360, height: 740 };

/** Puts WOIN characters straight into storage, and opens the Characters page. */
export async function plant(page, sheets) {
  await home(page);
  await page.evaluate((all) => {
    for (const [index, data] of all.entries()) {
      const id = `5eed0000-0000-4000-8000-${String(index).padStart(12, "0")}`;
      const record = { format: 1, id, kind: "woin-character", modified: Date.now() - 1000 + index, data };
      localStorage.setItem(`pipsheet:record:${id}`, JSON.stringify(record));
    }
  }, sheets);
  await page.reload();
  await cards(page).first().waitFor();
}

/** An offer's name is followed by its gist and what it would change. */
export const offer = (scope, name) => scope.getByRole("button", { name: new RegExp(`^${name}( |$)`) }).first();

export async function choose(scope, ...names) {
  for (const name of names) await offer(scope, name).click();
}

/** Leaves a finished character in Play. */
export async function surprise(page) {
  await home(page);
  await press(page, "Build a WOIN character", "Surprise me", "Finish");
  await button(page, "Edit").waitFor();
}

/** Four grade 5 player characters, each with a sword and 18 health. */
export const PARTY = ["Ione", "Kessa", "Brannock", "Orrin"].map((name) => ({
  name,
  grade: 5,
  health: 18,
  attributes: { STR: 6, AGI: 7, END: 6, INT: 5, LOG: 4, WIL: 4, CHA: 3, LUC: 3 },
  skills: [{ name: "swords", ranks: 3 }],
  armor: { kind: "light", soak: 4 },
  weapons: [{ name: "Sword", skill: "swords", damage_dice: 3, damage_type: "slashing" }],
}));

export async function seatParty(page, sheets = PARTY) {
  await plant(page, sheets);
  await visit(page, "Table");
  const players = sheets.filter(({ kind }) => kind !== "npc");
  await press(page, "Add to the party", ...players.map(({ name }) => `Add: ${name}`), "Done");
}

export async function addFoes(page, name, count = 1) {
  await press(page, "Add foes");
  await fill(dialog(page), { Search: name });
  for (let added = 0; added < count; added++) await button(page, `Add: ${name}`).first().click();
  await press(page, "Done");
}

/** A combatant's name in the turn order, which takes them as the target. */
export const face = (page, name) => group(page, name).locator(".seat-face");

export const panel = (page) => page.getByRole("region", { name: "Actions" });
export const health = (page, name) => stat(group(page, name), "health");

export const acting = (page) => page.locator(".combatant[aria-current=true] .seat-name");
