// A plain static host on loopback, for scripts/serve, the browser tests and the benchmark.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { gzipSync } from "node:zlib";

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/**
 * @typedef {object} Hosting
 * @property {string} folder it can be changed while the server runs
 * @property {number} [port] any free one if left out
 * @property {string} [prefix] such as "/games/pipsheet/"
 * @property {Record<string, string>} [types] content types to send instead of the right ones
 * @property {boolean} [gzip]
 * @property {(file: string, body: Buffer, response: import("node:http").ServerResponse) => unknown} [answer]
 *   a true result means that it has answered in the host's place
 * @property {(file: string, bytes: number) => void} [onSend]
 */

/** @param {Hosting} hosting @returns {Promise<{ url: string, port: number, stop: () => Promise<void> }>} */
export function serve(hosting) {
  const prefix = hosting.prefix ?? "/";
  /** @type {Map<string, Buffer<ArrayBuffer>>} */
  const zipped = new Map();
  const server = createServer(async (request, response) => {
    const path = (request.url ?? "").split("?")[0];
    const file = normalize(`/${path.slice(prefix.length) || "index.html"}`);
    let body = path.startsWith(prefix) ? await readFile(join(hosting.folder, file)).catch(() => undefined) : undefined;
    if (!body) return void response.writeHead(404).end("Not found");
    if (hosting.answer?.(file, body, response)) return;
    if (hosting.gzip) {
      body = zipped.get(file) ?? gzipSync(body, { level: 9 });
      zipped.set(file, body);
      response.setHeader("content-encoding", "gzip");
    }
    hosting.onSend?.(file, body.length);
    const type = { ...TYPES, ...hosting.types }[extname(file)] ?? "application/octet-stream";
    response.writeHead(200, { "content-type": type, "cache-control": "no-cache" }).end(body);
  });
  /** @returns {Promise<void>} */
  const stop = () =>
    new Promise((resolve) => {
      server.close(() => resolve());
      server.closeAllConnections();
    });
  return new Promise((resolve, reject) => {
    server.on("error", reject).listen(hosting.port ?? 0, "127.0.0.1", () => {
      const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
      resolve({ url: `http://127.0.0.1:${port}${prefix}`, port, stop });
    });
  });
}
