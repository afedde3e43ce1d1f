// Lucky Number beside WOIN: real dice, foes, rewards, and a game that is changed under its characters.

import {
  button,
  dialog,
  example,
  expect,
  face,
  field,
  fill,
  group,
  health,
  home,
  newWoin,
  openSheet,
  PHONE,
  press,
  stat,
  stored,
  test,
  toast,
  unfold,
  visit,
} from "./support.js";

async function fightABrawler(page) {
  await visit(page, "Table");
  await press(page, "Add to the party", "Add: Odo Fenwick", "Done", "Add foes", "Add: Brawler", "Done");
  await fill(page, { "Initiative of Odo Fenwick": 11, "Initiative of Brawler": 2 });
  await press(page, "Roll initiative");
}

/** As a player does it: the old number is selected, and each key is a change of its own. */
async function typeOver(input, text) {
  await input.selectText();
  await input.pressSequentially(text, { delay: 120 });
}

test("a typed total that could be the Lucky Number takes one tap to say which faces", async ({ page }) => {
  await example(page, "Lucky Number");
  await press(page, /^Talking/, "Real dice");
  await fill(page, { Difficulty: "Extreme −7" });
  for (const [answer, verdict] of [
    ["6 red, 5 blue", "Lucky Number! Critical pass"],
    ["Other faces", "Fail"],
  ]) {
    await field(page, "Faces or total rolled").fill("11");
    await press(group(page, "Which faces?"), answer);
    await expect(page.locator(".dock-result")).toContainText(verdict);
  }

  await press(page, /^Walking stick/);
  await field(dialog(page), "Real dice").first().fill("11");
  await press(page, "Roll it");
  await expect(toast(page)).toContainText("11 could be the Lucky Number");
  await press(page, "6 red, 5 blue", "Roll it");
  await expect(dialog(page)).toContainText("Critical pass");
});

test("on a phone, Real dice brings its field while a hit waits, and a fight asks which faces too", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await example(page, "Lucky Number");
  await fightABrawler(page);
  await press(page, /^Sling/);
  await face(page, "Brawler").click();
  await press(page, "Real dice");
  await field(page, "Faces or total rolled").fill("11");
  await press(page, "Other faces");
  await expect(button(page, /^Apply/)).toBeInViewport();
  await press(page, "Real dice");
  await expect(field(page, "Faces or total rolled")).toBeHidden();
  await press(page, "Real dice");
  await expect(field(page, "Faces or total rolled")).toBeInViewport();
});

test("an attack is rolled with the game's value, and one that is only looked at leaves nothing", async ({ page }) => {
  await example(page, "Lucky Number");
  await press(page, /^Talking/, /^Roll /);
  const before = await stored(page);
  for (const weapon of [/^Bare hands/, /^Sling/, /^Bare hands/]) {
    await press(page, weapon);
    await expect(field(dialog(page), "Using").first().locator(":checked")).toHaveText(/^(Brawling|Shooting)$/);
    await press(page, "Close");
  }
  expect(await stored(page)).toEqual(before);
  await press(page, /^Bare hands/, "Roll it");
  await button(page, "Start again").waitFor();
  await press(dialog(page), "Undo");
  await expect(button(page, "Roll it")).toBeVisible();
  await press(page, "Roll it", "Close");
  await page.reload();
  await expect(button(page, /^Melee/)).toHaveCount(1);
});

test("no half-typed number changes another field", async ({ page }) => {
  await home(page);
  await press(page, "New game", /^Start from scratch/);
  await typeOver(field(page, "Starts at"), "1");
  await typeOver(field(page, "Top level"), "10");
  await expect(field(page, "Starts at")).toHaveValue("1");
  await press(page.locator(".page-header"), "Undo");
  await expect(field(page, "Top level")).toHaveValue("7");
  await expect(field(page, "Starts at")).toHaveValue("1");

  await press(page, "Add monitor value");
  await fill(page, { Kind: "Focus" });
  await expect(field(page, "Starts at").last()).toHaveValue("8");
  await typeOver(field(page, "Starts at").last(), "4");
  await typeOver(field(page, "Rating"), "12");
  await expect(field(page, "Starts at").last()).toHaveValue("4");

  // The same number comes to the same sheet, however it is typed.
  const sheets = [];
  for (const type of [(input) => input.fill("12"), (input) => typeOver(input, "12")]) {
    await newWoin(page, { Name: `Wren ${sheets.length}`, "Rolled or typed health": 20 });
    for (const label of ["END", "Grade", "Rolled or typed health"]) await type(field(page, label));
    await press(page, "Play");
    const record = Object.values(await stored(page)).find((text) => text.includes(`"Wren ${sheets.length}"`));
    sheets.push({ ...JSON.parse(record).data, name: "" });
  }
  expect(sheets[1]).toEqual(sheets[0]);
});

test("the designer sees the odds and who would change, and nobody does until it is applied", async ({ page }) => {
  await example(page, "Lucky Number");
  await openSheet(page, /^Open Road/);
  const [odds, waiting] = [group(page, "How it plays"), group(page, "Not applied yet")];
  const [duel, chart] = [Number(await stat(page, "duel-length").textContent()), await odds.textContent()];
  await typeOver(field(page, "Top level"), "14");
  await expect(waiting).toContainText("Odo Fenwick: Health 7 / 7 → 14 / 14");
  await expect(waiting).toBeInViewport();
  await expect.poll(async () => Number(await stat(page, "duel-length").textContent())).toBeGreaterThan(duel);
  await press(page, "Discard");
  await expect(odds).toHaveText(chart);
  await fill(page, { "Skill scale": "Lucky 13" });
  await expect(odds).not.toHaveText(chart);
  await fill(page, { "Top level": 10 });

  await openSheet(page, "Odo Fenwick");
  await expect(page.locator(".gauge").first()).toContainText("7/ 7 Well");
  await page.reload();
  await openSheet(page, /^Open Road/);
  await button(page, "Apply the changes").dblclick();
  await expect(waiting).toBeHidden();
  await openSheet(page, "Odo Fenwick");
  await expect(page.locator(".gauge").first()).toContainText("10/ 10 Well");
});

test("a name that is typed stays through Surprise me, even one that it could have made up", async ({ page }) => {
  await home(page);
  await press(page, "New Lucky Number character");
  await field(page, "Name").pressSequentially("Kit Holt");
  await press(page, "Surprise me");
  await expect(stat(page, "skill-points")).toHaveText("0");
  await expect(field(page, "Name")).toHaveValue("Kit Holt");
});

test("a foe has a page, can be lowered with success points, and an aspect is rolled in a fight", async ({ page }) => {
  await example(page, "Lucky Number");
  await fill(page, { Award: "Success points", Points: 2 });
  await press(page, "Add to the ledger", "Edit", "New organisation");
  await fill(page, { "Aspect name": "Carts", Name: "The Round" });
  await fightABrawler(page);
  await press(page, "Spend success points");
  await fill(dialog(page), { Whose: "Lower Brawler's" });
  await press(page, "Spend");
  await expect(health(page, "Brawler")).toHaveText("3");

  await press(page, "A check…", /^Carts Reach/, "Roll 2d6");
  await expect(page.locator(".fight-log")).toContainText("Carts Reach");
  await press(page, /^Bare hands/, "More…");
  await fill(page, { Using: "Carts Nerve" });
  await face(page, "Brawler").click();
  await expect(page.locator(".odds-line")).toContainText("Carts Nerve");

  await press(page, "More for Brawler");
  await page.getByRole("link", { name: "Open the sheet" }).click();
  await expect(page.locator("main h1")).toHaveText("Brawler");
  await press(page, /^Brawling/, /^Roll /, /^Health 1/);
  await page.getByRole("link", { name: "To the table" }).click();
  await expect(health(page, "Brawler")).toHaveText("1");
  await expect(page.locator(".fight-log")).toContainText("Brawler: Brawling");
});

test("an aspect that is loaded goes when its organisation is left", async ({ page }) => {
  await example(page, "Lucky Number");
  await press(page, "Edit", "New organisation");
  await fill(page, { "Aspect name": "Carts", Name: "The Round" });
  await openSheet(page, "Odo Fenwick");
  if (await button(page, "Play").isVisible()) await press(page, "Play");
  await press(page, /^Reach/);
  await expect(page.locator(".dock")).toContainText("Carts Reach");
  await press(page, "Edit");
  await fill(page, { "Belongs to The Round": false });
  await press(page, "Play");
  await expect(page.locator(".dock")).toContainText("Tap a skill");
  await expect(page.locator(".dock")).not.toContainText("Carts Reach");
});

test("an encounter has notes, a difficulty and a reward, which the party view shows once it is given", async ({
  page,
}) => {
  await example(page, "Lucky Number");
  await visit(page, "Table");
  await press(page, "Add to the party", "Add: Odo Fenwick", "Done", "Encounters", "New encounter");
  await press(dialog(page), "Add foes", "Add: Brawler", "Done");
  await expect(dialog(page).locator(".forecast-word")).toBeVisible();
  await expect(dialog(page)).toContainText(/\d+ to \d+%, by tactics/);
  await unfold(page, "Notes");
  await unfold(page, "Rewards");
  await fill(dialog(page), { Notes: "He wants the mule.", "Experience each": 4, "Also raise": "Purse", By: 2 });
  await press(page, /^Run: /, "Roll initiative");
  await expect(page.locator("main")).toContainText(/He wants the mule\..*4 experience and 2 Purse each/);
  await press(page, "End the fight");
  await page.reload();
  await button(page, "Give it").dblclick();
  await expect(toast(page)).toContainText("Given: 4 experience and 2 Purse, to Odo Fenwick.");
  await press(page, "Party");
  await expect(group(dialog(page), "Odo Fenwick")).toContainText(/Health7 \/ 7Purse5.*Experience10/);
  await unfold(page, "Reward the party");
  await fill(dialog(page), { "Success points each": 1 });
  await press(page, "Give it");
  await expect(group(dialog(page), "Odo Fenwick")).toContainText("Success points1");
});

test("a competitive tie on real dice waits for the players", async ({ page }) => {
  await example(page, "Lucky Number");
  await press(page, "Real dice", "Start a challenge", /^Competitive/);
  await fill(dialog(page), { Value: 0 });
  const dice = field(dialog(page), "Real dice");
  for (const [totals, roll, standing] of [
    [["9", "13"], "Roll it", "are tied"],
    [["11", "4"], "Roll off the tie", "Odo Fenwick wins."],
  ]) {
    for (const [at, total] of totals.entries()) await dice.nth(at).fill(total);
    await press(page, roll);
    await expect(page.locator(".standing")).toContainText(standing);
  }
});
