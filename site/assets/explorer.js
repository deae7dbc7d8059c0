// Evaluates the formula trees that the page carries as data. A number is an exact [numerator, denominator].
(() => {
  "use strict";
  const ROOT_SCALE = 10n ** 120n;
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

  // Half up, with more digits wherever fewer would pass a value off as exactly 0 or 1.
  function show([top, bottom], unit) {
    const shift = unit === "percent" ? 2n : 0n;
    let digits = { percent: 1n, decimal: 2n, count: 0n }[unit];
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

  function enable(explorer) {
    const data = JSON.parse(explorer.querySelector("script").textContent);
    const panel = explorer.querySelector(".interactive");
    const inputs = [...panel.querySelectorAll("input[data-cell]")];
    const symbols = Object.fromEntries(Object.entries(data.symbols).map(([name, pair]) => [name, pair.map(BigInt)]));

    function update() {
      const isCount = (input) => /^[0-9]+$/.test(input.value) && BigInt(input.value) <= BigInt(data.limit);
      inputs.forEach((input) => input.setAttribute("aria-invalid", !isCount(input)));
      const isValid = inputs.every(isCount);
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
        element.textContent = !isValid ? "?" : isUndefined ? data.words.undefined : show(result, data.quantities[element.dataset.live].unit);
        element.classList.toggle("muted", isUndefined);
      }
      for (const element of panel.querySelectorAll("[data-reason]")) {
        element.textContent = data.words[results[element.dataset.reason].reason || ""] ?? "";
      }
      const isPlaced = placeBubble(panel.querySelector("circle.live"), data.chart, results);
      panel.querySelector("p[role=status]").textContent = !isValid ? data.words.invalid : isPlaced ? "" : data.words.unplotted;
    }

    panel.addEventListener("input", update);
    update();
    panel.hidden = false;
    explorer.classList.add("is-live");
  }

  document.querySelectorAll(".explorer").forEach(enable);
})();
