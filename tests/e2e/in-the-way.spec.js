// Neither a passing message nor the Undo that follows the page covers what the player needs next.

import {
  addFoes,
  button,
  damage,
  dialog,
  example,
  expect,
  field,
  fill,
  group,
  offer,
  openSheet,
  PHONE,
  press,
  seatParty,
  test,
  toast,
} from "./support.js";

const TABLET = { width: 820, height: 1180 };

/** The words of each of these that lies partly under the cover. */
async function under(cover, things) {
  const { x, y, width, height } = await cover.boundingBox();
  return things.evaluateAll(
    (all, [left, top, right, bottom]) =>
      all
        .filter((it) => {
          const box = it.getBoundingClientRect();
          return box.left < right && box.right > left && box.top < bottom && box.bottom > top;
        })
        .map((it) => it.ariaLabel ?? it.textContent),
    [x, y, x + width, y + height],
  );
}

for (const viewport of [PHONE, TABLET]) {
  test(`a message's Undo is clear of the ledger's Take back, wherever that is: ${viewport.width}`, async ({ page }) => {
    await page.setViewportSize(viewport);
    await example(page);
    await press(page, viewport === PHONE ? "More" : "Life path");
    for (let award = 0; award < 4; award++) {
      await fill(page, { "XP to award": 5 + award });
      await press(page, "Award");
    }
    const takeBacks = button(page, /^Take back/);
    for (const block of ["end", "center", "start"]) {
      await takeBacks.first().evaluate((it, block) => it.scrollIntoView({ block }), block);
      await takeBacks.first().press("Enter");
      await expect.poll(() => under(button(toast(page), /^Undo/), takeBacks)).toEqual([]);
    }
  });
}

test("a message covers no row of a phone's table, and not Next turn", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await seatParty(page);
  await addFoes(page, "Bandit", 3);
  await press(page, "Roll initiative");
  await page
    .locator(".combatant")
    .first()
    .evaluate((it) => scrollBy(0, it.getBoundingClientRect().top));
  await damage(page, 9, page.locator(".combatant").first());
  const message = toast(page).locator(".message");
  await expect.poll(() => under(message, page.locator(".combatant:nth-child(-n + 3), .next-turn"))).toEqual([]);
});

test("a message is clear of the changes that wait in a game's editor", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await example(page, "Lucky Number");
  await openSheet(page, /^Open Road/);
  await button(page, /^Remove ability/)
    .first()
    .click();
  await expect(group(page, "Not applied yet")).toContainText("points left for abilities 0 → -1");
  await expect.poll(() => under(toast(page).locator(".message"), group(page, "Not applied yet"))).toEqual([]);
});

test("Undo follows a long page on a bar of its own, and a field that is reached is below that", async ({ page }) => {
  await page.setViewportSize(TABLET);
  await example(page);
  await press(page, "Edit");
  await fill(page, { Notes: "a slip" });
  await field(page, "Hook").evaluate((it) => it.scrollIntoView());
  await expect(button(page, "Undo")).toBeInViewport({ ratio: 1 });
  expect(await under(button(page, "Undo"), field(page, "Hook"))).toEqual([]);
  const atTheTop = () => [30, 400].map((x) => document.elementFromPoint(x, 20).className);
  expect(await page.evaluate(atTheTop)).toEqual(["undo-slot afloat", "undo-slot afloat"]);
});

test("on a phone, the question of which faces leaves the typed total in view", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await example(page, "Lucky Number");
  await press(page, /^Talking/, /^Dice options/, "Real dice");
  await field(page, "Faces or total rolled").fill("11");
  await group(page, "Which faces?").waitFor();
  expect((await field(page, "Faces or total rolled").boundingBox()).width).toBeGreaterThan(200);
});

test("in a dialog, a message's Undo is over neither Close nor any offer", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await example(page);
  await press(page, "More", "Spend XP");
  await offer(dialog(page), "STR").click();
  const message = toast(page).locator(".message");
  await expect.poll(() => under(message, button(page, "Close"))).toEqual([]);
  const undo = button(message, /^Undo/);
  expect((await undo.isVisible()) ? await under(undo, dialog(page).locator(".dialog-body button")) : []).toEqual([]);
});

test("on a phone, the last roll folds away on a tab that is not about rolling", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await example(page);
  await press(page, /^AGI/, /^Roll \d/, "Fight");
  await expect(page.locator(".dock-result")).toBeVisible();
  await press(page, "Gear");
  await expect(page.locator(".dock-result")).toBeHidden();
  await press(page, /^Dice options/);
  await expect(page.locator(".dock-result")).toBeVisible();
});
