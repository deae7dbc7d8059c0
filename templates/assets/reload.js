// Added to pages by `reportgen serve` alone: reloads the page when the sources have changed.
(async (shown) => {
  for (;;) {
    const current = await fetch("/_reportgen/version").then((answer) => answer.text(), () => null);
    if (current && current !== shown) return location.reload();
    await new Promise((resolve) => setTimeout(resolve, current ? 80 : 1000));
  }
})(document.currentScript.dataset.version);
