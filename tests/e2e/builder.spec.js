import { pathToFileURL } from "node:url";
import { serve } from "../../scripts/lib/static-server.js";
import {
  button,
  choose,
  dialog,
  example,
  expect,
  field,
  fill,
  group,
  home,
  offer,
  openShare,
  PHONE,
  press,
  stat,
  stored,
  surprise,
  test,
  toast,
} from "./support.js";

const NEXT = /^Next/;
const title = (page) => page.locator(".page-title h2");

async function start(page, ...choices) {
  await home(page);
  await press(page, "Build a WOIN character");
  await choose(page, ...choices);
}

const ELF = ["Fantasy", "Sylvan Elf", "bows", "stealth", "running", "Next:", "Urchin", "stealth", "thievery", "Next:"];

test("a character is built on a phone, offline, across a restart, in 45 taps, and rolls its attack", async ({
  context,
  page,
}) => {
  const site = await serve({ folder: "dist" });
  await page.setViewportSize(PHONE);
  await page.goto(site.url);
  await expect(page.getByText("Ready to work offline.")).toBeVisible();
  await site.stop();
  await context.setOffline(true);
  await page.reload();

  let taps = 0;
  const tap = async (on, ...names) => {
    taps += names.length;
    await choose(on, ...names);
  };
  await tap(page, "Build a WOIN character", ...ELF);
  await tap(
    page,
    "Burglar",
    "acrobatics",
    "stealth",
    "Sixth sense",
    "Next:",
    "Archer",
    "bows",
    "perception",
    "Long shot",
  );
  await page.close();

  const again = await context.newPage();
  await again.setViewportSize(PHONE);
  await again.goto(site.url);
  await expect(again.locator(".record")).toContainText("WOIN draft");
  await again.locator(".record").getByRole("link").click();
  await expect(again).toHaveURL(/#\/build\//);
  await expect(title(again)).toHaveText("Career 3");
  await tap(again, "Archer", "Careful aim", "Next:", "Ranger", "tracking", "navigation", "Traveller", "Next:");
  await tap(again, "Aim", "Fleet", "Next:", "Quick", "Adult", "Next:");
  // Poor dice could leave too little for these.
  await fill(again, { "Money rolled": 7 });
  await tap(again, "Longbow", "Brigandine", "Next:");
  await fill(again, { Name: "Wren" });
  await expect(again.getByText("Before you finish")).toBeHidden();
  await tap(again, "Suggest a hook", "Finish");
  expect(taps).toBeLessThanOrEqual(45);

  await expect(again).toHaveURL(/#\/sheet\//);
  await press(again, "Fight", /^Longbow 2d6\+4 piercing, range 36 5d6/, "Roll 5d6");
  await expect(again.locator(".dock .die").first()).toBeVisible();
  await openShare(again);
  expect((await field(again, "Link").inputValue()).length).toBeLessThan(2000);
  expect(JSON.stringify(await stored(again))).not.toContain("Minotaur");
});

test("the single file builds one in three taps, and searches the compendium", async ({ page }) => {
  await page.goto(pathToFileURL("release/pipsheet.html").href);
  await press(page, "Build a WOIN character", "Surprise me", "Finish");
  await expect(stat(page, "max-dice-pool")).toHaveText("5d6");
  // A weapon and bare hands, and for some a power.
  await expect(page.locator(".lines .line").nth(1)).toBeVisible();
  await page.goto(`${pathToFileURL("release/pipsheet.html").href}#/compendium?q=vampire`);
  await expect(page.getByRole("link", { name: /^Vampire Spawn/ })).toBeVisible();
});

test("each offer shows what it would change, or why it is closed, and the sheet so far follows", async ({ page }) => {
  await start(page, ...ELF);
  await expect(offer(page, "Burglar")).toContainText("AGI 6 → 7");
  await fill(page, { Search: "STÉALTH" });
  await expect(offer(page, "Assassin")).toBeVisible();
  await expect(offer(page, "Squire")).toBeHidden();
  await fill(page, { Search: "battle" });
  await expect(offer(page, "Battle Mage")).toContainText("Needs MAG 6 and tactics");
  await choose(page, "Battle Mage");
  await expect(page.locator(".chosen-step")).toBeHidden();
  await press(page, "Take it anyway");
  await expect(page.locator(".chosen-step h2")).toHaveText("Battle Mage");

  await fill(page, { Search: "" });
  await choose(page, "Burglar");
  await expect(offer(page, "stealth")).toContainText("2 → 3, a new die");
  await expect(offer(page, "acrobatics")).toContainText("ranged defense 11 → 14");
  await choose(page, "acrobatics");
  await expect(stat(page, "ranged-defense")).toHaveText("14");
  await fill(page, { "Years rolled": 3 });
  await expect(page.locator(".years")).toContainText("12 for this heritage");
});

test("changing an early step keeps the later ones and flags them, and Undo takes the change back", async ({ page }) => {
  await start(page, ...ELF, "Musketeer", "swords", "muskets", "Cloak flourish");
  await press(page, /^Heritage /);
  await choose(page, "Ogre");
  await press(page, "Career 1 Musketeer (needs a look)");
  await expect(page.locator(".chosen-step")).toContainText("Needs AGI 5 or INT 5");
  await expect(offer(page, "Cloak flourish")).toHaveAttribute("aria-pressed", "true");
  await press(page, "Undo");
  await expect(button(page, "Career 1 Musketeer (done)")).toBeVisible();
});

test("a search finds a step by a skill that it teaches as one of a category", async ({ page }) => {
  await start(page, "Fantasy");
  await fill(page, { Search: "Singing" });
  await expect(offer(page, "Grand Elf")).toBeVisible();
  await expect(offer(page, "Ogre")).toBeHidden();
});

test("changing a step names the picks that go with it, and its Undo brings them back", async ({ page }) => {
  await start(page, ...ELF, "Musketeer", "swords", "muskets", "Cloak flourish");
  await choose(page, "Squire");
  await expect(toast(page)).toContainText(/Gone with Musketeer: .*muskets and Cloak flourish\./);
  await press(toast(page), /^Undo/);
  await expect(button(page, "Career 1 Musketeer (done)")).toBeVisible();
});

test("a sheet that was finished early leads to each step that is still to choose", async ({ page }) => {
  await start(page, ...ELF, "Musketeer", "Cloak flourish");
  await press(page, /^Name and hook/, "Finish");
  await expect(button(page, /^Still to choose/)).toHaveText([
    /skills for Musketeer/,
    /career 2/,
    /career 3/,
    /career 4/,
  ]);
  await press(page, "Still to choose: skills for Musketeer");
  await choose(page.getByRole("dialog"), "swords", "muskets");
  await press(page, "Done");
  await expect(button(page, /^Still to choose/)).toHaveText([/career 2/, /career 3/, /career 4/]);
});

test("a double tap chooses once, and goes on one page", async ({ page }) => {
  await start(page, "Fantasy");
  await offer(page, "Goblin").dblclick();
  await offer(page, "mining").dblclick();
  await expect(group(page, "Three skills")).toContainText("1 of 3");
  await button(page, NEXT).dblclick();
  await expect(title(page)).toHaveText("Origin");
});

test("it works by keyboard, with a career, a skill and an exploit of one's own", async ({ page }) => {
  await start(page, ...ELF);
  await expect(title(page)).toBeFocused();
  await field(page, "Search").focus();
  await page.keyboard.type("<b>Rat-catcher");
  await button(page, /as your own/).focus();
  await page.keyboard.press("Enter");
  await expect(page.locator(".chosen-step h2")).toBeFocused();
  await expect(page.locator(".chosen-step h2")).toHaveText("<b>Rat-catcher");
  for (const key of ["Tab", "Tab", "Tab", "Space", "Tab", "Space"]) await page.keyboard.press(key);
  await expect(page.locator(".step-head .chips")).toHaveText("+1 STR+1 AGI");

  for (const [question, own] of [
    ["Two skills", "ratting"],
    ["One exploit", "Knows the sewers"],
  ]) {
    await press(group(page, question), "Search or type…");
    await fill(group(page, question), { Search: own });
    await press(group(page, question), /as your own/);
    await expect(group(page, "The sheet so far")).toContainText(own);
  }
});

test("the starting grade, a surprise for one step, another surprise, and undoing Finish", async ({ page }) => {
  await start(page);
  await press(
    page,
    "Increase Starting grade",
    "Increase Starting grade",
    "Increase Starting grade",
    /^Career 7/,
    "Pick for me",
  );
  await expect(button(page, /^Career 7 .* \(done\)$/)).toBeVisible();
  const chosen = await page.locator(".chosen-step h2").innerText();
  await expect(button(page, /^Career 6 +\(to do\)$/)).toBeVisible();

  await press(page, "Surprise me");
  const first = await group(page, "The sheet so far").innerText();
  await press(page, "Surprise me");
  await expect.poll(() => group(page, "The sheet so far").innerText()).not.toBe(first);
  await expect(button(page, /^Career 7/)).toContainText(chosen);
  await press(page, "Finish");
  await expect(stat(page, "max-dice-pool")).toHaveText("7d6");
  await press(page, "Undo");
  await expect(page).toHaveURL(/#\/build\//);
  await expect(button(page, "Surprise me")).toBeVisible();
});

test("the shop shows what each thing does, takes the money, and gives it back", async ({ page }) => {
  await start(page, ...ELF);
  await press(page, /^Gear/);
  await fill(page, { "Money rolled": 20, Search: "longbow" });
  await expect(offer(page, "Longbow")).toContainText("attack 4d6 for 2d6+3");
  await choose(page, "Longbow");
  await expect(stat(page, "money-left")).toHaveText("330 gold left");
  await fill(page, { Quality: "Exceptional" });
  await expect(offer(page, "Longbow")).toContainText("Needs 270 more");
  await press(page, "Bought", "Give back Longbow");
  await expect(stat(page, "money-left")).toHaveText("400 gold left");
});

test("on a phone the sheet so far is a strip that opens, and the steps are a tap away", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await start(page, ...ELF);
  await offer(page, "Squire").scrollIntoViewIfNeeded();
  await expect(stat(page, "melee-defense")).toBeInViewport();
  await expect(button(page, NEXT)).toBeInViewport();
  await press(page, "The sheet so far");
  await expect(group(page, "The sheet so far").getByText("stealth 2")).toBeInViewport();
  await press(page, "The sheet so far", "Step 4 of 11");
  await press(dialog(page), /^Origin Urchin/);
  await expect(title(page)).toHaveText("Origin");
});

test.describe("with no service worker", () => {
  test.use({ serviceWorkers: "block" });

  for (const [part, answer, words] of [
    ["later-characters", { status: 404 }, "The pack of WOIN characters could not be loaded"],
    ["later-creatures", { body: "<!doctype html>" }, "The pack of WOIN creatures could not be loaded"],
    ["later-code", { status: 500 }, "This part of Pipsheet could not be loaded"],
  ]) {
    test(`if ${part} fails to load, the page says so, sheets work, and a retry mends it`, async ({ page, faults }) => {
      await page.route(`**/${part}*`, (route) => route.fulfill(answer));
      await example(page);
      await press(page, /^AGI/, "Roll 3d6");
      await start(page);
      await expect(page.getByRole("alert")).toContainText(words);
      await page.unroute(`**/${part}*`);
      await press(page, "Try again");
      await choose(page, "Fantasy", "Goblin");
      faults.splice(0, Infinity, ...faults.filter((fault) => !fault.startsWith("Failed to load resource")));
    });
  }

  test("the later code is fetched once, however many screens need it", async ({ page }) => {
    await example(page);
    await press(page, "Damage");
    await expect(dialog(page)).toContainText("Past SOAK");
    await page.keyboard.press("Escape");
    await press(page, "Share");
    await expect(dialog(page)).toContainText("Download file");
    const fetched = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
    expect(fetched.filter((name) => name.includes("/later-code"))).toHaveLength(1);
  });

  test("the later parts are fetched only once the first screen is there", async ({ page }) => {
    await page.addInitScript(() => addEventListener("pipsheet-started", () => performance.mark("started"), true));
    await surprise(page);
    const starts = await page.evaluate(() => {
      const parts = performance.getEntriesByType("resource").filter(({ name }) => name.includes("/later-"));
      return parts.map(({ startTime }) => startTime - performance.getEntriesByName("started")[0].startTime);
    });
    expect(starts).toHaveLength(6);
    expect(Math.min(...starts)).toBeGreaterThanOrEqual(0);
  });
});
