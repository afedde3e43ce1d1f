// Keeps one whole build for offline use. The build fills in its name and its files' hashes, and adds shell/download.js.

/** @type {{ name: string, files: Record<string, string> }} */
const BUILD = { name: "development", files: {} };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other sites can share this origin, and so can another copy of Pipsheet in another folder.
const PREFIX = `pipsheet ${worker.registration.scope} `;
const CACHE = PREFIX + BUILD.name;

/** @param {string} file @param {Blob} content */
async function isOfThisBuild(file, content) {
  // The page is held to no hash, since hosts add to it. Another build's would ask for files that this one does not have.
  if (file === "index.html") return (await content.text()).includes(BUILD.name);
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", await content.arrayBuffer()));
  return `sha256-${btoa(String.fromCharCode(...hash))}` === BUILD.files[file];
}

/** @param {string} file */
async function fetchFile(file) {
  /** @param {RequestCache} cache */
  const attempt = async (cache) => {
    const response = await downloadWhole(file, cache);
    const content = await response.blob();
    if (!(await isOfThisBuild(file, content))) throw new Error(`${file} is missing, or belongs to another build`);
    const type = file.endsWith(".wasm") ? "application/wasm" : (response.headers.get("content-type") ?? "");
    // A copy, because a redirected response cannot answer a navigation, and hosts redirect index.html.
    return { file, response: new Response(content, { headers: { "content-type": type } }) };
  };
  // A name with a hash in it cannot be stale, so the page's own download of it is reused.
  return /-[0-9a-f]{8,}/.test(file) ? attempt("force-cache").catch(() => attempt("reload")) : attempt("reload");
}

/** @param {string} file */
const kept = (file) => caches.match(file, { cacheName: CACHE });

async function missingFiles() {
  const files = Object.keys(BUILD.files);
  const responses = await Promise.all(files.map(kept));
  return files.filter((_, index) => !responses[index]);
}

/** All that is missing, or none of it: one bad file fails an install, and the old build carries on. */
async function fill() {
  const files = await Promise.all((await missingFiles()).map(fetchFile));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(({ file, response }) => cache.put(file, response)));
}

/** @type {Promise<void> | undefined} */
let refilling;

/** Says whether the cache is whole. If it is not, refills it and says so again. @param {MessagePort} page */
async function check(page) {
  const isWhole = async () => (await missingFiles()).length === 0;
  if (await isWhole()) return page.postMessage(true);
  page.postMessage(false);
  refilling ??= fill().finally(() => {
    refilling = undefined;
  });
  // Being offline is no fault, and the page will ask again.
  await refilling.catch(() => {});
  page.postMessage(await isWhole());
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request @param {string} file */
async function answer(request, file) {
  return (await kept(file)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(fill()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => {
  if (event.data === "take-over") worker.skipWaiting();
  if (event.data === "check") event.waitUntil(check(event.ports[0]));
});
worker.addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  const file = address.slice(worker.registration.scope.length) || "index.html";
  if (address.startsWith(worker.registration.scope) && file in BUILD.files)
    event.respondWith(answer(event.request, file));
});
