// Tells the styles what has scrolled away, so that Undo and "Not saved" can stay in view.

{
  const update = () => {
    const slot = document.querySelector(".undo-slot");
    const isAfloat = slot?.classList.toggle("afloat", slot.getBoundingClientRect().top < 0);
    if (isAfloat) slot?.setAttribute("data-title", document.querySelector("main h1")?.textContent ?? "");
    const bar = /** @type {HTMLElement | null} */ (document.querySelector(".top-bar"));
    // With an on-screen keyboard up, the top of the window can be above the top of the screen.
    const hidden = Math.round(visualViewport?.offsetTop ?? 0);
    bar?.classList.toggle("away", scrollY + hidden > 20);
    for (const part of [bar, /** @type {HTMLElement | null} */ (slot)])
      part?.style.setProperty("--hidden", `${hidden}px`);
  };
  addEventListener("scroll", update, { passive: true });
  addEventListener("resize", update);
  visualViewport?.addEventListener("scroll", update);
}
