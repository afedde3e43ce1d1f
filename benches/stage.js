// What the browser benchmark stores.

import { readFileSync } from "node:fs";

const { records } = JSON.parse(readFileSync("tests/fixtures/format-1/backup.json", "utf8"));
const { data, portrait } = records.find((/** @type {{ kind: string }} */ record) => record.kind === "woin-character");

/** @param {number} index */
export const sheetId = (index) => `be9c0000-0000-4000-8000-${String(index).padStart(12, "0")}`;

/** @param {number} index @param {object} changes @returns {[string, string]} */
function stored(index, changes) {
  const sheet = { ...data, name: `Traveller ${index}`, state: {}, ...changes };
  const envelope = { format: 1, id: sheetId(index), kind: "woin-character", modified: Date.now() - index, revision: 1 };
  return [`pipsheet:record:${envelope.id}`, JSON.stringify({ ...envelope, data: sheet })];
}

/** @param {number} count @returns {Record<string, string>} */
export const party = (count) => Object.fromEntries(Array.from({ length: count }, (_, index) => stored(index, {})));

const blank = Object.fromEntries(Object.keys(data).map((field) => [field, undefined]));

/** @returns {Record<string, string>} */
export function mage() {
  const sheet = { name: "Ysolde", grade: 5, attributes: { MAG: 10 }, skills: [{ name: "evocation", ranks: 3 }] };
  return Object.fromEntries([stored(0, { ...blank, ...sheet })]);
}

/** Four fighters of grade 5. @returns {Record<string, string>} */
export function players() {
  const sheet = {
    grade: 5,
    health: 24,
    attributes: { STR: 6, AGI: 10, END: 6, INT: 5, WIL: 4, LUC: 3 },
    skills: [{ name: "dodging", ranks: 3 }],
    armor: { kind: "light", soak: 5 },
    weapons: [{ name: "Sword", damage_dice: 2, damage_type: "slashing" }],
  };
  return Object.fromEntries(
    [0, 1, 2, 3].map((index) => stored(index, { ...blank, ...sheet, name: `Player ${index}` })),
  );
}

/** A table with this many encounters, each of another creature. @param {number} count @returns {Record<string, string>} */
export function preparedTable(count) {
  /** @type {{ sheet: object }[]} */
  const creatures = JSON.parse(readFileSync("packs/creatures.json", "utf8")).creatures.slice(0, count);
  const originals = creatures.map(({ sheet }, n) => ({ id: n + 1, sheet: { woin: sheet } }));
  const encounters = originals.map(({ id }) => ({
    id,
    name: `Room ${id}`,
    groups: [{ id: 1, count: 3, foe: { original: id } }],
  }));
  const record = { format: 3, id: sheetId(99), kind: "table", modified: Date.now(), data: { encounters, originals } };
  return { [`pipsheet:record:${record.id}`]: JSON.stringify(record) };
}

/** @returns {Record<string, string>} */
export function heavySheet() {
  const skills = Array.from({ length: 60 }, (_, n) => ({ id: n + 1, name: `skill ${n}`, ranks: 1 + (n % 6) }));
  const gear = Array.from({ length: 200 }, (_, n) => ({ id: n + 1, name: `item ${n}`, quantity: 1, weight: 0.5 }));
  // Padded to the size of a real photograph. A decoder ignores what follows a JPEG's end.
  const padded = portrait.replace(/=+$/, "").padEnd(19_999, "A");
  return Object.fromEntries([stored(0, { skills, gear }), [`pipsheet:portrait:${sheetId(0)}`, padded]]);
}

/** A Lucky Number game with this many skills, and a character who plays it.
 * @param {number} count @returns {Record<string, string>} */
export function luckyGame(count) {
  const skills = Array.from({ length: count }, (_, n) => ({ id: n + 1, name: `skill ${n}` }));
  const ratings = Object.fromEntries(skills.map(({ id }) => [id, { bought: 1 }]));
  const records = [
    { id: sheetId(0), kind: "lucky-game", data: { name: "Vast", uses: "skills", skills } },
    { id: sheetId(1), kind: "lucky-character", data: { name: "Pell", game: sheetId(0), ratings } },
  ];
  return Object.fromEntries(records.map((it) => [`pipsheet:record:${it.id}`, JSON.stringify({ format: 1, ...it })]));
}

/** A built-in pack with each entry ten times over. @param {Record<string, unknown>} pack */
export function tenfold(pack) {
  /** @param {{ key?: string }} entry @param {number} copy */
  const rekeyed = (entry, copy) => (copy > 0 && entry.key ? { ...entry, key: `${entry.key}-${copy}` } : entry);
  /** @param {unknown} value */
  const grown = (value) =>
    Array.isArray(value) ? Array.from({ length: 10 }, (_, copy) => value.map((it) => rekeyed(it, copy))).flat() : value;
  return Object.fromEntries(Object.entries(pack).map(([name, value]) => [name, grown(value)]));
}
