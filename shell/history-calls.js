// Every pushState and replaceState goes through here, because Safari throws after 100 of them in 30 seconds.
//
// Calls are made at once while there have been few. After that they wait their turn, one a second, which adds at most 30.

{
  const PERIOD = 30_000;
  const PAUSE = 1000;
  /** How many calls in a period are made at once. Typing leaves room for dialogs and links. */
  const AT_ONCE = { typing: 30, pressing: 65 };

  /** @type {number[]} */
  let madeAt = [];
  let wasRefused = false;
  /** Oldest first. @type {Map<string, () => void>} */
  const owed = new Map();
  let owedOn = location.href;
  let timer = 0;

  /** What was owed to one page must not be done to the next. */
  const forgetOtherPages = () => {
    if (location.href !== owedOn) owed.clear();
    owedOn = location.href;
  };

  /** @param {() => void} call @param {keyof AT_ONCE} need */
  const attempt = (call, need) => {
    const now = performance.now();
    madeAt = madeAt.filter((at) => now - at <= PERIOD);
    if ((wasRefused || madeAt.length >= AT_ONCE[need]) && now - madeAt[madeAt.length - 1] < PAUSE) return false;
    madeAt.push(now);
    try {
      call();
      wasRefused = false;
    } catch {
      // A host's own scripts draw on the same allowance.
      wasRefused = true;
    }
    return !wasRefused;
  };

  /** @type {Pipsheet["oweHistory"]} */
  pipsheet.oweHistory = (what, call) => {
    forgetOtherPages();
    owed.set(what, call);
  };

  /** @type {Pipsheet["settleHistory"]} */
  pipsheet.settleHistory = (need) => {
    forgetOtherPages();
    for (const [what, call] of owed) {
      if (!attempt(call, need)) break;
      owed.delete(what);
      owedOn = location.href;
    }
    if (owed.size === 0 || timer) return;
    timer = setTimeout(() => {
      timer = 0;
      pipsheet.settleHistory(need);
    }, PAUSE / 4);
  };
}
