// Back, Forward and the scroll. src/browser/address.rs and focus.rs are the other side of this.
//
// An open dialog has an entry in the history, so that Back closes it. Closing it any other way leaves the entry there,
// because going back takes a moment and would race with a link or a reload. Back and Forward step over it instead.
//
// A page can give each of its views an entry at one address, as the builder does for its steps. `depth` counts them.

{
  let address = location.href;
  let onDialogEntry = history.state?.dialog === true;

  let depth = history.state?.depth ?? 0;
  /** The page has become another, as a draft does on Finish, so Back is to step over the views that it had. */
  let viewsAreOver = depth > 0 && history.state.at !== location.hash;

  const settle = () => pipsheet.settleHistory("pressing");

  /** An entry with no state has not been visited before. */
  const markEntry = () => {
    if (history.state) return;
    pipsheet.oweHistory("mark", () => history.replaceState({ dialog: onDialogEntry }, ""));
    settle();
  };

  /** The browser is slow to change its title or address, so a letter that is being typed is painted first.
   * @param {() => void} change */
  const afterTheLetter = (change) => {
    if (document.activeElement instanceof HTMLInputElement) requestAnimationFrame(() => setTimeout(change));
    else change();
  };

  let title = "";

  /** @type {Pipsheet["setTitle"]} */
  pipsheet.setTitle = (latest) => {
    title = latest;
    afterTheLetter(() => {
      document.title = title;
    });
  };

  /** @type {Pipsheet["rewriteAddress"]} */
  pipsheet.rewriteAddress = (fragment) => {
    pipsheet.oweHistory("address", () => {
      history.replaceState(history.state, "", fragment);
      viewsAreOver = depth > 0 && history.state?.at !== location.hash;
      address = location.href;
    });
    afterTheLetter(() => pipsheet.settleHistory("typing"));
  };

  // A page's address must be right by the time that it is left.
  for (const type of ["focusout", "visibilitychange"]) addEventListener(type, settle);
  addEventListener("click", ({ target }) => target instanceof Element && target.closest("a") && settle());

  /** @type {Pipsheet["go"]} */
  pipsheet.go = (fragment) => {
    settle();
    location.hash = fragment;
  };

  /** @type {Pipsheet["letBackCloseDialog"]} */
  pipsheet.letBackCloseDialog = () => {
    if (onDialogEntry) return;
    pipsheet.oweHistory("dialog", () => {
      history.pushState({ ...history.state, dialog: true }, "");
      onDialogEntry = true;
    });
    settle();
  };

  /** @type {Pipsheet["viewShown"]} */
  pipsheet.viewShown = () => history.state?.view ?? "";

  /** @type {Pipsheet["showView"]} */
  pipsheet.showView = (view) => {
    pipsheet.oweHistory("view", () => {
      const shown = history.state?.view;
      if (shown === view) return;
      if (shown !== undefined) depth += 1;
      // The entry of a dialog that has closed is used again.
      const isNew = shown !== undefined && !onDialogEntry;
      onDialogEntry &&= shown === undefined;
      const state = { dialog: onDialogEntry, view, depth, at: location.hash };
      history[isNew ? "pushState" : "replaceState"](state, "");
    });
    settle();
  };

  /** @param {Reporter} report */
  const onSamePage = (report) => {
    // A link to the page itself wipes the entry's state.
    if (!history.state) return markEntry();
    const cameFromDialog = onDialogEntry;
    onDialogEntry = history.state.dialog;
    if ((history.state.depth ?? 0) !== depth) {
      depth = history.state.depth ?? 0;
      return report("view");
    }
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
      const viewsLeft = viewsAreOver && history.state?.depth === depth - 1 ? depth : 0;
      address = location.href;
      onDialogEntry = history.state?.dialog === true;
      depth = history.state?.depth ?? 0;
      viewsAreOver = depth > 0 && history.state.at !== location.hash;
      markEntry();
      report(isReturn ? "return" : "address");
      if (viewsLeft > 0) history.go(-viewsLeft);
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
