import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

/** Runs need_build_tools with one wasm-opt on the PATH, and stand-ins for all that would install anything. */
function findTools({ onPath, installs }) {
  const bin = mkdtempSync(join(tmpdir(), "pipsheet-tools-"));
  writeFileSync(join(bin, "version"), onPath);
  writeFileSync(join(bin, "wasm-opt"), `#!/bin/sh\ncat '${bin}/version'\n`, { mode: 0o755 });
  const script = `
    set -euo pipefail
    . scripts/lib/tools.sh
    need_rust() { :; }; need_node() { :; }; from_cargo() { :; }; trunk() { :; }; from_npm() { false; }
    from_conda() { [ -n "$INSTALLS" ] && echo "$INSTALLS" >"$BIN/version"; }
    need_build_tools
    wasm-opt --version`;
  const env = { ...process.env, PATH: `${bin}:${process.env.PATH}`, BIN: bin, INSTALLS: installs };
  const { status, stdout, stderr } = spawnSync("bash", ["-c", script], { env, encoding: "utf8" });
  rmSync(bin, { recursive: true });
  return { status, used: stdout.trim(), stderr };
}

const DEBIAN_12 = "wasm-opt version 108";
const RECENT = "wasm-opt version 121 (version_121)";

test("a wasm-opt that is old, or that gives no version, is replaced", () => {
  for (const onPath of [DEBIAN_12, "wasm-opt version 99", ""])
    assert.equal(findTools({ onPath, installs: RECENT }).used, RECENT);
});

test("a recent wasm-opt is used as it is", () => {
  assert.equal(findTools({ onPath: RECENT, installs: "wasm-opt version 130" }).used, RECENT);
});

test("an old wasm-opt that cannot be replaced stops the build before it starts, and says why", () => {
  const { status, stderr } = findTools({ onPath: DEBIAN_12, installs: "" });
  assert.equal(status, 1);
  assert.match(stderr, /binaryen 121 or later/);
});
