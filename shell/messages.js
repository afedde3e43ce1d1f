// Finds a passing message a place where its Undo is over no other control.

{
  /** What a message should cover as little of as it can. */
  const WANTED = "button, a, input, select, textarea, summary, [data-stat], [data-face]";
  /** What it moves away from, even if its Undo is clear. */
  const NEEDED = ".combatant, .proposal, .commit, .problem";
  /** What it never moves onto if there is anywhere else. */
  const BARS = ".dock, .turn-bar, .phone-top, .dialog-head, .till, .apply, .odds-line";
  /** The ways to other pages can wait. */
  const IGNORED = ".toast, .top-bar, .phone-header";
  const STEP = 8;

  /** @typedef {{ top: number, bottom: number, weight: number }} Band */

  /** What the part would pass over if the message slid up or down, measured from where the part is now.
   * @param {Element} part @param {string} selector @param {number} importance @returns {Band[]} */
  const inLineWith = (part, selector, importance) => {
    const own = part.getBoundingClientRect();
    const others = [...(part.closest("dialog") ?? document).querySelectorAll(selector)];
    return others.flatMap((other) => {
      const { left, right, top, bottom } = other.getBoundingClientRect();
      const width = Math.min(right, own.right) - Math.max(left, own.left);
      if (width <= 0 || bottom < 0 || top > innerHeight || other.closest(IGNORED)) return [];
      return [{ top: top - own.top, bottom: bottom - own.top, weight: width * importance }];
    });
  };

  /** @param {HTMLElement} toast @param {Element} message */
  const move = (toast, message) => {
    const { top, height } = message.getBoundingClientRect();
    /** @param {Band[]} bands @param {number} shift */
    const covered = (bands, shift) =>
      bands.reduce(
        (sum, it) => sum + it.weight * Math.max(0, Math.min(shift + height, it.bottom) - Math.max(shift, it.top)),
        0,
      );
    const undo = message.querySelector("button");
    const underUndo = undo ? inLineWith(undo, WANTED, 20) : [];
    const inTheWay = [...underUndo, ...inLineWith(message, NEEDED, 5)];
    if (covered(inTheWay, 0) === 0) return;

    const bands = [...inTheWay, ...inLineWith(message, BARS, 20), ...inLineWith(message, WANTED, 1)];
    let best = { shift: 0, cost: covered(bands, 0) };
    for (let shift = STEP - top; top + shift + height < innerHeight; shift += STEP) {
      const cost = covered(bands, shift) + Math.abs(shift);
      if (cost < best.cost) best = { shift, cost };
    }
    toast.style.translate = `0 ${best.shift}px`;
    // A dialog can be all controls, and it has an Undo of its own.
    if (undo && toast.closest("dialog") && covered(underUndo, best.shift) > 0) undo.style.display = "none";
  };

  /** @type {Pipsheet["placeMessage"]} */
  pipsheet.placeMessage = () => {
    const message = document.querySelector(".toast > .message");
    const toast = message?.parentElement;
    if (!message || !toast) return;
    const dock = /** @type {HTMLElement | null} */ (document.querySelector(".dock"));
    toast.style.cssText = dock ? `--dock:${dock.offsetHeight}px` : "";
    move(toast, message);
  };
}
