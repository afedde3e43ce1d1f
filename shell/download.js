// Shared by the page and the service worker.

/**
 * Fails once the host has sent nothing for 15 seconds. A slow line is given all the time that it needs.
 * @param {string} address
 * @param {RequestCache} cache
 * @returns {Promise<Response>} with its whole body already here
 */
// biome-ignore lint/correctness/noUnusedVariables: the scripts that follow this one call it.
async function downloadWhole(address, cache) {
  const stalled = new AbortController();
  let timer = 0;
  const noteProgress = () => {
    clearTimeout(timer);
    timer = setTimeout(() => stalled.abort(), 15_000);
  };
  try {
    noteProgress();
    const { body, status, headers } = await fetch(address, { cache, signal: stalled.signal });
    const reader = /** @type {ReadableStream<Uint8Array<ArrayBuffer>>} */ (body).getReader();
    const chunks = [];
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      chunks.push(next.value);
      noteProgress();
    }
    return new Response(new Blob(chunks), { status, headers: { "content-type": headers.get("content-type") ?? "" } });
  } finally {
    clearTimeout(timer);
  }
}
