// The way out when the wasm fails to load or panics. It is inline and needs nothing else.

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

  /** @type {Pipsheet["rescue"]} */
  pipsheet.rescue = (cause) => {
    if (document.readyState === "loading") return addEventListener("DOMContentLoaded", () => pipsheet.rescue(cause));
    if (part("rescue")) return;
    console.error(cause);
    document.querySelector("dialog")?.close();
    document.body.classList.add("stopped");
    document.body.append(/** @type {HTMLTemplateElement} */ (part("rescue-panel")).content);
    part("rescue-cause").textContent = cause;
    part("rescue-reload").onclick = () => location.reload();
    part("rescue-download").onclick = () => {
      try {
        pipsheet.download("pipsheet-rescue.json", dump());
      } catch {
        part("rescue-cause").textContent = "This browser blocks storage, so nothing was saved here.";
      }
    };
  };

  /** @type {Pipsheet["started"]} */
  pipsheet.started = () => {
    running = true;
    part("loading").remove();
    dispatchEvent(new Event("pipsheet-started"));
  };

  /** @param {unknown} error */
  const onFailure = (error) => {
    if (!running || error instanceof WebAssembly.RuntimeError) pipsheet.rescue(`The app could not run: ${error}`);
  };
  addEventListener("unhandledrejection", (event) => onFailure(event.reason));
  addEventListener(
    "error",
    (event) => {
      if (event.target instanceof HTMLScriptElement) onFailure("a script did not load");
      else if (event.error) onFailure(event.error);
    },
    true,
  );
}
