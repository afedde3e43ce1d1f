import {
  button,
  cards,
  dialog,
  expect,
  field,
  fill,
  group,
  home,
  openSheet,
  press,
  stat,
  stored,
  test,
  toast,
} from "./support.js";

const POST = `cult leader - medium human, 6d6 max
STR 4 AGI 5 END 6 INT 7 LOG 3 WIL 9 CHA 8 LUC 1 REP 9
Defense: 14 melee, 15 ranged, 11 mental, 12 vital
Attacks: Cutlass 5d6, 2d6+3 slashing; Pistol 4d6, 2d6 ballistic, range 8
Wounds 31
Bite: rolls 5d6 and does 2d6+1 piercing on a good day
Regeneration: heals 3d6 health every round
posted 3 days ago`;

async function paste(page, Paste = POST) {
  await home(page);
  await press(page, "Import");
  await fill(page, { Paste });
  return group(page, "The pasted text");
}

test("the pasted text stands beside the result, with what was used marked", async ({ page }) => {
  const text = await paste(page);
  await expect(text.locator(".used", { hasText: "14 melee, 15 ranged" })).toBeVisible();
  await expect(button(text, /Not understood$/)).toHaveCount(4);
  const result = dialog(page).locator(".figures");
  await expect(dialog(page)).toContainText("Pistol 4d6 against ranged: 2d6 ballistic, range 8");
  const [left, right] = [await text.boundingBox(), await result.boundingBox()];
  expect(right.x).toBeGreaterThan(left.x + left.width);
});

for (const [device, viewport] of [
  ["a tablet", { width: 1180, height: 820 }],
  ["a phone", { width: 390, height: 844 }],
]) {
  test(`each unread line is given a meaning in two taps, and a number corrected, on ${device}`, async ({ page }) => {
    await page.setViewportSize(viewport);
    const text = await paste(page);
    await press(text, /^Bite/, "An attack", /^Regeneration/, "An exploit", /^posted/, "Nothing", /^Wounds/);
    await fill(text, { "Or its number is": "Health" });
    await expect(dialog(page)).not.toContainText("Not understood");
    await press(page, "Correct cult leader");
    await expect(field(page, "Name")).toBeInViewport();
    await fill(dialog(page), { "Melee defense": 19 });
    await press(page, "Add to my characters");

    await page.reload();
    await openSheet(page, "cult leader");
    await expect(stat(page, "health-max").first()).toHaveText("31");
    await expect(stat(page, "melee-defense").first()).toHaveText(/^19/);
    const { data } = JSON.parse(Object.entries(await stored(page)).find(([key]) => key.includes(":record:"))[1]);
    expect(data.weapons[2]).toMatchObject({ name: "Bite", pool_override: 5, damage_dice: 2, damage_bonus: 1 });
    expect(data.exploits[0].actions[0].outcomes).toMatchObject([{ kind: "healing", amount: "3d6" }]);
    expect(data.notes).toBeFalsy();
  });
}

test("a double tap gives one meaning, a change of mind leaves nothing, and Undo takes it all back", async ({
  page,
}) => {
  const text = await paste(page);
  await button(text, /^Bite/).dblclick();
  await button(text, "An attack").dblclick();
  await expect(dialog(page).getByText(/Bite 5d6 against melee/)).toHaveText(/^((?!Bite).)*Bite((?!Bite).)*$/);
  await press(text, "A note");
  await expect(dialog(page)).not.toContainText("Bite 5d6 against");
  await expect(button(text, /^Bite.*A note$/)).toBeVisible();
  await press(page, "Add to my characters");
  await expect(cards(page)).toHaveCount(1);
  await press(toast(page), /^Undo/);
  await expect(cards(page)).toHaveCount(0);
});

test("a guessed grade is said to be one, and can be corrected", async ({ page }) => {
  await paste(page, `Pell\nA young human thief who hums (6d6)\n${POST.split("\n")[1]}`);
  await expect(dialog(page)).toContainText("grade 6 is a guess");
  await press(page, "Correct Pell");
  await fill(dialog(page), { Grade: 8 });
  await expect(dialog(page)).toContainText("who hums (7d6)");
});

test("two rows that are added in the preview are two rows", async ({ page }) => {
  await paste(page);
  await press(page, "Correct cult leader", "Add skill");
  await fill(dialog(page), { "Skill name": "chanting" });
  await press(page, "Add skill");
  await fill(dialog(page), { "Skill name": "lying" });
  await expect(dialog(page)).toContainText(/chanting\s1 · lying\s1/);
});
