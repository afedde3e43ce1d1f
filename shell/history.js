// Back, Forward and the scroll. src/browser/address.rs and focus.rs are the other side of this.
//
// An open dialog has an entry in the history, so that Back closes it. Closing it any other way leaves the entry there,
// because going back takes a moment and would race with a link or a reload. Back and Forward step over it instead.

{
  let address = location.href;
  let onDialogEntry = history.state?.dialog === true;

  /** An entry with no state has not been visited before. */
  const markEntry = () => history.replaceState({ dialog: onDialogEntry }, "");

  /** @type {Map<string, () => void>} */
  const putOff = new Map();
  const catchUp = () => {
    for (const change of putOff.values()) change();
    putOff.clear();
  };
  for (const type of ["focusout", "beforeunload"]) addEventListener(type, catchUp);

  /** The browser is slow to change its title or address, so a letter that is being typed is painted first.
   * @param {string} what @param {() => void} change */
  const afterTheLetter = (what, change) => {
    putOff.set(what, change);
    if (document.activeElement instanceof HTMLInputElement) requestAnimationFrame(() => setTimeout(catchUp));
    else catchUp();
  };

  /** @type {Pipsheet["setTitle"]} */
  pipsheet.setTitle = (title) =>
    afterTheLetter("title", () => {
      document.title = title;
    });

  /** @type {Pipsheet["rewriteAddress"]} */
  pipsheet.rewriteAddress = (fragment) => {
    const from = location.href;
    afterTheLetter("address", () => {
      if (location.href !== from) return;
      history.replaceState(history.state, "", fragment);
      address = location.href;
    });
  };

  /** @type {Pipsheet["letBackCloseDialog"]} */
  pipsheet.letBackCloseDialog = () => {
    if (!onDialogEntry) history.pushState({ dialog: true }, "");
    onDialogEntry = true;
  };

  /** @param {Reporter} report */
  const onSamePage = (report) => {
    // A link to the page itself wipes the entry's state.
    if (!history.state) return markEntry();
    const cameFromDialog = onDialogEntry;
    onDialogEntry = history.state.dialog;
    if (cameFromDialog === onDialogEntry) return;
    if (onDialogEntry) history.forward();
    else if (document.querySelector("dialog[open]")) report("back");
    else history.back();
  };

  /** @type {Pipsheet["watchHistory"]} */
  pipsheet.watchHistory = (report) => {
    history.scrollRestoration = "manual";
    markEntry();
    addEventListener("popstate", () => location.href === address && onSamePage(report));
    addEventListener("hashchange", () => {
      const isReturn = history.state !== null;
      address = location.href;
      onDialogEntry = history.state?.dialog === true;
      markEntry();
      report(isReturn ? "return" : "address");
    });
  };

  let waiting = 0;
  const giveUp = () => cancelAnimationFrame(waiting);
  for (const type of ["wheel", "pointerdown", "keydown"]) addEventListener(type, giveUp, { passive: true });

  /** @type {Pipsheet["scrollBackTo"]} */
  pipsheet.scrollBackTo = (top) => {
    giveUp();
    if (top === 0) return scrollTo(0, 0);
    // A long list is drawn a screenful a frame.
    let frames = 120;
    const attempt = () => {
      scrollTo(0, top);
      if (scrollY < top - 1 && frames-- > 0) waiting = requestAnimationFrame(attempt);
    };
    waiting = requestAnimationFrame(attempt);
  };
}
