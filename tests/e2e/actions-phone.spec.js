// A fight from a phone's own sheet, with the game master across the table. No check here depends on how the dice fall.

import { readFileSync } from "node:fs";
import {
  button,
  choose,
  damage,
  dialog,
  expect,
  fill,
  group,
  importFile,
  openSheet,
  PARTY,
  PHONE,
  press,
  stat,
  test,
  toast,
} from "./support.js";

test.use({ viewport: PHONE });

const result = (page) => page.locator(".dock-result");
const lines = (page) => page.locator(".phone .line");
const pip = (page, name) => button(group(page, "This turn"), name);

/** Leaves the sheet on its Fight tab, with these exploits of the packs. */
async function play(page, data, ...exploits) {
  const record = { format: 3, id: "5eed0000-0000-4000-8000-000000000001", kind: "woin-character", data };
  await importFile(page, JSON.stringify({ app: "pipsheet", format: 3, records: [record] }));
  await openSheet(page, data.name);
  if (exploits.length > 0) {
    await press(page, "Edit", "Choose an exploit");
    for (const name of exploits) {
      await fill(dialog(page), { Search: name });
      await choose(group(dialog(page), "An exploit"), name);
    }
    await press(page, "Done", "Play");
  }
  await press(page, "Fight");
}

async function restart(page) {
  await page.reload();
  await press(page, "Fight");
}

const fighter = (name, more) => ({ ...PARTY[0], name, attributes: { ...PARTY[0].attributes, LUC: 6 }, ...more });

test("a knight trips with Knockdown, and a hit's damage waits through another roll and a restart", async ({ page }) => {
  await play(page, fighter("Knight"), "Knockdown");
  await press(page, /^Sword 3d6/, "Trip");
  await expect(button(page, /^Knockdown/)).toHaveAttribute("aria-pressed", "true");
  await press(page, /^The rule of Knockdown/);
  await expect(dialog(page)).toContainText("Tripping called shots are free");
  await press(page, "Close", "Roll 5d6");
  await expect(result(page).getByText("On a hit: prone, Downed.")).toBeInViewport();
  await expect(button(page, "Now the damage")).toBeHidden();
  await press(result(page), "The rule of Downed");
  await expect(dialog(page)).toContainText(/Initial: .*Severe.*Extreme/);

  await press(page, "Close", /^Sword 3d6/, "Roll 5d6", "Initiative", /^Roll /);
  await restart(page);
  await expect(pip(page, /^Action \d: used/)).toHaveCount(2);
  await press(page, /^Damage for Sword/, /^Roll 3d6/);
  await expect(result(page)).toContainText("slashing");
  await expect(button(page, /^Damage for Sword/)).toBeHidden();
  await press(page, "End turn");
  await expect(pip(page, /^Action \d: left/)).toHaveCount(2);
});

test("an archer dodges, and escapes a hit by luck in one step that can be undone", async ({ page }) => {
  await play(page, fighter("Archer"), "Dodge", "Lucky Escape");
  await press(page, /^Dodge/);
  await expect(result(page).getByText(/tell the game master: −2d6/)).toBeInViewport();
  await restart(page);
  await expect(pip(page, "The reaction: used")).toBeVisible();

  await press(page, "End turn", "Damage");
  await fill(dialog(page), { Amount: 12 });
  await expect(dialog(page)).toContainText("health 18 → 10");
  await press(dialog(page), /^Lucky Escape/, "Apply damage");
  await expect(toast(page)).toContainText("12 damage, 0 taken. Lucky Escape.");
  await expect(pip(page, "The reaction: used")).toBeVisible();
  await press(page, /^Lucky Escape/);
  await expect(toast(page)).toContainText("Lucky Escape has no uses left today.");
  await press(page.locator(".phone-header"), "Undo");
  await expect(button(page, /^Lucky Escape.*1 left/)).toBeVisible();
  await expect(pip(page, "The reaction: left")).toBeVisible();
});

test("a victim who is grabbed and prone takes the grab's damage, escapes and stands up", async ({ page }) => {
  await play(page, fighter("Victim"));
  await press(page, "Add a condition", /^Grabbed/, "Add a condition", /^Prone/);
  await expect(lines(page)).toHaveText([/^Stand up/, /^Escape/, /^Sword/, /^Unarmed/]);
  await press(page, "Restrained");
  await fill(dialog(page), { "Damage each turn": "7" });
  await press(page, "Close", "Take 7: Restrained");
  await expect(stat(page, "health")).toHaveText("15");

  await press(page, /^Escape/, /^Roll /);
  await restart(page);
  await press(page, "It hit");
  await expect(toast(page)).toContainText("Restrained ends");
  await press(page, /^Stand up/);
  await expect(lines(page)).toHaveText([/^Sword/, /^Unarmed/]);
});

test("a Cave Troll regenerates from below 0, once a turn", async ({ page }) => {
  const { creatures } = JSON.parse(readFileSync("packs/creatures.json", "utf8"));
  await play(page, creatures.find(({ key }) => key.endsWith("/cave-troll")).sheet);
  await damage(page, 137);
  await expect(toast(page)).toContainText("Health 120 → -1");
  await press(page, /^Regeneration heals 1d6/);
  await expect(toast(page)).toContainText(/Health -1 → [0-5]/);
  await restart(page);
  await expect(button(page, /^Regeneration/)).toBeHidden();
  await press(page, "End turn");
  await expect(toast(page)).toContainText("The next starts with Regeneration");
  await press(page, /^Regeneration/);
  await expect(stat(page, "health")).toHaveText(/^[1-9]/);
  await expect(button(page, /^Down, and regenerating/)).toBeHidden();
});

test("a grenade says what it does, Luck buys an action, and real dice roll a condition", async ({ page }) => {
  const grenade = { name: "Frag grenade", reach: "ranged", damage_dice: 2, damage_type: "heat", traits: "burst 2" };
  await play(page, fighter("Sapper", { weapons: [grenade] }));
  await press(page, /^Frag grenade 2d6.* heat.*burst 2/, /^Roll /);
  await expect(result(page).getByText("One roll against the vital defense of everyone in the area.")).toBeInViewport();
  await press(page, "Now the damage", /^Roll 2d6/, /its uses$/, /^Take a bonus action/);
  await expect(pip(page, /^Action \d: left/)).toHaveCount(2);

  await press(page, "Add a condition", /^Bleeding/, /^Dice options/);
  await press(page.locator(".dock"), "More", "Real dice", /^Dice options/);
  await press(page, "Take 1d6: Bleeding");
  await fill(dialog(page), { "Total rolled": 4 });
  await press(page, "Record it");
  await expect(stat(page, "health")).toHaveText("14");
  await press(page, "Shake off: Bleeding");
  await fill(dialog(page), { "Face rolled, with real dice": 1 });
  await press(page, "Record it", "Close");
  await expect(page.locator(".affliction")).toContainText("Tried in this turn");
});

const gifted = (name, power) => fighter(name, { power, attributes: { ...PARTY[0].attributes, MAG: 10 } });

test("a psion's blast is paid for, and grows with its points", async ({ page }) => {
  await play(page, gifted("Psion", "PSI"), "Psi-blast");
  await expect(button(page, /^Psi-blast.*2d6 psionic.*4 PP/)).toBeVisible();
  await press(page, /^Psi-blast.*2d6 psionic/, /^Stronger/, /^Roll \d/, "Now the damage", /^Roll 3d6/);
  await expect(result(page)).toContainText("psionic");
});

test("Toka stance soaks a hit until its round ends", async ({ page }) => {
  await play(page, gifted("Monk", "CHI"), "Toka");
  await press(page, /^Toka/);
  await damage(page, 9);
  await expect(stat(page, "health")).toHaveText("18");
  await press(page, "End turn");
  await damage(page, 9);
  await expect(stat(page, "health")).toHaveText("13");
});
