// <map-land> holds its thousands of shapes in a shadow tree, where no selector has to look through them.
// In the page itself, any `:has()` rule on an ancestor would make Chromium walk them all after every change.

class Land extends HTMLElement {
  connectedCallback() {
    if (!this.shadowRoot) this.attachShadow({ mode: "open" }).append(...this.childNodes);
  }
}

export const defineLand = () => customElements.define("map-land", Land);
