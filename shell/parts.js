// What is fetched after the first screen: the rest of the code, and the packs. src/browser/parts.rs is the other side.

{
  /** Downloads that nobody has asked for yet. @type {Map<string, Promise<ArrayBuffer>>} */
  const early = new Map();
  /** @type {Set<string>} */
  const tried = new Set();
  const links = () => /** @type {HTMLLinkElement[]} */ ([...document.querySelectorAll("link[rel=pipsheet-part]")]);

  /** Only a part's first download may come from the browser's cache, which keeps errors and half files too.
   * @param {string} name @returns {Promise<ArrayBuffer>} */
  const download = async (name) => {
    const isFirst = !tried.has(name);
    tried.add(name);
    const address = links().find(({ title }) => title === name)?.href ?? "";
    const response = await downloadWhole(address, isFirst ? "default" : "reload");
    if (response.ok) return response.arrayBuffer();
    if (isFirst) return download(name);
    throw new Error(`${name}: ${response.status}`);
  };

  /** Each is handed over once, so that asking again downloads it afresh. @type {Pipsheet["part"]} */
  pipsheet.part = async (name) => {
    const started = early.get(name);
    early.delete(name);
    return new Uint8Array(await (started ?? download(name)));
  };

  /** @type {Promise<unknown> | undefined} */
  let linking;
  let isLinked = false;

  /** Each later screen asks for itself, but the code is linked once. @type {Pipsheet["linkLaterCode"]} */
  pipsheet.linkLaterCode = async (main, done, data) => {
    /** @param {Uint8Array<ArrayBuffer>} code */
    const link = (code) => WebAssembly.instantiate(code, { __wasm_split: main });
    const linkAfresh = () => pipsheet.part("code").then(link);
    if (!isLinked) {
      linking ??= pipsheet.part("code").then((code) => link(code).catch(linkAfresh));
      isLinked = (await linking.catch(() => undefined)) !== undefined;
      linking = undefined;
    }
    /** @type {WebAssembly.Table} */ (main.__indirect_function_table).get(done)(data, isLinked);
  };

  addEventListener("pipsheet-started", () => {
    if (pipsheet.can("single-file")) return;
    for (const { title } of links().filter(({ title }) => !tried.has(title))) {
      const bytes = download(title);
      early.set(title, bytes);
      // Whoever needs it tries again, and reports a failure.
      bytes.catch(() => early.delete(title));
    }
  });
}
