import {
  button,
  cards,
  dialog,
  expect,
  field,
  fill,
  fixture,
  group,
  home,
  openSheet,
  PARTY,
  press,
  seatParty,
  stat,
  test,
  toast,
} from "./support.js";

const GOBLINS = fixture("imports/three-without-size-lines.txt");

async function paste(page, Paste) {
  await home(page);
  await press(page, "Import");
  await fill(page, { Paste });
}

test("a creature is corrected in the preview, and another left out", async ({ page }) => {
  await paste(page, `${GOBLINS}\nMORALE 7`);
  await expect(group(page, "Goblin Shaman")).toContainText("Not understood, so put in the notes: “MORALE 7”");
  await press(page, "Leave out Goblin Shaman", "Correct Goblin Boss");
  await fill(dialog(page), { Health: 33, Name: "Grak" });
  await press(page, "Add to my characters");
  await expect(cards(page)).toHaveCount(2);
  await openSheet(page, "Grak");
  await expect(stat(page, "health-max").first()).toHaveText("33");
});

test("a paste goes straight into a running fight, and one Undo takes it out", async ({ page }) => {
  await seatParty(page, PARTY.slice(0, 1));
  await press(page, "Roll initiative", "Add foes", "Paste a stat block…");
  await fill(page, { Paste: GOBLINS });
  await press(page, "Add to the fight");
  await expect(page.locator(".combatant:has(.foe)")).toHaveCount(3);
  await press(toast(page), /^Undo/);
  await expect(page.locator(".combatant")).toHaveCount(1);
  await home(page);
  await expect(cards(page)).toHaveText(["Ione"]);
});

test("a paste goes into a group's pack, where Add foes finds it", async ({ page }) => {
  await paste(page, fixture("imports/attack-without-damage.txt"));
  await press(page, "Add to a pack…", "A new pack");
  await expect(toast(page)).toContainText("LOOM MOTHER");
  await seatParty(page, PARTY.slice(0, 1));
  await press(page, "Add foes");
  await fill(dialog(page), { Search: "loom" });
  await expect(button(page, "Add: LOOM MOTHER")).toBeVisible();
});

test("an exploit that the packs know comes with its gist", async ({ page }) => {
  await paste(page, fixture("imports/stats-below-exploits.txt").replace(/^Aim.*/m, "Aim."));
  await expect(dialog(page)).toContainText("known from the packs");
  await press(page, "Add to my characters");
  await openSheet(page, "Kara Voss");
  await expect(page.locator("main")).toContainText("+1d6 on the ranged attack that follows");
});

test("a 9 MB paste is refused by its limit, and the next one is read", async ({ page }) => {
  await paste(page, "");
  await field(page, "Paste").evaluate((box, block) => {
    box.value = block.repeat(9e6 / block.length);
    box.dispatchEvent(new InputEvent("input", { bubbles: true }));
  }, GOBLINS);
  await expect(dialog(page)).toContainText("over 2 MB");
  await fill(page, { Paste: GOBLINS });
  await expect(group(page, "Goblin Boss")).toBeVisible();
});

test("Import offers no Undo of what came before it, which would lose the paste", async ({ page }) => {
  await paste(page, GOBLINS);
  await press(page, "Add to my characters", "Import");
  await field(page, "Paste").waitFor();
  await expect(button(dialog(page), "Undo")).toBeHidden();
});
