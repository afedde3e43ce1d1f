import {
  acting,
  addFoes,
  button,
  cards,
  dialog,
  example,
  expect,
  face,
  field,
  fill,
  group,
  home,
  offer,
  openSheet,
  plant,
  press,
  stat,
  test,
  visit,
} from "./support.js";

test.use({ hasTouch: true, isMobile: true, viewport: { width: 820, height: 1180 } });

/** Two taps on one spot, whatever is there by the second. */
async function doubleTap(page, control) {
  await control.tap({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await page.waitForTimeout(100);
  await page.touchscreen.tap(x + width / 2 + 3, y + height / 2 - 3);
}

async function seatThree(page) {
  await plant(
    page,
    ["Ada", "Bo", "Cy"].map((name) => ({ name, grade: 5, attributes: { INT: 3 } })),
  );
  await visit(page, "Table");
  await press(page, "Add to the party", "Add: Ada", "Add: Bo", "Add: Cy", "Done");
}

test("one card is deleted, by a finger or a mouse", async ({ page }) => {
  await plant(
    page,
    ["Ada", "Bo", "Cy", "Di"].map((name) => ({ name })),
  );
  await doubleTap(page, button(page, "Delete Ada"));
  await expect(cards(page)).toHaveText(["Bo", "Cy", "Di"]);
  await button(page, "Delete Bo").dblclick();
  await expect(cards(page)).toHaveText(["Cy", "Di"]);
});

test("one skill row is removed", async ({ page }) => {
  await plant(page, [{ name: "Ada", skills: ["a", "b", "c"].map((name) => ({ name, ranks: 1 })) }]);
  await openSheet(page, "Ada");
  await press(page, "Edit");
  await doubleTap(page, button(page, "Remove skill 1"));
  await expect(field(page, "Skill name")).toHaveCount(2);
});

test("one seat is removed, and one character is seated once", async ({ page }) => {
  await seatThree(page);
  await press(page, "More for Ada");
  await doubleTap(page, button(page, "Remove Ada from the table"));
  await expect(page.locator(".seat-name")).toHaveText(["Bo", "Cy"]);
  await press(page, "Add to the party");
  await doubleTap(page, button(page, "Add: Ada"));
  await expect(page.locator(".seat-name")).toHaveText(["Bo", "Cy", "Ada"]);
});

test("nobody's turn is skipped", async ({ page }) => {
  await seatThree(page);
  await fill(page, { "Initiative of Ada": 99, "Initiative of Bo": 98 });
  await doubleTap(page, button(page, "Roll initiative"));
  await expect(acting(page)).toContainText("Ada");
  await doubleTap(page, button(page, /^Next turn/));
  await expect(acting(page)).toContainText("Bo");
});

test("one foe is added, and one attack is rolled and applied", async ({ page }) => {
  await seatThree(page);
  await press(page, "Add foes");
  await fill(page, { Search: "Bandit Lord" });
  await doubleTap(page, button(page, "Add: Bandit Lord"));
  await press(page, "Done");
  await addFoes(page, "Ogre");
  await expect(page.locator(".seat-name")).toHaveText(["Ada", "Bo", "Cy", "Bandit Lord", "Ogre"]);

  await face(page, "Bandit Lord").tap();
  await page.locator(".attack").first().tap();
  await face(page, "Ada").tap();
  await press(page, "Real dice");
  await fill(page, { "Damage rolled": 7 });
  await doubleTap(page, button(page, /^Apply 7 to Ada/));
  await expect(stat(group(page, "Ada"), "health")).toHaveText("3");
  await expect(page.locator(".log-line")).toHaveCount(2);
});

test("one grade is bought", async ({ page }) => {
  await plant(page, [{ name: "Ada", grade: 5, xp: [{ amount: 500 }] }]);
  await openSheet(page, "Ada");
  await press(page, "Life path");
  await press(page, "Gain a grade");
  await doubleTap(page, offer(page.getByRole("dialog"), "Squire"));
  await expect(page.locator("main")).toContainText("440 XP. Grade 7 costs 70.");
});

test("one raise is bought", async ({ page }) => {
  await home(page);
  await press(page, "New game", /^Start from scratch/);
  await fill(page, { "Characters are": "Growing" });
  await press(page, "Make a character", "Play");
  await fill(page, { Points: 30 });
  await press(page, "Add to the ledger", "Spend experience");
  await doubleTap(page, button(page, "Raise for 3: Body"));
  await expect(dialog(page)).toContainText("27 experience to spend");
});

test("one fighter's damage is applied", async ({ page }) => {
  await home(page);
  await press(page, "New game", /^Start from scratch/);
  for (const Name of ["Pell", "Marrow"]) {
    await openSheet(page, /^Unnamed game/);
    await press(page, "Make a character", "Play", "Edit");
    await fill(page, { Name });
  }
  await press(page, "Play", /^Bare hands/, "Use real dice");
  await field(dialog(page), "Who").last().selectOption({ label: "Pell" });
  for (const dice of await field(dialog(page), "Real dice").all()) await dice.fill("5 2");
  await press(page, "Roll it");
  await expect(button(page, /^Apply \d+ to/)).toHaveCount(2);
  await doubleTap(page, button(page, /^Apply \d+ to/).first());
  await expect(button(page, /^Apply \d+ to/)).toHaveCount(1);
});

test("a dialog opens with its field in focus, and nothing in it is tapped", async ({ page }) => {
  await example(page);
  await doubleTap(page, button(page, "Damage"));
  await expect(field(page, "Amount")).toBeFocused();
});
