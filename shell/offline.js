// Registers the service worker, and says when the app works offline or an update is waiting.

{
  /** @type {Pipsheet["buildName"]} */
  pipsheet.buildName = () => document.querySelector("meta[name=pipsheet-build]")?.getAttribute("content") ?? "";

  /** @type {ServiceWorkerRegistration | undefined} */
  let registration;

  /** @type {Pipsheet["applyUpdate"]} */
  pipsheet.applyUpdate = () => {
    // Another tab may have let the new worker in already.
    if (!registration?.waiting) return location.reload();
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    registration.waiting.postMessage("take-over");
  };

  /** A browser can clear a cache and leave its worker, so each is asked. It refills one that is not whole.
   * @param {ServiceWorker} worker @param {(isWhole: boolean) => void} answer */
  const checkCache = (worker, answer) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => answer(data);
    worker.postMessage("check", [port2]);
  };

  /** @type {Pipsheet["watchWorker"]} */
  pipsheet.watchWorker = (report) => {
    if (!pipsheet.can("worker") || pipsheet.buildName() === "development") return;

    let pause = 2000;
    let retry = 0;
    /** Until there is an offline copy it is tried for again, ever more seldom. @param {boolean} isReady */
    const note = (isReady) => {
      report(isReady ? "offline-ready" : "offline-not-ready");
      if (isReady || retry) return;
      retry = setTimeout(() => {
        retry = 0;
        pause = Math.min(pause * 2, 3_600_000);
        check();
      }, pause);
    };

    const look = () => {
      const { active, waiting } = registration ?? {};
      if (active?.state !== "activated") return;
      checkCache(active, note);
      if (waiting) checkCache(waiting, (isWhole) => isWhole && report("update"));
    };

    const follow = () => {
      for (const worker of [registration?.installing, registration?.waiting, registration?.active])
        worker?.addEventListener("statechange", look);
      look();
    };

    // A first install that failed leaves no registration, and neither does clearing the site's data.
    const registerOrLook = async () => {
      registration = await navigator.serviceWorker.getRegistration();
      if (registration?.scope !== new URL(".", location.href).href || !registration.active) {
        note(false);
        registration = await navigator.serviceWorker.register("service-worker.js", { updateViaCache: "none" });
      }
      registration?.addEventListener("updatefound", follow);
      follow();
    };

    // The app is already usable, and being offline is no fault. The About page says if there is no offline copy.
    const ignore = () => {};
    const check = () => registerOrLook().catch(ignore);
    for (const type of ["hashchange", "online"]) addEventListener(type, check);
    // A tablet's tab can stay open for weeks.
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) return;
      registration?.update().catch(ignore);
      check();
    });
    check();
  };
}
