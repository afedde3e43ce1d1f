// Today's build, on a device that holds what release 1 stored.

import {
  backUp,
  button,
  cards,
  expect,
  field,
  fill,
  fixture,
  group,
  home,
  openSheet,
  press,
  test,
  unfold,
  visit,
} from "./support.js";

test.beforeEach(async ({ page }) => {
  await home(page);
  const keys = JSON.parse(fixture("format-1/local-storage.json"));
  await page.evaluate((all) => void Object.assign(localStorage, all), keys);
  await page.reload();
});

test("everything that release 1 stored opens whole", async ({ page }) => {
  const before = JSON.parse(fixture("format-1/backup.json")).records;
  expect(new Set(before.map(({ kind }) => kind)).size).toBe(5);
  const after = JSON.parse(await backUp(page)).records;
  expect(after.map(({ id }) => id).sort()).toEqual(before.map(({ id }) => id).sort());

  for (const { id, kind, data } of before.filter(({ kind, trashed }) => kind !== "table" && !trashed)) {
    await page.goto(`./#/${kind === "lucky-game" ? "game" : "sheet"}/${id}`);
    await expect(page.locator("main h1")).toHaveText(data.name);
  }
  await visit(page, "Table");
  await expect(group(page, /Every WOIN field/).first()).toBeVisible();
});

test("what release 1 stored can be played, edited and brought back from the trash", async ({ page }) => {
  await openSheet(page, "Every WOIN field");
  await press(page, /^STR/, /^Roll /, "Edit");
  await fill(page, { Hook: "was upgraded" });
  await press(page, "Remove portrait");
  await field(page, "Choose a portrait").setInputFiles("public/icon-512.png");
  await button(page, "Remove portrait").waitFor();
  await home(page);
  await unfold(page, "Trash");
  await press(page, "Restore In the trash");

  await page.reload();
  await expect(page.locator("main")).toContainText("was upgraded");
  await expect(cards(page).filter({ hasText: /^In the trash$/ })).toHaveCount(1);
});
