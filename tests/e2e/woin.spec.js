import {
  button,
  cards,
  dialog,
  example,
  expect,
  field,
  fill,
  home,
  importFile,
  newWoin,
  openSheet,
  press,
  stat,
  test,
  unfold,
  visit,
  woinFile,
} from "./support.js";

const faces = (page) => page.locator(".result [data-face]").evaluateAll((dice) => dice.map((die) => +die.dataset.face));

test("a player makes a character, rolls, closes the tab and finds it all again", async ({ page, context }) => {
  await newWoin(page, { Name: "Wren Ashby", Grade: 5, AGI: 6, END: 6, WIL: 3, LUC: 3 });
  await press(page, "Add skill");
  await fill(page, { "Skill name": "acrobatics", "Skill ranks": 3 });
  await press(page, "Play");
  // AGI 6 is 3d6 and acrobatics 3 is 2d6. A defense is 3.5 a die, rounded up.
  await expect(stat(page, "melee-defense")).toHaveText("18");
  await press(page, /^AGI/, /^acrobatics/);
  await fill(page, { Benchmark: "Difficult 16" });
  await expect(stat(page, "chance")).toContainText("69");
  await press(page, /^Roll 5d6/);
  const total = await stat(page, "roll-total").textContent();
  await page.close();

  const later = await context.newPage();
  await openSheet(later, "Wren Ashby");
  await expect(stat(later, "melee-defense")).toHaveText("18");
  await press(later, "Full log");
  await expect(dialog(later)).toContainText("acrobatics");
  await expect(dialog(later)).toContainText(total);
});

test("a stat explains itself and takes an override, which can be undone and redone by key", async ({ page }) => {
  await newWoin(page, { Name: "Wren", Grade: 5, AGI: 10 });
  await press(page, "Play", /explain Melee defense/);
  await expect(dialog(page)).toContainText("AGI");
  await fill(page, { Override: 31 });
  await press(page, "Close");
  await expect(stat(page, "melee-defense")).toHaveText("31");
  await page.keyboard.press("Control+z");
  await expect(stat(page, "melee-defense")).toHaveText("14");
  await page.keyboard.press("Control+Shift+z");
  await expect(stat(page, "melee-defense")).toHaveText("31");
});

test("characters can be searched, duplicated, deleted, restored and deleted for good", async ({ page }) => {
  await example(page);
  await newWoin(page, { Name: "Wren" });
  await home(page);
  await press(page, "Duplicate Wren");
  await fill(page, { Search: "wren" });
  await expect(cards(page)).toHaveCount(2);
  await fill(page, { Search: "" });
  await press(page, "Delete Wren", "Delete Wren (copy)");
  await expect(cards(page)).toHaveText(["Ione Tarrow"]);
  await unfold(page, "Trash");
  await press(page, "Restore Wren", "Empty the trash");

  await page.reload();
  await expect(cards(page)).toHaveCount(2);
  await expect(page.locator("main")).not.toContainText("(copy)");
});

test("real dice can be typed in, and a critical offers a Luck die", async ({ page }) => {
  await example(page);
  await press(page, "Spend Luck die 1");
  const luck = Number(await stat(page, "luck").textContent());
  await press(page, /^AGI/, /^thievery/, "More", "Real dice");
  await fill(page, { Benchmark: "Difficult 16", "Total rolled": 22 });
  await press(page, "Three sixes", "Rolled 22: record it", /Take a Luck die/);
  await expect(stat(page, "roll-total")).toHaveText("22");
  await expect(stat(page, "luck")).toHaveText(String(luck + 1));
});

test("the Dice page gives exact odds, and points at bad notation", async ({ page }) => {
  await page.goto("./#/dice");
  await fill(page, { Dice: "2D6", Target: 7 });
  await expect(stat(page, "chance")).toContainText("58");
  await fill(page, { Dice: "20d6", Target: 21 });
  await expect(stat(page, "chance")).toContainText(">99");
  for (const [notation, cause] of [
    ["3d6+x", /x/],
    ["101d6", /100/],
    ["d1001", /1,000/],
    ["d1!", /explod/],
  ]) {
    await fill(page, { Dice: notation });
    await expect(page.getByRole("main").getByRole("alert")).toContainText(cause);
  }
});

test("loaded dice: two fresh loads roll differently, and the dice shown add up to the total", async ({ page }) => {
  const rolls = [];
  await home(page);
  await visit(page, "Dice");
  for (let load = 0; load < 2; load++) {
    await page.reload();
    await fill(page, { Dice: "15d6+5d6!+3" });
    await press(page, /^Roll /);
    await stat(page, "roll-total").waitFor();
    const shown = await faces(page);
    expect(shown.length).toBeGreaterThanOrEqual(20);
    await expect(stat(page, "roll-total")).toHaveText(String(shown.reduce((sum, face) => sum + face, 3)));
    rolls.push(shown);
  }
  expect(rolls[0]).not.toEqual(rolls[1]);
});

test("number fields do not fight back", async ({ page }) => {
  await newWoin(page, { Name: "Wren" });
  const strength = field(page, "STR");
  const cases = { "": "4", "-": "4", "+3": "3", "007": "7", "1e3": "4", "2,5": "4", ["9".repeat(20)]: "4" };
  for (const [typed, kept] of Object.entries(cases)) {
    await strength.fill("4");
    await strength.blur();
    await strength.fill("");
    await strength.pressSequentially(typed);
    await strength.blur();
    await expect(strength, typed).toHaveValue(kept);
    expect(await page.evaluate(() => Object.values(localStorage).join())).toContain(`"STR":${kept}`);
  }

  const health = field(page, "Rolled or typed health");
  await health.fill("30");
  await health.fill("");
  await health.pressSequentially("12");
  await health.hover();
  await page.mouse.wheel(0, 120);
  await health.blur();
  await expect(health).toHaveValue("12");

  await unfold(page, "Adjustments");
  await press(page, "Add adjustment");
  await fill(page, { Amount: 2 });
  await button(page, "Switch plus and minus").last().click();
  await expect(field(page, "Amount")).toHaveValue("-2");
});

test("a long list is edited a page at a time, and a new row is brought into view", async ({ page }) => {
  const gear = Array.from({ length: 50 }, (_, index) => ({ name: `parcel ${index + 1}` }));
  await importFile(page, woinFile({ name: "Wren", gear }));
  await openSheet(page, "Wren");
  await press(page, "Edit", /^26–50/);
  await expect(field(page, "Item").first()).toHaveValue("parcel 26");
  await press(page, "Add item");
  await expect(field(page, "Item")).toBeFocused();
  await press(page, "Remove item 51");
  await expect(field(page, "Item").last()).toHaveValue("parcel 50");
});
