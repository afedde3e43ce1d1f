// Trunk's post-build hook: adds the Content-Security-Policy, the build's name, the worker's files and the notices.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { thirdPartyNotices } from "./notices.js";
import { sha256, withPolicy } from "./policy.js";

const site = process.env.TRUNK_STAGING_DIR ?? "dist";
/** @param {string} file */
const read = (file) => readFileSync(join(site, file));

// The system fetches the large icons itself when the app is installed.
const files = readdirSync(site).filter((file) => !/service-worker|\.png$|\.txt$/.test(file));
const everything = Buffer.concat([...files.sort(), "service-worker.js"].map(read));
const name = Buffer.from(sha256(everything).slice("sha256-".length), "base64").toString("hex").slice(0, 10);

/** @param {string} text @param {RegExp} pattern @param {string} replacement */
function fillIn(text, pattern, replacement) {
  if (!pattern.test(text)) throw new Error(`The build has no ${pattern} to fill in.`);
  return text.replace(pattern, () => replacement);
}

const page = fillIn(read("index.html").toString(), /content="?development"?/, `content="${name}"`);
// Trunk puts these after the styles, which would hold back the wasm's download.
const preloads = /<link[^>]*preload[^>]*>/g;
const hastened = fillIn(page.replace(preloads, ""), /<\/title>/, `</title>${page.match(preloads)?.join("") ?? ""}`);
writeFileSync(join(site, "index.html"), withPolicy(hastened, "'self'"));

const build = { name, files: Object.fromEntries(files.map((file) => [file, sha256(read(file))])) };
// Some hosts add to the HTML that they serve, so the page is not held to a hash.
build.files["index.html"] = "";
const worker = fillIn(
  read("service-worker.js").toString(),
  /\{ name: "development", files: \{\} \}/,
  JSON.stringify(build),
);
writeFileSync(join(site, "service-worker.js"), worker);

writeFileSync(join(site, "third-party-notices.txt"), thirdPartyNotices());
