// Added to pages by `reportgen serve` alone: reloads the page when the sources have changed.
(async (shown) => {
  // A notice is too short to keep the reader's place, so the history entry does.
  const isNotice = "notice" in document.documentElement.dataset;
  const keepPlace = (previewPlace) => history.replaceState({ ...history.state, previewPlace }, "");
  const place = history.state?.previewPlace;
  let isLeaving = false;
  if (place && !isNotice) {
    addEventListener("load", async () => {
      await document.fonts.ready;
      if (isLeaving) return;
      scrollTo(...place);
      keepPlace(undefined);
    });
    // Not sooner: even after loading, Chromium may still scroll to where the notice was.
    for (const type of ["pointerdown", "keydown", "pagehide"]) {
      addEventListener(type, () => { if (!isLeaving) history.scrollRestoration = "auto"; });
    }
  }

  const banner = document.createElement("div");
  banner.setAttribute("role", "alert");
  banner.lang = "en";
  banner.textContent = "The preview has stopped, so this page may be out of date. Run reportgen serve again.";
  banner.style.cssText = "position: fixed; inset: auto 0 0; z-index: 9; padding: .6rem 1rem; text-align: center; color: #fff; background: #b3261e";

  let failures = 0;
  for (;;) {
    const current = await fetch("/_reportgen/version").then((answer) => answer.ok && answer.text()).catch(() => null);
    if (current && current !== shown) break;
    // Leaving the page also makes one request fail.
    failures = current ? 0 : failures + 1;
    if (failures === 2) document.body.append(banner);
    if (current) banner.remove();
    await new Promise((resolve) => setTimeout(resolve, current ? 80 : 500));
  }
  if (!isNotice && !history.state?.previewPlace) keepPlace([scrollX, scrollY]);
  if (history.state?.previewPlace) history.scrollRestoration = "manual";
  isLeaving = true;
  location.reload();
})(document.currentScript.dataset.version);
