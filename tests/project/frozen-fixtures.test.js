// What a release wrote is never edited. To freeze more, in tests/fixtures: sha256sum FOLDER/* >> frozen.sha256

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { test } from "node:test";

const FIXTURES = "tests/fixtures";

const folderOf = (path) => path.split("/")[0];
const checksum = (path) =>
  createHash("sha256")
    .update(readFileSync(`${FIXTURES}/${path}`))
    .digest("hex");

test("no frozen fixture is changed, missing or unlisted", () => {
  const listed = readFileSync(`${FIXTURES}/frozen.sha256`, "utf8").trim().split("\n");
  const frozen = new Set(listed.map((line) => folderOf(line.split("  ")[1])));
  const found = readdirSync(FIXTURES, { recursive: true })
    .filter((path) => frozen.has(folderOf(path)) || path.startsWith("release-"))
    .filter((path) => statSync(`${FIXTURES}/${path}`).isFile())
    .map((path) => `${checksum(path)}  ${path}`);
  const notIn = (lines) => (line) => !lines.includes(line);
  assert.deepEqual(listed.filter(notIn(found)), [], "changed or missing");
  assert.deepEqual(found.filter(notIn(listed)), [], "unlisted");
});
