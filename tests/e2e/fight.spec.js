import {
  acting,
  addFoes,
  button,
  dialog,
  expect,
  face,
  field,
  fill,
  group,
  health,
  PARTY,
  PHONE,
  panel,
  plant,
  press,
  seatParty,
  stat,
  test,
  toast,
  visit,
} from "./support.js";

const ORDER = {
  "Bandit Lord": 40,
  Ione: 38,
  Kessa: 36,
  "Bandit 1": 34,
  Brannock: 32,
  "Bandit 2": 30,
  Orrin: 28,
  "Bandit 3": 26,
  "Bandit 4": 24,
};

async function fourAgainstFive(page) {
  await seatParty(page);
  await addFoes(page, "Bandit", 4);
  await addFoes(page, "Bandit Lord");
  for (const [name, number] of Object.entries(ORDER)) await fill(page, { [`Initiative of ${name}`]: number });
  await press(page, "Roll initiative");
}

async function realDice(page, values) {
  if (!(await field(page, "Total rolled").isVisible())) await press(panel(page), "Real dice");
  await fill(page, values);
}

for (const [size, viewport] of Object.entries({ tablet: { width: 1180, height: 820 }, phone: PHONE })) {
  test(`three rounds of four against five, on one screen: ${size}`, async ({ page }) => {
    test.slow();
    await page.setViewportSize(viewport);
    await fourAgainstFive(page);
    const address = page.url();
    let taps = 0;
    const tap = async (...controls) => {
      for (const control of controls) {
        await (control.click ? control : button(page.locator("main, dialog"), control)).click();
        taps++;
      }
    };
    const turns = async (...names) => {
      for (const name of names) {
        await expect(button(page, `Next turn: ${name}`)).toBeInViewport();
        await tap(`Next turn: ${name}`);
        await expect(acting(page)).toHaveText(name);
      }
    };
    const rolled = async (attack, target) => {
      const before = Number(await health(page, target).textContent());
      await tap(attack, face(page, target), /^Roll \d/);
      if ((await page.locator(".strike .verdict").textContent()) === "Miss") return;
      const [, taken, from, to] = (await page.locator(".apply").textContent()).match(
        /Apply (\d+) to .*: (\d+) → (-?\d+)/,
      );
      expect([Number(from), from - taken]).toEqual([before, Number(to)]);
      await tap(/^Apply/);
      await expect(health(page, target)).toHaveText(to);
    };
    const typed = async (attack, target, values) => {
      await tap(attack, face(page, target));
      if (!(await field(page, "Total rolled").isVisible())) await tap("Real dice");
      await fill(page, values);
      taps += Object.keys(values).length;
    };

    await test.step("round 1: a critical, a delay, and a player who drops", async () => {
      await typed(/^Longsword/, "Orrin", { "Damage rolled": 22 });
      await tap("Apply 18 to Orrin: 18 → 0");
      await turns("Ione");
      await tap("Delay", /^After Kessa/);
      await typed(/^Sword/, "Bandit 1", { "Total rolled": 24, "Damage rolled": 8 });
      await tap("Three sixes", "Record 24", "Bleeding", "Apply 5 to Bandit 1: 15 → 10, Bleeding");
      await turns("Ione");
      await typed(/^Sword/, "Bandit 1", { "Damage rolled": 18 });
      await tap(/^Apply 15 to Bandit 1/);
      await expect(group(page, "Bandit 1")).toContainText("Defeated");
      await turns("Brannock", "Bandit 2", "Orrin");
      await tap(/^Countdown 3d6/);
      await press(page.locator(".turn-bar"), "Undo");
      await turns("Bandit 3", "Bandit 4");
    });

    await test.step("round 2: a reinforcement, and a restart", async () => {
      await turns("Bandit Lord", "Kessa");
      await addFoes(page, "Bandit");
      await fill(page, { "Initiative of Bandit 5": 1 });
      await page.reload();
      await expect(acting(page)).toHaveText("Kessa");
      await rolled(/^Sword/, "Bandit Lord");
      await turns("Ione", "Brannock", "Bandit 2", "Orrin", "Bandit 3", "Bandit 4", "Bandit 5");
    });

    await test.step("round 3", async () => {
      await turns("Bandit Lord", "Kessa", "Ione", "Brannock", "Bandit 2");
      await rolled(/^Crossbow/, "Brannock");
      await turns("Orrin", "Bandit 3", "Bandit 4", "Bandit 5");
      await expect(page.locator(".page-header")).toContainText("Round 3");
    });
    expect(taps).toBeLessThan(60);
    expect(page.url()).toBe(address);

    await press(page, "End the fight", /^Hard/);
    await expect(page.locator(".seat-name")).toHaveText(PARTY.map(({ name }) => name));
    await expect(health(page, "Orrin")).toHaveText("0");
    await expect(toast(page)).toContainText("XP given: 10 each");
  });
}

test("nine combatants, the attacks and Next turn are in view together, and one Undo takes back an attack", async ({
  page,
}) => {
  await fourAgainstFive(page);
  await press(page, /^Next turn/, /^Sword/, "Luck");
  await expect(stat(page, "to-hit")).toHaveCount(8);
  await expect(stat(group(page, "Bandit 1"), "to-hit")).toHaveText(/^(99\.\d|>99\.9)%$/);
  await face(page, "Bandit Lord").click();
  await press(page, "Cover −2");
  await fill(page, { "Total rolled": 21 });
  await press(page, "Record 21");
  for (const part of [...(await page.locator(".combatant, .attack, .apply, .next-turn").all())]) {
    await expect(part).toBeInViewport({ ratio: 0.99 });
  }
  await press(page, /^Apply/);
  await expect(panel(page)).toContainText("Luck 1");
  await press(page.locator(".turn-bar"), "Undo");
  await expect(toast(page)).toContainText("Undone: the attack by Ione");
  await expect(health(page, "Bandit Lord")).toHaveText("42");
  await expect(panel(page)).toContainText("Luck 2");
  await expect(button(page, /^Apply/)).toBeHidden();
});

for (const [name, viewport] of Object.entries({ tablet: { width: 1180, height: 820 }, phone: PHONE })) {
  test(`real damage that is typed after a real hit takes the place of the rolled damage: ${name}`, async ({ page }) => {
    await page.setViewportSize(viewport);
    await fourAgainstFive(page);
    await press(page, /^Longsword/);
    await face(page, "Kessa").click();
    await realDice(page, { "Total rolled": 36 });
    await page.keyboard.press("Enter");
    await fill(page, { "Damage rolled": 99 });
    await page.keyboard.press("Enter");
    await expect(toast(page)).toContainText("3d6+4 cannot show 99");
    await fill(page, { "Damage rolled": 22 });
    await expect(button(page, /^Apply/)).toHaveText(/^Apply 18 to Kessa/);
    await fill(page, { "Damage rolled": 7 });
    await page.keyboard.press("Enter");
    await expect(health(page, "Kessa")).toHaveText("15");
    await expect(button(page, /^Apply/)).toBeHidden();

    await fill(page, { "Damage rolled": 8 });
    await expect(panel(page)).toContainText("SOAK");
    await press(page, /^Next turn/);
    await expect(toast(page)).toContainText("Skipped: the dice that were typed");
  });
}

test("an area attack takes several targets", async ({ page }) => {
  await fourAgainstFive(page);
  await press(page, /^Longsword/, "Area");
  for (const name of ["Ione", "Kessa", "Orrin", "Kessa"]) await face(page, name).click();
  await realDice(page, { "Damage rolled": 9 });
  await press(page, "Apply to Ione and Orrin");
  await expect(stat(page.locator(".combatant:has(.party)"), "health")).toHaveText(["13", "18", "18", "13"]);
});

test("a foe is a copy: its wounds, overrides and rolls are its own, and the next ones are fresh", async ({ page }) => {
  await seatParty(page, [PARTY[0], { ...PARTY[1], name: "Warden", kind: "npc" }]);
  await addFoes(page, "Warden", 3);
  await press(group(page, "Warden 1"), "Damage");
  await fill(page, { Amount: 30 });
  await press(page, "Apply damage");
  await expect(toast(page)).toContainText("defeated");
  await press(page, "More for Warden 2", "Change its figures");
  await fill(dialog(page), { Health: 40, Name: "Captain" });
  await press(page, "Close", "More for Warden 3", "A check…", /^STR/, /^Roll 3d6/, "Close", "Roll initiative");
  await expect(field(page, "Initiative of Warden 1")).toHaveValue("");
  await expect(health(page, "Captain")).toHaveText("40");
  await expect(health(page, "Warden 3")).toHaveText("18");

  for (const [name, rolls] of [
    ["Captain", 0],
    ["Warden 3", 1],
  ]) {
    await press(page, `More for ${name}`);
    await page.getByRole("link", { name: "Open the sheet" }).click();
    await expect(page.locator("main h1")).toHaveText(name);
    await expect(stat(page, "roll-total")).toHaveCount(rolls);
    await page.getByRole("link", { name: "To the table" }).click();
  }
  await press(page, "End the fight", "No XP");
  await addFoes(page, "Warden", 3);
  await expect(stat(page, "health")).toHaveText(["18", "18", "18", "18"]);
});

test("an encounter is prepared with its forecast, and runs fresh each time", async ({ page }) => {
  await seatParty(page);
  await press(page, "Encounters", "New encounter");
  await fill(page, { "Encounter name": "Ambush at the ford" });
  await press(
    dialog(page),
    "Add foes",
    "Quick foe",
    "5d6",
    "Ninja",
    "Large",
    "Add: Large ninja",
    "Keep as an NPC",
    "Done",
  );
  const wins = async (id) => {
    await page.locator(".forecast[aria-busy=false]").last().waitFor();
    return Number.parseInt(await stat(page, id).textContent(), 10);
  };
  const againstOne = await wins("encounter-wins");
  await press(page, ...Array(3).fill("Increase Large ninja"));
  await expect.poll(() => wins("encounter-wins")).toBeLessThan(againstOne - 20);
  const againstFour = await wins("encounter-wins");

  await press(page, "Run: Ambush at the ford");
  await expect(page.locator("main h1")).toHaveText("Ambush at the ford");
  expect(await wins("party-wins")).toBe(againstFour);
  await press(page, "Roll initiative", "More for Large ninja 1", "Minion", "Close");
  await expect(health(page, "Large ninja minion 1")).toHaveText("1");
  await expect.poll(() => wins("party-wins")).toBeGreaterThan(againstFour);
  await press(page, "End the fight", "Encounters", "Run: Ambush at the ford");
  await expect(stat(page.locator(".combatant:has(.foe)"), "health")).toHaveText(["30", "30", "30", "30"]);
  await visit(page, "Characters");
  await expect(page.getByRole("link", { name: /^Large ninja/ })).toBeVisible();
});

test("with Real dice a new round asks for its countdown", async ({ page }) => {
  await seatParty(page, PARTY.slice(0, 2));
  await fill(page, { "Initiative of Ione": 9, "Initiative of Kessa": 5 });
  await press(page, "Add countdown");
  await fill(page, { "Countdown name": "The flood", Dice: 6 });
  await page.setViewportSize(PHONE);
  await press(page, "Roll initiative", "More for Ione", "Add a condition", /^Bleeding/, "Real dice");
  await press(page, "Next turn: Kessa", "Next turn: Ione", "The flood: roll 6 dice");
  await fill(page, { "Dice removed at the table": 2 });
  await press(page, "Record the turn");
  await page.keyboard.press("Escape");
  await expect(button(page, "The flood: 4 dice")).toBeVisible();
});

test("a foe cannot take another's name, and another table has its own forecast", async ({ page }) => {
  await seatParty(page, PARTY.slice(0, 1));
  await addFoes(page, "Bandit", 2);
  await press(page, "Roll initiative", "More for Bandit 1");
  await fill(page, { Name: "Bandit 2" });
  await expect(dialog(page)).toContainText("Bandit 2 is at the table already");
  await fill(page, { Name: "Bandit 23" });
  await press(page, "Close");
  await expect(page.locator(".combatant:has(.foe) .seat-name", { hasText: /^Bandit 23?$/ })).toHaveCount(2);

  await expect(page.locator(".forecast")).toBeVisible();
  await press(page, "More actions", "Name or change tables", "Add a table", "Close");
  await expect(stat(page, "party-wins")).toBeHidden();
  await press(page, "More actions", "Name or change tables", "Table", "Close");
  await expect(stat(page, "party-wins")).toHaveText(/^\d+%$/);
});

test("a countdown's end is announced when the round's last actor is marked out", async ({ page }) => {
  await seatParty(page, PARTY.slice(0, 2));
  await fill(page, { "Initiative of Ione": 9, "Initiative of Kessa": 5 });
  await press(page, "Add countdown");
  await fill(page, { "Countdown name": "The flood", Dice: 1, Speed: "Fast" });
  await press(page, "Roll initiative");
  const ended = button(page, "Time is up: The flood");
  for (let round = 0; round < 40; round++) {
    await press(page, "Next turn: Kessa", "More for Kessa", "Out of the fight");
    if (await ended.isVisible()) break;
    await press(page, "More for Kessa", "Back into the fight");
  }
  await expect(toast(page)).toContainText("Time is up: The flood");
});

test("a duplicated table opens, and the seat of someone who is gone for good can be removed", async ({ page }) => {
  await seatParty(page, PARTY.slice(0, 2));
  await press(page, "More actions", "Duplicate");
  await expect(page.locator("main h1")).toHaveText("Table (copy)");
  await visit(page, "Characters");
  await press(page, "Delete Ione");
  await page.locator("summary", { hasText: "Trash" }).click();
  await press(page, /^Empty the trash/);
  await visit(page, "Table");
  await expect(page.locator("main")).toContainText("Ione has been deleted for good");
  await press(page, "Remove Ione from the table");
  await expect(page.locator("main")).not.toContainText("deleted");
});

test("a check offers only what can be rolled, and on a phone it shows who is in it", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await fourAgainstFive(page);
  await press(page, "Checks", /^Aiding/);
  await expect(field(page, "Who").locator(":checked")).toHaveText(["Ione", "Kessa", "Brannock", "Orrin"]);
  await expect(field(page, "Benchmark")).not.toContainText("No target");
  expect((await field(page, "Who").first().boundingBox()).width).toBeGreaterThan(220);
  await fill(page, { Attribute: "STR" });
  await press(page, "Remove participant 1");
  await dialog(page).locator("summary", { hasText: "Luck" }).click();
  await press(page, "Increase Luck", "Increase Luck");
  await expect(button(page, "Increase Luck")).toBeDisabled();
  await field(page, "Who").first().selectOption({ label: "A typed pool" });
  await expect(field(page, "Attribute").locator(":checked")).toHaveText("STR");
});

test("with a campaign's NPCs, the players come first and the rest are in folders", async ({ page }) => {
  const npcs = Array.from({ length: 20 }, (_, n) => ({ name: `Agent ${n + 1}`, kind: "npc" }));
  await plant(page, [...npcs, PARTY[1]]);
  await expect(page.locator(".record .name")).toHaveText(["Kessa"]);
  await press(page, "NPCs 20", "Move Agent 3 to a folder");
  await fill(page, { "New folder": "The docks" });
  await press(page, "Move there", "Move Agent 7 to a folder", "The docks");
  await page.reload();
  await press(page, "The docks 2");
  await expect(page.locator(".record .name")).toHaveText(["Kessa", "Agent 3", "Agent 7"]);
  await fill(page, { Search: "agent 12" });
  await expect(page.locator(".record .name")).toHaveText(["Agent 12"]);
});
