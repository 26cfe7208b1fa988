// Carries out the steps of game/ui/core/changes.py. One call from Python costs less than hundreds.

const range = new Range();
const child = (element, index) => (element.shadowRoot ?? element).childNodes[index];

const STEPS = {
  set: (element, name, value) => element.setAttribute(name, value),
  unset: (element, name) => element.removeAttribute(name),
  assign: (element, name, value) => (element[name] = value),
  reset: (element) => (element.value = element.textContent),
  enter: (element, index, steps) => apply(child(element, index), steps),
  reword: (element, index, text) => (child(element, index).nodeValue = text),
  remove: (element, index) => child(element, index).remove(),
  move: (element, from, to) => child(element, to).before(child(element, from)),
  insertText: (element, index, text) => element.insertBefore(new Text(text), child(element, index) ?? null),
  insert(element, index, markup) {
    const next = child(element, index);
    element.insertAdjacentHTML("beforeend", markup);
    next?.before(element.lastChild);
  },
  // Setting `innerHTML` would make Chromium try every `:has()` rule on the ancestors again.
  fill(element, markup) {
    range.selectNodeContents(element);
    range.deleteContents();
    element.insertAdjacentHTML("beforeend", markup);
  },
};

function apply(element, steps) {
  for (const [name, ...values] of steps) STEPS[name](element, ...values);
}

/** `json` is Python's bytes. Pyodide would copy a string one character at a time. */
export function patch(element, json) {
  const buffer = json.getBuffer();
  const steps = JSON.parse(new TextDecoder().decode(buffer.data.slice()));
  buffer.release();
  apply(element, steps);
}
