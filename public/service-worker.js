// Keeps one whole build for offline use. The build fills in its name and its files' hashes.

/** @type {{ name: string, files: Record<string, string> }} */
const BUILD = { name: "development", files: {} };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other sites can share this origin, and so can another copy of Pipsheet in another folder.
const PREFIX = `pipsheet ${worker.registration.scope} `;
const CACHE = PREFIX + BUILD.name;

/** All the files or none: a missing or stale one fails the install, and the old build carries on. */
async function install() {
  const fetchFile = async (/** @type {[string, string]} */ [file, integrity]) => {
    // A name with a hash in it cannot be stale, so the page's own download of it is reused.
    const cache = /-[0-9a-f]{8,}/.test(file) ? "force-cache" : "reload";
    const response = await fetch(file, { cache, integrity }).catch(() => fetch(file, { cache: "reload", integrity }));
    if (!response.ok) throw new Error(`${file}: ${response.status}`);
    // A copy, because a redirected response cannot answer a navigation, and hosts redirect index.html.
    const type = file.endsWith(".wasm") ? "application/wasm" : (response.headers.get("content-type") ?? "");
    return { file, response: new Response(await response.blob(), { headers: { "content-type": type } }) };
  };
  const files = await Promise.all(Object.entries(BUILD.files).map(fetchFile));
  // The page is held to no hash, since hosts add to it. An old one would ask for files that this build does not have.
  const page = await files
    .find(({ file }) => file === "index.html")
    ?.response.clone()
    .text();
  if (!page?.includes(BUILD.name)) throw new Error("index.html belongs to another build");
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(({ file, response }) => cache.put(file, response)));
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request @param {string} file */
async function answer(request, file) {
  return (await caches.match(file, { cacheName: CACHE })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.data === "take-over" && worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  const file = address.slice(worker.registration.scope.length) || "index.html";
  if (address.startsWith(worker.registration.scope) && file in BUILD.files)
    event.respondWith(answer(event.request, file));
});
