// Evaluates the formula trees that the page carries as data. A number is an exact [numerator, denominator].
(() => {
  "use strict";
  const ROOT_SCALE = 10n ** 120n;
  const MOST_PLACES = 14n;
  const abs = (n) => (n < 0n ? -n : n);

  function integerRoot(n) {
    let root = 1n << BigInt(Math.ceil(n.toString(2).length / 2));
    while (root * root > n) root = (root + n / root) / 2n;
    return root;
  }

  const OPERATORS = {
    "+": (values) => values.reduce(([a, b], [c, d]) => [a * d + c * b, b * d]),
    "-": ([[a, b], [c, d]]) => [a * d - c * b, b * d],
    "*": (values) => values.reduce(([a, b], [c, d]) => [a * c, b * d]),
    "/": ([[a, b], [c, d]]) => (c < 0n ? [-a * d, -b * c] : [a * d, b * c]),
    square: ([[a, b]]) => [a * a, b * b],
    sqrt: ([[a, b]]) => [integerRoot((a * ROOT_SCALE * ROOT_SCALE) / b), ROOT_SCALE],
  };

  class Undefined {
    constructor(reason) { this.reason = reason; }
  }

  function whyZero(node, symbols) {
    if (node.ifZero && evaluate(node, symbols)[0] === 0n) return node.ifZero;
    return (node.operands ?? []).map((operand) => whyZero(operand, symbols)).find(Boolean);
  }

  function evaluate(node, symbols) {
    if (node.operator === "symbol") return symbols[node.name];
    if (node.operator === "number") return [BigInt(node.name), 1n];
    const values = node.operands.map((operand) => evaluate(operand, symbols));
    if (node.operator === "/" && values[1][0] === 0n) throw new Undefined(whyZero(node.operands[1], symbols));
    return OPERATORS[node.operator](values);
  }

  // Within 1% of an end, two digits of what is left: 99.53% and 0.47%, where 99.5% would hide most changes.
  function digitsFor([top, bottom], { unit, endsAtOne }, shift) {
    let digits = { percent: 1n, decimal: 2n, count: 0n }[unit];
    const rest = unit === "percent" && 2n * top < bottom ? top : bottom - top;
    if (!endsAtOne || rest <= 0n || 100n * rest >= bottom) return digits;
    while (digits + shift < MOST_PLACES && rest * 10n ** (digits + shift) < 10n * bottom) digits += 1n;
    return digits;
  }

  // Half up, with more digits wherever fewer would pass a value off as exactly 0 or 1.
  function show([top, bottom], quantity) {
    const shift = quantity.unit === "percent" ? 2n : 0n;
    let digits = digitsFor([top, bottom], quantity, shift);
    const rounded = () => (2n * abs(top) * 10n ** (digits + shift) + bottom) / (2n * bottom);
    while (top !== 0n && abs(top) !== bottom && [0n, 10n ** (digits + shift)].includes(rounded())) digits += 1n;
    const decimals = digits ? `.${(rounded() % 10n ** digits).toString().padStart(Number(digits), "0")}` : "";
    return `${top < 0n ? "−" : ""}${(rounded() / 10n ** digits).toLocaleString("en-US")}${decimals}${shift ? "%" : ""}`;
  }

  function placeBubble(circle, chart, results) {
    const values = ["precision", "recall", "f1"].map((name) => results[name]);
    const isPlaced = !values.some((value) => value instanceof Undefined);
    circle.style.display = isPlaced ? "" : "none";
    if (!isPlaced) return false;
    const [x, y, f1] = values.map(([top, bottom]) => Number(top) / Number(bottom));
    const radius = chart.radius * Math.sqrt(f1);
    circle.setAttribute("cx", chart.x[0] + x * (chart.x[1] - chart.x[0]));
    circle.setAttribute("cy", chart.y[0] + y * (chart.y[1] - chart.y[0]));
    circle.setAttribute("r", circle.classList.toggle("ring", radius < chart.ring - 1) ? chart.ring : radius);
    return true;
  }

  // Counts belong to the history entry, so Back finds them again. A site that swaps its pages in place may overwrite
  // the entry's state, but then this script lives on.
  const typedCounts = new Map();

  function remember(key, counts) {
    typedCounts.set(key, counts);
    try {
      history.replaceState({ ...history.state, [key]: counts }, "");
    } catch {
      // Safari limits how often, and a notebook's frame has no history.
    }
  }

  function enable(explorer, number) {
    const data = JSON.parse(explorer.dataset.explorer);
    const panel = explorer.querySelector(".interactive");
    const inputs = [...panel.querySelectorAll("input[data-cell]")];
    const [controls, unplotted] = [".controls", ".unplotted"].map((part) => panel.querySelector(part));
    const symbols = Object.fromEntries(Object.entries(data.symbols).map(([name, pair]) => [name, pair.map(BigInt)]));
    const start = inputs.map((input) => input.defaultValue);
    // With the start in the key, a case that has changed since starts afresh.
    const key = `explorer ${number} ${location.pathname} ${start}`;
    const keep = () => remember(key, inputs.map((input) => input.value));

    function fault(input) {
      if (!/^[0-9]+$/.test(input.value)) return data.words.invalid;
      return BigInt(input.value) > BigInt(data.limit) ? data.words.tooLarge : "";
    }

    function update() {
      inputs.forEach((input) => input.setAttribute("aria-invalid", Boolean(fault(input))));
      panel.style.setProperty("--digits", Math.min(data.limit.length, Math.max(1, ...inputs.map((input) => input.value.length))));
      const message = inputs.map(fault).find(Boolean) ?? "";
      const isValid = !message;
      if (isValid) inputs.forEach((input) => { symbols[input.dataset.cell] = [BigInt(input.value), 1n]; });
      const results = {};
      for (const [name, { tree }] of Object.entries(data.quantities)) {
        try {
          results[name] = isValid ? evaluate(tree, symbols) : new Undefined("");
        } catch (error) {
          if (!(error instanceof Undefined)) throw error;
          results[name] = error;
        }
      }
      for (const element of panel.querySelectorAll("[data-live]")) {
        const result = results[element.dataset.live];
        const isUndefined = result instanceof Undefined;
        element.textContent = !isValid ? "?" : isUndefined ? data.words.undefined : show(result, data.quantities[element.dataset.live]);
        element.classList.toggle("muted", isUndefined);
      }
      for (const element of panel.querySelectorAll("[data-reason]")) {
        element.textContent = data.words[results[element.dataset.reason].reason || ""] ?? "";
      }
      const isPlaced = placeBubble(panel.querySelector("circle.live"), data.chart, results);
      controls.querySelector("p").textContent = message;
      unplotted.textContent = isValid && !isPlaced ? data.words.unplotted : "";
    }

    function fill(counts) {
      inputs.forEach((input, place) => { input.value = counts[place]; });
      update();
    }

    panel.querySelector(".matrix .scroll").after(controls);
    panel.querySelector("figure svg").after(unplotted);
    panel.addEventListener("input", () => { update(); keep(); });
    controls.querySelector("button").addEventListener("click", () => { fill(start); keep(); });
    // A jump within the page makes a new entry.
    addEventListener("hashchange", () => { if (explorer.isConnected && typedCounts.has(key)) keep(); });
    // Some browsers put what was typed back into the boxes, without an input event.
    addEventListener("pageshow", update);
    fill(history.state?.[key] ?? typedCounts.get(key) ?? start);
    panel.hidden = false;
    explorer.classList.add("is-live");
  }

  document.querySelectorAll("[data-explorer]").forEach(enable);
  // In another site, each block has a tree of its own.
  document.addEventListener("reportgen-block", ({ target, detail: number }) => {
    target.shadowRoot.querySelectorAll("[data-explorer]").forEach((explorer, own) => enable(explorer, `${number}.${own}`));
  });
})();
