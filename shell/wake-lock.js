// Keeps the screen awake. WebKit refuses unless it is asked just after a tap, and a hidden page loses the lock.

{
  /** @type {Reporter} */
  let report = () => {};
  let wanted = false;
  let asking = false;
  /** @type {WakeLockSentinel | undefined} */
  let lock;

  const isHeld = () => lock !== undefined && !lock.released;

  const settle = async () => {
    if (asking || wanted === isHeld() || document.hidden) return;
    asking = true;
    if (wanted) lock = await navigator.wakeLock.request("screen").catch(() => undefined);
    // It may have been switched off while the browser was answering.
    if (!wanted) await lock?.release();
    asking = false;
    report(isHeld() ? "awake" : "may-sleep");
    lock?.addEventListener("release", () => report("may-sleep"), { once: true });
  };

  /** @type {Pipsheet["keepAwake"]} */
  pipsheet.keepAwake = (on) => {
    wanted = on && pipsheet.can("wake-lock");
    settle();
  };

  /** @type {Pipsheet["watchWakeLock"]} */
  pipsheet.watchWakeLock = (reporter) => {
    report = reporter;
    addEventListener("click", settle);
    document.addEventListener("visibilitychange", settle);
  };
}
