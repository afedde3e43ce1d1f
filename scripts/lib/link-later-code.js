// Points wasm-bindgen's glue at shell/parts.js for the later code. The splitter's own loader would be a second module
// that fetches by a fixed name, and the single file can have neither.

import { readFileSync, writeFileSync } from "node:fs";

const [from, to] = process.argv.slice(2);
const glue = readFileSync(from, "utf8");
const loader = /import \* as (\w+) from ["']\.\/__wasm_split\.js["'];?/g;
if (glue.match(loader)?.length !== 1) throw new Error("The wasm-bindgen glue is not in the expected form.");

const own = "const $1 = { __wasm_split_load_later: (done, data) => pipsheet.linkLaterCode(wasm, done, data) };";
writeFileSync(to, glue.replace(loader, own));
