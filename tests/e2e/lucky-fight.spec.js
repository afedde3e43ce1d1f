import {
  acting,
  button,
  dialog,
  example,
  expect,
  face,
  field,
  fill,
  group,
  health,
  home,
  openSheet,
  PHONE,
  press,
  stat,
  test,
  toast,
  unfold,
  visit,
} from "./support.js";

const standing = (page, side) => page.locator(`.combatant:has(.${side}):not(.apart) .seat-name`).allTextContents();

test("invent a game, make three surprises, and run them against four foes to the end on a phone", async ({ page }) => {
  test.slow();
  await page.setViewportSize(PHONE);
  await home(page);
  await press(page, "New game", /^Start from scratch/, "Add monitor value");
  await fill(page, { Name: "Ferrymen", "Monitor name": "Wind" });
  await fill(page, { "Damage comes off": "Wind" });
  await unfold(page, "Ties and initiative");
  await fill(page, { Initiative: "A fixed order" });
  const party = ["Pell", "Marrow", "Tace"];
  for (const Name of party) {
    await openSheet(page, /^Ferrymen/);
    await press(page, "Make a character");
    await fill(page, { Name });
    await press(page, "Surprise me");
    await expect(stat(page, "ability-points")).toHaveText("0");
  }

  await visit(page, "Table");
  await press(page, "Add to the party", ...party.map((name) => `Add: ${name}`), "Done", "Add foes");
  await press(group(page, "Wind"), "2");
  await press(page, "Add: Brawler", "Add: Brawler", "Add: Brawler", "Light ranged", "Add: Skirmisher");
  await expect(dialog(page)).toContainText(/The party wins \d+ to \d+%/);
  await press(page, "Done", "Roll initiative");
  const address = page.url();

  await test.step("an attack outlasts a restart, and one Undo takes back the next", async () => {
    const hit = async (target) => {
      await press(page, /^Bare hands/);
      await expect(stat(page, "to-hit")).toHaveCount((await standing(page, "side")).length - 1);
      await face(page, target).click();
      if (!(await field(page, "The target's").isVisible())) await press(page, "Real dice");
      await fill(page, { "Faces or total rolled": 7, "The target's": 12 });
      await press(page, "Other faces", "Record it");
    };
    await hit("Brawler 1");
    await page.reload();
    await press(page, /^Apply \d+ to Brawler 1: 2 → 0$/);
    await expect(toast(page)).toContainText("Brawler 1: Out of Wind");
    await press(page, "Next turn: Marrow");
    await hit("Brawler 2");
    await press(page, /^Apply/);
    await expect(health(page, "Brawler 2")).toHaveText("0");
    await press(page.locator(".turn-bar"), "Undo");
    await expect(health(page, "Brawler 2")).toHaveText("2");
    await expect(button(page, /^Apply/)).toBeHidden();
    await page.reload();
    await expect(acting(page)).toHaveText("Marrow");
  });

  for (;;) {
    const [players, foes] = [await standing(page, "party"), await standing(page, "foe")];
    if (players.length === 0 || foes.length === 0) break;
    const attacker = await acting(page).textContent();
    await page.locator(".button.attack").first().click();
    await face(page, (players.includes(attacker) ? foes : players)[0]).click();
    await press(page, "Roll 2d6");
    await expect(stat(page, "roll-total").first()).toBeVisible();
    if (await button(page, /^Apply/).isVisible()) await press(page, /^Apply/);
    if (!(await button(page, "End it").isVisible())) await press(page, /^Next turn/);
  }
  expect(page.url()).toBe(address);
  const wounds = await stat(page.locator(".combatant:has(.party)"), "health").allTextContents();
  await press(page, "End it");
  await expect(stat(page, "health")).toHaveText(wounds);
});

test("an encounter of Lucky Number foes has a forecast, runs fresh, and a foe is changed alone", async ({ page }) => {
  await example(page, "Lucky Number");
  await visit(page, "Table");
  await press(page, "Add to the party", "Add: Odo Fenwick", "Done", "Encounters", "New encounter");
  await press(
    dialog(page),
    "Add foes",
    "Add: Brawler",
    "Add: Brawler",
    "Keep as an NPC",
    "Saved",
    "Add: Brawler",
    "Done",
  );
  await expect(stat(page, "encounter-wins")).toHaveText(/^\d+%$/);
  await press(page, /^Run: /, "Roll initiative", "More for Brawler 2", "Change its figures");
  await fill(dialog(page), { "Health starts at": 6 });
  await press(dialog(page), "A check…", "Sneaking +0", "Roll 2d10");
  await expect(page.locator(".fight-log")).toContainText("Brawler 2: Sneaking");
  await expect(health(page, "Brawler 2")).toHaveText("6");
  await press(group(page, "Brawler 1"), "Damage");
  await fill(page, { Amount: 9 });
  await press(page, "Apply damage");
  await expect(group(page, "Brawler 1")).toContainText("Out of Health");
  await press(page, "End the fight", "Encounters", /^Run: /);
  await expect(stat(page.locator(".combatant:has(.foe)"), "health")).toHaveText(["4", "4", "4"]);
});

test("Next turn goes through those who tie, one by one", async ({ page }) => {
  await example(page, "Lucky Number");
  await visit(page, "Table");
  await press(page, "Add to the party", "Add: Odo Fenwick", "Done", "Add foes", "Add: Brawler", "Add: Brawler", "Done");
  await fill(page, { "Initiative of Odo Fenwick": 10, "Initiative of Brawler 1": 12, "Initiative of Brawler 2": 2 });
  await press(page, "Roll initiative", "Next turn: Brawler 1");
  await expect(acting(page)).toHaveText(["Odo Fenwick", "Brawler 1"]);
  await expect(page.locator(".panel-name")).toHaveText("Brawler 1");
  await press(page, "Next turn: Brawler 2");
  await expect(acting(page)).toHaveText(["Brawler 2"]);
});
