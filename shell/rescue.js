// The way out when the wasm fails to load or panics. It is inline, and needs no other file to arrive.

/** @type {Pipsheet} */
window.pipsheet = /** @type {Pipsheet} */ ({});

{
  let running = false;

  /** @type {Pipsheet["download"]} */
  pipsheet.download = (name, text) => {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
    link.download = name;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  };

  /** Every one of our keys, exactly as it is stored. */
  const dump = () => {
    /** @type {Record<string, string | null>} */
    const storage = {};
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith("pipsheet")) storage[key] = localStorage.getItem(key);
    }
    return JSON.stringify({ app: "pipsheet", storage });
  };

  /** @param {string} id */
  const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

  /** A plain reload would take a half-served file from the browser's cache again. */
  const reload = async () => {
    const links = /** @type {HTMLLinkElement[]} */ ([...document.querySelectorAll("link[rel$=preload]")]);
    if (!running) await Promise.allSettled(links.map(({ href }) => downloadWhole(href, "reload")));
    location.reload();
  };

  /** @type {Pipsheet["rescue"]} */
  pipsheet.rescue = (cause) => {
    if (document.readyState === "loading") return addEventListener("DOMContentLoaded", () => pipsheet.rescue(cause));
    if (part("rescue")) return;
    console.error(cause);
    document.querySelector("dialog")?.close();
    document.body.classList.add("stopped");
    document.body.append(/** @type {HTMLTemplateElement} */ (part("rescue-panel")).content);
    part("rescue-cause").textContent = cause;
    part("rescue-reload").onclick = reload;
    /** @param {(text: string) => unknown} send @param {string} failure */
    const sending = (send, failure) => async () => {
      try {
        await send(dump());
      } catch {
        part("rescue-cause").textContent = failure;
      }
    };
    const download = (/** @type {string} */ text) => pipsheet.download("pipsheet-rescue.json", text);
    part("rescue-download").onclick = sending(download, "This browser blocks storage, so nothing was saved here.");
    part("rescue-copy").onclick = sending((text) => pipsheet.copy(text), "This browser would not copy it.");
  };

  /** @type {Pipsheet["started"]} */
  pipsheet.started = () => {
    running = true;
    part("loading").remove();
    dispatchEvent(new Event("pipsheet-started"));
  };

  /** A host or an extension may add scripts of its own, whose failures are none of ours. @param {unknown} error */
  const isOurs = (error) =>
    error instanceof WebAssembly.RuntimeError ||
    (!running && error instanceof Error && /pipsheet-app|WebAssembly/.test(`${error.message} ${error.stack}`));

  /** @param {unknown} error */
  const stop = (error) => pipsheet.rescue(`The app could not run: ${error}`);

  /** The script that starts the wasm is the page's only inline module. @param {HTMLScriptElement} script */
  const isLoader = (script) => script.type === "module" && !script.src && !running;

  addEventListener("unhandledrejection", ({ reason }) => isOurs(reason) && stop(reason));
  addEventListener(
    "error",
    ({ target, error, filename }) => {
      if (target instanceof HTMLScriptElement) return isLoader(target) && stop("a script did not load");
      const inThisPage = !running && error && filename.split("#")[0] === location.href.split("#")[0];
      if (isOurs(error) || inThisPage || (!running && /pipsheet-app/.test(filename ?? ""))) stop(error);
    },
    true,
  );
}
