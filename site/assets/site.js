// Sorting and search. Every page is complete without them.
(() => {
  "use strict";
  const language = document.documentElement.lang;
  const MOST_RESULTS = 20;

  function makeSortable(table) {
    const headings = [...table.tHead.rows[0].cells];
    const body = table.tBodies[0];
    const collator = new Intl.Collator(language, { numeric: true });
    headings.forEach((heading, column) => {
      const button = document.createElement("button");
      button.type = "button";
      button.append(...heading.childNodes);
      heading.append(button);
      button.addEventListener("click", () => {
        const sign = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
        headings.forEach((other) => other.removeAttribute("aria-sort"));
        heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
        const entries = [...body.rows].map((row) => {
          const cell = row.cells[column];
          return { row, number: cell.dataset.sort, text: cell.firstChild?.textContent ?? "" };
        });
        entries.sort((a, b) => {
          if (column === 0) return sign * collator.compare(a.text, b.text);
          // Undefined is neither high nor low, so it goes last in both directions.
          if (a.number === undefined || b.number === undefined) return (a.number === undefined) - (b.number === undefined);
          return sign * (a.number - b.number);
        });
        const sorted = document.createDocumentFragment();
        entries.forEach((entry) => sorted.append(entry.row));
        body.append(sorted);
      });
    });
  }

  // Width, letter case, and hiragana against katakana make no difference.
  const fold = (text) =>
    text.normalize("NFKC").toLowerCase().replace(/[ぁ-ゖ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) + 0x60));

  function loadIndex(root) {
    return new Promise((resolve) => {
      const script = document.createElement("script");
      script.src = `${root}assets/search-${language}.js`;
      script.onload = () =>
        resolve(window.reportgenSearch.map(([title, [path, anchor], text]) => (
          { title, path, anchor, text: text.normalize("NFKC"), foldedTitle: fold(title), foldedText: fold(text) }
        )));
      document.head.append(script);
    });
  }

  function resultItem(entry, term, root) {
    const item = document.createElement("li");
    const link = item.appendChild(document.createElement("a"));
    link.href = `${root}${entry.path.split("/").map(encodeURIComponent).join("/")}.html${entry.anchor && "#"}${entry.anchor}`;
    link.textContent = entry.title;
    const start = Math.max(0, entry.foldedText.indexOf(term) - 30);
    item.appendChild(document.createElement("small")).textContent =
      (start ? "…" : "") + entry.text.slice(start, start + 120) + (entry.text.length > start + 120 ? "…" : "");
    return item;
  }

  function enableSearch(form) {
    const [input, panel, status, list] = ["input", ".search-results", "p", "ul"].map((part) => form.querySelector(part));
    let index;
    async function search() {
      const entries = await (index ??= loadIndex(form.dataset.root));
      const terms = fold(input.value).split(/\s+/).filter(Boolean);
      const inTitle = (entry) => terms.filter((term) => entry.foldedTitle.includes(term)).length;
      const found = entries
        .filter((entry) => terms.every((term) => entry.foldedTitle.includes(term) || entry.foldedText.includes(term)))
        .sort((a, b) => inTitle(b) - inTitle(a));
      panel.hidden = !terms.length;
      status.textContent = found.length ? form.dataset.found.replace("#", found.length) : form.dataset.none;
      list.replaceChildren(...found.slice(0, MOST_RESULTS).map((entry) => resultItem(entry, terms[0], form.dataset.root)));
    }
    input.addEventListener("input", search);
    input.addEventListener("focus", search);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (!panel.hidden) list.querySelector("a")?.click();
    });
    form.addEventListener("keydown", (event) => { if (event.key === "Escape") panel.hidden = true; });
    document.addEventListener("click", (event) => { if (!form.contains(event.target)) panel.hidden = true; });
    form.hidden = false;
  }

  document.querySelectorAll("table[data-sortable]").forEach(makeSortable);
  document.querySelectorAll("form.search").forEach(enableSearch);
})();
