import {
  backUp,
  button,
  cards,
  dialog,
  download,
  example,
  expect,
  field,
  fill,
  fillStorage,
  fixture,
  home,
  importFile,
  newWoin,
  openSheet,
  press,
  sleepThroughEvents,
  stat,
  stored,
  test,
  unfoldAll,
  visit,
} from "./support.js";

const recordKeys = async (page) => Object.keys(await stored(page)).filter((key) => key.includes(":record:"));
const contents = (backup) => JSON.parse(backup).records.map(({ revision, ...rest }) => rest);

test("the browser wiped everything: a backup restores it all, and twice makes no duplicates", async ({ page }) => {
  await importFile(page, fixture("format-1/backup.json"));
  await example(page);
  await press(page, /^AGI/, /^Roll /);
  const backup = await backUp(page);
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await expect(cards(page)).toHaveCount(0);
  await importFile(page, backup);
  expect(contents(await backUp(page))).toEqual(contents(backup));

  const once = await stored(page);
  await press(page, "Import");
  // Through the clipboard: `fill` inserts a line at a time, which takes Chromium many seconds for a whole backup.
  await page.context().grantPermissions(["clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), backup);
  await field(page, "Paste").press("ControlOrMeta+v");
  await expect(dialog(page)).toContainText("Already here, and identical.");
  await press(page, "Add to my characters");
  await expect(page.locator(".toast")).toContainText("Nothing new");
  expect(await stored(page)).toEqual(once);
});

test("with storage full: a lasting notice, the old record whole, an export, and a save later", async ({ page }) => {
  await newWoin(page, { Name: "Wren", Notes: "old" });
  const before = await stored(page);
  await fillStorage(page);
  await fill(page, { Notes: "the new text ".repeat(100) });
  await expect(page.locator(".saved")).toContainText("Not saved");
  await home(page);
  await expect(page.getByRole("alert")).toContainText("Storage is full");
  expect(await stored(page)).toMatchObject(before);
  expect(await download(page, "Download a backup")).toContain("the new text");

  await page.evaluate(() => localStorage.removeItem("filler"));
  await press(page, "Try saving again");
  await expect(page.getByText("Storage is full")).toBeHidden();
  expect(Object.values(await stored(page)).join()).toContain("the new text");
});

test("with storage blocked: the app starts, rolls and exports", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  );
  await example(page);
  await expect(page.getByRole("alert")).toContainText("This browser blocks storage");
  await press(page, /^AGI/, /^Roll /);
  await expect(stat(page, "roll-total")).toHaveText(/^\d+$/);
  expect(await download(page, "Download a backup")).toContain("Ione Tarrow");
});

/** With the table's fight ended, so that its checks and countdowns are in the page. */
const EVERY_FIELD = fixture("format-1/backup.json").replace(/"round": ?3/, '"round": 0');

for (const name of ["Every WOIN field", "Every Lucky field", "Every game field", "Every organisation field", "table"]) {
  test(`no field is left unsaved: ${name}`, async ({ page, context }) => {
    test.slow();
    const open = async (tab) => {
      await home(tab);
      await (name === "table" ? visit(tab, "Table") : openSheet(tab, new RegExp(`^${name}`)));
      if (await button(tab, "Edit").isVisible()) await press(tab, "Edit");
    };
    const inputs = async (tab) => {
      await unfoldAll(tab);
      return tab.locator("main").locator("input[type=text], textarea").filter({ visible: true });
    };
    const values = async (tab) => (await inputs(tab)).evaluateAll((all) => all.map((it) => it.value));
    await importFile(page, EVERY_FIELD);
    await open(page);
    const before = await values(page);
    const all = await inputs(page);
    const typed = new Map();
    // From the foot up, because a life-path step adds to the scores above it. A track's start follows its top, so is last.
    const isAStart = await all.evaluateAll((all) => all.map((it) => it.labels[0].textContent === "Starts at"));
    for (const index of [...before.keys()].reverse().sort((one, other) => isAStart[one] - isAStart[other])) {
      const input = all.nth(index);
      // This holds what a button is about to use, and is no part of the record.
      if (await input.evaluate((it) => it.labels[0].textContent.startsWith("Dice removed"))) continue;
      const old = await input.inputValue();
      const tries = (await input.getAttribute("inputmode")) ? [+old + 1 || 2, +old - 1, 10] : [`${old} ${index}`];
      for (const value of tries.map(String)) {
        await input.fill(value);
        if (!(await input.evaluate((it) => it.closest(".field").querySelector("[role=alert]")))) {
          typed.set(index, value);
          break;
        }
      }
      expect(typed.has(index), `field ${index}, which held "${old}"`).toBe(true);
    }
    expect(typed.size).toBeGreaterThan(3);
    const address = page.url();
    await page.close();

    const later = await context.newPage();
    await later.goto(address);
    await later.locator("main h1").waitFor();
    if (await button(later, "Edit").isVisible()) await press(later, "Edit");
    // Edit's code may still be on its way, and what is drawn after the unfolding is folded.
    const kept = async () => values(later).then((after) => [...typed.keys()].map((index) => after[index]));
    await expect.poll(kept).toEqual([...typed.values()]);
  });

  test(`no select or checkbox is left unsaved: ${name}`, async ({ page }) => {
    test.slow();
    const controls = async () => {
      await page.locator("main h1").waitFor();
      if (await button(page, "Edit").isVisible()) await button(page, "Edit").press("Enter");
      await unfoldAll(page);
      return page.locator("main").locator("select, input[type=checkbox]").filter({ visible: true });
    };
    const states = async () =>
      (await controls()).evaluateAll((all) =>
        all.map((it) => `${it.labels[0].textContent}: ${it.checked ?? it.value}`),
      );
    await importFile(page, EVERY_FIELD);
    await (name === "table" ? visit(page, "Table") : openSheet(page, new RegExp(`^${name}`)));
    const start = await stored(page);
    const labels = await states();
    const changed = [];
    // These hold what a button is about to use, or where to scroll, and are no part of the record.
    const isNoField = (label) => /^(Comes off|Jump to)/.test(label);
    for (const [index, label] of labels.entries()) {
      if (isNoField(label)) continue;
      const control = (await controls()).nth(index);
      if (await control.evaluate((it) => it.type === "checkbox")) await control.press("Space");
      else await control.selectOption({ index: await control.evaluate((it) => (it.selectedIndex + 1) % it.length) });
      const shown = await states();
      if (shown.join() === labels.join()) continue;
      changed.push(label);
      await page.reload();
      expect(await states(), label).toEqual(shown);
      // One choice can hide other controls, so each is changed from the same start.
      await page.evaluate((entries) => Object.assign(localStorage, entries), start);
      await page.reload();
    }
    expect(labels.filter((label) => !changed.includes(label) && !isNoField(label))).toEqual([]);
    expect(changed.length).toBeGreaterThan(0);
  });
}

for (const asleep of [false, true]) {
  test(`two tabs edit different fields and both survive${asleep ? ", though one slept" : ""}`, async ({ page }) => {
    await example(page);
    const other = await page.context().newPage();
    if (asleep) await sleepThroughEvents(other);
    await other.goto(page.url());
    await press(other, "Edit");
    await field(other, "Name").evaluate((input) => {
      input.focus();
      input.setSelectionRange(4, 4);
    });
    await press(page, "Damage");
    await fill(page, { Amount: 7 });
    await press(page, "Apply damage");
    await other.keyboard.type(" May");
    await expect(page.locator("main h1")).toContainText("Ione May Tarrow");
    await page.reload();
    await expect(page.locator("main h1")).toContainText("Ione May Tarrow");
    await expect(stat(page, "health")).toHaveText("14");
  });
}

test("a true clash keeps both versions, and a deleted sheet stays deleted", async ({ page, context }) => {
  await newWoin(page, { Name: "Wren" });
  const other = await context.newPage();
  await sleepThroughEvents(other);
  await other.goto(page.url());
  await press(other, "Edit");
  await fill(page, { Hook: "collects maps" });
  await fill(other, { Hook: "fears geese" });
  await expect(other.getByRole("alert")).toContainText("Both versions are kept.");
  expect(Object.values(await stored(page)).join()).toMatch(/(?=.*collects maps)(?=.*fears geese)/);

  await home(page);
  await press(page, "Delete Wren");
  await fill(other, { Player: "late" });
  await page.reload();
  await expect(cards(page)).toHaveText([/other tab's version/]);
});

test("one bad record does not empty the list, and a newer one is never rewritten", async ({ page }) => {
  for (const Name of ["One", "Two", "Three"]) await newWoin(page, { Name });
  await home(page);
  const [key] = await recordKeys(page);
  const whole = (await stored(page))[key];
  const planted = {
    [key]: whole.slice(0, whole.length / 2),
    "pipsheet:record:5eed0000-0000-4000-8000-000000000009": '{"format":99,"kind":"starship"}',
  };
  await page.evaluate((entries) => Object.assign(localStorage, entries), planted);
  await page.reload();
  await expect(cards(page)).toHaveCount(2);
  await expect(page.locator("main")).toContainText("newer Pipsheet");
  const files = [await download(page, "Download record 1"), await download(page, "Download record 2")];
  expect(files.sort()).toEqual(Object.values(planted).sort());
  await newWoin(page, { Name: "Four" });
  expect(JSON.parse(await backUp(page)).storage).toMatchObject(planted);
  expect(await stored(page)).toMatchObject(planted);
});

test("the start of each day is a restore point, which comes back as a copy", async ({ page }) => {
  await newWoin(page, { Name: "Wren", Hook: "yesterday" });
  await home(page);
  await page.clock.setFixedTime(Date.now() + 2 * 86_400_000);
  await page.reload();
  await openSheet(page, "Wren");
  await press(page, "Edit");
  await fill(page, { Hook: "today" });
  await press(page, "More actions", "History", /^Restore as a copy/);
  await expect(page.locator("main")).toContainText("yesterday");
  await home(page);
  await expect(cards(page)).toHaveCount(2);
  await press(page, "Not this week");
  await page.reload();
  await expect(cards(page)).toHaveCount(2);
  await expect(button(page, "Not this week")).toBeHidden();
});

test.describe("without the service worker", () => {
  test.use({ serviceWorkers: "block" });

  test("when the wasm cannot load, the rescue file holds everything", async ({ page, faults }) => {
    await example(page);
    await example(page, "Lucky Number");
    const backup = await backUp(page);
    await page.route("**/*.wasm", (route) => route.fulfill({ body: "not wasm" }));
    await page.reload();
    const rescue = await download(page, "Download everything");
    expect(faults.splice(0).join()).toContain("The app could not run");
    await page.unroute("**/*.wasm");
    await page.evaluate(() => localStorage.clear());
    await press(page, "Reload");
    await importFile(page, rescue);
    expect(contents(await backUp(page))).toEqual(contents(backup));
  });
});
