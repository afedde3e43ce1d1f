// The browser's figures in docs/performance.md. Name some of visits, taps, fights, builder and memory to run only those.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "../scripts/lib/chromium.js";
import { serve } from "../scripts/lib/static-server.js";
import { heavySheet, installProbes, party, players, sheetId } from "./stage.js";

/** @typedef {import("@playwright/test").Page} Page */

const site = await serve({ folder: "dist", gzip: true });
const folder = mkdtempSync(join(tmpdir(), "pipsheet-"));
writeFileSync(
  join(folder, "index.html"),
  '<!doctype html><main><button onclick="this.textContent++">0</button></main>',
);
const plain = await serve({ folder, gzip: true });
const browser = await chromium.launch(launchOptions);

/** @param {number[]} values @param {number} share */
const percentile = (values, share) => [...values].sort((a, b) => a - b)[Math.floor(values.length * share)];
/** @param {string} what @param {number} milliseconds */
const report = (what, milliseconds) => console.log(`${milliseconds.toFixed(0).padStart(6)} ms  ${what}`);
/** @param {Page} page @param {string | RegExp} name */
const button = (page, name) => page.getByRole("button", { name, exact: true });
/** @param {Page} page @returns {Promise<number>} */
const usable = (page) => page.evaluate("probes.usable");

async function newPage() {
  const page = await browser.newPage({ viewport: { width: 1180, height: 820 } });
  await page.addInitScript(installProbes);
  return page;
}

/** @param {Page} page */
async function slowDown(page) {
  const devtools = await page.context().newCDPSession(page);
  const network = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 100_000 };
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", network);
}

/** A page that has been here before. @param {Record<string, string>} storage */
async function returning(storage) {
  const page = await newPage();
  await page.goto(site.url);
  await page.getByText("Ready to work offline.").waitFor({ state: "attached" });
  await page.evaluate((entries) => void Object.assign(localStorage, entries), storage);
  await page.goto("about:blank");
  return page;
}

/** @param {Page} page @param {string} url */
async function laterVisit(page, url) {
  await slowDown(page);
  const times = [];
  for (let visit = 0; visit < 11; visit++) {
    await page.goto("about:blank");
    await page.goto(url);
    times.push(await usable(page));
  }
  await page.close();
  return percentile(times, 0.5);
}

async function visits() {
  const firsts = [];
  for (let visit = 0; visit < 5; visit++) {
    const page = await newPage();
    await slowDown(page);
    await page.goto(site.url);
    firsts.push(await usable(page));
    await page.close();
  }
  report("first visit", percentile(firsts, 0.5));

  report("later visit, a static one-button page", await laterVisit(await newPage(), plain.url));
  for (const count of [20, 200]) {
    report(`later visit, ${count} characters`, await laterVisit(await returning(party(count)), site.url));
  }
}

/** @param {Page} page @param {() => Promise<void>} act */
async function timeToPaint(page, act, count = 100) {
  /** @type {number[]} */
  const times = [];
  for (let time = 0; time < count; time++) {
    await act();
    times.push(await page.evaluate("probes.painted"));
    // Long enough that a tap is not taken for the second half of a double tap.
    await page.waitForTimeout(500);
  }
  return `median ${percentile(times, 0.5).toFixed(0)} ms, 95th percentile ${percentile(times, 0.95).toFixed(0)} ms`;
}

/** @param {Page} page */
const tap = (page) => () => page.mouse.down().then(() => page.mouse.up());

async function taps() {
  const floor = await newPage();
  await floor.goto(plain.url);
  await button(floor, "0").hover();
  await slowDown(floor);
  console.log(`tap, a static one-button page: ${await timeToPaint(floor, tap(floor))}`);
  await floor.close();

  for (const heavy of [false, true]) {
    const page = await returning(heavy ? heavySheet() : {});
    const name = heavy ? "heavy sheet" : "new sheet";
    await page.goto(heavy ? `${site.url}#/sheet/${sheetId(0)}` : site.url);
    if (!heavy) for (const label of ["New WOIN character", "Play"]) await button(page, label).click();
    await button(page, /^AGI/).click();
    if (heavy) for (let roll = 0; roll < 200; roll++) await page.keyboard.press("Control+Enter");
    await button(page, /^Roll \d/).hover();
    await slowDown(page);
    console.log(`roll, ${name}: ${await timeToPaint(page, tap(page))}`);
    await button(page, "Edit").click();
    await page.getByLabel("Name", { exact: true }).click();
    console.log(`keystroke, ${name}: ${await timeToPaint(page, () => page.keyboard.press("a"))}`);
    await page.close();
  }

  const page = await returning({});
  await page.goto(`${site.url}#/dice`);
  await page.getByLabel("Target", { exact: true }).fill("100000");
  await slowDown(page);
  for (const notation of ["100d6!", "100d1000", "100d1000!"]) {
    await page.getByLabel("Dice", { exact: true }).fill(notation.slice(0, -1));
    await page.keyboard.press(notation.slice(-1));
    report(`odds of ${notation} reaching 100,000`, await page.evaluate("probes.painted"));
  }
  await page.close();
}

/** Four players against this many bandits. @param {number} foes */
async function fight(foes) {
  const page = await returning(players());
  await page.goto(`${site.url}#/table`);
  await button(page, "Add to the party").click();
  for (let player = 0; player < 4; player++)
    await button(page, /^Add: /)
      .first()
      .click();
  for (const label of ["Done", "Add foes"]) await button(page, label).click();
  await page.getByLabel("Search").fill("bandit");
  for (let foe = 0; foe < foes; foe++) await button(page, "Add: Bandit").click();
  for (const label of ["Done", "Roll initiative"]) await button(page, label).click();
  await button(page, /^Next turn/).hover();
  await slowDown(page);
  return page;
}

async function fights() {
  for (const foes of [5, 46]) {
    const page = await fight(foes);
    /** @type {number[]} */
    const forecasts = [];
    for (let time = 0; time < 5; time++) {
      await page.locator(".forecast[aria-busy=false]").waitFor();
      await page.waitForTimeout(500);
      const timed = page.evaluate("probes.forecastTime()");
      await tap(page)();
      forecasts.push(Number(await timed));
    }
    report(`forecast, ${foes + 4} combatants`, percentile(forecasts, 0.5));
    console.log(`next turn, ${foes + 4} combatants: ${await timeToPaint(page, tap(page), 40)}`);
    await page.close();
  }
}

async function builder() {
  const page = await returning({});
  await page.goto(site.url);
  for (const label of ["Build a WOIN character", "Surprise me", /^Career 2/]) await button(page, label).click();
  await page.locator(".chosen-step .chipped [aria-pressed=true]").first().hover();
  await slowDown(page);
  console.log(`a choice in the builder: ${await timeToPaint(page, tap(page), 40)}`);
  await page.close();
}

async function memory() {
  const page = await returning(party(20));
  const devtools = await page.context().newCDPSession(page);
  await page.goto(site.url);
  await usable(page);
  for (let stint = 1; stint <= 4; stint++) {
    await page.evaluate(`probes.play("#/sheet/${sheetId(0)}", 50)`);
    await devtools.send("HeapProfiler.collectGarbage");
    const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
    const megabytes = (Number(await page.evaluate("probes.wasmBytes()")) / 2 ** 20).toFixed(1);
    const after = `after ${stint * 1000} rolls and edits and ${stint * 100} pages`;
    console.log(`${after}: wasm ${megabytes} MB, ${nodes} nodes, ${jsEventListeners} listeners`);
  }
  await page.close();
}

const asked = process.argv.slice(2);
for (const part of [visits, taps, fights, builder, memory])
  if (asked.length === 0 || asked.includes(part.name)) await part();
await browser.close();
await Promise.all([site.stop(), plain.stop()]);
rmSync(folder, { recursive: true });
