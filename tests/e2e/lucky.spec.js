import {
  button,
  dialog,
  example,
  expect,
  field,
  fill,
  home,
  openSheet,
  PHONE,
  press,
  stat,
  test,
  toast,
  unfold,
  visit,
} from "./support.js";

async function newGame(page) {
  await home(page);
  await press(page, "New game", /^Start from scratch/);
  await fill(page, { Name: "Ferrymen" });
}

test("a newcomer is rolling in a few taps, and sees the chance first", async ({ page }) => {
  await home(page);
  await press(page, "New Lucky Number character", "Increase Might", "Play", /^Might/);
  await expect(stat(page, "chance")).toContainText("%");
  await press(page, /^Roll /);
  await expect(page.locator(".dock [data-face]")).toHaveCount(2);
  await expect(page.locator(".dock .ladder")).toBeVisible();
});

test("design a game, make two characters, fight, award and spend experience, and reload", async ({ page }) => {
  await newGame(page);
  await fill(page, { "Characters are": "Growing" });
  await press(page, "Add ability");
  await fill(page, { "Ability name": "Nerve" });
  for (const name of ["Pell", "Marrow"]) {
    await openSheet(page, /^Ferrymen/);
    await press(page, "Make a character", "Increase Body", "Increase Nerve");
    await fill(page, { Name: name });
  }
  await press(page, "Play", /^Bare hands/);
  await field(dialog(page), "Who").last().selectOption({ label: "Pell" });
  await press(page, "Use real dice");
  await field(dialog(page), "Real dice").first().fill("4 4");
  await field(dialog(page), "Real dice").last().fill("6 5");
  await press(page, "Roll it");
  const apply = button(page, /^Apply \d+ to Pell/);
  const damage = Number((await apply.textContent()).match(/\d+/)[0]);
  expect(damage).toBeGreaterThan(0);
  await apply.click();
  await press(page, "Close");

  await fill(page, { Points: 30 });
  await press(page, "Add to the ledger", "Spend experience");
  const raise = button(page, /^Raise for \d+: Nerve/);
  const cost = Number((await raise.textContent()).match(/\d+/)[0]);
  await raise.click();

  await page.reload();
  await expect(stat(page, "experience")).toHaveText(String(30 - cost));
  await expect(button(page, /^Nerve/)).toContainText("3");
  const whole = await page.locator(".track [aria-pressed=true]").textContent();
  await openSheet(page, "Pell");
  const hurt = await page.locator(".track [aria-pressed=true]").textContent();
  expect(Number.parseInt(hurt, 10)).toBe(Math.max(0, Number.parseInt(whole, 10) - damage));
});

test("faults in a game or a character are named, and what was typed stays", async ({ page }) => {
  await newGame(page);
  await unfold(page, "Trumps");
  await press(page, "Add trump ring");
  await expect(page.locator("main")).toContainText("A trump ring needs three or more members");
  for (let left = 3; left > 0; left--) await press(page, /^Remove ability 1/);
  await page.reload();
  await expect(page.locator("main")).toContainText("This game has no abilities.");
  await expect(field(page, "Name").first()).toHaveValue("Ferrymen");
});

test("a game in use cannot be deleted", async ({ page }) => {
  await newGame(page);
  await press(page, "Make a character");
  await fill(page, { Name: "Pell" });
  await home(page);
  await press(page, "Delete Ferrymen");
  await expect(page.locator(".toast")).toContainText("Pell");
  await expect(button(page, "Delete Ferrymen")).toBeVisible();
});

async function copyOfOpenRoad(page) {
  await home(page);
  await press(page, "New game", /^Start from Open Road/);
  await button(page, "Make a character").waitFor();
}

test("on a phone, the tracks and every value are on the first screen, and a roll needs no scroll", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await example(page, "Lucky Number");
  const bar = await page.locator(".dock-bar").boundingBox();
  const parts = await page.locator(".track-line, .attribute, .line, .difficulties > .button").all();
  expect(parts).toHaveLength(2 + 4 + 9 + 6);
  for (const part of parts) {
    const { y, height } = await part.boundingBox();
    expect(y + height).toBeLessThanOrEqual(bar.y);
  }
  await press(page, /^Talking/, /^Slight/, /^Roll 2d10/);
  await expect(page.locator(".dock .result")).toContainText("Talking, Slight");
});

test("the editor's chart follows the dice, and its lists can be reordered", async ({ page }) => {
  await newGame(page);
  const routine = page.locator(".shaded tbody tr").first().locator("td").nth(1);
  await expect(routine).toHaveText("44.4%");
  await fill(page, { "Ability scale": "Lucky 13" });
  await expect(routine).toHaveText("50.0%");
  await press(page, "Add monitor value", "Reorder ability rows", "Move ability 3 up");
  await expect(page.getByText("It rolls on Lucky 13 (2d12).")).toHaveCount(2);
  await press(page, "Make a character", "Play");
  await expect(page.locator(".attribute .label")).toHaveText(["Body", "Heart", "Mind"]);
});

test("a character moves to a changed copy of their game, and back, and can still leave their guild", async ({
  page,
}) => {
  await copyOfOpenRoad(page);
  await fill(page, { "Top level": 10 });
  await field(page, "Starts at").first().fill("10");
  await example(page, "Lucky Number");
  await press(page, "Edit", "New organisation");
  await fill(page, { Name: "Tinkers" });
  await openSheet(page, "Odo Fenwick");
  await press(page, "Edit");
  await fill(page, { Game: "Open Road, our way" });
  await press(page, "Increase Brawling");
  await field(page, "Belongs to Tinkers").click();
  await press(page, "Play");
  await expect(button(page, "Health 10 Well")).toHaveAttribute("aria-pressed", "true");
  await expect(page.locator("main")).not.toContainText("Tinkers");
  await press(page, "Edit");
  await fill(page, { Game: "Open Road" });
  await press(page, "Play");
  await expect(button(page, /^Brawling/).locator("> :last-child")).toHaveText("1");
});

test("removing a ledger line after a restart takes back its raise, and each Raise is beside its skill", async ({
  page,
}) => {
  await page.setViewportSize(PHONE);
  await example(page, "Lucky Number");
  await press(page, "Rewards", "Spend experience");
  const middle = async (part) => part.boundingBox().then(({ y, height }) => y + height / 2);
  const raise = button(page, "Raise for 3: Brawling");
  expect(Math.abs((await middle(raise)) - (await middle(dialog(page).getByText("Brawling 1"))))).toBeLessThan(12);
  await raise.click();
  await page.reload();
  await press(page, "Edit");
  await unfold(page, "Correct the ledger");
  await press(page, "Remove ledger entry 2", "Play", "Values");
  await expect(button(page, /^Brawling/).locator("> :last-child")).toHaveText("1");
  await press(page, "Rewards");
  await expect(stat(page, "experience")).toHaveText("6");
});

test("a large amount is typed, and part of a point is refused in the open dialog", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await example(page, "Lucky Number");
  await press(page, /^Purse 3/, "Gain or lose Purse");
  await fill(page, { Amount: 250 });
  await press(page, "Gain");
  await expect(button(page, /^Purse 253/)).toBeVisible();
  await press(page, "Damage");
  await fill(page, { Amount: "2.5" });
  await press(page, "Apply damage");
  await expect(dialog(page)).toContainText("whole number");
  await expect(field(page, "Amount")).toHaveValue("2.5");
});

test("a challenge remembers which track its damage comes off, and shows a typed total", async ({ page }) => {
  await example(page, "Lucky Number");
  await press(page, /^Walking stick/, "Use real dice");
  await field(page, "Real dice").first().fill("2");
  await field(page, "Real dice").last().fill("11");
  await press(page, "Roll it");
  await expect(page.locator(".thrown").last()).toContainText("Real dice: 11");
  await fill(page, { "Comes off": "Purse" });
  await press(page, "Close", /^Melee/, /^Apply \d+ to Odo/, "Close");
  await expect(field(page, "Purse")).toHaveValue("0");
  await expect(button(page, "Health 7 Well")).toHaveAttribute("aria-pressed", "true");
});

test("a challenge at the table names its game, and anyone can be picked once", async ({ page }) => {
  await newGame(page);
  await press(page, "Make a character");
  await fill(page, { Name: "Pell" });
  await example(page, "Lucky Number");
  await visit(page, "Table");
  await press(page, "New Lucky Number challenge", /^Competitive/);
  await field(page, "Who").first().selectOption({ label: "Pell (Ferrymen)" });
  await expect(page.locator(".tracker")).toContainText("Ferrymen. Everyone rolls");
  await field(page, "Who").last().selectOption({ label: "Pell" });
  await expect(toast(page)).toContainText("Pell is in this challenge already");
  await expect(field(page, "Who").locator(":checked")).toHaveText(["Pell", "A typed value"]);

  await press(page, "Add to the party", "Add: Pell", "Add: Odo Fenwick", "Done");
  await fill(page, { Game: "Open Road" });
  await expect(field(page, "Who").first().locator(":checked")).toHaveText("Odo Fenwick");
  await expect(field(page, "What for")).toBeHidden();
});

test("a trump is forgotten with the value that it trumped", async ({ page }) => {
  await home(page);
  await press(page, "New game", /^Start from Hedge Witches/, "Make a character", "Play", /^Thorn/);
  await fill(page, { "Trumped by": "Ember" });
  await press(page, /^Rain/);
  await expect(field(page, "Trumped by").locator("option")).toHaveText(["Nothing", "Thorn"]);
});

test("renaming the skill that melee is rolled with does not move it", async ({ page }) => {
  await copyOfOpenRoad(page);
  await press(page, "Make a character");
  await page.getByRole("link", { name: "Open the game" }).click();
  await field(page, "Skill name").first().fill("Piloting");
  await unfold(page, "Combat");
  await expect(field(page, "Melee is rolled with").locator(":checked")).toHaveText("Piloting");
});
