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
    wouldLoseWork = on;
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
    document.addEventListener("visibilitychange", () => (document.hidden ? flush() : report("storage")));
    addEventListener("pagehide", flush);
    addEventListener("beforeunload", (event) => {
      flush();
      if (wouldLoseWork) event.preventDefault();
    });
  };
}
