import { button, example, face, fill, home, openSheet, press, unfoldAll, visit } from "../support.js";
import { close, dialogs, tab, toggleDock } from "./steps.js";

export async function lucky(page, look) {
  await example(page, "Lucky Number");
  await press(page, /^Talking/, /^Roll /);
  await look("lucky-play");
  await toggleDock(page);
  await look("lucky-roller");
  await dialogs(page, look, [["challenges", "Start a challenge"]]);
  await toggleDock(page);
  await dialogs(page, look, [["lucky-damage", "Damage"]]);
  if (await page.locator(".phone-top").isVisible()) await press(page, /^Purse 3/);
  await dialogs(page, look, [["gain", "Gain or lose Purse"]]);
  await tab(page, "Rewards");
  await dialogs(page, look, [
    ["raise", "Spend experience"],
    ["success", "Spend success points"],
  ]);
  await tab(page, "Fight");
  await dialogs(page, look, [["melee", /^Walking stick/, "Roll it"]]);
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
  await openSheet(page, /^Open Road/);
  await fill(page, { "Top level": 10 });
  await look("game-proposal");
}

export async function luckyFight(page, look) {
  await example(page, "Lucky Number");
  await visit(page, "Table");
  await press(page, "Add to the party", "Add: Odo Fenwick", "Done", "Add foes", "Add: Brawler", "Keep as an NPC");
  await look("lucky-quick-foe");
  await press(page, "Saved", "Add: Brawler");
  await look("lucky-saved-foes");
  await press(page, "Done");
  await fill(page, { "Initiative of Odo Fenwick": 11, "Initiative of Brawler 1": 11, "Initiative of Brawler 2": 3 });
  await press(page, "Roll initiative", /^Walking stick/);
  await face(page, "Brawler 1").click();
  await press(page, "More…", "Real dice");
  await fill(page, { "Faces or total rolled": 11, "The target's": 11 });
  await look("lucky-aiming");
  await press(page, "Other faces", "Record it");
  await look("lucky-clash");
  await press(page, /^Apply/);
  await dialogs(page, look, [
    ["lucky-check", "A check…", /^Sneaking/],
    ["lucky-combatant", "More for Brawler 2", "Change its figures"],
    ["lucky-encounter", "Encounters", "Keep the foes at the table as one", "Change"],
  ]);
  await press(page, "End the fight");
  await look("lucky-reward");
  await press(page, "Party");
  await unfoldAll(page);
  await look("lucky-party");
  await close(page);
  await press(page, "Add foes", "Add: Brawler", "Done", "More for Brawler");
  await page.getByRole("link", { name: "Open the sheet" }).click();
  await page.getByRole("link", { name: "To the table" }).waitFor();
  await look("lucky-foe");
}
