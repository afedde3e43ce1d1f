// Trunk's post-build hook: names files by their hashes, and adds the policy, the build's name, the worker's files and the notices.

import { createHash } from "node:crypto";
import { appendFileSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { thirdPartyNotices } from "./notices.js";
import { sha256, withPolicy } from "./policy.js";

const site = process.env.TRUNK_STAGING_DIR ?? "dist";
/** @param {string} file */
const read = (file) => readFileSync(join(site, file));

/** @param {Buffer} content */
const fingerprint = (content) => createHash("sha256").update(content).digest("hex").slice(0, 10);

// With a hash in its name, a file that a cache has kept is never mistaken for another build's.
let source = read("index.html").toString();
for (const file of readdirSync(site).filter((file) => /^(pipsheet-app|later-)/.test(file))) {
  const named = file.replace(".", `-${fingerprint(read(file))}.`);
  source = source.replaceAll(file, named);
  renameSync(join(site, file), join(site, named));
}

appendFileSync(join(site, "service-worker.js"), `\n${readFileSync("shell/download.js")}`);

// The system fetches the large icons itself when the app is installed.
const files = readdirSync(site).filter((file) => !/service-worker|\.png$|\.txt$/.test(file));
const name = fingerprint(Buffer.concat([...files.sort(), "service-worker.js"].map(read)));

/** @param {string} text @param {RegExp} pattern @param {string} replacement */
function fillIn(text, pattern, replacement) {
  if (!pattern.test(text)) throw new Error(`The build has no ${pattern} to fill in.`);
  return text.replace(pattern, () => replacement);
}

const page = fillIn(source, /content="?development"?/, `content="${name}"`);
writeFileSync(join(site, "index.html"), withPolicy(page, "'self'"));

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
