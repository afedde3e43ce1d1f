import { button, example, fill, home, press } from "../support.js";
import { dialogs, toggleDock, unfoldAll } from "./steps.js";

export async function lucky(page, look) {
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
