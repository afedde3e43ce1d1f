// Weighs what a first visit fetches before its first screen, and fails if it is past the limit.

import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

// What a 1.6 Mbit/s line brings within a first visit of 4.1 s. See docs/performance.md.
const LIMIT_KB = 700;

// The icons for installing and the notices are fetched only when someone asks for them.
const files = readdirSync("dist").filter((file) => !/\.(png|txt)$/.test(file));

/** @param {string[]} names */
function weigh(names) {
  let total = 0;
  for (const file of names) {
    const kilobytes = gzipSync(readFileSync(`dist/${file}`), { level: 9 }).length / 1000;
    total += kilobytes;
    console.log(`${kilobytes.toFixed(1).padStart(7)} kB  ${file}`);
  }
  return total;
}

const later = weigh(files.filter((file) => file.startsWith("later-")));
console.log(`${later.toFixed(1).padStart(7)} kB gzipped after the first screen.\n`);
const total = weigh(files.filter((file) => !file.startsWith("later-")));
console.log(`${total.toFixed(1).padStart(7)} kB gzipped before it. The limit is ${LIMIT_KB} kB.`);
if (total > LIMIT_KB) {
  console.error("The download is past the limit. docs/performance.md says how to find the bytes.");
  process.exit(1);
}
