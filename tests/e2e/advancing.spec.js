import {
  button,
  choose,
  dialog,
  expect,
  field,
  fill,
  group,
  newWoin,
  offer,
  press,
  stat,
  test,
  toast,
} from "./support.js";

/** A typed grade 5 character with 200 XP, in Edit. */
async function typed(page) {
  await newWoin(page, { Name: "Bo", AGI: 10 });
  await press(page, "Add skill");
  await fill(page, { "Skill name": "dodging", "Skill ranks": 6 });
  await press(page, "Add XP entry");
  await fill(page, { XP: 200 });
}

test("XP buys each kind of thing, and after a restart each line is taken back with its gain", async ({ page }) => {
  await typed(page);
  await press(page, "Play", "Life path", "Gain a grade");
  await expect(offer(dialog(page), "Squire")).toContainText("maximum dice pool 5d6 → 6d6");
  await choose(dialog(page), "Squire", "swords", "riding", "Etiquette", "Done");
  await press(page, "Spend XP");
  await expect(offer(dialog(page), "STR")).toContainText("12 XP");
  await offer(dialog(page), "STR").dblclick();
  await expect(toast(page)).toContainText("Bo gains STR 4. 128 XP left.");
  await choose(dialog(page), "Skill", "swords", "Exploit", "Fleet", "Done");
  await expect(page.getByText("87 XP. Grade 7 costs 70.")).toBeVisible();
  await expect(stat(page, "speed")).toHaveText("8");

  await page.reload();
  await press(page, "Life path");
  for (const line of ["Grade 6: Squire", "Fleet", "swords 1", "STR 4"]) await press(page, `Take back ${line}`);
  await expect(page.getByText("200 XP. Grade 6 costs 60.")).toBeVisible();
  await expect(stat(page, "speed")).toHaveText("6");
  await expect(button(page, /^swords/)).toBeHidden();
});

test("steps that are recorded on a typed sheet neither lower its grade nor count twice", async ({ page }) => {
  await typed(page);
  await press(page, "Add step", "Gain a grade");
  await choose(dialog(page), "Squire", "Done");
  for (let step = 0; step < 5; step++) {
    await press(page, "Add step");
    await expect(field(page, "Grade")).toHaveValue("6");
    await expect(stat(page, "ranged-defense")).toHaveText("21");
  }
  await press(page, "Remove step 7");
  await expect(page.getByText("200 XP. Grade 6 costs 60.")).toBeVisible();
});

test("a typed sheet uses every picker in Edit", async ({ page }) => {
  await typed(page);
  await fill(page, { Money: 100 });
  await press(page, "Choose a skill");
  await choose(dialog(page), "swords", "Done");
  await press(page, "Choose an exploit");
  await fill(dialog(page), { Search: "skill focus" });
  await choose(dialog(page), "Skill Focus", "law", "history", "Done");
  await press(page, "Shop for weapons");
  await fill(dialog(page), { Search: "longsword", Setting: "Fantasy" });
  await choose(dialog(page), "Longsword", "Done");
  await expect(field(page, "Money")).toHaveValue("85");
  await press(page, "Choose a step");
  await choose(dialog(page), "Goblin");
  await expect(dialog(page)).toContainText("part of the typed scores already");
  await press(page, "Done");
  await expect(field(page, "AGI")).toHaveValue("10");
  await press(page, "Play");
  await expect(button(page, "law 3 2d6")).toBeVisible();
  await expect(button(page, /^Longsword 3d6\+4 slashing 5d6/)).toBeVisible();
});

test("an exploit with a when is a chip for one roll, and its daily use is a box", async ({ page }) => {
  await newWoin(page, { LUC: 6 });
  await press(page, "Choose an exploit");
  for (const name of ["Sixth sense", "Lucky Escape", "Iron Will"]) {
    await fill(dialog(page), { Search: name });
    await choose(group(dialog(page), "An exploit"), name);
  }
  await press(page, "Done", "Play", /^INT/);
  await expect(button(page, "Roll 2d6")).toBeVisible();
  await press(page, /^Sixth sense: spotting traps/, "Roll 4d6");
  await expect(button(page, "Roll 2d6")).toBeVisible();
  await press(page, "Use (1 of 1 left): Lucky Escape");
  await expect(page.locator(".use-box.ticked")).toHaveCount(1);
  await press(page, /explain Mental defense/);
  await expect(dialog(page).locator(".tally")).toContainText("Iron Will+2");
});
