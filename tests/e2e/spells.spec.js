import { readFileSync } from "node:fs";
import {
  acting,
  addFoes,
  button,
  choose,
  dialog,
  expect,
  face,
  field,
  fill,
  group,
  health,
  openSheet,
  PARTY,
  PHONE,
  panel,
  plant,
  press,
  seatParty,
  stat,
  test,
  visit,
} from "./support.js";

const healthOf = async (page, name) => Number(await health(page, name).textContent());

async function buildMage(page) {
  await press(page, "Build a WOIN character");
  await choose(page, "Fantasy", "Sylvan Elf", "bows", "stealth", "running", "Next:");
  await choose(page, "Wizard's Apprentice", "Magical…", "evocation", "healing", "Next:");
  await choose(page, "Mage", "evocation", "healing", "Arcane secret", "fire", "Next:");
  for (const secret of ["person", "ice", "beast"]) await choose(page, "Mage", "Arcane secret", secret, "Next:");
  await press(page, "Surprise me");
  await fill(page, { Name: "Ysolde" });
  await press(page, "Finish");
}

/** The page's own dice are rolled, so a failure is taken back and tried again. */
async function castUntilItWorks(page) {
  await expect(async () => {
    await press(page, /^Roll \d/);
    await page.locator(".strike .verdict").waitFor();
    const hasWorked = await button(page, /^Apply/).isVisible();
    if (!hasWorked) await press(page.locator(".turn-bar"), "Undo");
    expect(hasWorked).toBe(true);
  }).toPass();
  await press(page, /^Apply/);
}

test("a mage is built on a phone, invents a spell in a fight, heals a friend, runs dry and sleeps", async ({
  page,
}) => {
  test.slow();
  await page.setViewportSize(PHONE);
  await plant(page, [{ ...PARTY[0], state: { wounds: 18 } }]);

  await test.step("the builder gives spells", async () => {
    await buildMage(page);
    await press(page, "Fight");
    await expect(button(page, /^Evoke (fire|ice) \dd6 (heat|cold)/)).toBeVisible();
    await expect(button(page, /^Heal (person|beast) heals/)).toBeVisible();
  });

  await test.step("a spell is invented in the acting row", async () => {
    await visit(page, "Table");
    await press(page, "Add to the party", "Add: Ione", "Add: Ysolde", "Done");
    await addFoes(page, "Bandit");
    await press(page, "Roll initiative");
    while ((await acting(page).textContent()) !== "Ysolde") await press(page, /^Next turn/);
    await press(panel(page), "Invent a spell");
    await fill(dialog(page), { Secret: "fire" });
    await press(dialog(page), "Increase Strength", "Increase Range", "Increase Range");
    await expect(stat(page, "spell-mp")).toHaveText("4");
    await expect(dialog(page)).toContainText(/2d6 heat.*% to reach target 14, or a higher ranged defense/);
    await press(dialog(page), "Cast");
    await face(page, "Bandit").click();
    await castUntilItWorks(page);
    await expect(page.locator("main")).toContainText(/Evoke fire.* at Bandit/);
  });

  await test.step("a dying friend is healed", async () => {
    expect(await healthOf(page, "Ione")).toBe(0);
    await press(panel(page), /^Heal (person|beast)/);
    await face(page, "Ione").click();
    await castUntilItWorks(page);
    await expect.poll(() => healthOf(page, "Ione")).toBeGreaterThan(0);
    await press(panel(page), /^Heal (person|beast)/);
    await face(page, "Ione").click();
    await expect(panel(page)).toContainText("Ione has had that today");
  });

  await test.step("the MP run out, and a new day brings them back", async () => {
    await openSheet(page, "Ysolde");
    await press(page, "Fight", /^Evoke (fire|ice) \dd6/);
    const dock = page.locator(".dock");
    const points = group(page, "Power points");
    const withTheWand = () => page.locator("main .stepper").allTextContents();
    while (!/(is|are) left/.test(await dock.textContent())) {
      const before = await withTheWand();
      await press(dock, /^Roll \d/);
      await expect.poll(withTheWand).not.toEqual(before);
      await press(page, /^Evoke (fire|ice) \dd6/);
    }
    await press(page, "More", "New day", "Fight");
    await expect(points).toContainText(/(\d+) of \1 MP/);
    await expect(dock).not.toContainText(/(is|are) left/);
  });
});

test("a 3d6 fire bolt at 30 feet takes at most 10 taps from the sheet, and can be kept", async ({ page }) => {
  const exploits = [{ name: "Arcane secret", secrets: ["fire"] }];
  await page.setViewportSize(PHONE);
  await plant(page, [{ ...PARTY[0], attributes: { ...PARTY[0].attributes, MAG: 6 }, exploits }]);
  await openSheet(page, "Ione");
  const design = ["Invent a spell", "Increase Strength", "Increase Strength", "Increase Range", "Increase Range"];
  await press(page, "Fight", ...design, "Cast");
  await expect(button(page, /^Evoke fire 3d6 heat, target 16, 30 ft, 6 MP/)).toHaveAttribute("aria-pressed", "true");
  await expect(page.locator(".dock")).toContainText("against 16");
  await press(page, /^Roll 3d6/);
  await expect(page.locator("main")).toContainText("12 of 18 MP");

  await press(page, ...design, "Increase Range");
  await expect(dialog(page)).toContainText("MAG 6 allows 6 at most");
  await expect(button(page, "Cast")).toBeDisabled();
  await expect(field(page, "Name")).toHaveValue("Evoke fire");
  await fill(page, { Name: "Sunlance" });
  await press(page, "Decrease Range", "Keep");
  await page.reload();
  await press(page, "Fight");
  await expect(button(page, /^Sunlance 3d6 heat/)).toBeVisible();
});

test("an alchemist's potion heals a friend at the table, once a day", async ({ page }) => {
  const { exploits } = JSON.parse(readFileSync("packs/characters.json", "utf8"));
  const { name, actions } = exploits.find(({ key }) => key === "fantasy/alchemist/healing-potion");
  await seatParty(page, [
    { ...PARTY[0], state: { wounds: 15 } },
    { ...PARTY[1], exploits: [{ name, actions }] },
  ]);
  await addFoes(page, "Bandit");
  await fill(page, { "Initiative of Kessa": 90 });
  await press(page, "Roll initiative");
  await press(panel(page), /^Healing potion/);
  await face(page, "Ione").click();
  await press(page, "Roll 2d6", /^Apply/);
  await expect.poll(() => healthOf(page, "Ione")).toBeGreaterThan(4);
  await press(panel(page), /^Healing potion/);
  await face(page, "Ione").click();
  await expect(panel(page)).toContainText("Ione has had that today");
});
