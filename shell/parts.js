// What is fetched after the first screen: the rest of the code, and the packs. src/browser/parts.rs is the other side.

{
  /** Downloads that nobody has asked for yet. @type {Map<string, Promise<ArrayBuffer>>} */
  const early = new Map();
  const links = () => /** @type {HTMLLinkElement[]} */ ([...document.querySelectorAll("link[rel=pipsheet-part]")]);

  /** @param {string} name */
  const download = async (name) => {
    const response = await fetch(links().find(({ title }) => title === name)?.href ?? "");
    if (!response.ok) throw new Error(`${name}: ${response.status}`);
    return response.arrayBuffer();
  };

  /** Each is handed over once, so that a retry downloads it afresh. @type {Pipsheet["part"]} */
  pipsheet.part = async (name) => {
    const started = early.get(name);
    early.delete(name);
    return new Uint8Array(await (started?.catch(() => download(name)) ?? download(name)));
  };

  /** @type {Pipsheet["linkLaterCode"]} */
  pipsheet.linkLaterCode = async (main, done, data) => {
    const link = async () => WebAssembly.instantiate(await pipsheet.part("code"), { __wasm_split: main });
    const linked = await link().catch(() => undefined);
    /** @type {WebAssembly.Table} */ (main.__indirect_function_table).get(done)(data, linked !== undefined);
  };

  addEventListener("pipsheet-started", () => {
    if (pipsheet.can("single-file")) return;
    for (const { title } of links()) {
      const bytes = download(title);
      // Whoever needs it reports a failure.
      bytes.catch(() => {});
      early.set(title, bytes);
    }
  });
}
