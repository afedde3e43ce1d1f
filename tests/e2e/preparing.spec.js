import {
  addFoes,
  button,
  dialog,
  expect,
  field,
  fill,
  group,
  home,
  openSheet,
  PHONE,
  press,
  seatParty,
  stat,
  test,
  toast,
  unfold,
  visit,
} from "./support.js";

const word = (scope) => scope.locator(".forecast[aria-busy=false] .forecast-word");

async function prepare(page, name, foes, treasure) {
  await fill(dialog(page), { "Encounter name": name, Adventure: "The old road" });
  await press(dialog(page), "Add foes");
  await fill(dialog(page), { Search: foes });
  await press(dialog(page), `Add: ${foes}`, "Done");
  await unfold(dialog(page), "Treasure");
  await press(dialog(page), "Add item");
  await fill(dialog(page), treasure);
}

test("three encounters are prepared, one is run, and its spoils and a rest take seven taps", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await seatParty(page);
  await press(page, "Encounters", "New encounter");
  await prepare(page, "The ford", "Bandit", { Money: 120, Item: "longbow" });
  await press(page, "All encounters", "Add an encounter to The old road");
  await prepare(page, "The den", "Wolf", { Money: 10, Item: "A silver collar" });
  await press(page, "All encounters", "Add an encounter to The old road");
  await prepare(page, "The bridge", "Ogre", { Money: 300, Item: "Battleaxe" });
  await press(page, "All encounters", "Move The bridge up");
  await page.reload();
  await press(page, "Encounters");
  await expect(dialog(page).locator(".encounter-line > .grow > .name")).toHaveText([
    "The ford",
    "The bridge",
    "The den",
  ]);

  await press(page, "Run: The ford");
  const forecast = await word(page).textContent();
  await fill(page, { "Initiative of Ione": 99 });
  await press(page, "Roll initiative");
  await press(group(page, "Kessa"), "Damage");
  await fill(dialog(page), { Amount: 14 });
  await field(dialog(page), "Amount").press("Enter");
  await press(page, /^Sword/, /^Bandit/, "Real dice");
  await fill(page, { "Damage rolled": 20 });
  await press(page, /^Apply/);

  await press(page, "End it", new RegExp(`^${forecast} .*as forecast`));
  await button(page, "Split evenly").dblclick();
  await press(page, "Give longbow to Orrin", "Leave the rest", "Party", "Rest");
  await expect(toast(page)).toContainText("Kessa: Health 8 → ");
  await expect(group(dialog(page), "Orrin")).toContainText("Money30");
  await expect(group(page, "Spoils")).toHaveCount(0);
  await press(toast(page), /^Undo/);
  await expect(group(dialog(page), "Kessa")).toContainText("Health8/18");
  await press(page, "Close");
  await openSheet(page, "Orrin");
  await press(page, "Fight");
  await expect(button(page, /^Longbow/)).toBeVisible();
});

test("foes are suggested and resized to a difficulty, and the forecast then says so", async ({ page }) => {
  await seatParty(page);
  await press(page, "Encounters", "New encounter", "Suggest foes", "Easy");
  await button(page, /^Use: /)
    .first()
    .click();
  await expect(word(dialog(page))).toHaveText("Easy");

  await press(page, "Close");
  await addFoes(page, "Bandit");
  await expect(word(page)).toHaveText("Easy");
  await button(page, "Make it hard").dblclick();
  await expect(toast(page)).toContainText("Hard: Bandit × ");
  await expect(word(page)).toHaveText("Hard");
  await unfold(page, "How it is played");
  await expect(page.getByRole("row", { name: /^(Careless|Sensible|Focused)/ })).toHaveCount(3);
  await press(toast(page), /^Undo/);
  await expect(word(page)).toHaveText("Easy");
});

test("a prepared encounter is for a rested party, and for them as they are in a tap", async ({ page }) => {
  await seatParty(page);
  await press(group(page, "Ione"), "Damage");
  await fill(dialog(page), { Amount: 30 });
  await field(dialog(page), "Amount").press("Enter");
  await press(page, "Encounters", "New encounter");
  await press(dialog(page), "Add foes");
  await fill(dialog(page), { Search: "Bandit" });
  await press(dialog(page), /^Stat block of Bandit:/);
  await expect(dialog(page)).toContainText("Crossbow 5d6 against ranged");
  await press(dialog(page), "Add: Bandit", "Done");
  await expect(button(page, "Rested")).toHaveAttribute("aria-pressed", "true");
  await expect(word(page)).toHaveText("Easy");
  await press(page, "As they are now");
  await expect(dialog(page)).toContainText("Ione is down.");
  await press(page, "Rested");
  await expect(dialog(page)).not.toContainText("Ione is down.");

  await fill(dialog(page), { "Encounter name": "The ford" });
  await press(page, "All encounters", "New encounter");
  await fill(dialog(page), { "Encounter name": "The den" });
  await press(page, "All encounters");
  await expect(dialog(page).locator(".encounter-line > .grow > .name")).toHaveText(["The ford", "The den"]);
});

test("a trap is sprung, and reinforcements and a countdown come with the round", async ({ page }) => {
  await seatParty(page);
  await press(page, "Encounters", "New encounter");
  await press(dialog(page), "Add foes");
  await fill(dialog(page), { Search: "Wolf" });
  await press(dialog(page), "Add: Wolf", "Done", "Change");
  await fill(dialog(page), { "Arrives in round": 2 });
  await unfold(dialog(page), "Notes");
  await unfold(dialog(page), "Traps and hazards");
  await press(dialog(page), "Add trap", "Add countdown");
  await fill(dialog(page), {
    Notes: "The floor is wet.",
    "Trap name": "Darts",
    "Countdown name": "The flood",
    Dice: 30,
  });
  await press(page, /^Run: /);
  await expect(page.getByText("The floor is wet.")).toBeVisible();

  await expect(async () => {
    await press(page, "Spring Darts");
    await press(dialog(page), /^Kessa/, "Roll");
    await expect(page.getByText("Darts still waits")).toBeVisible({ timeout: 1000 });
  }).toPass();
  await page.reload();
  await press(page, /^Apply \d+ to Kessa/, "Roll initiative");
  for (let turn = 0; turn < 4; turn++) await press(page, /^Next turn/);
  await expect(stat(group(page, "Wolf"), "health")).toBeVisible();
  await expect(page.locator(".fight-log")).toContainText("The flood, dice removed");
  await expect(page.locator(".news")).toContainText("Arriving: Wolf");
});

test("an adventure goes to another device as a file, and prints with its treasure", async ({ page, browser }) => {
  await seatParty(page);
  await press(page, "Encounters", "New encounter");
  await prepare(page, "The ford", "Bandit", { Money: 120, Item: "Map" });
  await press(page, "All encounters", "Share The old road");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download file")]);
  await page.evaluate(() => Object.assign(window, { print() {} }));
  await press(page, "Close", "Encounters", "Print The old road");
  await expect(page.locator(".paper")).toContainText("120 in money and Map");

  const other = await browser.newPage();
  await home(other);
  await press(other, "Import");
  await other.locator("input[type=file]").setInputFiles(await download.path());
  await press(other, "Add to my encounters");
  await visit(other, "Table");
  await press(other, "Encounters");
  await expect(button(other, "Run: The ford")).toBeVisible();
});
