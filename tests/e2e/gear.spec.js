import {
  button,
  choose,
  dialog,
  expect,
  field,
  fill,
  group,
  home,
  offer,
  openSheet,
  PARTY,
  PHONE,
  plant,
  press,
  seatParty,
  stat,
  test,
  toast,
} from "./support.js";

const RICH = PARTY.slice(0, 2).map((sheet) => ({ ...sheet, money: 200, armor: { kind: "none" } }));

async function buy(page, name, count = 1) {
  await press(page, "Shop");
  await fill(dialog(page), { Search: name, "How many": count });
  await choose(dialog(page), name, "Done");
}

test("armor comes off and goes on again in a tap, across a restart and an Undo", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await plant(page, RICH);
  await openSheet(page, "Ione");
  await press(page, "Gear");
  await buy(page, "Ringmail");
  await expect(stat(page, "soak")).toHaveText("5");

  await button(page, "Stowed: Ringmail").dblclick();
  await expect(stat(page, "soak")).toHaveText("0");
  await expect(page.getByText("Carrying 0 lb")).toBeVisible();
  await page.reload();
  await press(page, "Gear", "Worn: Ringmail");
  await expect(stat(page, "soak")).toHaveText("5");
  await press(page, "Undo");
  await expect(button(page, "Stowed: Ringmail")).toHaveAttribute("aria-pressed", "true");
});

test("a stack is bought by the number, sold in part, and given to someone at the table", async ({ page }) => {
  await seatParty(page, RICH);
  await openSheet(page, "Ione");
  await press(page, "Gear");
  await buy(page, "Bedroll", 5);
  await expect(field(page, /^Money/)).toHaveValue("197.5");

  await press(page, "More for Bedroll", "Increase How many", "Sell");
  await expect(field(page, /^Money/)).toHaveValue("198");
  await press(page, "More for Bedroll");
  await button(page, "Give to Kessa").dblclick();
  await expect(toast(page)).toContainText("Ione gives Bedroll to Kessa.");
  await expect(field(page, "Quantity of Bedroll")).toHaveValue("2");
  await openSheet(page, "Kessa");
  await press(page, "Gear");
  await expect(field(group(page, "Bedroll"), "Quantity of Bedroll")).toHaveValue("1");
});

test("a concept is a whole character in three taps", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await home(page);
  await press(page, "Build a WOIN character", "A surprise: Archer, Fantasy", "Finish", "Fight");
  await expect(button(page, /^\w*bow .* 5d6/i).first()).toBeVisible();
});

test("suggestions follow the concept, Back steps back, and the rest is finished around what was chosen", async ({
  page,
}) => {
  const title = page.locator(".page-title h2");
  await home(page);
  await press(page, "Build a WOIN character");
  await choose(page, "Fantasy");
  await fill(page, { Concept: "Archer" });
  await choose(page, "Sylvan Elf");
  await expect(offer(page, "bows")).toContainText("Suggested");
  await expect(offer(page, "herbalism")).not.toContainText("Suggested");
  await choose(page, "herbalism");
  await press(page, /^Next/);
  await expect(title).toHaveText("Origin");
  await page.goBack();
  await expect(title).toHaveText("Heritage");

  await press(page, "Finish it for me", "Finish");
  await expect(page.getByText(/Sylvan Elf .* who /).first()).toBeVisible();
  await expect(button(page, /^herbalism/)).toBeVisible();
});

test("money that came with a grade is owed once the grade is taken back, until it is allowed", async ({ page }) => {
  await plant(page, [{ ...RICH[0], money: 0 }]);
  await openSheet(page, "Ione");
  await press(page, "Life path", "Gain a grade", "Pay in years");
  await fill(dialog(page), { Search: "Athlete" });
  await choose(dialog(page), "Athlete", "Take it anyway", "Signing bonus", "Done");
  await press(page, "Gear");
  await fill(page, { Amount: 900 });
  await press(page, "Spend", "Life path", /^Take back Grade 6/);
  await page.reload();
  await press(page, /^Allow it: 900 .*owed/);
  await expect(page.getByText(/900 .*owed/)).toHaveCount(0);
});
