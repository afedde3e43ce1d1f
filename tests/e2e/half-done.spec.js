// Whatever is half done at the table is kept, and only the game master drops it.

import {
  acting,
  addFoes,
  button,
  damage,
  dialog,
  example,
  expect,
  face,
  field,
  fill,
  group,
  health,
  PARTY,
  PHONE,
  press,
  seatParty,
  test,
  toast,
  visit,
} from "./support.js";

const applies = (page) => button(page, /^Apply/);
const undo = (page) => press(page.locator(".turn-bar"), "Undo");
const names = (page) => page.locator(".seat-name");

async function ambush(page) {
  await seatParty(page, PARTY.slice(0, 2));
  await addFoes(page, "Bandit Lord");
  await fill(page, { "Initiative of Bandit Lord": 30, "Initiative of Ione": 20, "Initiative of Kessa": 10 });
  await press(page, "Roll initiative");
}

async function hit(page, attack, target, total, { critical = false } = {}) {
  await press(page, attack);
  await face(page, target).click();
  if ((await button(page, "Real dice").getAttribute("aria-pressed")) !== "true") await press(page, "Real dice");
  await fill(page, { "Total rolled": total });
  if (critical) await press(page, "Three sixes");
  await press(page, `Record ${total}`);
}

test("a hit waits through another roll, a delay and the end of the fight", async ({ page }) => {
  await ambush(page);
  await hit(page, /^Longsword/, "Ione", 30);
  const first = await applies(page).textContent();
  await hit(page, /^Longsword/, "Kessa", 30);
  await expect(applies(page)).toHaveText([/to Kessa/, first]);
  await press(page, "Delay", /^After Kessa/);
  await expect(applies(page)).toHaveCount(2);

  await hit(page, /^Sword/, "Bandit Lord", 29);
  await press(page, "End the fight");
  await expect(applies(dialog(page))).toHaveText(/to Bandit Lord/);
  await press(page, "Drop the hit on Bandit Lord, and go on");
  await expect(names(page)).toHaveText(["Ione", "Kessa"]);
  await page.reload();
  await press(page, "Drop the hit on Kessa", first);
  await expect(health(page, "Ione")).toHaveText(first.split("→ ")[1]);
  await expect(health(page, "Kessa")).toHaveText("18");
  await expect(applies(page)).toHaveCount(0);
});

for (const [size, viewport] of Object.entries({ tablet: { width: 1180, height: 820 }, phone: PHONE })) {
  test(`a critical keeps its dice, its condition and its Absorb across a restart: ${size}`, async ({ page }) => {
    await page.setViewportSize(viewport);
    await ambush(page);
    await hit(page, /^Longsword/, "Ione", 30, { critical: true });
    await press(page, "Slowed", /^Absorb, 0 of/);
    await expect(button(page, /^Absorb, 1 of/)).toBeVisible();
    await expect(applies(page)).toHaveText(/, Slowed$/);
    const shown = await page.locator(".strike").textContent();
    await page.reload();
    await expect(page.locator(".strike")).toHaveText(shown);
    await expect(page.locator(".strike .die")).toHaveCount(3);
    await press(page, /^Apply/);
    await expect(group(page, "Ione")).toContainText("Slowed");
  });
}

test("each fight keeps its offer of XP, for those who fought in it", async ({ page }) => {
  await seatParty(page, PARTY.slice(0, 3));
  await press(page, "More for Brannock", "Remove Brannock from the table");
  await addFoes(page, "Bandit");
  await press(page, "Roll initiative", "More for Kessa", "Out of the fight", "More for Ione");
  await fill(page, { "Fights as": "A foe" });
  await press(page, "Close", "End the fight", "Add to the party", "Add: Brannock", "Done");
  await expect(page.locator(".combatant:has(.party):not(.apart) .seat-name")).toHaveText(["Ione", "Kessa", "Brannock"]);
  await addFoes(page, "Bandit");
  await press(page, "Roll initiative", "XP to give");
  await expect(dialog(page)).toContainText("This XP is for Ione and Kessa.");
  await press(page, "Close", "End the fight");
  await expect(group(page, "XP")).toContainText(["Ione and Kessa.", "Ione, Kessa and Brannock."]);
  await press(group(page, "XP").first(), /^Hard/);
  await expect(toast(page)).toContainText("XP given: 10 each, to Ione and Kessa.");
  await expect(group(page, "XP")).toHaveCount(1);
});

test("in a Lucky Number tie, both hits wait and nothing but Next turn changes who is up", async ({ page }) => {
  await example(page, "Lucky Number");
  await visit(page, "Table");
  await press(page, "Add to the party", "Add: Odo Fenwick", "Done", "Add foes", "Add: Brawler", "Add: Brawler", "Done");
  await fill(page, { "Initiative of Odo Fenwick": 10, "Initiative of Brawler 1": 12, "Initiative of Brawler 2": 2 });
  await press(page, "Roll initiative", /^Bare hands/, "Real dice");
  await face(page, "Brawler 2").click();
  await fill(page, { "Faces or total rolled": 11, "The target's": 20 });
  await press(page, "Other faces", "Record it", "Attack with Brawler 1", "Next turn: Brawler 1", /^Bare hands/);
  await face(page, "Odo Fenwick").click();
  await fill(page, { "Faces or total rolled": 11, "The target's": 20 });
  await press(page, "Record it");
  await expect(applies(page)).toHaveText([/to Odo Fenwick/, /to Brawler 2/]);

  await undo(page);
  await undo(page);
  await expect(toast(page)).toContainText("Undone: next turn");
  await expect(page.locator(".panel-name")).toHaveText("Odo Fenwick");
  await press(page, "Next turn: Brawler 1");
  await page.reload();
  await expect(page.locator(".panel-name")).toHaveText("Brawler 1");
  await face(page, "Brawler 2").click();
  await press(page, "Next turn: Brawler 2");
  await expect(acting(page)).toHaveText(["Brawler 2"]);
});

test("a template leaves a foe as hurt as it was, comes off again, and no two foes share a name", async ({ page }) => {
  await seatParty(page, PARTY.slice(0, 1));
  for (const _ of [1, 2]) {
    await addFoes(page, "Bandit");
    await damage(page, 12, group(page, "Bandit"));
    await press(page, "More for Bandit", "Minion", "Close");
  }
  await expect(names(page)).toHaveText(["Ione", "Bandit minion 1", "Bandit minion 2"]);
  await expect(health(page, "Bandit minion 1")).toHaveText("1");
  await page.reload();
  await press(page, "More for Bandit minion 1", "Minion", "Keep as an NPC");
  await expect(toast(page)).toContainText("Bandit is kept");
  await press(page, "Keep as an NPC");
  await expect(toast(page)).toContainText("Bandit is already among your NPCs");
  await press(page, "Close");
  await expect(health(page, "Bandit 1")).toHaveText("6");
  await damage(page, 12, group(page, "Bandit 1"));
  await press(page, "More for Bandit 1", "Greater", "Close");
  await expect(group(page, "Greater Bandit 1")).toContainText("Defeated");
});

test("the table's Real dice covers bleeding and dying, and refuses what the dice cannot show", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await ambush(page);
  await press(page, "More for Bandit Lord", "Add a condition", /^Bleeding/, "Real dice");
  await fill(page, { "Damage rolled: Bleeding": 9 });
  await press(page, /^Take 1d6/);
  await expect(toast(page)).toContainText("1d6 cannot show 9");
  await fill(page, { "Damage rolled: Bleeding": 4 });
  await press(page, /^Take 1d6/);
  await expect(health(page, "Bandit Lord")).toHaveText("38");
  await expect(page.getByText("cannot show")).toBeHidden();

  await page.reload();
  await damage(page, 22, group(page, "Ione"));
  await press(page, "Next turn: Ione");
  await field(page, "Sixes rolled: Dying: 3 dice").fill("2");
  await press(page, /^Countdown 3d6/);
  await expect(group(page, "Ione")).toContainText("Dying: 1 die");
});

test("the open tab outlasts Edit, and a half-typed award outlasts another tab", async ({ page }) => {
  await example(page);
  await press(page, "Life path");
  await fill(page, { "XP to award": 12, "Awarded for": "The ford" });
  await press(page, "Gear", "Life path", "Edit", "Play");
  await expect(field(page, "XP to award")).toHaveValue("12");
  await press(page, "Award", "Gear", "Life path");
  await expect(page.locator("main")).toContainText("The ford");
  await expect(field(page, "XP to award")).toHaveValue("");
});
