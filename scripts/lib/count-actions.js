// Sorts each exploit, ability and weapon trait by how much of it the app applies, and prints a Markdown table.

import { readFileSync } from "node:fs";

/** @typedef {{ when?: string, outcomes?: object[], by_hand?: string }} Action */
/** @typedef {{ kind?: string, actions?: Action[], by_hand?: string, for_vehicles?: boolean }} Entry */

const COLUMNS = ["Acts", "Acts in part", "By hand", "Story or vehicle"];

const KINDS = {
  "Universal exploits": ["universal"],
  "Career exploits": ["career"],
  "Origin exploits": ["origin"],
  "Heritage exploits": ["heritage"],
  Traits: ["trait"],
  "Age exploits": ["young", "old"],
  "Psionic powers": ["psionic"],
  "Chi stances": ["stance"],
  Mutations: ["major-mutation", "minor-mutation"],
  "Android modifications": ["modification"],
  Curses: ["curse"],
};

const CHANGES_A_SHEET = ["perks", "skills", "secrets", "asks", "guards"];
const ROLLS = ["attack", "check"];
/** A cost in dice is not among them: it only spends. */
const CHANGES_AN_ATTACK = ["takes", "attribute", "reach", "targets", "makes", "dice_each_time", "once_a_round"];

/** @param {string} path */
const read = (path) => JSON.parse(readFileSync(path, "utf8"));

/** @param {object} thing @param {string[]} fields */
const hasAny = (thing, fields) => fields.some((field) => field in thing);

/** @param {Action} action */
function doesSomething(action) {
  const isRider = action.when === "attacking" || action.when === "every-attack";
  return hasAny(action, ["outcomes", ...ROLLS]) || (isRider && hasAny(action, CHANGES_AN_ATTACK));
}

/** @param {Entry} entry @param {string} ifBlank */
function columnOf(entry, ifBlank) {
  if (entry.for_vehicles) return "Story or vehicle";
  const actions = entry.actions ?? [];
  const isLeftOver = [entry, ...actions].some((it) => it.by_hand);
  if (hasAny(entry, CHANGES_A_SHEET) || actions.some(doesSomething)) return isLeftOver ? "Acts in part" : "Acts";
  return isLeftOver || actions.length > 0 ? "By hand" : ifBlank;
}

/** @param {(string | number)[]} cells */
const print = (cells) => console.log(`| ${cells.join(" | ")} |`);

/** @param {string} title @param {Entry[]} entries */
function printRow(title, entries, ifBlank = "Story or vehicle") {
  const columns = entries.map((entry) => columnOf(entry, ifBlank));
  print([title, entries.length, ...COLUMNS.map((column) => columns.filter((it) => it === column).length)]);
}

/** @type {Entry[]} */
const exploits = read("packs/characters.json").exploits;
/** @type {{ sheet: { exploits?: Entry[] } }[]} */
const creatures = read("packs/creatures.json").creatures;
const abilities = creatures.flatMap(({ sheet }) => sheet.exploits ?? []);

print(["What", "In all", ...COLUMNS]);
console.log(`|---|${"--:|".repeat(COLUMNS.length + 1)}`);
for (const [title, kinds] of Object.entries(KINDS)) {
  const ofKind = exploits.filter(({ kind = "universal" }) => kinds.includes(kind));
  printRow(title, ofKind);
}
printRow("All exploits", exploits);
printRow("Creature abilities", abilities);
printRow("Weapon traits", read("src/woin/character/action/common.json").weapon_traits, "By hand");
