import {
  button,
  cards,
  chooseFile,
  damage,
  dialog,
  download,
  example,
  expect,
  field,
  fill,
  fillStorage,
  fixture,
  freeStorage,
  home,
  importFile,
  newWoin,
  openSheet,
  otherTab,
  PHONE,
  plant,
  press,
  stat,
  stored,
  test,
  toast,
  unfold,
  visit,
} from "./support.js";

const everything = async (page) => Object.values(await stored(page)).join();

test("a keystroke is painted before it is saved, and is saved within 200 ms", async ({ page }) => {
  await newWoin(page, { Name: "Wren" });
  await field(page, "Hook").focus();
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 1000);
  await page.keyboard.press("Q");
  await expect(page.locator(".subtitle")).toContainText("who Q");
  expect(await everything(page)).not.toContain('"hook"');
  await page.clock.runFor(200);
  expect(await everything(page)).toContain('"hook":"Q"');
});

for (const event of ["pagehide", "visibilitychange"]) {
  test(`a keystroke that is waiting is saved on ${event}`, async ({ page }) => {
    await newWoin(page, { Name: "Wren" });
    await field(page, "Hook").focus();
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 1000);
    await page.keyboard.press("Q");
    await page.evaluate((type) => {
      Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event(type, { bubbles: true }));
    }, event);
    expect(await everything(page)).toContain('"hook":"Q"');
  });
}

test("a portrait that finishes loading after its screen has closed is kept", async ({ page }) => {
  await newWoin(page, { Name: "Wren" });
  await page.evaluate(() => {
    const decode = createImageBitmap;
    const allowed = new Promise((allow) => Object.assign(window, { allow }));
    window.createImageBitmap = (file) => allowed.then(() => decode(file));
  });
  await field(page, "Choose a portrait").setInputFiles("public/icon-512.png");
  await home(page);
  await page.evaluate("allow()");
  await expect(page.locator(".record img")).toHaveAttribute("src", /^data:image\/jpeg/);
});

test("leaving with unsaved edits brings a warning on every page, and leaving without does not", async ({ page }) => {
  let warnings = 0;
  page.on("dialog", (prompt) => prompt.type() === "beforeunload" && warnings++);
  await newWoin(page, { Name: "Wren" });
  await page.reload();
  expect(warnings).toBe(0);
  await fillStorage(page);
  for (const [index, name] of ["Characters", "Dice", "Rules", "About"].entries()) {
    await openSheet(page, "Wren");
    await press(page, "Edit");
    await fill(page, { Notes: "more than fits" });
    await visit(page, name);
    await page.reload();
    expect(warnings, name).toBe(index + 1);
  }
});

test.describe("with storage full, on a phone", () => {
  test.use({ viewport: PHONE });

  test("Not saved is in view while typing, in a dialog and on every page", async ({ page }) => {
    await example(page);
    await press(page, "Edit");
    await fillStorage(page);
    await field(page, "Notes").pressSequentially("more than fits");
    await expect(page.getByText("Not saved", { exact: true })).toBeInViewport({ ratio: 1 });
    await press(page, "Take a step entered before");
    await expect(dialog(page).getByText("Not saved")).toBeInViewport();
    await press(page, "Close", "Not saved");
    await expect(page.getByText("Storage is full")).toBeInViewport();
    for (const name of ["Dice", "Rules", "About", "Table", "Characters"]) {
      await page.evaluate(() => scrollTo(0, 0));
      await visit(page, name);
      await page.evaluate(() => scrollTo(0, 99_999));
      await expect(page.getByText("Not saved", { exact: true }), name).toBeInViewport({ ratio: 1 });
    }
  });

  test("rolls that do not fit say so, and are kept once there is room", async ({ page }) => {
    await example(page);
    await fillStorage(page, 200);
    await press(page, /^AGI/, /^Roll /, /^Roll /, /^Roll /, /^Roll /);
    await expect(page.locator(".saved")).toContainText("Not saved");
    await freeStorage(page);
    await press(page, "Try saving again");
    await expect(page.locator(".saved")).toHaveText(/^Saved/);
    await page.reload();
    await press(page, /^Dice options/, "Full log");
    await expect(dialog(page).locator(".log-entry")).toHaveCount(4);
  });

  test("the banner's backup restores what fits, and the rest is named and can be picked", async ({ page }) => {
    test.slow();
    const wordy = Array.from({ length: 50 }, (_, n) => ({ name: `Sheet ${n}`, notes: "n".repeat(49_500) }));
    await plant(page, [...wordy, { name: "Wren" }]);
    await openSheet(page, "Wren");
    await press(page, "Edit");
    await fill(page, { Notes: "w".repeat(40_000) });
    await expect(page.getByRole("alert")).toContainText("Storage is full");
    const backup = await download(page, "Download a backup");
    await home(page);
    // A page tries to save once more as it is left, so storage is wiped only after that.
    await page.reload();
    await page.evaluate(() => localStorage.clear());
    await page.reload();

    await press(page, "Import");
    await chooseFile(page, backup);
    await expect(dialog(page).getByText("no room for Sheet 0")).toBeInViewport();
    await fill(page, { "Store Sheet 0": true, "Store Sheet 9": false });
    await press(page, "Add to my characters");
    await expect(dialog(page).getByRole("alert")).toHaveText(/50 records are imported.*room: Sheet 9\./);
    await expect(dialog(page).getByRole("alert")).toBeInViewport();
    await press(page, "Close");
    await expect(cards(page)).toHaveCount(50);
    expect(await everything(page)).toContain("w".repeat(40_000));
  });
});

test("typing in one tab against an unsaved edit in another makes one other version", async ({ page }) => {
  await newWoin(page, { Name: "Wren", Notes: "x".repeat(20) });
  const other = await otherTab(page);
  await press(other, "Edit");
  await fillStorage(page, 50);
  await fill(page, { Notes: "mine ".repeat(100) });
  await field(other, "Notes").clear();
  await field(other, "Notes").pressSequentially("twelve keys.", { delay: 120 });
  await expect(page.getByText("Both versions are kept")).toBeVisible();
  await freeStorage(page);
  await fill(page, { Player: "Sam" });
  await home(page);
  await expect(cards(page)).toHaveText(["Wren", "Wren (other tab's version)"]);
  expect(await everything(page)).toMatch(/(?=.*mine mine)(?=.*twelve keys)/);
});

/** The example character with seven rolls, in Edit. Returns what is then stored. */
async function withRolls(page) {
  await example(page);
  await press(page, /^AGI/, ...Array(7).fill(/^Roll \d/), "Edit");
  return stored(page);
}

test("two tabs that cannot save both say so, write nothing and come to rest", async ({ page }) => {
  const before = await withRolls(page);
  await page.evaluate(() => localStorage.setItem("marker", "--"));
  await fillStorage(page);
  const other = await otherTab(page);
  await press(other, "Edit");
  const tabs = [page, other];
  for (const tab of tabs) {
    await tab.evaluate(() => {
      window.heard = [];
      addEventListener("storage", ({ key }) => window.heard.push(key));
    });
  }
  await fill(page, { Notes: "mine ".repeat(2000) });
  await fill(other, { Hook: "theirs ".repeat(1000) });
  for (const [index, tab] of tabs.entries()) {
    await press(tab, "Try saving again");
    // Events come in order, so whatever this tab wrote is heard before the marker.
    await tab.evaluate((mark) => localStorage.setItem("marker", mark), String(index));
    await tabs[1 - index].waitForFunction(() => window.heard.includes("marker"));
  }
  for (const tab of tabs) {
    expect(await tab.evaluate("heard")).toEqual(["marker"]);
    await expect(tab.locator(".saved")).toHaveText("Not saved");
  }
  expect(await stored(page)).toMatchObject(before);
});

test("a longer note waits and the log stays, until the player clears it", async ({ page }) => {
  const before = await withRolls(page);
  await fillStorage(page);
  const note = `${await field(page, "Notes").inputValue()} ${"more ".repeat(200)}`;
  await fill(page, { Notes: note });
  await expect(page.locator(".saved")).toHaveText("Not saved");
  expect(await stored(page)).toMatchObject(before);

  await press(page, "Free some room", /^Clear Roll log of /, "Close");
  await expect(page.locator(".saved")).toHaveText(/^Saved/);
  expect(await everything(page)).toContain("more ".repeat(200));
  expect(Object.keys(await stored(page)).join()).not.toContain(":log:");
});

test("a backup that is restored on an empty device brings no reminder", async ({ page }) => {
  await importFile(page, fixture("format-1/backup.json").replace(/"modified": ?\d+/g, '"modified": 1000'));
  await page.reload();
  await cards(page).first().waitFor();
  await expect(page.getByText("in no backup")).toBeHidden();
  await visit(page, "About");
  await expect(page.locator("main")).toContainText("0 records have changes that are in no backup");
});

test("damage adds up in a tab that slept, in both games", async ({ page }) => {
  await newWoin(page, { Name: "Wren", "Rolled or typed health": 20 });
  await press(page, "Play");
  const other = await otherTab(page, { asleep: true });
  for (const tab of [page, other]) await damage(tab, 3);
  await expect(stat(other, "health")).toHaveText("14");

  await home(page);
  await press(page, "New Lucky Number character", "Play");
  const third = await otherTab(page, { asleep: true });
  for (const tab of [page, third]) await damage(tab, 2);
  await expect(third.locator(".track.health [aria-pressed=true]")).toHaveText("3");
});

test("an edit to a row that another tab deleted is kept, and the notice is in view", async ({ page }) => {
  await example(page);
  const other = await otherTab(page, { asleep: true });
  for (const tab of [page, other]) await press(tab, "Edit");
  await press(page, "Remove item 1");
  await field(other, "Item").first().fill("kept after all");
  await expect(other.locator(".saved button")).toBeInViewport();
  await expect(other.getByRole("alert")).toContainText("Both versions are kept");
  await expect(field(page, "Item").first()).toHaveValue("kept after all");
});

test("a setting follows in another tab", async ({ page }) => {
  await home(page);
  await visit(page, "Settings");
  const other = await otherTab(page);
  await press(page, "Dark", "Real dice");
  await expect(other.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(button(other, "Real dice")).toHaveAttribute("aria-pressed", "true");
});

test("a sleeping tab empties only the trash that it shows, and shares the newest sheet", async ({ page }) => {
  await plant(page, [{ name: "Ada" }, { name: "Zed" }]);
  await press(page, "Delete Ada");
  const other = await otherTab(page, { asleep: true });
  await unfold(page, "Trash");
  await press(page, "Restore Ada", "Delete Zed");
  await unfold(other, "Trash");
  await press(other, "Empty the trash");
  await expect(toast(other)).toContainText("still there");
  await expect(button(other, "Restore Zed")).toBeVisible();

  await openSheet(other, "Ada");
  await openSheet(page, "Ada");
  await press(page, "Edit");
  await fill(page, { Hook: "keeps bees" });
  await press(other, "Share");
  expect(await download(other, "Download file")).toContain("keeps bees");
});

test("a setting that cannot be stored says so", async ({ page }) => {
  await page.goto("./#/settings");
  await fillStorage(page);
  await press(page, "Dark");
  await expect(toast(page)).toContainText("only until the tab closes");
});
