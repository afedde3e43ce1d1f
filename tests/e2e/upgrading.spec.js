// Today's build, on a device that holds what an earlier release stored.

import {
  backUp,
  button,
  cards,
  chooseFile,
  dialog,
  expect,
  field,
  fill,
  fixture,
  group,
  home,
  openSheet,
  press,
  stored,
  test,
  unfold,
  visit,
} from "./support.js";

async function upgradeFrom(page, folder) {
  await home(page);
  const keys = JSON.parse(fixture(`${folder}/local-storage.json`));
  await page.evaluate((all) => void Object.assign(localStorage, all), keys);
  await page.reload();
}

test("everything that release 1 stored opens whole", async ({ page }) => {
  await upgradeFrom(page, "format-1");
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
  await upgradeFrom(page, "format-1");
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

test("what release 2 stored gains its actions with no tap, and is still what its backup holds", async ({ page }) => {
  await upgradeFrom(page, "release-2");
  const before = await stored(page);
  await openSheet(page, "Tamsin");
  await expect(page.locator("main")).toContainText("You spot every bomb and trap within 10 ft");
  expect(await stored(page)).toEqual(before);

  const { records } = JSON.parse(await backUp(page));
  const table = records.find(({ data }) => data.encounters);
  expect(table.data.originals.find(({ sheet }) => sheet.woin.name === "Bandit Lord").sheet.woin.armor.soak).toBe(7);

  await page.reload();
  await press(page, "Import");
  await chooseFile(page, fixture("release-2/backup.json"));
  await expect(dialog(page).getByText("Already here, and identical.")).toHaveCount(records.length);
});
