// Every screen and dialog, for the checks that apply to all of them. `look` is called at each stop.

import {
  button,
  choose,
  dialog,
  example,
  face,
  field,
  fill,
  fixture,
  group,
  home,
  openShare,
  openSheet,
  PHONE,
  press,
  shareLink,
  unfold,
  visit,
} from "./support.js";

const close = (page) => press(dialog(page), "Close");

/** On a narrow screen the roller's options are behind its handle. */
async function toggleDock(page) {
  if (await button(page, /^Dice options/).isVisible()) await press(page, /^Dice options/);
}

/** A phone has a sheet's parts in tabs. */
async function tab(page, name) {
  if (await page.locator(".phone-top").isVisible()) await press(page.locator(".phone-top"), name);
}

async function unfoldAll(page) {
  await page.locator("details").evaluateAll((all) => {
    for (const details of all) details.open = true;
  });
}

async function dialogs(page, look, stops) {
  for (const [name, ...buttons] of stops) {
    await press(page, ...buttons);
    await look(name);
    await close(page);
  }
}

async function woinPlay(page, look) {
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
  await press(page, "Damage");
  await fill(page, { Amount: "9d6+20", Type: "blunt", "Critical hit": true });
  await press(page, "Roll damage");
  await look("damage");
  await press(page, "Apply damage");
  await dialogs(page, look, [["dying", /^Dying/]]);
}

async function woinParts(page, look) {
  await example(page);
  await press(page, "Edit");
  await fill(page, { MAG: 6, Charges: 3 });
  await press(page, "Add spell");
  await fill(page, { "Magical skill": "healing", Against: "Vital defense" });
  await press(page, "Choose an enhancement");
  await look("enhancements");
  await press(page, /^Cure Wounds/, "Reorder item rows");
  await look("spell");
  await press(page, "Play");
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
}

async function woinEdit(page, look) {
  await home(page);
  await look("welcome");
  await press(page, "New WOIN character");
  await look("woin-new");
  await example(page);
  await press(page, "Edit");
  await look("woin-edit");
  await dialogs(page, look, [["steps", "Take a step entered before"]]);
  await unfoldAll(page);
  await look("woin-edit-unfolded");
}

async function builder(page, look) {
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

async function pickers(page, look) {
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

async function compendium(page, look) {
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

async function lucky(page, look) {
  await example(page, "Lucky Number");
  await press(page, /^Talking/, /^Roll /);
  await look("lucky-play");
  await toggleDock(page);
  await look("lucky-roller");
  await dialogs(page, look, [["challenges", "Start a challenge"]]);
  await toggleDock(page);
  await dialogs(page, look, [
    ["lucky-damage", "Damage"],
    ["raise", "Spend experience"],
    ["success", "Spend success points"],
    ["melee", /^Walking stick/, "Roll it"],
  ]);
  await press(page, "Edit");
  await look("lucky-edit");
  await press(page, "New organisation");
  await fill(page, { "Aspect name": "Carts", Name: "The Tinkers' Round" });
  await look("organisation-edit");
  await press(page, "Play");
  await look("organisation");
  await home(page);
  await press(page, "New game");
  await look("new-game");
  await press(page, /^Start from The Quiet House/);
  await button(page, "Make a character").waitFor();
  await look("game");
  await unfoldAll(page);
  await look("game-unfolded");
  await press(page, "Make a character", "Play");
  await look("lucky-focus");
}

async function table(page, look) {
  await home(page);
  await visit(page, "Table");
  await look("table-empty");
  await example(page);
  await example(page, "Lucky Number");
  await home(page);
  await press(page, "Import");
  await fill(page, { Paste: fixture("imports/one-stat-a-line.txt") });
  await press(page, "Add to my characters");
  await visit(page, "Table");
  await press(page, "Add to the party", "Add: Ione Tarrow", "Add: Odo Fenwick");
  await look("party");
  await press(page, "Done", "Add foes", "Add: FERRY GUARD", "Add: FERRY GUARD");
  await look("foes");
  await press(page, "Quick foe", "Enormous", "Add: Enormous brute");
  await look("quick-foe");
  await press(page, "Done", "Add countdown");
  await fill(page, { "Countdown name": "The tide comes in" });
  await press(page, "Roll a turn", "New WOIN check");
  await look("new-check");
  await press(page, /^Contest/, "Roll it");
  await look("table");
  await press(page, "New Lucky Number challenge", /^Free-for-all/, "New WOIN check", /^Group check/);
  await unfoldAll(page);
  await look("table-unfolded");
  await dialogs(page, look, [
    ["house-rules", "More actions", "House rules"],
    ["tables", "More actions", "Name or change tables"],
    ["encounter", "Encounters", "Keep the foes at the table as one"],
    ["encounters", "Encounters"],
    ["combatant", "More for FERRY GUARD 1", "Change its figures"],
  ]);
}

async function fight(page, look) {
  await home(page);
  await press(page, "Import");
  await fill(page, { Paste: fixture("imports/one-stat-a-line.txt") });
  await press(page, "Add to my characters", "Move FERRY GUARD to a folder");
  await look("folder");
  await close(page);
  await example(page);
  await visit(page, "Table");
  await press(page, "Add to the party", "Add: Ione Tarrow", "Done");
  await press(page, "Add foes", "Add: FERRY GUARD", "Add: FERRY GUARD", "Done");
  await fill(page, { "Initiative of FERRY GUARD 1": 50 });
  await press(page, "Roll initiative", "More for FERRY GUARD 1", "Add a condition", /^Bleeding/, /^Boathook/);
  await face(page, "Ione Tarrow").click();
  await press(page, "More…", "Real dice", "Three sixes");
  await field(page, "Total rolled").fill("22");
  await look("aiming");
  await press(page, "Record 22");
  await look("critical");
  await press(page, /^Apply/);
  await dialogs(page, look, [
    ["delay", "Delay"],
    ["own-check", "A check…", /^AGI/],
    ["checks", "Checks"],
    ["countdowns", "Countdowns", "Add countdown"],
    ["fight-log", "Full log"],
  ]);
  await press(group(page, "FERRY GUARD 2"), "Damage");
  await fill(page, { Amount: 40 });
  await press(page, "Apply damage");
  await look("defeated");
  await press(page, "End the fight");
  await look("xp");
  await press(page.locator(".turn-bar"), "Undo");
  await page.getByRole("link", { name: "FERRY GUARD 1" }).click();
  await page.getByRole("link", { name: "To the table" }).waitFor();
  await tab(page, "Fight");
  await button(page, /^Boathook/).waitFor();
  await look("copy");
}

async function pages(page, look) {
  await example(page, "Lucky Number");
  await example(page);
  const link = await shareLink(page);
  await press(page, "Edit");
  await fill(page, { STR: 9 });
  await page.goto(link);
  await button(page, "Add to my characters").waitFor();
  await look("shared");
  await home(page);
  await press(page, "Duplicate Ione Tarrow", "Delete Ione Tarrow (copy)");
  await page.evaluate(() => localStorage.setItem("pipsheet:record:cut", '{"for'));
  await page.reload();
  await unfold(page, "Trash");
  await look("home");
  await dialogs(page, look, [["backup", "Back up everything"]]);
  await press(page, "Import");
  await fill(page, { Paste: fixture("imports/older-three-defenses.txt") });
  await look("import");
  await close(page);
  await visit(page, "Dice");
  await press(page, /^Roll /);
  await look("dice");
  await fill(page, { Dice: "3d6+x" });
  await look("dice-fault");
  await press(page, "Lucky Number", "Increase Shift", /^Roll /);
  await look("dice-lucky");
  await visit(page, "Rules");
  await look("rules");
  await press(page, "Lucky Number");
  await look("rules-lucky");
  await visit(page, "Settings");
  await look("settings");
  await visit(page, "About");
  await look("about");
  await openSheet(page, "Ione Tarrow");
  await page.goto("./#/nowhere");
  await look("not-found");
}

export const tours = { woinPlay, woinParts, woinEdit, builder, pickers, compendium, lucky, table, fight, pages };
