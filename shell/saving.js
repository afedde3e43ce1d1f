// When keystrokes are saved, and what other tabs have saved.

{
  /** @type {Reporter} */
  let report = () => {};
  let wouldLoseWork = false;
  let deadline = 0;

  const flush = () => {
    clearTimeout(deadline);
    deadline = 0;
    report("flush");
  };

  /** @type {Pipsheet["flushAfterPaint"]} */
  pipsheet.flushAfterPaint = () => {
    if (deadline) return;
    // A covered window paints nothing.
    deadline = setTimeout(flush, 80);
    requestAnimationFrame(() => setTimeout(flush));
  };

  /** @type {Pipsheet["warnOnLeaving"]} */
  pipsheet.warnOnLeaving = (on) => {
    if (on === wouldLoseWork) return;
    wouldLoseWork = on;
    // Pulling the page down would reload it, and iOS gives no warning.
    document.documentElement.style.overscrollBehaviorY = on ? "contain" : "";
  };

  /** @type {Pipsheet["watchSaving"]} */
  pipsheet.watchSaving = (reporter) => {
    report = reporter;
    // One save in another tab is several writes. They are read together.
    let waiting = 0;
    addEventListener("storage", ({ key }) => {
      if (key !== null && !key.startsWith("pipsheet")) return;
      clearTimeout(waiting);
      waiting = setTimeout(() => report("storage"), 20);
    });
    // A hidden tab may be killed with no warning, or sleep through storage events.
    const lastChance = () => {
      flush();
      // Reading the storage again also retries what could not be saved.
      if (wouldLoseWork) report("storage");
    };
    document.addEventListener("visibilitychange", () => (document.hidden ? lastChance() : report("storage")));
    addEventListener("pagehide", lastChance);
    // Only an extra warning: iOS never fires this.
    addEventListener("beforeunload", (event) => {
      lastChance();
      if (wouldLoseWork) event.preventDefault();
    });
  };
}
