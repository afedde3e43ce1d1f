// Makes release/pipsheet-site.zip and release/pipsheet.html from dist/.

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { zipSync } from "fflate";
import { withPolicy } from "./policy.js";

const files = Object.fromEntries(readdirSync("dist").map((file) => [file, readFileSync(`dist/${file}`)]));

/** @param {RegExp} name */
function find(name) {
  const found = Object.keys(files).find((file) => name.test(file));
  if (!found) throw new Error(`dist/ has no file like ${name}.`);
  return files[found];
}

/** A page on disk can fetch nothing, so the wasm, its glue and the later parts go inside it. */
function singleFile() {
  const glue = find(/^pipsheet-app.*\.js$/).toString();
  const start = glue.match(/([\w$]+) as default/)?.[1];
  if (!start || /<\/script/i.test(glue)) throw new Error("The wasm-bindgen glue is not in the expected form.");
  const wasm = `Uint8Array.from(atob("${find(/^pipsheet-app.*\.wasm$/).toString("base64")}"), (letter) => letter.charCodeAt(0))`;
  const loader = `<script type="module">${glue}\n;await ${start}({ module_or_path: ${wasm} });</script>`;
  const icon = `<link rel="icon" href="data:image/svg+xml;base64,${files["icon.svg"].toString("base64")}">`;
  const page = files["index.html"]
    .toString()
    .replace(/<meta http-equiv="Content-Security-Policy"[^>]*>|<link (?![^>]*pipsheet-part)[^>]*>/g, "")
    .replace(/href="?(later-[\w.-]+)"?/g, (_, file) => `href="data:;base64,${files[file].toString("base64")}"`)
    .replace(/<script type="?module"?[^>]*>[\s\S]*?<\/script>/, () => icon + loader);
  return `${withPolicy(page, "")}\n<!--\n${files["third-party-notices.txt"].toString().replaceAll("--", "- -")}-->\n`;
}

mkdirSync("release", { recursive: true });
writeFileSync("release/pipsheet-site.zip", zipSync(files, { level: 9 }));
writeFileSync("release/pipsheet.html", singleFile());
console.log("Made release/pipsheet-site.zip and release/pipsheet.html");
