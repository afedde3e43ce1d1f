// The browser's figures in docs/performance.md. Name some of the parts on the last lines to run only those.

import {
  button,
  finish,
  megabytes,
  newPage,
  percentile,
  plain,
  press,
  report,
  returning,
  site,
  slowDown,
  tap,
  timeToPaint,
  usable,
} from "./measuring.js";
import { heavySheet, luckyGame, mage, party, players, preparedTable, sheetId, tenfold } from "./stage.js";

/** @typedef {import("@playwright/test").Page} Page */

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

/** @param {Page} page @param {string} label @param {string} what */
async function timeTyping(page, label, what) {
  await page.getByLabel(label, { exact: true }).first().click();
  await timeToPaint(page, what, () => page.keyboard.press("a"));
}

async function floor() {
  const page = await newPage();
  await page.goto(plain.url);
  await button(page, "0").hover();
  await slowDown(page);
  await timeToPaint(page, "tap, a static page", () => tap(page));
  await page.locator("input").click();
  await timeToPaint(page, "keystroke, a static page", () => page.keyboard.press("a"));
  await page.close();
}

async function sheets() {
  for (const heavy of [false, true]) {
    const page = await returning(heavy ? heavySheet() : {});
    const name = heavy ? "heavy sheet" : "new sheet";
    await page.goto(heavy ? `${site.url}#/sheet/${sheetId(0)}` : site.url);
    if (!heavy) await press(page, "New WOIN character", "Play");
    await press(page, /^AGI/);
    if (heavy) for (let roll = 0; roll < 200; roll++) await page.keyboard.press("Control+Enter");
    await button(page, /^Roll \d/).hover();
    await slowDown(page);
    await timeToPaint(page, `roll, ${name}`, () => tap(page));
    await press(page, "Edit");
    await timeTyping(page, "Name", `keystroke, ${name}`);
    await page.close();
  }
}

async function spells() {
  const page = await returning(mage());
  await page.goto(`${site.url}#/sheet/${sheetId(0)}`);
  await press(page, "Invent a spell");
  await slowDown(page);
  await timeToPaint(page, "a step in the spell designer", (time) =>
    press(page, time % 2 ? "Decrease Range" : "Increase Range"),
  );
  await page.close();
}

async function odds() {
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

/** Four players against this many bandits. @param {Page} page @param {number} foes */
async function startFight(page, foes) {
  await page.goto(`${site.url}#/table`);
  await press(page, "Add to the party", ...Array(4).fill(/^Add: Player/), "Done", "Add foes");
  await page.getByLabel("Search").fill("bandit");
  await press(page, ...Array(foes).fill("Add: Bandit"), "Done", "Roll initiative");
}

async function fights() {
  for (const [foes, encounters] of [
    [5, 10],
    [50, 10],
    [5, 100],
  ]) {
    const page = await returning({ ...players(), ...preparedTable(encounters) });
    const fight = `4 against ${foes}, with ${encounters} encounters`;
    await startFight(page, foes);
    await button(page, /^Next turn/).hover();
    await slowDown(page);
    /** @type {number[]} */
    const forecasts = [];
    for (let time = 0; time < 5; time++) {
      await page.locator(".forecast[aria-busy=false]").waitFor();
      await page.waitForTimeout(500);
      await page.evaluate("void (probes.forecast = probes.forecastTime())");
      await tap(page);
      forecasts.push(Number(await page.evaluate("probes.forecast")));
    }
    report(`forecast, ${fight}`, percentile(forecasts, 0.5));
    await timeToPaint(page, `Next turn, ${fight}`, () => tap(page));

    await page.locator(".button.attack").first().click();
    await page.locator(".seat-face:has(.to-hit)").first().click();
    if (foes + encounters === 15) {
      await button(page, "Trip").hover();
      await timeToPaint(page, "making an attack a trip", () => tap(page));
    }
    if (!(await page.getByLabel("Damage rolled").isVisible())) await press(page, "Real dice");
    await timeToPaint(page, `Apply, ${fight}`, async (time) => {
      if (time > 0) await page.locator(".turn-bar").getByRole("button", { name: "Undo" }).click();
      await page.getByLabel("Damage rolled").fill("8");
      await page.waitForTimeout(500);
      await press(page, /^Apply/);
    });
    console.log(`${(await megabytes(page)).padStart(6)} MB  wasm, ${fight}`);
    await page.close();
  }
}

async function content() {
  for (const times of [1, 10]) {
    const page = await newPage("block");
    await page.route("**/later-*.json", async (route) => {
      const pack = await (await route.fetch()).json();
      await route.fulfill({ json: times > 1 ? tenfold(pack) : pack });
    });
    await page.goto(site.url);
    await press(page, "Build a WOIN character", "Surprise me", /^Career 2/);
    await page.locator(".chosen-step .chipped [aria-pressed=true]").first().hover();
    await slowDown(page);
    await timeToPaint(page, `a choice in the builder, ${times} × the content`, () => tap(page));
    await page.goto(`${site.url}#/compendium`);
    await page.getByLabel("Search").click();
    const keys = [..."sword", ...Array(5).fill("Backspace")];
    await timeToPaint(page, `a letter in the compendium, ${times} × the content`, (time) =>
      page.keyboard.press(keys[time % keys.length]),
    );
    console.log(`${(await megabytes(page)).padStart(6)} MB  wasm, ${times} × the content`);
    await page.close();
  }
}

async function lucky() {
  for (const skills of [50, 500]) {
    const page = await returning(luckyGame(skills));
    await page.goto(`${site.url}#/game/${sheetId(0)}`);
    await slowDown(page);
    await timeTyping(page, "Skill name", `keystroke, a game with ${skills} skills`);
    await page.close();
  }
  for (const rounds of [30, 300]) {
    const page = await returning(luckyGame(9));
    await page.goto(`${site.url}#/table`);
    await press(page, "New Lucky Number challenge", /^Free-for-all/, "Add entrant", "Add entrant", "Roll it");
    await button(page, "Roll the next round").evaluate(async (/** @type {HTMLElement} */ next, count) => {
      for (let round = 1; round < count; round++) await new Promise((done) => setTimeout(() => done(next.click())));
    }, rounds);
    await slowDown(page);
    await timeToPaint(page, `a free-for-all, after ${rounds} rounds`, () => press(page, "Roll the next round"));
    await page.close();
  }
}

async function memory() {
  const page = await returning({ ...party(20), ...players() });
  const devtools = await page.context().newCDPSession(page);
  await page.goto(site.url);
  await press(page, "Build a WOIN character", "Surprise me");
  const draft = new URL(page.url()).hash;
  await startFight(page, 5);
  for (let stint = 1; stint <= 4; stint++) {
    await page.evaluate(`probes.play("#/sheet/${sheetId(10)}", "${draft}", 20)`);
    await devtools.send("HeapProfiler.collectGarbage");
    const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
    const script = ((await devtools.send("Runtime.getHeapUsage")).usedSize / 2 ** 20).toFixed(1);
    const rest = `${script} MB of script heap, ${nodes} nodes, ${jsEventListeners} listeners`;
    console.log(`${(await megabytes(page)).padStart(6)} MB  wasm, after ${stint * 1000} actions; ${rest}`);
  }
  await page.close();
}

const asked = process.argv.slice(2);
for (const part of [visits, floor, sheets, spells, odds, fights, content, lucky, memory]) {
  if (asked.length === 0 || asked.includes(part.name)) await part();
}
await finish();
