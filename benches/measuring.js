// The slowed browser, and how it is timed.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "../scripts/lib/chromium.js";
import { serve } from "../scripts/lib/static-server.js";
import { installProbes } from "./probes.js";

/** @typedef {import("@playwright/test").Page} Page */

const folder = mkdtempSync(join(tmpdir(), "pipsheet-"));
const STATIC_PAGE = '<!doctype html><main><button onclick="this.textContent++">0</button><input></main>';
writeFileSync(join(folder, "index.html"), STATIC_PAGE);
export const site = await serve({ folder: "dist", gzip: true });
export const plain = await serve({ folder, gzip: true });
const browser = await chromium.launch(launchOptions);

export async function finish() {
  await browser.close();
  await Promise.all([site.stop(), plain.stop()]);
  rmSync(folder, { recursive: true });
}

/** @param {number[]} values @param {number} share */
export const percentile = (values, share) => [...values].sort((a, b) => a - b)[Math.floor(values.length * share)];
/** @param {string} what @param {number} milliseconds */
export const report = (what, milliseconds) => console.log(`${milliseconds.toFixed(0).padStart(6)} ms  ${what}`);
/** @param {Page} page @param {string | RegExp} name */
export const button = (page, name) => page.getByRole("button", { name, exact: true });
/** @param {Page} page @returns {Promise<number>} */
export const usable = (page) => page.evaluate("probes.usable");
/** @param {Page} page */
export const tap = (page) => page.mouse.down().then(() => page.mouse.up());
/** @param {Page} page */
export const megabytes = async (page) => (Number(await page.evaluate("probes.wasmBytes()")) / 2 ** 20).toFixed(1);

/** @param {Page} page @param {(string | RegExp)[]} names */
export async function press(page, ...names) {
  for (const name of names) await button(page, name).first().click();
}

/** @param {"allow" | "block"} serviceWorkers */
export async function newPage(serviceWorkers = "allow") {
  const page = await browser.newPage({ viewport: { width: 1180, height: 820 }, serviceWorkers });
  await page.addInitScript(installProbes);
  return page;
}

/** @param {Page} page */
export async function slowDown(page) {
  const devtools = await page.context().newCDPSession(page);
  const network = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 100_000 };
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", network);
}

/** A page that has been here before. @param {Record<string, string>} storage */
export async function returning(storage) {
  const page = await newPage();
  await page.goto(site.url);
  await page.getByText("Ready to work offline.").waitFor({ state: "attached" });
  await page.evaluate((entries) => void Object.assign(localStorage, entries), storage);
  await page.goto("about:blank");
  return page;
}

/** Times 30 taps or keystrokes, each after any set-up. @param {Page} page @param {string} what
 * @param {(time: number) => Promise<unknown>} act */
export async function timeToPaint(page, what, act) {
  /** @type {number[][]} */
  const samples = [];
  for (let time = 0; time < 30; time++) {
    await act(time);
    samples.push(await page.evaluate("Promise.all([probes.painted, probes.scripted, probes.followed])"));
    // Long enough that a tap is not taken for the second half of a double tap.
    await page.waitForTimeout(500);
  }
  const [times, scripts, follows] = [0, 1, 2].map((at) => samples.map((sample) => sample[at]));
  const [slowest, script, followed] = [percentile(times, 0.95), percentile(scripts, 0.5), percentile(follows, 0.5)];
  const share = script > 0 ? `script ${script.toFixed(0)}, ` : "";
  report(
    `${what} (${share}95th percentile ${slowest.toFixed(0)}, all done ${followed.toFixed(0)})`,
    percentile(times, 0.5),
  );
}
