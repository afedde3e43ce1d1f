import {
  button,
  choose,
  dialog,
  download,
  example,
  expect,
  field,
  fill,
  home,
  importFile,
  offer,
  openSheet,
  press,
  shareLink,
  stat,
  test,
  toast,
  visit,
} from "./support.js";

const entry = (page, name) => page.locator("main").getByRole("link", { name }).first();
const heading = (page) => page.locator("main h1");

test("it is searched by its address, whatever the case or accents, and filtered", async ({ page }) => {
  await page.goto("./#/compendium?q=WEIFENG+stánce");
  await expect(entry(page, /^Weifēng/)).toBeVisible();
  await fill(page, { Search: "bleeding" });
  await expect(page.locator("main .offer").first()).toContainText("Bleeding Condition");
  await fill(page, { Search: "stealth", Kind: "Career", Setting: "Fantasy" });
  await expect(page).toHaveURL(/#\/compendium\?q=stealth&kind=career&setting=fantasy$/);
  await expect(entry(page, /^Burglar/)).toBeVisible();
  await expect(entry(page, /^Sniper/)).toBeHidden();
  await expect(page.getByText(/model-written reminders/)).toBeVisible();
});

test("entries lead to each other, and Back finds the search as it was", async ({ page }) => {
  await page.goto("./#/compendium");
  await fill(page, { Search: "bows" });
  await entry(page, /^bows Skill/).click();
  await entry(page, "Archer (fantasy)").click();
  await entry(page, /^Long shot/).click();
  await expect(heading(page)).toHaveText("Long shot");
  for (let step = 0; step < 3; step++) await page.goBack();
  await expect(field(page, "Search")).toHaveValue("bows");
  await page.goto("./#/compendium?kind=career&entry=nothing");
  await expect(heading(page)).toHaveText("Not in the compendium");
});

test("an entry is added to a character, and a creature becomes an NPC", async ({ page }) => {
  await example(page);
  await page.goto("./#/compendium?q=fleet");
  await entry(page, /^Fleet .*Universal/).click();
  await press(page, "Add to a character", /^Ione Tarrow ?speed 7 → 9/);
  await expect(toast(page)).toContainText("Ione Tarrow has Fleet.");
  await page.goto("./#/compendium?q=vampire spawn");
  await entry(page, /^Vampire Spawn/).click();
  await press(page, "Add to my characters");
  await openSheet(page, "Vampire Spawn");
  await expect(stat(page, "melee-defense")).toHaveText("20");
  await openSheet(page, "Ione Tarrow");
  await expect(stat(page, "speed")).toHaveText("9");
});

async function saltmarsh(page) {
  await home(page);
  await press(page, "New pack");
  await fill(page, { "Name of the pack": "Saltmarsh" });
  await press(page, "New career");
  await fill(page, {
    Name: "<i>Eel-catcher",
    "Increase to AGI": 3,
    "Increase to END": 1,
    "Skills to choose from": "Swimming; knives",
  });
  await press(page, "New exploit");
  await fill(page, { Name: "Slippery", Gist: "<img src=x onerror=alert(1)>" });
  await press(page, "Add perk");
  await fill(page, { Changes: "melee defense", By: 3 });
  await press(page, "Done", "Done");
}

test("a group's pack is made in forms, sent by link or file, and offered under its name", async ({
  page,
  browser,
  baseURL,
}) => {
  await saltmarsh(page);
  await press(page, "From a copy…");
  await fill(dialog(page), { Search: "longsword" });
  await choose(dialog(page), "Longsword");
  await fill(page, { Name: "Eel spear", Price: 3 });
  await press(page, "Done", "New creature");
  await fill(page, { Name: "Marsh eel", Health: 33 });
  await press(page, "Delete this entry", /^Undo: /);
  await expect(offer(page, "Marsh eel")).toBeVisible();
  await expect(page.getByText("To mend")).toBeHidden();

  const link = await shareLink(page);
  await press(page, "Share");
  const file = await download(page, "Download file");
  const receive = [
    (other) => importFile(other, file),
    (other) => other.goto(link).then(() => press(other, "Add to my characters")),
  ];
  for (const way of receive) {
    const other = await (await browser.newContext({ baseURL })).newPage();
    await way(other);
    await visit(other, "Compendium");
    await fill(other, { Pack: "Saltmarsh" });
    await expect(other.getByRole("status").filter({ hasText: "4 entries" })).toBeVisible();
    await home(other);
    await press(other, "Build a WOIN character", /^Career 1/);
    await fill(other, { Search: "saltmarsh" });
    await choose(other, "<i>Eel-catcher Saltmarsh", "swimming", "Slippery");
    await expect(offer(other, "Slippery")).toContainText("<img src=x");
    await expect(stat(other, "melee-defense")).toHaveText("14");
    await other.context().close();
  }
});

test("a bad pack's message names the entry and the field", async ({ page }) => {
  await saltmarsh(page);
  await choose(page, "<i>Eel-catcher");
  await fill(page, { Years: "ages" });
  await expect(page.getByText(/^Career “<i>Eel-catcher”, years: give dice/)).toBeVisible();
  await press(page, "Share");
  const file = (await download(page, "Download file")).replace('"amount": 3', '"amount": "lots"');
  await press(page, "Close");
  await home(page);
  await press(page, "Import");
  await fill(page, { Paste: file });
  await expect(dialog(page).getByRole("alert")).toContainText("“Slippery” (number 1 in exploits), perks.1.amount");
  await expect(button(page, "Add to my characters")).toBeHidden();
});
