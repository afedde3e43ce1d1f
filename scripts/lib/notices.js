// The notices that the licences of the crates in the wasm ask for, from the crates' own files.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** @typedef {{ name: string, version: string, license: string, authors: string[], manifest_path: string }} Crate */

const WASM = "wasm32-unknown-unknown";
/** @param {string[]} args */
const cargo = (...args) => execFileSync("cargo", args, { encoding: "utf8", maxBuffer: 2 ** 26 });

/** @returns {Crate[]} */
function linkedCrates() {
  const tree = cargo("tree", "--workspace", "--target", WASM, "--edges", "normal,no-proc-macro", "--prefix", "none");
  const linked = new Set(tree.split("\n").map((line) => line.split(" ", 2).join(" ")));
  /** @type {{ packages: Crate[] }} */
  const { packages } = JSON.parse(cargo("metadata", "--format-version", "1", "--filter-platform", WASM));
  return packages.filter(({ name, version }) => !name.startsWith("pipsheet") && linked.has(`${name} v${version}`));
}

/** Where a crate offers a choice, the MIT licence is taken. @param {Crate} crate */
function licence(crate) {
  const folder = dirname(crate.manifest_path);
  const files = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && /^(licen[cs]e|copying|notice)/i.test(entry.name))
    .map((entry) => entry.name);
  const mit = crate.license.includes("AND") ? [] : files.filter((file) => /mit/i.test(file));
  const texts = (mit.length ? mit : files).map((file) => readFileSync(join(folder, file), "utf8").trim());
  return (
    texts.join("\n\n").replaceAll("\r", "") ||
    "These crates ship no licence file. The terms are as named, and given in this file."
  );
}

/** @returns {string} */
export function thirdPartyNotices() {
  /** @type {Map<string, string[]>} */
  const users = new Map();
  for (const crate of linkedCrates()) {
    const authors = crate.authors.map((author) => author.replace(/ ?<.*/, "")).join(", ");
    const line = `${crate.name} ${crate.version} (${crate.license})${authors && `, by ${authors}`}`;
    const text = licence(crate);
    users.set(text, [...(users.get(text) ?? []), line]);
  }
  const opening = [
    `Pipsheet (MIT OR Apache-2.0)\n\n${readFileSync("LICENSE-MIT", "utf8").trim()}`,
    "It includes Rust's standard library (MIT OR Apache-2.0, by the Rust Project Contributors) and these crates.",
  ];
  const sections = [...users].map(([text, crates]) => `${crates.join("\n")}\n\n${text}`);
  return `${[...opening, ...sections].join(`\n\n${"=".repeat(80)}\n\n`)}\n`;
}
