// Finds a passing message a place where its Undo is over no other control.

{
  /** What a message should cover as little of as it can. The top bar's links can wait. */
  const WANTED = "button, main a, input, select, textarea, summary, [data-stat], [data-face], .combatant";
  /** What it moves away from, even if its Undo is clear. */
  const NEEDED = ".combatant, .proposal, .commit";
  const STEP = 8;

  /** @param {DOMRect} one @param {DOMRect} other @param {number} shift How far down the first is moved. */
  const overlap = (one, other, shift) =>
    Math.max(0, Math.min(one.right, other.right) - Math.max(one.left, other.left)) *
    Math.max(0, Math.min(one.bottom + shift, other.bottom) - Math.max(one.top + shift, other.top));

  /** @param {DOMRect} box @param {DOMRect[]} others @param {number} shift */
  const covered = (box, others, shift) => others.reduce((sum, other) => sum + overlap(box, other, shift), 0);

  /** @param {HTMLElement} toast @param {string} selector */
  const inView = (toast, selector) =>
    [...(toast.closest("dialog") ?? document).querySelectorAll(selector)]
      .filter((it) => !toast.contains(it))
      .map((it) => it.getBoundingClientRect())
      .filter(({ top, bottom }) => bottom > 0 && top < innerHeight);

  /** @param {HTMLElement} toast @param {Element} message @returns {number} */
  const bestShift = (toast, message) => {
    const box = message.getBoundingClientRect();
    const undo = message.querySelector("button")?.getBoundingClientRect() ?? new DOMRect();
    const [wanted, needed] = [inView(toast, WANTED), inView(toast, NEEDED)];
    /** @param {number} shift */
    const inTheWay = (shift) => covered(undo, wanted, shift) + covered(box, needed, shift);
    if (inTheWay(0) === 0) return 0;

    // Where it has stuck to an edge, these cover whatever else is there.
    const bars = inView(toast, ".dock-bar, .turn-bar, .phone-header, .apply, .odds-line");
    /** @param {number} shift */
    const cost = (shift) =>
      20 * (covered(undo, wanted, shift) + covered(box, bars, shift)) +
      4 * covered(box, needed, shift) +
      covered(box, wanted, shift) +
      Math.abs(shift);
    let best = 0;
    for (let top = STEP; top + box.height < innerHeight; top += STEP)
      if (cost(top - box.top) < cost(best)) best = top - box.top;
    return best;
  };

  /** @type {Pipsheet["placeMessage"]} */
  pipsheet.placeMessage = () => {
    const message = document.querySelector(".toast > .message");
    const toast = message?.parentElement;
    if (!message || !toast) return;
    const dock = /** @type {HTMLElement | null} */ (document.querySelector(".dock"));
    toast.style.cssText = dock ? `--dock:${dock.offsetHeight}px` : "";
    toast.style.translate = `0 ${bestShift(toast, message)}px`;
  };
}
