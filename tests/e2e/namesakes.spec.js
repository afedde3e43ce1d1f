import { choose, expect, fill, home, importFile, press, stat, test } from "./support.js";

const rows = (page, name) => page.locator(".offer").filter({ has: page.locator(".name", { hasText: name }) });

function packFile(lastDigits, data) {
  const record = { format: 2, kind: "woin-pack", id: `5eed0000-0000-4000-8000-0000000000${lastDigits}`, data };
  return JSON.stringify({ app: "pipsheet", format: 2, records: [record] });
}

async function startBuilding(page) {
  await home(page);
  await press(page, "Build a WOIN character");
  await choose(page, "All settings");
}

test("entries that share a name, in packs whose ids are nearly the same, are each their own", async ({ page }) => {
  const career = (AGI) => ({ kind: "career", name: "Ratter", years: 4, increases: { AGI }, skills: ["stealth"] });
  const heritage = { kind: "heritage", name: "Ratter", skills: ["any"] };
  const marches = { name: "Marches", steps: [heritage, career(1)], exploits: [{ name: "Ratter" }] };
  await importFile(page, packFile("aa", marches));
  await importFile(page, packFile("ab", { name: "Fens", steps: [career(2)] }));

  await startBuilding(page);
  await press(page, /^Career 1/);
  await fill(page, { Search: "ratter" });
  for (const [pack, increase] of [
    ["Marches", "+1 AGI"],
    ["Fens", "+2 AGI"],
  ]) {
    await choose(page, `Ratter ${pack}`);
    await expect(page.locator(".chosen-step .step-head")).toContainText(increase);
    await expect(page.locator(".chosen-step")).toContainText("stealth");
  }
});

test("the shop sells things that share a name as different things", async ({ page }) => {
  const backpack = { name: "Backpack", cost: 50, perks: [{ on: "carry", amount: 40 }] };
  const sword = { kind: "weapon", name: "Longsword", cost: 20, damage_dice: 5 };
  await importFile(page, packFile("aa", { name: "Marches", items: [backpack, sword] }));
  await startBuilding(page);
  await press(page, /^Gear/);
  await fill(page, { "Money rolled": 20 });

  for (const [Search, name, figures, left] of [
    ["ringmail", "Ringmail", "light armor", 350],
    ["ringmail", "Ringmail", "barding", 280],
    ["longsword", "Longsword", "3d6+2 slashing", 265],
    ["longsword", "Longsword", "Marches", 245],
    ["backpack", "Backpack", "equipment, 2 lb", 241],
    ["backpack", "Backpack", "Marches", 191],
  ]) {
    await fill(page, { Search });
    await rows(page, new RegExp(`^${name} $`))
      .filter({ hasText: figures })
      .click();
    await expect(stat(page, "money-left")).toHaveText(`${left} credits left`);
  }
  await expect(stat(page, "carry")).toHaveText("100");
});
