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

  /** @type {Pipsheet["watchWorker"]} */
  pipsheet.watchWorker = async (report) => {
    if (!pipsheet.can("worker") || pipsheet.buildName() === "development") return;
    const found = await navigator.serviceWorker.register("service-worker.js", { updateViaCache: "none" });
    if (!found) return;
    registration = found;
    const look = () => {
      if (found.active?.state === "activated") report(found.waiting ? "update" : "offline-ready");
    };
    const follow = () => {
      for (const worker of [found.installing, found.waiting, found.active])
        worker?.addEventListener("statechange", look);
      look();
    };
    found.addEventListener("updatefound", follow);
    follow();
    // A tablet's tab can stay open for weeks. Being offline is no fault, so a failed look is ignored.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) found.update().catch(() => {});
    });
  };
}
