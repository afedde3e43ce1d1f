import { button, dialog, example, expect, field, fill, PHONE, press, stat, test, toast } from "./support.js";

test.use({ viewport: PHONE });

const bar = (page) => page.locator(".dock-bar");

/** As a finger would: where it is, with no scrolling to it, and only if nothing covers it. */
async function tapInView(page, ...names) {
  for (const name of names) {
    await expect(page.locator(".tap-shield:visible")).toHaveCount(0);
    const reached = await button(page, name).evaluate((control) => {
      const { x, y, width, height } = control.getBoundingClientRect();
      const centre = [x + width / 2, y + height / 2];
      return control.contains(document.elementFromPoint(...centre)) && centre;
    });
    expect(reached, `${name} is in view`).toBeTruthy();
    await page.mouse.click(...reached);
  }
}

async function realDice(page, total, sixes = false) {
  await fill(page, { "Total rolled": total });
  if (sixes) await press(page, "Three sixes");
  await press(page, /^Rolled /);
}

test("the first screen has health, Luck, the defenses, every attribute and nine skills", async ({ page }) => {
  await example(page);
  const parts = page.locator(".phone-top [data-stat], .attribute, .skills .line");
  await expect(parts).toHaveCount(8 + 9 + 9);
  const { y: barTop } = await page.locator(".dock").boundingBox();
  for (const part of await parts.all()) {
    const { y, height } = await part.boundingBox();
    expect(y > 0 && y + height < barTop).toBe(true);
  }
  await tapInView(page, "Fight", /^Signal pistol/, /^Roll /);
});

test("ten checks take thirty taps, and a hit three, with no scrolling", async ({ page }) => {
  await example(page);
  const checks = ["AGI thievery", "STR climbing", "INT perception", "AGI piloting", "END swimming"];
  for (const check of [...checks, ...checks]) {
    const [attribute, skill] = check.split(" ");
    await tapInView(page, new RegExp(`^${attribute}`), new RegExp(`^${skill}`), /^Roll /);
    await expect(page.locator(".result .aside")).toContainText(`${attribute} + ${skill}`);
    await expect(page.locator(".result .verdict")).toHaveText(/^Beats /);
  }
  await tapInView(page, "Fight", "Damage");
  await page.keyboard.type("7");
  await expect(dialog(page)).toContainText("Ione Tarrow: health 19 → 14");
  await tapInView(page, "Apply damage");
  await expect(stat(page, "health")).toHaveText("14");
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("a whole evening from a phone", async ({ page }) => {
  await example(page);
  await press(page, "Edit");
  await fill(page, { MAG: 6, "Jump to": "Powers" });
  await expect(button(page, "Add spell")).toBeInViewport();
  await press(page, "Add spell");
  await fill(page, { "Name of spell": "Firebolt", "Magical skill": "evocation", Secret: "fire" });
  await press(page, "Add enhancement");
  await fill(page, { Enhancement: "Elemental Damage", MP: 1, Against: "Ranged defense" });
  await fill(page, { "Damage d6": 1, "Damage type": "fire" });
  await expect(page.locator("main")).toContainText("against ranged, 1d6 fire");
  await fill(page, { "MP for range, area and duration": 2, Against: "No attack" });
  await expect(page.locator("main")).toContainText("3 MP, target 13");
  await press(page, "Play");

  await test.step("chips are named, and last for one roll", async () => {
    await press(page, /^AGI/, /^thievery/, /^Lockpicks/, "Complications", "Luck");
    await expect(bar(page)).toContainText("Lockpicks 1");
    await expect(bar(page)).toContainText("− complications 1 + Luck 1");
    await press(page, "Roll 4d6 + 1 Luck", "Again, spending 1 Luck");
    await expect(stat(page, "luck")).toHaveText("1");
    await press(page, /^climbing/, /^STR/);
    await expect(bar(page)).toContainText("STR 2 + climbing 1no target");
    await press(page, "Roll 3d6");
  });

  await test.step("an attack with a critical", async () => {
    await press(page, "Fight", /^Signal pistol/, /^High ground/, "More…");
    await press(page.locator(".dock"), "More", "Real dice");
    await fill(page, { Defense: 14 });
    await press(page, /^Dice options/);
    await realDice(page, 25, true);
    await expect(page.locator(".dock-result")).toContainText("Critical hit");
    await expect(page.locator(".dock-result")).toContainText("A critical inflicts Burning.");
    await press(page, "Now the damage");
    await realDice(page, 9);
  });

  await test.step("typed and rolled damage through SOAK", async () => {
    await press(page, "Damage");
    await expect(dialog(page)).toContainText("Damage to Ione Tarrow");
    await fill(page, { Amount: 7, Type: "piercing", "Critical hit": true });
    await expect(button(page, "Increase Sixes rolled")).toBeHidden();
    await press(dialog(page), "Bleeding", "Apply damage");
    await expect(stat(page, "health")).toHaveText("14");
    await press(page, "Damage");
    await fill(page, { Amount: "1d2+3" });
    await press(page, "Roll damage");
    const [, left] = (await dialog(page).textContent()).match(/health 14 → (1[12])/);
    await press(page, "Apply damage");
    await expect(stat(page, "health")).toHaveText(left);
  });

  await test.step("a condition worsens and is shaken off", async () => {
    await press(page, "Add a condition", /^Slowed/);
    await expect(stat(page, "melee-defense")).toHaveText("14");
    await press(page, "Worse: Slowed");
    await expect(stat(page, "melee-defense")).toHaveText("10");
    await press(page, "Shake off: Slowed (severe)");
    await fill(page, { "Face rolled, with real dice": 5 });
    await press(page, "Record it", "Close");
    await expect(stat(page, "melee-defense")).toHaveText("18");
  });

  await test.step("a spell", async () => {
    await press(page, /^Firebolt/);
    await expect(bar(page)).toContainText("against 13, 3 MP");
    await realDice(page, 13);
    await expect(page.locator("main")).toContainText("15 of 18 MP");
  });

  await test.step("dying, first aid and rest", async () => {
    await press(page, "Heal", "Heal fully", "Damage");
    await fill(page, { Amount: 22 });
    await press(page, "Apply damage", /^Dying/);
    await fill(page, { "Sixes rolled, with real dice": 1 });
    await press(page, "Record it", "First aid succeeded", "Close", "Heal");
    await fill(dialog(page), { "Total rolled, with real dice": 16 });
    await press(page, "Record it");
    await expect(dialog(page)).toContainText("Rolled 16: 16 health restored");
    await press(page, "Close");
  });

  await test.step("a restart keeps it all, and the log tells it", async () => {
    await page.reload();
    await expect(stat(page, "health")).toHaveText("15");
    await press(page, "Fight");
    await expect(page.locator("main")).toContainText("18 of 18 MP");
    await expect(page.locator(".affliction")).toHaveCount(0);
    await press(page, /^Dice options/, "Full log");
    for (const words of [
      "Lockpicks 1",
      "Luck 3 → 2",
      "High ground 1",
      "Health 19 → 14, now Bleeding",
      "Slowed (severe) ends",
      "MP 18 → 15",
      "Unconscious and stable",
    ])
      await expect(dialog(page)).toContainText(words);
  });
});

test("money, quantities, charges and ammunition change in Play", async ({ page }) => {
  await example(page);
  await press(page, "Edit");
  await page.getByText("Quality, range, weight and overrides").click();
  await fill(page, { Ammunition: 6, Charges: 3 });
  await press(page, "Play", "Fight", /^Signal pistol/, /^Roll /, "Decrease Ammunition of Signal pistol");
  await expect(field(page, "Ammunition of Signal pistol")).toHaveValue("4");
  await press(page, "Gear", "Decrease Quantity of Flares", "Increase Charges of Flares");
  await fill(page, { "Quantity of Lockpicks": 12, Amount: 55.5 });
  await press(page, "Spend");
  await fill(page, { Amount: 100 });
  await press(page, "Spend");
  await expect(toast(page)).toContainText("more than the 84.5");
  await page.reload();
  await press(page, "Gear");
  const kept = { "Money credits": "84.5", "Quantity of Flares": "3", "Charges of Flares": "4" };
  for (const [label, value] of Object.entries({ ...kept, "Quantity of Lockpicks": "12" }))
    await expect(field(page, label)).toHaveValue(value);
});

test("Edit's strip has health, the defenses and speed in view, also in large text", async ({ page }) => {
  await example(page);
  await press(page, "Edit");
  for (const size of ["100%", "200%"]) {
    await page.evaluate((fontSize) => Object.assign(document.documentElement.style, { fontSize }), size);
    for (const id of ["health-max", "melee-defense", "ranged-defense", "mental-defense", "vital-defense", "speed"])
      await expect(stat(page, id)).toBeInViewport({ ratio: 1 });
  }
});

test("Health leads to damage, whose message covers neither the header nor the dice", async ({ page }) => {
  await example(page);
  await press(page, /^AGI/, /^Roll \d/, /^Health/);
  await press(dialog(page), /^Damage/);
  await fill(dialog(page), { Amount: 9 });
  await page.keyboard.press("Enter");
  await expect(toast(page)).toContainText("Health 19 → 12");
  await expect(async () => {
    const [top, message, dock] = await Promise.all(
      [".phone-top", ".message", ".dock"].map((it) => page.locator(it).boundingBox()),
    );
    expect(message.y).toBeGreaterThan(top.y + top.height);
    expect(message.y + message.height).toBeLessThan(dock.y);
  }).toPass({ timeout: 2000 });
});
