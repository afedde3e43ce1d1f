import { extractText } from "unpdf";
import {
  dialog,
  example,
  expect,
  fill,
  home,
  importFile,
  openSheet,
  press,
  stored,
  surprise,
  test,
  visit,
  woinFile,
} from "./support.js";

/** The text of each page. */
async function print(page, format, name) {
  const pdf = await page.pdf({ format, printBackground: false, path: test.info().outputPath(`${name}.pdf`) });
  const { text } = await extractText(new Uint8Array(pdf));
  return text.map((words) => words.replace(/\s+/g, " "));
}

const NOTES = `${"A long road and a longer tale. ".repeat(162)}The very end.`;
const forty = (row) => Array.from({ length: 40 }, (_, index) => row(index + 1));

for (const format of ["A4", "Letter"]) {
  test(`printing drops nothing: ${format}, from dark mode`, async ({ page }) => {
    await page.emulateMedia({ colorScheme: "dark" });
    const skills = forty((n) => ({ name: `craft ${n}`, ranks: 1 }));
    const gear = forty((n) => ({ name: `parcel ${n}` }));
    const exploits = forty((n) => ({ name: `knack ${n}` }));
    await importFile(page, woinFile({ name: "Wren", skills, gear, exploits, notes: NOTES }));
    await openSheet(page, "Wren");
    const text = (await print(page, format, "long")).join(" ");
    for (const last of ["craft 40", "parcel 40", "knack 40", "The very end."]) expect(text).toContain(last);

    await example(page, "Lucky Number");
    await press(page, "Edit");
    await fill(page, { Notes: NOTES });
    expect((await print(page, format, "lucky-long")).join(" ")).toContain("The very end.");
  });

  for (const [game, name] of [
    ["WOIN", "Ione Tarrow"],
    ["Lucky Number", "Odo Fenwick"],
  ]) {
    test(`a starting character and a blank sheet take at most two pages: ${game}, ${format}`, async ({ page }) => {
      await example(page, game);
      const filled = await print(page, format, "filled");
      expect(filled.length).toBeLessThanOrEqual(2);
      expect(filled[0]).toContain(name);
      expect(filled.at(-1), "the last page is not empty").toMatch(/Notes/i);
      expect(filled.join()).not.toContain("Saved on this device");

      await page.evaluate(() => {
        window.print = () => {};
      });
      await press(page, "More actions", "Print a blank sheet");
      const blank = await print(page, format, "blank");
      expect(blank.length).toBeLessThanOrEqual(2);
      expect(blank[0]).toMatch(/Health/i);
      expect(blank.join()).not.toContain(name);
    });
  }
}

test("the sheet is still there when Android draws the page again after afterprint", async ({ page }) => {
  await example(page);
  await page.evaluate(() => {
    window.print = () => ["beforeprint", "afterprint"].map((type) => dispatchEvent(new Event(type)));
  });
  await press(page, "More actions", "Print a blank sheet");
  await page.waitForTimeout(300);
  await expect(page.locator(".paper")).toContainText("Health");
  await expect(page.locator(".paper")).not.toContainText("Ione Tarrow");
  await press(page, /^AGI/);
  await expect(page.locator(".paper")).toHaveCount(0);
});

for (const game of ["Open Road", "Hedge Witches", "The Quiet House"]) {
  test(`a blank sheet for ${game} is one page`, async ({ page }) => {
    await home(page);
    await page.evaluate(() => {
      window.print = () => {};
    });
    await press(page, "New game", new RegExp(`^Start from ${game}`), "Make a character");
    await press(page, "More actions", "Print a blank sheet");
    expect(await print(page, "A4", "blank")).toHaveLength(1);
  });
}

test("an organisation prints as a sheet", async ({ page }) => {
  await example(page, "Lucky Number");
  await press(page, "Edit", "New organisation");
  await fill(page, { "Aspect name": "Carts", Name: "The Tinkers' Round" });
  await press(page, "Play");
  const [text, ...more] = await print(page, "A4", "organisation");
  expect(more).toEqual([]);
  expect(text).toMatch(/Tinkers' Round.*Carts.*Reach 2.*Strength 7/);
  expect(text).not.toMatch(/Roll|Undo|Edit/);
});

test("a built character prints whole", async ({ page }) => {
  await surprise(page);
  const { data } = JSON.parse(Object.entries(await stored(page)).find(([key]) => key.includes(":record:"))[1]);
  const steps = data.life_path;
  const gains = steps.flatMap((step) => [...(step.skills ?? []), ...(step.exploits ?? [])]);
  const rows = [data, ...steps, ...gains, ...(data.exploits ?? []), ...(data.weapons ?? []), ...(data.gear ?? [])];
  expect(rows.length).toBeGreaterThan(20);
  const squeezed = (words) => words.toLowerCase().replace(/\s/g, "");
  const text = squeezed((await print(page, "A4", "built")).join(""));
  for (const { name } of rows) expect(text).toContain(squeezed(name));
});

test("an encounter prints whole, with a line for each foe", async ({ page }) => {
  await example(page, "Lucky Number");
  await visit(page, "Table");
  await page.evaluate(() => {
    window.print = () => {};
  });
  await press(page, "Encounters", "New encounter");
  await fill(page, { "Encounter name": "Ambush at the ford" });
  await press(dialog(page), "Add foes");
  await fill(dialog(page), { Game: "WOIN" });
  await fill(dialog(page), { Search: "bandit" });
  await press(page, "Add: Bandit", "Add: Bandit", "Add: Bandit Lord");
  await fill(dialog(page), { Game: "Open Road" });
  await press(page, "Light ranged", "Add: Skirmisher", "Done", "Print");
  const text = (await print(page, "A4", "encounter")).join(" ");
  expect(text).toMatch(
    /Ambush at the ford.*Bandit 2 15.*Crossbow \dd6.*Bandit Lord 42.*SOAK.*Attacks.*Dice STR.*Shooting 2/,
  );
  expect(text).not.toMatch(/Add foes|Roll initiative/);
});

test("a WOIN sheet prints its actions, its spells and its dying countdown", async ({ page }) => {
  const dodge = { when: "attacked", outcomes: [{ kind: "attack-dice", amount: "-2" }] };
  const bolt = { attack: "ranged", attribute: "MAG", outcomes: [{ kind: "damage", amount: "2d6", of: "heat" }] };
  const exploits = [
    { name: "Firebolt", actions: [bolt] },
    { name: "Sidestep", actions: [dodge] },
  ];
  const powers = [{ name: "Frost", points: 3, against: "vital", damage_dice: 2, damage_type: "cold" }];
  await importFile(page, woinFile({ name: "Wren", grade: 5, attributes: { END: 10, MAG: 6 }, exploits, powers }));
  await openSheet(page, "Wren");
  const text = (await print(page, "A4", "actions")).join(" ");
  expect(text).toMatch(/Dying countdown 4d6.*First aid/i);
  expect(text).toMatch(/Actions.*Firebolt 3d6 An action, ranged MAG attack: 2d6 heat.*Sidestep/i);
  expect(text).toMatch(/Spells: 18 MP left.*Frost 3d6 3 MP, target 13, against vital, 2d6 cold/i);
});

for (const game of ["Open Road", "Hedge Witches", "The Quiet House"]) {
  test(`the game ${game} prints as one page of rules, and not as its form`, async ({ page }) => {
    await home(page);
    await page.evaluate(() => {
      window.print = () => {};
    });
    await press(page, "New game", new RegExp(`^Start from ${game}`), "More actions", "Print the rules");
    const [text, ...more] = await print(page, "Letter", "rules");
    expect(more).toEqual([]);
    expect(text).toMatch(new RegExp(`${game}.*Rolling.*chance to pass.*A new character has \\d+ points.*Combat`, "i"));
    expect(text).not.toMatch(/Make a character|Ability name|Skill name|Options/);
  });
}
