import { button, dialog, expect, field, fill, home, openSheet, press, stat, test, unfold } from "./support.js";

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
