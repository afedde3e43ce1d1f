import { button, choose, dialog, example, fill, home, openShare, PHONE, press, unfoldAll } from "../support.js";
import { close, dialogs, tab, toggleDock } from "./steps.js";

async function switchRealDice(page) {
  await toggleDock(page);
  await press(page.locator(".dock"), "More", "Real dice", "More");
  await toggleDock(page);
}

export async function woinPlay(page, look) {
  await example(page);
  await press(page, /^AGI/, /^thievery/, /^Roll /);
  await look("woin-play");
  await toggleDock(page);
  await press(page.locator(".dock"), "Increase Luck dice", "More", "Real dice");
  await look("woin-roller");
  await fill(page, { "Total rolled": 30 });
  await press(page, "Three sixes", /^Rolled /);
  await look("woin-critical");
  await fill(page, { "Total rolled": 5 });
  await press(page, /^Rolled /);
  await look("woin-failure");
  await press(page.locator(".dock"), "Real dice", "More");
  await toggleDock(page);
  await tab(page, "Fight");
  await press(page, /^Signal pistol/);
  await toggleDock(page);
  await fill(page, { Defense: 14 });
  await press(page, /^Roll /);
  await look("woin-attack");
  await dialogs(page, look, [["log", "Full log"]]);
  await toggleDock(page);
  await dialogs(page, look, [
    ["explain", /explain Melee defense/],
    ["explain-health", /explain Health$/],
    ["explain-soak", /explain SOAK$/, "Add protection"],
    ["luck", /^Other uses of Luck|its uses$/],
    ["heal", "Heal"],
    ["menu", "More actions"],
    ["history", "More actions", "History"],
  ]);
  await openShare(page);
  await look("share");
  await close(page);
  await press(page, "Add a condition");
  await look("conditions");
  await press(page, /^Dazed/);
  await dialogs(page, look, [["condition", "Dazed", "Add effect"]]);
  await press(page, "Add a condition", /^Grabbed/, /^Escape escapes/);
  await dialogs(page, look, [
    ["rule", /^The rule of Escape/],
    ["grab", "Restrained"],
  ]);
  await press(page, "Add a condition", /^Bleeding/);
  await switchRealDice(page);
  await dialogs(page, look, [["real-bleeding", "Take 1d6: Bleeding"]]);
  await switchRealDice(page);
  await press(page, "Damage");
  await fill(page, { Amount: "9d6+20", Type: "blunt", "Critical hit": true });
  await press(page, "Roll damage");
  await look("damage");
  await press(page, "Apply damage");
  await dialogs(page, look, [["dying", /^Dying/]]);
}

export async function woinParts(page, look) {
  await example(page);
  await press(page, "Edit");
  await fill(page, { MAG: 6, Charges: 3 });
  await press(page, "Add spell");
  await fill(page, { "Magical skill": "healing", Against: "Vital defense" });
  await press(page, "Add enhancement", "Reorder item rows");
  await look("spell");
  await press(page, "Play");
  await page.setViewportSize({ width: 820, height: 1180 });
  await press(page, "Invent a spell");
  await fill(dialog(page), { Skill: "enchantment", "Another effect": "Discerning" });
  await look("spell-designer");
  await close(page);
  for (const pocket of ["Gear", "Life path", "Notes", "Stats"]) {
    await page.setViewportSize({ width: 820, height: 1180 });
    await press(page, pocket);
    await look(`woin-${pocket}`);
  }
  for (const name of ["Fight", "Gear", "Exploits", "More"]) {
    await page.setViewportSize(PHONE);
    await press(page.locator(".phone-top"), name);
    await look(`phone-${name}`);
  }
  await page.setViewportSize(PHONE);
  await press(page.locator(".phone-top"), "Gear");
  await press(page, "More for Signal pistol");
  await button(page, "Sell").waitFor();
  await unfoldAll(page);
  await look("item");
  await close(page);
}

export async function woinEdit(page, look) {
  await home(page);
  await look("welcome");
  await press(page, "New WOIN character");
  await look("woin-new");
  await example(page);
  await press(page, "Edit");
  await look("woin-edit");
  await dialogs(page, look, [["steps", "Take a step entered before"]]);
  await press(page, "Add exploit");
  await button(page, "Add action").last().click();
  await button(page, /^An attack/).waitFor();
  await look("action-shapes");
  await press(page, /^An attack/);
  await look("action");
  await fill(dialog(page), { Outcome: "Give an effect for a time", Amount: "lots" });
  await unfoldAll(page);
  await look("action-unfolded");
  await close(page);
  await unfoldAll(page);
  await look("woin-edit-unfolded");
}

export async function builder(page, look) {
  await home(page);
  await press(page, "Build a WOIN character");
  await button(page, /^Fantasy/).waitFor();
  await look("build-setting");
  await choose(page, "Fantasy");
  await look("build-heritages");
  await choose(page, "Human", "STR", "Next:", "Noble", "Universal…", "Achilles heel");
  await look("build-origin");
  await press(page, "Surprise me");
  await look("build-name");
  for (const stop of ["gear", "trait", "exploits"]) {
    await press(page, "Back");
    await look(`build-${stop}`);
  }
  if (await button(page, /^Step \d/).isVisible()) {
    await dialogs(page, look, [["build-steps", /^Step \d/]]);
    await press(page, "The sheet so far");
    await look("build-so-far");
  }
}

export async function pickers(page, look) {
  await example(page);
  await press(page, "Edit");
  for (const [name, ...buttons] of [
    ["advance-grade", "Gain a grade", "Pay in years", /^Archer Fantasy/],
    ["advance-attribute", "Spend XP", "Attribute"],
    ["pick-skill", "Choose a skill", /^law/],
    ["pick-exploit", "Choose an exploit", /^Fleet/],
    ["pick-step", "Choose a step", "Heritage"],
    ["shop", "Shop", "Armor"],
  ]) {
    await press(page, buttons[0]);
    await press(dialog(page), ...buttons.slice(1));
    await look(name);
    await close(page);
  }
}

export async function compendium(page, look) {
  await example(page);
  await page.goto("./#/compendium?q=vampire");
  await page.getByRole("link", { name: /^Vampire Spawn/ }).waitFor();
  await look("compendium");
  for (const [kind, key] of [
    ["creature", "creature/undead/vampire-spawn"],
    ["career", "fantasy/musketeer"],
  ]) {
    await page.goto(`./#/compendium?kind=${kind}&entry=${key}`);
    await look(`compendium-${kind}`);
  }
  await dialogs(page, look, [["add-entry", "Add to a character"]]);
  await press(page, "Copy to a pack");
  await look("copy-entry");
  await press(page, "A new pack", /^Musketeer/);
  await look("pack-career");
  for (const kind of ["heritage", "exploit", "weapon", "armor", "creature"]) {
    await press(page, "Done", `New ${kind}`);
    if (kind === "exploit") await press(page, "Add perk", "Add skill", "Add choice", "Add prerequisite");
    await look(`pack-${kind}`);
  }
  await press(page, "Done");
  await look("pack");
  await dialogs(page, look, [["find-entry", "From a copy…"]]);
}
