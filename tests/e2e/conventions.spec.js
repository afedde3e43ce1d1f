// What people expect of any web page: Back, shortcuts, input methods, sorting and awkward names.

import {
  button,
  cards,
  chooseFile,
  damage,
  dialog,
  example,
  expect,
  field,
  fill,
  fixture,
  group,
  home,
  openSheet,
  PHONE,
  plant,
  press,
  stat,
  test,
  toast,
  visit,
} from "./support.js";

const scroll = (page) => page.evaluate(() => Math.round(scrollY));

test("Back closes a dialog, and one that was closed another way costs no Back", async ({ page }) => {
  await example(page);
  await press(page, "Damage");
  await page.goBack();
  await expect(dialog(page)).toBeHidden();
  await expect(page.locator("main h1")).toHaveText("Ione Tarrow");
  await press(page, "Heal", "Close", "More actions", "History", "Close");
  await page.goBack();
  await expect(page.locator("main h1")).toHaveText("Characters");
  await page.goForward();
  await press(page, "More actions", "Duplicate");
  await expect(page.locator("main h1")).toHaveText("Ione Tarrow (copy)");
  for (const title of ["Ione Tarrow", "Characters"]) {
    await page.goBack();
    await expect(page.locator("main h1")).toHaveText(title);
  }
});

test("a page that is returned to is where it was left, with its search and its mode", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await plant(page, [{ name: "Ada" }, ...Array.from({ length: 70 }, (_, n) => ({ name: `Guard ${n + 1}` }))]);
  await fill(page, { Search: "guard" });
  const last = page.getByRole("link", { name: /^Guard 65/ });
  // Playwright can scroll again as it taps, so the place is noted at the tap itself.
  await last.evaluate((link) => link.addEventListener("click", () => Object.assign(window, { leftAt: scrollY })));
  await last.click();
  const inTheList = await page.evaluate(() => Math.round(window.leftAt));
  await expect(page.locator("main h1")).toHaveText("Guard 65");
  expect(await scroll(page)).toBe(0);
  await press(page, "Edit");
  await field(page, "Notes").scrollIntoViewIfNeeded();
  const inEdit = await scroll(page);

  await page.goBack();
  await expect(field(page, "Search")).toHaveValue("guard");
  await expect.poll(() => scroll(page)).toBe(inTheList);
  await expect(last).toBeInViewport();
  await page.goForward();
  await expect(field(page, "Notes")).toBeInViewport();
  expect([inTheList > 2000, await scroll(page)]).toEqual([true, inEdit]);
});

test("Enter that confirms a word in an input method does not submit", async ({ page }) => {
  await example(page);
  await press(page, "Add a condition");
  const input = field(page, "Another condition");
  await input.fill("めまい");
  for (const key of [{ isComposing: true }, { keyCode: 229 }]) {
    await input.dispatchEvent("keydown", { key: "Enter", ...key });
    await expect(dialog(page)).toBeVisible();
  }
  await input.press("Enter");
  await expect(button(page, "めまい")).toBeVisible();
});

test("Ctrl+Z works on a Cyrillic or Greek layout, and follows the letter on a Latin one", async ({ page }) => {
  await example(page);
  for (const [key, code] of [
    ["я", "KeyZ"],
    ["ζ", "KeyZ"],
    ["z", "KeyY"],
  ]) {
    await damage(page, 7);
    await page.locator("body").dispatchEvent("keydown", { key, code, ctrlKey: true });
    await expect(stat(page, "health"), key).toHaveText("19");
  }
});

test("names sort and are found as people expect", async ({ page }) => {
  const sorted = ["ada", "Edda", "Élodie", "Emil", "Guard 2", "Guard 10", "Søren", "Zed"];
  await plant(
    page,
    sorted.toReversed().map((name) => ({ name })),
  );
  await expect(cards(page)).toHaveText(sorted);
  for (const [Search, found] of [
    ["elodie", "Élodie"],
    ["ÉMIL", "Emil"],
    ["soren", "Søren"],
  ]) {
    await fill(page, { Search });
    await expect(cards(page)).toHaveText([found]);
  }
  await visit(page, "Table");
  await press(page, "Add to the party");
  await expect(dialog(page).locator(".name")).toHaveText(sorted);
});

test("a weapon keeps its skill's dice through a rename, and so does the roller", async ({ page }) => {
  const skills = [{ name: "pistol", ranks: 3 }];
  await plant(page, [
    { name: "Ada", grade: 9, attributes: { AGI: 6 }, skills, weapons: [{ name: "Colt", skill: "pistol" }] },
  ]);
  await openSheet(page, "Ada");
  await press(page, /^AGI/, /^pistol/, "Edit");
  await field(page, "Skill name").clear();
  await field(page, "Name").focus();
  await field(page, "Skill name").pressSequentially("pistols");
  await expect(field(page, "Weapon skill")).toHaveValue("pistols");
  await press(page, "Play");
  await expect(button(page, /^Colt/)).toContainText("5d6");
  await expect(button(page, /^pistols/)).toHaveAttribute("aria-pressed", "true");
  await expect(button(page, "Roll 5d6")).toBeVisible();
});

test("a challenge keeps its weapon through a rename", async ({ page }) => {
  await example(page, "Lucky Number");
  await press(page, /^Walking stick/, "Roll it", "Close", "Edit");
  await field(page, "Weapon name").first().fill("Staff");
  await visit(page, "Table");
  await expect(field(page, "Weapon").locator(":checked")).toHaveText("Staff");
});

test("a 300-letter name never makes a page scroll sideways", async ({ page }) => {
  test.slow();
  await page.setViewportSize(PHONE);
  const long = "W".repeat(300);
  const file = JSON.stringify(JSON.parse(fixture("format-1/backup.json")), (key, value) =>
    ["name", "player", "side", "currency", "word", "damage_type", "skill"].includes(key) ? long : value,
  );
  const look = async (stop) => {
    await page.locator("details").evaluateAll((all) => all.map((it) => it.setAttribute("open", "")));
    const wide = (all) => all.filter((it) => it.scrollWidth > it.clientWidth + 1).map((it) => it.tagName);
    expect.soft(await page.locator("html, dialog[open], .dialog-body").evaluateAll(wide), stop).toEqual([]);
  };
  /** Whatever each button opens or picks. */
  const tryButtons = async (stop, names) => {
    for (const name of names) {
      const control = button(page.locator("main"), name).first();
      if (!(await control.isVisible())) continue;
      await control.press("Enter");
      await look(`${stop}, ${name}`);
      if (await dialog(page).isVisible()) await page.keyboard.press("Escape");
    }
  };
  await home(page);
  await press(page, "Import");
  await chooseFile(page, file);
  await button(page, "Add to my characters").waitFor();
  await look("import");
  await press(page, "Add to my characters");
  await look("home");
  for (const { id, kind } of JSON.parse(file).records) {
    await page.goto(kind === "table" ? "./#/table" : `./#/sheet/${id}`);
    await page.reload();
    await page.locator("main h1").waitFor();
    await look(kind);
    await tryButtons(kind, [
      /^AGI/,
      /^WWW/,
      /^Roll \d/,
      /^Dice options/,
      "Full log",
      "Gear",
      "Life path",
      "Damage",
      "Add a condition",
    ]);
    await tryButtons(kind, [
      "Spend experience",
      "Spend success points",
      "Background",
      "Add to the party",
      /explain Melee/,
    ]);
    await tryButtons(kind, ["Edit", "Take a step entered before", /explain ranks/, /^Remove (skill|ability) 1$/]);
  }
  await visit(page, "About");
  await look("about");
});

test("a right-to-left name does not reorder the numbers beside it", async ({ page }) => {
  const name = "שומר";
  const isLeftOf = (element, [first, second]) => {
    const left = (text) => {
      const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
      while (walker.nextNode() && !walker.currentNode.data.includes(text));
      const range = new Range();
      range.setStart(walker.currentNode, walker.currentNode.data.indexOf(text));
      range.setEnd(walker.currentNode, range.startOffset + text.length);
      return range.getBoundingClientRect().left;
    };
    return left(first) < left(second);
  };
  await plant(page, [{ name, health: 20, kind: "npc" }]);
  await visit(page, "Table");
  await press(page, "Add to the party", /^Add: /, /^Add: /, "Done");
  expect(await page.locator(".seat-name").last().evaluate(isLeftOf, [name, "2"])).toBe(true);
  await damage(page, 7, group(page, name));
  expect(await toast(page).evaluate(isLeftOf, [name, "7"])).toBe(true);
});
