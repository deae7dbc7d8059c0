// A block in another site. As a custom element, it also starts on a page that the host swaps in without loading it.
customElements.define("reportgen-block", class extends HTMLElement {
  connectedCallback() {
    if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", () => this.start());
    else this.start();
  }

  start() {
    if (this.isStarted || !this.isConnected) return;
    this.isStarted = true;
    // Only the parser of a loading page makes a shadow tree of the template.
    const template = this.querySelector("template");
    if (!this.shadowRoot && !template) return;
    if (!this.shadowRoot) this.attachShadow({ mode: "open" }).append(template.content.cloneNode(true));
    const number = [...document.querySelectorAll("reportgen-block")].indexOf(this);
    this.dispatchEvent(new CustomEvent("reportgen-block", { bubbles: true, detail: number }));
    // From outside, a box in the tree does not look like one, so the host would take typing for its shortcuts.
    this.shadowRoot.addEventListener("keydown", (event) => { if (event.target.matches("input")) event.stopPropagation(); });
    this.shadowRoot.querySelectorAll(".scroll, .equation").forEach((box) => this.watchScrolling(box));
  }

  // A box that scrolls is a tab stop.
  watchScrolling(box) {
    const observer = new ResizeObserver(() => requestAnimationFrame(() => {
      if (box.classList.toggle("fits", box.scrollWidth <= box.clientWidth)) box.removeAttribute("tabindex");
      else box.tabIndex = 0;
    }));
    [box, ...box.children].forEach((element) => observer.observe(element));
  }
});
