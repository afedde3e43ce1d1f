// Weighs a first visit, and fails if it is 5% past the figure in docs/performance.md.

import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

// The icons for installing and the notices are fetched only when someone asks for them.
const files = readdirSync("dist").filter((file) => !/\.(png|txt)$/.test(file));
// The service worker fetches its own copy of each file that has no hash in its name.
const times = (/** @type {string} */ file) => (/-[0-9a-f]{8,}|service-worker/.test(file) ? 1 : 2);

let total = 0;
for (const file of files) {
  const kilobytes = gzipSync(readFileSync(`dist/${file}`), { level: 9 }).length / 1000;
  total += kilobytes * times(file);
  console.log(`${kilobytes.toFixed(1).padStart(7)} kB x${times(file)}  ${file}`);
}

const recorded = Number(readFileSync("docs/performance.md", "utf8").match(/^\| Download\b[^|]*\| (\d+) kB/m)?.[1]);
console.log(`${total.toFixed(1).padStart(7)} kB gzipped in all. The recorded figure is ${recorded} kB.`);
if (!(total <= recorded * 1.05)) {
  console.error("The download is over 5% past the recorded figure. Shrink it, or record the new one with the reason.");
  process.exit(1);
}
