import {
  addFoes,
  button,
  choose,
  dialog,
  example,
  expect,
  face,
  field,
  fill,
  group,
  newWoin,
  openSheet,
  press,
  stat,
  test,
  unfold,
  visit,
} from "./support.js";

async function buildByLifePath(page) {
  await newWoin(page, { Name: "Wren" });
  for (const name of ["Hill folk", "Farm child", "Courier"]) {
    await press(page, "Add step");
    await fill(page, { "Step name": name, "Years it took": 4, "Increase to STR": 1 });
  }
  await button(page, "Add rank").last().click();
  await fill(page, { "Skill gained": "running", "Ranks gained": 1 });
  for (let again = 0; again < 3; again++) {
    await press(page, "Take a step entered before");
    await press(dialog(page), /^Career: Courier/);
  }
  await fill(page, { "Rolled or typed health": 14 });
  await press(page, "Play");
  await expect(button(page, /^running/)).toContainText("4");
  await expect(button(page, /^STR/)).toContainText("9");
  await press(page, "Life path");
  await expect(button(page, /^Grade 5/)).toBeVisible();
}

test("a whole evening of WOIN", async ({ page }) => {
  await buildByLifePath(page);
  await example(page);
  await newWoin(page, { Name: "Brother Aldous" });
  await newWoin(page, { Name: "Bandit", Role: "NPC", "Rolled or typed health": 12 });

  await test.step("three against two", async () => {
    await visit(page, "Table");
    await press(page, "Add to the party", "Add: Wren", "Add: Ione Tarrow", "Add: Brother Aldous");
    await press(page, "Done");
    await addFoes(page, "Bandit", 2);
    await fill(page, { "Initiative of Wren": 99 });
    await press(page, "Roll initiative");
    await expect(page.locator(".combatant")).toHaveCount(5);
    await expect(page.locator(".combatant").first()).toContainText("Wren");
    for (let turn = 0; turn < 5; turn++) await press(page, /^Next turn/);
    await expect(page.locator(".page-header")).toContainText("Round 2");

    await openSheet(page, "Ione Tarrow");
    await press(page, /^Signal pistol/);
    await fill(page, { Defense: 3 });
    await press(page, /^Roll /, "Now the damage", /^Roll /, "Spend Luck die 1");
    await visit(page, "Table");
    await press(group(page, "Bandit 2"), "Damage");
    await fill(dialog(page), { Amount: 5 });
    await press(page, "Apply damage");
    await press(group(page, "Wren"), "Damage");
    await fill(dialog(page), { Amount: 16 });
    await press(page, "Apply damage", "Countdowns", "Add countdown");
    await fill(page, { "Countdown name": "The bridge burns", Dice: 6 });
    await unfold(page, "Odds, and real dice");
    await fill(page, { "Dice removed at the table": 2 });
    await press(page, "Record the turn", "Close");
  });

  await test.step("spent Luck, wounds, countdowns and turn order survive a reload", async () => {
    await page.locator(".forecast[aria-busy=false]").waitFor();
    const before = await page.locator("main").textContent();
    await page.reload();
    await expect(stat(group(page, "Bandit 1"), "health")).toHaveText("12");
    await expect(stat(group(page, "Bandit 2"), "health")).toHaveText("7");
    await expect(stat(group(page, "Wren"), "health")).toHaveText(/^[-−]2$/);
    await expect(field(page, "Initiative of Wren")).toHaveValue("99");
    await expect(button(page, "The bridge burns: 4 dice")).toBeVisible();
    await expect(page.locator("main")).toHaveText(before);
    await openSheet(page, "Ione Tarrow");
    await expect(stat(page, "luck")).toHaveText(String((await stat(page, "luck-pool").textContent()) - 1));
  });

  await test.step("saved from dying", async () => {
    await openSheet(page, "Wren");
    await press(page, /^Dying/, "First aid succeeded");
    await expect(page.locator("body")).toContainText("Unconscious and stable");
    await page.reload();
    await press(page, "Heal");
    await fill(dialog(page), { Amount: 6 });
    await field(dialog(page), "Amount").press("Enter");
    await expect(stat(page, "health")).toHaveText("4");
  });

  await test.step("a chase, and the end of the countdown", async () => {
    await visit(page, "Table");
    await press(page, "End the fight", "New WOIN check", /^Contest/);
    const roll = button(page, /^Roll (it|the next round)$/);
    await roll.click();
    for (let round = 0; round < 300 && (await roll.isVisible()); round++) await roll.click();
    await expect(page.locator(".standing")).toContainText(/wins/);
    await unfold(page, "Odds, and real dice");
    await fill(page, { "Dice removed at the table": 4 });
    await press(page, "Record the turn");
    await expect(page.locator("main")).toContainText("It has ended, after 2 turns.");
    await press(page, "Undo");
    await expect(page.locator("main")).toContainText("4 dice left");
  });

  await test.step("a grade is gained", async () => {
    await openSheet(page, "Wren");
    await press(page, "Life path");
    await fill(page, { "XP to award": 65 });
    await press(page, "Award", /^Gain a grade/);
    await choose(dialog(page), "Squire", "Done");
    await page.reload();
    await press(page, "Life path");
    await expect(page.locator("main")).toContainText("5 XP. Grade 7 costs 70.");
  });
});

test("a character deleted while at the table keeps their seat until restored", async ({ page }) => {
  await example(page);
  await visit(page, "Table");
  await press(page, "Add to the party", "Add: Ione Tarrow", "Done", "Roll initiative");
  await visit(page, "Characters");
  await press(page, "Delete Ione Tarrow");
  await visit(page, "Table");
  await expect(page.locator("main")).toContainText(/trash|deleted/);
  await visit(page, "Characters");
  await unfold(page, "Trash");
  await press(page, "Restore Ione Tarrow");
  await visit(page, "Table");
  await expect(stat(group(page, "Ione Tarrow"), "health")).toHaveText("19");
});

test("a copy of an NPC attacks, is hurt and gets first aid as itself", async ({ page }) => {
  await example(page);
  await press(page, "Edit");
  await fill(page, { Role: "NPC" });
  await visit(page, "Table");
  await press(page, "Add to the party", "Add: Ione Tarrow", "Add: Ione Tarrow", "Done", "More for Ione Tarrow 2");
  await fill(page, { "Has a dying countdown": true });
  await page.getByRole("link", { name: "Open the sheet" }).click();
  await press(page, /^Signal pistol/, "Increase Luck dice", /^Roll /, /^LOG/);
  await expect(field(page, "Benchmark")).toHaveValue("");
  await page.reload();
  await expect(stat(page, "luck")).toHaveText("2");
  await press(page, "Damage");
  await fill(page, { Amount: 22 });
  await press(page, "Apply damage");

  await visit(page, "Table");
  await expect(stat(group(page, "Ione Tarrow"), "health")).toHaveText("19");
  await face(page, "Ione Tarrow 2").click();
  await press(page, "First aid…");
  await fill(page, { Helper: "Ione Tarrow" });
  const aid = button(page, /^Roll first aid/);
  const stable = dialog(page).getByText("Unconscious and stable");
  for (let tries = 0; tries < 200 && !(await stable.isVisible()); tries++) await aid.click();
  await press(page, "Close", "New WOIN check", /^Group check/);
  await fill(page, { Who: "Ione Tarrow 2" });
  await press(page, "Roll it");
  await expect(group(page, "Ione Tarrow 2")).toContainText("Unconscious and stable");
  await expect(page.getByRole("table")).toContainText("Ione Tarrow 2");
});
