// Faults of play, each with the steps that showed it.

import {
  button,
  damage,
  dialog,
  example,
  expect,
  field,
  fill,
  home,
  newWoin,
  press,
  stat,
  test,
  toast,
  visit,
} from "./support.js";

test("Undo brings back the offer of a critical's Luck die", async ({ page }) => {
  await example(page);
  await press(page, /^AGI/, /^thievery/, "More", "Real dice");
  await fill(page, { "Total rolled": 25 });
  await press(page, "Three sixes", /^Rolled /, /Take a Luck die/);
  await expect(stat(page, "luck")).toHaveText("4");
  await expect(button(page, /Take a Luck die/)).toBeHidden();
  await press(page, "Undo", /Take a Luck die/);
  await expect(stat(page, "luck")).toHaveText("4");
});

test("rolling again says what it spends, and with real dice waits for them", async ({ page }) => {
  await example(page);
  await press(page, /^AGI/, "Increase Luck dice", /^Roll /, "More", "Real dice", "Full log");
  await press(page, /^Roll again, spending up to 1 Luck/);
  await expect(field(page, "Total rolled")).toBeFocused();
  await expect(button(page, "Roll 3d6 + 1 Luck")).toBeVisible();
  await expect(stat(page, "luck")).toHaveText("2");
});

test("a rest that the dice cannot show heals nothing, and is still there to take", async ({ page }) => {
  await newWoin(page);
  await press(page, "Play");
  await damage(page, 10);
  await press(page, "Heal");
  const total = field(dialog(page), "Total rolled, with real dice");
  await total.fill("81");
  await press(page, "Record it");
  await expect(toast(page)).toContainText("2d6 cannot show 81. Enter a total from 2 to 12.");
  await expect(total).toHaveValue("81");
  await total.fill("8");
  await press(page, "Record it", "Close");
  await expect(stat(page, "health")).toHaveText("12");
});

test("the Dice page refuses what cannot be, has number pads, and names its pool in its title", async ({ page }) => {
  await page.goto("./#/dice?roll=2W6&target=7");
  await expect(page).toHaveTitle(/^2d6 against 7/);
  await press(page, "Real dice");
  await fill(page, { "Total rolled": 40 });
  await expect(page.locator("main")).toContainText("2d6 cannot show 40. Enter a total from 2 to 12.");
  await press(page, /^Rolled /);
  await expect(toast(page)).toContainText("2d6 cannot show 40");
  await expect(page.locator(".result")).toBeHidden();
  await expect(field(page, "Total rolled")).toHaveValue("40");
  for (const label of ["Total rolled", "Target"])
    await expect(field(page, label)).toHaveAttribute("inputmode", "numeric");
  await fill(page, { Dice: "1d20" });
  await expect(page).toHaveTitle(/^1d20 against 7/);
});

test("sixes get through SOAK, and a vulnerability and an immunity apply", async ({ page }) => {
  await newWoin(page);
  await press(page, "Add protection");
  await fill(page, { Points: 20 });
  for (const [kind, type] of [
    ["Immune", "fire"],
    ["Vulnerable", "cold"],
  ]) {
    await press(page, "Add protection");
    await fill(page, { "Kind of protection": kind, "Damage types": type });
  }
  await press(page, "Play", "Damage");
  await fill(page, { Amount: 13 });
  await press(page, "Increase Sixes rolled", "Increase Sixes rolled");
  await expect(dialog(page)).toContainText("health 14 → 12");
  await fill(page, { Type: "heat" });
  await expect(dialog(page)).toContainText("health 14 → 14");
  await fill(page, { Amount: 1, Type: "cold" });
  await press(page, "Roll damage", "Apply damage");
  await expect(stat(page, "health")).toHaveText("12");
});

test("the dead are not healed, attack under a remark, and are brought back by a separate act", async ({ page }) => {
  await newWoin(page);
  await press(page, "Play");
  for (const amount of [14, 1, 1]) await damage(page, amount);
  await press(page, /^Unarmed/);
  await expect(page.locator(".dock")).toContainText("This is rolled while dead.");
  await press(page, "Heal", "Heal fully");
  await expect(toast(page)).toContainText("Healing does not help the dead");
  await press(page, "Bring back to life");
  await expect(stat(page, "health")).toHaveText("1");
});

test("a kept roll for health clears the error, and its button says what is kept", async ({ page }) => {
  await newWoin(page, { END: 1, WIL: 0, "Rolled or typed health": 8 });
  await expect(page.getByRole("alert")).toContainText("from 10");
  await press(page, "Roll 1d6 for health", "Keep 10");
  await expect(field(page, "Rolled or typed health")).toHaveValue("10");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("the bar says why an attribute with no dice cannot roll", async ({ page }) => {
  await page.setViewportSize({ width: 820, height: 1180 });
  await newWoin(page, { STR: 0 });
  await press(page, "Play", /^STR/);
  await expect(page.locator(".dock-bar")).toContainText("There are no dice to roll.");
});

test("powers show only with a supernatural score, under its own name", async ({ page }) => {
  await newWoin(page, { "Supernatural attribute": "PSI" });
  await expect(button(page, "Add power")).toBeHidden();
  await press(page, "Add step");
  await fill(page, { "Increase to PSI": 4 });
  await press(page, "Add power");
  await fill(page, { "Name of power": "Far sight", PP: 3 });
  await press(page, "Play", /^Far sight/, "Life path");
  await expect(page.locator("main")).toContainText("11 of 14 PP");
  await expect(page.locator("main")).toContainText("+4 PSI");
});

test("rows are reordered by buttons, and that can be undone", async ({ page }) => {
  await example(page);
  await press(page, "Edit", "Reorder item rows", "Move item 3 up");
  await expect(button(page, "Move item 2 up")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(field(page, "Item").first()).toHaveValue("Flares");
  await press(page, "Undo");
  await page.reload();
  await press(page, "Edit");
  await expect(field(page, "Item").nth(1)).toHaveValue("Flares");
});

test("a new character starts with the house rules in Settings", async ({ page }) => {
  await page.goto("./");
  await visit(page, "Settings");
  await fill(page, { "Cinematic mode": true });
  await page.reload();
  await newWoin(page);
  await press(page, /explain Luck pool/);
  await expect(dialog(page)).toContainText("adult, in cinematic mode");
});

test("spent Luck, used exploits and used skills print as marks", async ({ page }) => {
  const printed = async () => {
    await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
    return page.locator(".paper");
  };
  await example(page);
  await press(page, "Spend Luck die 1");
  await button(page, /^Use \(/)
    .first()
    .click();
  await expect((await printed()).locator(".box", { hasText: "Luck spent" })).toContainText("☒ ☐ ☐");
  await expect((await printed()).locator("table", { hasText: /^Exploits/ })).toContainText("☒");
  await home(page);
  await press(page, "New game", /^Start from Hedge Witches/, "Make a character", "Play");
  await expect((await printed()).locator("td", { hasText: "☒" })).toHaveCount(0);
  await press(page, /^Ember/, /^Roll /);
  await expect((await printed()).locator("tr", { hasText: "Ember" })).toContainText("☒");
});
