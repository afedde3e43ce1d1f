import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { LAN_HOST } from "../../scripts/lib/chromium.js";
import { serve } from "../../scripts/lib/static-server.js";
import {
  addFoes,
  button,
  cards,
  dialog,
  expect,
  face,
  fill,
  home,
  newWoin,
  press,
  shareLink,
  stat,
  surprise,
  test,
  visit,
} from "./support.js";

async function mainJob(page, url) {
  await page.goto(url);
  await newWoin(page, { Name: "Wren", Grade: 5, AGI: 10 });
  await press(page, "Play", /^AGI/, /^Roll 4d6/);
  await expect(stat(page, "roll-total")).toHaveText(/^\d+$/);
  await page.reload();
  await expect(stat(page, "melee-defense")).toHaveText("14");
}

/** All that needs the later code and the packs. */
async function wholeGame(page) {
  await surprise(page);
  await visit(page, "Compendium");
  await fill(page, { Search: "vampire spawn" });
  await expect(page.locator("main")).toContainText("Vampire Spawn");
  await visit(page, "Table");
  await press(page, "Add to the party", "Add: Wren", "Done");
  await addFoes(page, "Bandit");
  await fill(page, { "Initiative of Bandit": 50 });
  await press(page, "Roll initiative", /^Crossbow/);
  await face(page, "Wren").click();
  await press(page, "Real dice");
  await fill(page, { "Damage rolled": 5 });
  await press(page, /^Apply 5 to Wren/);
  await expect(stat(page, "party-wins")).toHaveText(/^\d+%$/);
  await press(page, "End the fight", "Hand back");
  await expect(dialog(page).locator("svg.qr")).toBeVisible();
  await press(page, "Close", "Encounters", "New encounter", "Suggest foes");
  await expect(button(page, "Suggest others")).toBeVisible();
  await press(page, "Close");

  await newWoin(page, { Name: "Ysolde", MAG: 6 });
  await press(page, "Play", "Invent a spell", "Increase Range");
  await expect(stat(page, "spell-mp")).toHaveText(/^\d+$/);
  await press(page, "Close");
  await home(page);
  await press(page, "New game", /^Start from Hedge Witches/);
  await expect(stat(page, "duel-length")).toHaveText(/^\d+$/);
}

const buildName = (page) => page.locator("meta[name=pipsheet-build]").getAttribute("content");

/** The same site with one more byte in its page, finished as a build is. */
function nextBuild(folder) {
  cpSync("dist", folder, { recursive: true });
  cpSync("public/service-worker.js", join(folder, "service-worker.js"));
  const page = readFileSync("dist/index.html", "utf8")
    .replace(/<meta http-equiv="Content-Security-Policy"[^>]*>/, "")
    .replace(/content="[0-9a-f]{10}"/, 'content="development"');
  writeFileSync(join(folder, "index.html"), `${page}\n`);
  execFileSync("node", ["scripts/lib/finish-site.js"], { env: { ...process.env, TRUNK_STAGING_DIR: folder } });
  return folder;
}

async function installed(page, hosting) {
  const site = await serve(hosting);
  await mainJob(page, site.url);
  await home(page);
  await expect(page.getByText("Ready to work offline.")).toBeVisible();
  return site;
}

test("after one visit every screen works with the server stopped", async ({ page }) => {
  const site = await installed(page, { folder: "dist", prefix: "/ours/" });
  await site.stop();
  await expect(fetch(site.url)).rejects.toThrow();
  await page.reload();
  await expect(cards(page)).toHaveText(["Wren"]);
  for (const name of ["Table", "Dice", "Rules", "Settings", "About"]) {
    await visit(page, name);
    await page.reload();
    await expect(page.locator("main h1")).toBeVisible();
  }
  await wholeGame(page);
});

test("an update is offered, never forced, and keeps the data", async ({ page }, info) => {
  const hosting = { folder: "dist" };
  const site = await installed(page, hosting);
  const first = await buildName(page);
  hosting.folder = nextBuild(info.outputPath("next"));
  await page.reload();
  await button(page, "Update now").waitFor();
  expect(await buildName(page)).toBe(first);
  await Promise.all([page.waitForEvent("load"), press(page, "Update now")]);
  const second = await buildName(page);
  expect(second).not.toBe(first);
  await expect(cards(page)).toHaveText(["Wren"]);
  await visit(page, "About");
  await expect(page.locator("main")).toContainText(second);
  await site.stop();
});

test("a broken update leaves the old version working", async ({ page }, info) => {
  const hosting = { folder: "dist" };
  const site = await installed(page, hosting);
  const first = await buildName(page);
  const broken = nextBuild(info.outputPath("broken"));
  appendFileSync(join(broken, "icon.svg"), "half uploaded");
  hosting.folder = broken;
  const outcome = await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const worker = registration.installing;
    await new Promise((changed) => worker.addEventListener("statechange", changed));
    return worker.state;
  });
  expect(outcome).toBe("redundant");
  await site.stop();
  await page.reload();
  await expect(cards(page)).toHaveText(["Wren"]);
  expect(await buildName(page)).toBe(first);
});

test("a worker that is uploaded before its page waits for the page", async ({ page }, info) => {
  const hosting = { folder: "dist" };
  const site = await installed(page, hosting);
  const [whole, partial] = ["whole", "partial"].map((name) => nextBuild(info.outputPath(name)));
  cpSync("dist/index.html", join(partial, "index.html"));
  hosting.folder = partial;
  const outcome = await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const worker = registration.installing;
    await new Promise((changed) => worker.addEventListener("statechange", changed));
    return worker.state;
  });
  expect(outcome).toBe("redundant");

  const first = await buildName(page);
  hosting.folder = whole;
  await page.reload();
  await Promise.all([page.waitForEvent("load"), press(page, "Update now")]);
  await page.reload();
  await expect(cards(page)).toHaveText(["Wren"]);
  expect(await buildName(page)).not.toBe(first);
  await site.stop();
});

test.describe("without the service worker", () => {
  test.use({ serviceWorkers: "block" });

  test("scripts that the host injects can fail without stopping the app", async ({ page, faults }, info) => {
    const folder = info.outputPath("site");
    cpSync("dist", folder, { recursive: true });
    writeFileSync(join(folder, "throws.js"), 'Promise.reject(new Error("theirs")); throw new Error("theirs");');
    const injected =
      '<script src="missing.js"></script><script type="module" src="missing.js"></script><script src="throws.js"></script>';
    appendFileSync(join(folder, "index.html"), injected);
    const site = await serve({ folder });
    await mainJob(page, site.url);
    await expect(page.locator("#rescue")).toHaveCount(0);
    expect(faults.splice(0).join()).toContain("theirs");
    await site.stop();
  });

  for (const [what, files, answer] of [
    ["script is missing", "**/pipsheet-app*.js", (route) => route.fulfill({ status: 404 })],
    ["wasm is missing", "**/*.wasm", (route) => route.fulfill({ status: 404 })],
    ["wasm is cut off by the network", "**/*.wasm", (route) => route.abort()],
  ]) {
    test(`when our own ${what}, the rescue panel shows`, async ({ page, faults }) => {
      await page.route(files, answer);
      await page.goto("./");
      await expect(page.locator("#rescue")).toContainText("Pipsheet has stopped");
      await expect.poll(() => faults.join()).toContain("The app could not run");
      await page.close();
      faults.splice(0);
    });
  }
});

test("a wake lock that is refused is asked for again at the next tap, and Settings says whether it is held", async ({
  page,
}) => {
  await page.addInitScript(() => {
    let tapped = false;
    addEventListener("pointerdown", () => {
      tapped = true;
    });
    const lock = Object.assign(new EventTarget(), { released: false, release: async () => {} });
    navigator.wakeLock.request = async () => (tapped ? lock : Promise.reject(new DOMException("", "NotAllowedError")));
    localStorage.setItem("pipsheet:setting:keep-awake", "on");
  });
  await page.goto("./#/settings");
  await expect(page.locator("main")).toContainText("not keeping the screen awake");
  await page.locator("main h1").click();
  await expect(page.locator("main")).toContainText("The screen is being kept awake.");
});

test("the unzipped package runs at a domain's root, with the wrong type for wasm", async ({ page }, info) => {
  const folder = info.outputPath("site");
  mkdirSync(folder, { recursive: true });
  for (const [name, bytes] of Object.entries(unzipSync(readFileSync("release/pipsheet-site.zip")))) {
    writeFileSync(join(folder, name), bytes);
  }
  const site = await serve({ folder, types: { ".wasm": "text/plain" } });
  await mainJob(page, site.url);
  await wholeGame(page);
  await site.stop();
});

test("the manifest describes an app that installs, with icons that exist", () => {
  const manifest = JSON.parse(readFileSync("dist/manifest.webmanifest", "utf8"));
  expect(manifest.display).toBe("standalone");
  expect(manifest.icons.some((icon) => icon.purpose?.includes("maskable"))).toBe(true);
  expect(readdirSync("dist")).toEqual(expect.arrayContaining(manifest.icons.map((icon) => icon.src)));
});

test("on plain http it runs, and says what is unavailable", async ({ page, site }) => {
  await mainJob(page, site.url.replace("127.0.0.1", LAN_HOST));
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await press(page, "Share", "Copy link");
  await expect(page.locator(".toast")).toHaveText("Copied.");
  await press(page, "Close");
  await visit(page, "About");
  await expect(page.locator("main")).toContainText("they need https or localhost");
  await wholeGame(page);
});

test("the single file runs and saves from disk, and its links hold no path", async ({ page }) => {
  await mainJob(page, pathToFileURL(resolve("release/pipsheet.html")).href);
  const link = await shareLink(page);
  expect(link).not.toMatch(/file:|release/);
  await wholeGame(page);
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await home(page);
  await press(page, "Import");
  await fill(page, { Paste: link });
  await expect(dialog(page)).toContainText("Wren");
});

test.describe("on an iPhone", () => {
  test.use({ hasTouch: true });

  test("there is a hint about installing, once", async ({ page }) => {
    await page.addInitScript(() => Object.assign(navigator, { standalone: false }));
    await home(page);
    await expect(page.locator("main")).toContainText(/Home Screen/i);
    await press(page, "Got it");
    await page.reload();
    await button(page, "Import").waitFor();
    await expect(page.locator("main")).not.toContainText(/Home Screen/i);
  });
});
