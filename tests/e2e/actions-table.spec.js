// Actions at the table. No roll here can miss: each attack has more dice than its target has defense.

import { readFileSync } from "node:fs";
import {
  acting,
  addFoes,
  button,
  dialog,
  expect,
  face,
  fill,
  group,
  health,
  PARTY,
  PHONE,
  panel,
  press,
  seatParty,
  stat,
  test,
  toast,
} from "./support.js";

const healthOf = async (page, name) => Number(await health(page, name).textContent());

function exploit(key) {
  const { name, gist, actions } = JSON.parse(readFileSync("packs/characters.json", "utf8")).exploits.find(
    (it) => it.key === key,
  );
  return { name, text: gist, actions };
}

const weapon = (name, figures) => ({ name, pool_override: 30, fixed_damage: true, damage_dice: 1, ...figures });
const KNIGHT = {
  ...PARTY[0],
  name: "Aldric",
  weapons: [weapon("Greatsword", { damage_bonus: 145, damage_type: "slashing" })],
  exploits: [exploit("universal/knockdown")],
};
const ARCHER = {
  ...PARTY[1],
  name: "Wren",
  overrides: { "health-max": 90, "melee-defense": 1, "ranged-defense": 1 },
  weapons: [
    weapon("Longbow", { reach: "ranged", damage_type: "piercing" }),
    weapon("Frag grenade", { reach: "ranged", damage_bonus: 6, damage_type: "heat", traits: "burst 2, thrown" }),
    weapon("Unarmed", { damage_type: "blunt" }),
  ],
  exploits: [exploit("universal/dodge")],
};

/** Initiative is rolled, so anyone may come next. */
async function passTo(page, name) {
  do {
    const next = await page.locator(".next-turn").textContent();
    await press(page, next);
    await expect(acting(page)).toHaveText(next.replace(/^Next turn: |, again$/g, ""));
  } while ((await acting(page).textContent()) !== name);
}

async function aim(page, action, ...targets) {
  await press(panel(page), action);
  for (const name of targets) await face(page, name).click();
}

async function tapInView(page, name) {
  await expect(button(panel(page), name)).toBeInViewport({ ratio: 0.99 });
  await press(panel(page), name);
}

async function rollAndApply(page) {
  await tapInView(page, /^Roll \d/);
  await tapInView(page, /^Apply/);
}

for (const [size, viewport] of Object.entries({ tablet: { width: 1180, height: 820 }, phone: PHONE })) {
  test(`a trip, a dodge, a grab, a regeneration and a grenade, with no number typed: ${size}`, async ({ page }) => {
    test.slow();
    await page.setViewportSize(viewport);
    await seatParty(page, [KNIGHT, ARCHER]);
    await addFoes(page, "Bandit", 3);
    await addFoes(page, "Great Eagle");
    await addFoes(page, "Cave Troll");
    await press(page, "Roll initiative");

    await test.step("a knight trips with Knockdown", async () => {
      await passTo(page, "Aldric");
      await aim(page, /^Greatsword/, "Bandit 1");
      await press(panel(page), "Trip");
      await expect(button(panel(page), /^Knockdown/)).toHaveAttribute("aria-pressed", "true");
      await expect(page.locator(".strike-roll")).toHaveText("Roll 30d6");
      await rollAndApply(page);
      await expect(toast(page)).toContainText(/Bandit 1 is .*Prone and Downed/);
      await expect(group(page, "Bandit 1")).toContainText(/Downed.*Prone/);
      await expect(health(page, "Bandit 1")).toHaveText("15");
      await expect(button(page, /^Action \d: used/)).toHaveCount(1);
    });

    await test.step("an archer dodges", async () => {
      await passTo(page, "Bandit 2");
      await aim(page, /^Crossbow 5d6/, "Wren");
      await press(panel(page), /^Wren: Dodge/);
      await expect(page.locator(".strike-roll")).toHaveText("Roll 3d6");
      await rollAndApply(page);
      await expect(button(panel(page), "Wren: Dodge used")).toBeVisible();
    });

    await test.step("an eagle grabs, across a restart, and its victim escapes", async () => {
      await passTo(page, "Great Eagle");
      await aim(page, /^Talons/, "Wren");
      await press(panel(page), /^Dive/);
      await button(panel(page), /^Grab/).first().click();
      await tapInView(page, /^Roll \d/);
      await page.reload();
      await expect(panel(page)).toContainText("By hand: It carries two victims at most");
      await press(panel(page), /^Apply \d+ to Wren.*Grabbed/);
      await expect(group(page, "Wren")).toContainText("Restrained");

      await passTo(page, "Wren");
      await aim(page, /^Escape/);
      await rollAndApply(page);
      await expect(group(page, "Wren")).not.toContainText("Restrained");
    });

    await test.step("a grenade hits three", async () => {
      const bandits = ["Bandit 1", "Bandit 2", "Bandit 3"];
      await aim(page, /^Frag grenade/);
      await face(page, "Great Eagle").click();
      for (const name of bandits) await face(page, name).click();
      await rollAndApply(page);
      await expect(toast(page)).toContainText(/to Bandit 1.*to Bandit 2.*to Bandit 3/);
      for (const name of bandits) expect(await healthOf(page, name)).toBeLessThan(15);
    });

    await test.step("a Cave Troll regenerates from below 0", async () => {
      await passTo(page, "Aldric");
      await aim(page, /^Greatsword/, "Cave Troll");
      await rollAndApply(page);
      await expect(group(page, "Cave Troll")).toContainText("Down, and regenerating");
      const before = await healthOf(page, "Cave Troll");
      expect(before).toBeLessThan(0);
      await passTo(page, "Cave Troll");
      await expect(panel(page).locator(".attack")).toHaveText([/^Turned to stone/]);
      await press(panel(page), "Heal 1d6: Regeneration");
      await expect.poll(() => healthOf(page, "Cave Troll")).toBeGreaterThan(before);
    });
  });
}

test("an ambush is one undo step, and its turn survives a restart", async ({ page }) => {
  await seatParty(page, PARTY.slice(0, 2));
  await addFoes(page, "Bandit");
  await fill(page, { "Initiative of Bandit": 30, "Initiative of Ione": 20, "Initiative of Kessa": 10 });
  const ambush = async (totals) => {
    await press(page, "Ambush…");
    await expect(stat(page, "ambush-wins")).toHaveText(/^\d+(\.\d)?%$/);
    for (const [name, total] of Object.entries(totals))
      await fill(dialog(page), { [`Total rolled by ${name}`]: total });
    await press(page, "Roll the ambush");
  };
  await ambush({ Bandit: 12, Ione: 12, Kessa: 8 });
  await expect(toast(page)).toContainText("The ambush fails: 0 of 2 beat Bandit’s 12.");
  await expect(acting(page)).toHaveText("Bandit");
  await press(page.locator(".turn-bar"), "Undo");

  await ambush({ Bandit: 12, Ione: 13, Kessa: 8 });
  await press(page, "Next turn: Kessa");
  await page.reload();
  await expect(page.locator(".page-header")).toContainText("Ambush turn");
  await expect(button(page, /^Action \d: left/)).toHaveCount(1);
  await press(page, "Next turn: Bandit");
  await expect(page.locator(".page-header")).toContainText("Round 1");
});

test("on a phone, a condition can be shaken off after attacking, and waiting hits fold away", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await seatParty(page, [KNIGHT]);
  await addFoes(page, "Bandit", 2);
  await press(page, "Roll initiative");
  await passTo(page, "Aldric");
  await press(page, "More for Aldric", "Add a condition", /^Slowed/);
  for (const name of ["Bandit 1", "Bandit 2"]) {
    await aim(page, /^Greatsword/, name);
    await press(panel(page), /^Roll \d/);
  }
  await press(panel(page), "The rule of Slowed");
  await expect(dialog(page)).toContainText("Severe:");
  await press(page, "Close", "Shake off: Slowed");
  await expect(toast(page)).toContainText("Aldric: Shake off");
  await press(page, /^Next turn/);
  await expect(button(page, /^Apply/)).toHaveCount(0);
  await press(page, "2 hits still wait");
  await expect(button(page, /^Apply/)).toHaveText([/to Bandit 1/, /to Bandit 2/]);
});

test("what one does to oneself takes one tap, says what is left by hand, and is seen to end", async ({ page }) => {
  await seatParty(page, [KNIGHT]);
  await press(page, "Roll initiative", "Other actions", "Dual-wield");
  await expect(toast(page)).toContainText("By hand: A shield that attacks");
  await expect(group(page, "Aldric")).toContainText("Dual-wield");
  await press(page, /^Next turn/);
  await expect(panel(page)).toContainText("Aldric: Dual-wield ends");
});
