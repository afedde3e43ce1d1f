// What the device can do. src/browser/device.rs is the other side of this.

{
  const onDisk = location.protocol === "file:";
  let persisted = false;
  let askedToPersist = false;

  /** Web Share refuses .json, but takes .txt. @param {string} name @param {string} text */
  const asFile = (name, text) => new File([text], name.replace(/\.json$/, ".txt"), { type: "text/plain" });

  /** Reading the origin of another site's window throws. @param {Window} inner @returns {boolean} */
  const isFramedByAnotherSite = (inner) => {
    try {
      return inner.parent !== inner && (inner.parent.origin !== origin || isFramedByAnotherSite(inner.parent));
    } catch {
      return true;
    }
  };
  const framed = isFramedByAnotherSite(window);

  // Only Apple's browsers have `standalone`. An iPad calls itself a Mac, but has a touch screen.
  const standalone = () => ("standalone" in navigator ? navigator.standalone : undefined);
  const isInstalled = () => standalone() === true || matchMedia("(display-mode: standalone)").matches;
  const isIos = () =>
    /iPhone|iPad/.test(navigator.userAgent) || (standalone() !== undefined && navigator.maxTouchPoints > 0);
  const isMacSafari = () => !isIos() && /Macintosh.* Version\/.* Safari\//.test(navigator.userAgent);

  /** Before iOS 18.4 an installed app is granted a wake lock, and the screen sleeps all the same. */
  const wakeLockIsEmpty = () => {
    const [, major = 0, minor = 0] = navigator.userAgent.match(/(?:Version\/|(?:iPhone|CPU) OS )(\d+)[._](\d+)/) ?? [];
    return isIos() && isInstalled() && Number(major) * 100 + Number(minor) < 1804;
  };

  /** @type {Record<string, () => unknown>} */
  const features = {
    framed: () => framed,
    worker: () => !onDisk && !framed && "serviceWorker" in navigator && !features["single-file"](),
    "single-file": () => !document.querySelector("link[rel=manifest]"),
    persist: () => navigator.storage?.persist,
    persisted: () => persisted,
    "wake-lock": () => navigator.wakeLock && !wakeLockIsEmpty(),
    camera: () => navigator.mediaDevices,
    share: () => navigator.share,
    "share-files": () => navigator.canShare?.({ files: [asFile("a.txt", "a")] }),
    // Safari clears a site that is not installed, and never offers to install it.
    "add-to-home-screen": () => isIos() && !isInstalled() && !framed,
    "add-to-dock": () => isMacSafari() && !isInstalled() && !framed,
  };

  /** @type {Pipsheet["can"]} */
  pipsheet.can = (feature) => Boolean(features[feature]());

  /** @type {Pipsheet["setTheme"]} */
  pipsheet.setTheme = (theme) => {
    document.documentElement.dataset.theme = theme;
  };
  try {
    // Before the wasm arrives, so that the page does not flash.
    pipsheet.setTheme(localStorage.getItem("pipsheet:setting:theme") ?? "");
  } catch {}

  /** @param {Promise<boolean> | undefined} answer */
  const notePersisted = async (answer) => {
    persisted = (await answer?.catch(() => false)) ?? false;
  };
  notePersisted(navigator.storage?.persisted?.());

  /** @type {Pipsheet["askToPersist"]} */
  pipsheet.askToPersist = () => {
    if (!askedToPersist && !framed) notePersisted(navigator.storage?.persist?.());
    askedToPersist = true;
  };

  /** @type {Pipsheet["formatTime"]} */
  pipsheet.formatTime = (at) => new Date(at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

  /** @type {Pipsheet["today"]} */
  pipsheet.today = () => new Date().toLocaleDateString("sv");

  /** @type {Pipsheet["print"]} */
  pipsheet.print = () => void setTimeout(() => print());

  /** @type {Pipsheet["copy"]} */
  pipsheet.copy = async (text) => {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      // Plain http has no clipboard API. The field must be inside an open dialog to take the focus.
      const focused = /** @type {HTMLElement | null} */ (document.activeElement);
      const field = Object.assign(document.createElement("textarea"), { value: text, className: "unseen" });
      (document.querySelector("dialog[open]") ?? document.body).append(field);
      field.select();
      const copied = document.execCommand("copy");
      field.remove();
      focused?.focus();
      if (!copied) throw new Error("not copied");
    }
  };

  /** @type {Pipsheet["share"]} */
  pipsheet.share = (name, text) => navigator.share(name ? { files: [asFile(name, text)] } : { url: text });

  /** @type {Pipsheet["readText"]} */
  pipsheet.readText = (file) =>
    new Promise((resolve, reject) => {
      // Unlike `file.text()`, this honours a UTF-16 byte order mark.
      const reader = new FileReader();
      reader.onload = () => resolve(String(reader.result));
      reader.onerror = reject;
      reader.readAsText(file);
    });

  /** @type {Pipsheet["shrinkPortrait"]} */
  pipsheet.shrinkPortrait = async (file, most) => {
    const image = await createImageBitmap(file);
    const crop = Math.min(image.width, image.height);
    for (let side = 256; side > 16; side -= 32) {
      const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
      const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
      context.fillStyle = "#fff";
      context.fillRect(0, 0, side, side);
      context.imageSmoothingQuality = "high";
      // Nearer the top than the middle, where a face usually is. JPEG, because Safari cannot write WebP.
      context.drawImage(image, (image.width - crop) / 2, (image.height - crop) / 4, crop, crop, 0, 0, side, side);
      const portrait = canvas.toDataURL("image/jpeg", 0.78);
      if (portrait.length <= most) return portrait;
    }
    throw new Error("too big");
  };

  /** @param {Reporter} report */
  const watchPrinting = (report) => {
    let printed = false;
    /** @param {boolean} printing */
    const note = (printing) => {
      printed = !printing;
      if (printing) report("before-print");
    };
    addEventListener("beforeprint", () => note(true));
    addEventListener("afterprint", () => note(false));
    matchMedia("print").addEventListener("change", ({ matches }) => note(matches));
    // Android draws the page again after `afterprint` when the paper changes, so the sheet stays until the player is back.
    for (const type of ["pointerdown", "keydown", "hashchange"]) {
      addEventListener(type, () => {
        if (printed) report("after-print");
        printed = false;
      });
    }
  };

  /** @type {Pipsheet["watch"]} */
  pipsheet.watch = (report) => {
    pipsheet.watchHistory(report);
    pipsheet.watchSaving(report);
    pipsheet.watchWakeLock(report);
    watchPrinting(report);
    // The same width as the styles for phones.
    const narrow = matchMedia("(max-width: 600px)");
    const reportWidth = () => report(narrow.matches ? "narrow" : "wide");
    narrow.addEventListener("change", reportWidth);
    reportWidth();
    addEventListener("pipsheet-started", () => pipsheet.watchWorker(report));
  };
}
