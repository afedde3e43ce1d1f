import {
  button,
  dialog,
  example,
  face,
  field,
  fill,
  fixture,
  group,
  home,
  PHONE,
  press,
  shareLink,
  unfoldAll,
  visit,
} from "../support.js";
import { close, dialogs, tab } from "./steps.js";

/** On a phone a new check opens over the page. */
async function closeIfOpen(page) {
  if (page.viewportSize().width === PHONE.width) await close(page);
}

export async function table(page, look) {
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
  await press(page, /^Contest/);
  await press(page.viewportSize().width === PHONE.width ? dialog(page) : page, "Roll it");
  await closeIfOpen(page);
  await look("table");
  await press(page, "New Lucky Number challenge", /^Free-for-all/);
  await closeIfOpen(page);
  await press(page, "New WOIN check", /^Group check/);
  await closeIfOpen(page);
  await unfoldAll(page);
  await look("table-unfolded");
  await dialogs(page, look, [
    ["house-rules", "More actions", "House rules"],
    ["tables", "More actions", "Name or change tables"],
    ["encounter", "Encounters", "Keep the foes at the table as one"],
    ["encounters", "Encounters"],
    ["combatant", "More for FERRY GUARD 1", "Change its figures"],
  ]);
  await press(page, "More for FERRY GUARD 1", "Change its figures");
  await button(page, "Add action").last().click();
  await press(page, /^A rider/);
  await look("combatant-action");
  await close(page);
}

export async function evening(page, look) {
  await example(page);
  await visit(page, "Table");
  await press(page, "Add to the party", "Add: Ione Tarrow", "Done", "Encounters", "New encounter", "Suggest foes");
  await button(page, "Suggest others").waitFor();
  await look("suggestions");
  await press(dialog(page), "Bestiary");
  await fill(dialog(page), { Search: "Bandit" });
  await press(dialog(page), /^Stat block of Bandit:/, "Add: Bandit");
  await look("stat-block");
  await press(page, "Done");
  await fill(dialog(page), { "Encounter name": "The ford", Adventure: "The old road" });
  await page.locator(".forecast[aria-busy=false]").waitFor();
  await unfoldAll(page);
  await press(dialog(page), "Add item", "Add trap", "Add countdown");
  await fill(dialog(page), { Notes: "They want the horses.", Money: 30, Item: "Longbow", "Trap name": "A snare" });
  await look("encounter-in-full");
  await press(page, "All encounters");
  await look("adventure");
  await press(page, "Share The old road");
  await look("share-adventure");
  await close(page);
  await press(page, "Encounters", "Run: The ford", "Roll initiative");
  await look("prepared-fight");
  await dialogs(page, look, [["trap", "Spring A snare", /^Ione Tarrow \d/]]);
  await press(group(page, "Bandit"), "Damage");
  await fill(page, { Amount: 40 });
  await press(page, "Apply damage", "End the fight");
  await button(page, /as forecast/).waitFor();
  await unfoldAll(page);
  await look("spoils");
  await press(page, "Party");
  await unfoldAll(page);
  await look("party-view");
  await close(page);
}

export async function fight(page, look) {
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
  await press(page, "Ambush…", "By the foes");
  await look("ambush");
  await press(page, "Grant it with no roll", "Other actions", "Dual-wield");
  await look("ambush-turn");
  await press(page, /^Next turn/, /^Next turn/, "More for FERRY GUARD 1", "Add a condition", /^Bleeding/, /^Boathook/);
  await face(page, "Ione Tarrow").click();
  await press(page, "Trip");
  await look("maneuver");
  await press(page, "Trip", "More…", "Real dice", "Three sixes");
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

export async function handingOver(page, look) {
  await example(page);
  const link = await shareLink(page);
  await dialogs(page, look, [["private-notes", "More actions", "Private notes"]]);
  await home(page);
  await press(page, "Scan");
  await dialog(page).getByText("Choose a photo of the code").waitFor();
  await look("scan");
  await close(page);
  await visit(page, "Table");
  await press(page, "Scan");
  await fill(page, { Paste: link });
  await dialog(page).getByText("is seated").first().waitFor();
  await look("scan-party");
  await press(page, "Done");
  await dialogs(page, look, [["hand-back", "Hand back"]]);
  await home(page);
  await press(page, "Import");
  const [ione] = (await page.evaluate(() => Object.values(localStorage)))
    .filter((text) => text.includes('"kind":"woin-character"'))
    .map((text) => JSON.parse(text));
  await fill(page, { Paste: JSON.stringify({ ...ione, data: { ...ione.data, money: 7, state: { wounds: 4 } } }) });
  await button(page, "Update").waitFor();
  await look("clashes");
  await close(page);
}
