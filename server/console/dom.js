// Builds elements. A string only ever becomes a text node, so nothing that a player wrote can be markup.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);

  made.append(...children.filter((child) => child instanceof Node || typeof child === "string"));
  return made;
}

/**
 * One that index.html has.
 * @param {string} selector
 * @returns {HTMLElement}
 */
export function find(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/**
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {"" | "primary" | "danger"} className
 * @returns {HTMLButtonElement}
 */
export function button(label, onclick, className = "") {
  return element("button", { type: "button", className, onclick }, label);
}

/**
 * @param {string} label
 * @param {"" | "good" | "wary" | "bad"} tone
 * @returns {HTMLElement}
 */
export function tag(label, tone = "") {
  return element("span", { className: `tag ${tone}` }, label);
}

/**
 * @param {...Child} children
 * @returns {HTMLElement}
 */
export function hint(...children) {
  return element("span", { className: "hint" }, ...children);
}

/**
 * @param {...Child} children
 * @returns {HTMLElement}
 */
export function row(...children) {
  return element("div", { className: "row" }, ...children);
}

/**
 * A name, which cannot reorder the text around it, over a line of detail.
 * @param {string} name
 * @param {string} detail
 * @returns {HTMLElement}
 */
export function titled(name, detail) {
  return element("div", {}, element("strong", {}, element("bdi", {}, name)), hint(detail));
}

/**
 * @param {string} title
 * @param {Child} lead
 * @param {...Child} controls
 * @returns {HTMLElement}
 */
export function header(title, lead, ...controls) {
  return element("header", {}, element("div", {}, element("h1", {}, title), hint(lead)), row(...controls));
}

/**
 * Buttons of which one is in force, at first the first.
 * @param {string[]} labels
 * @param {(index: number) => unknown} onChoice
 * @returns {HTMLElement}
 */
export function choices(labels, onChoice) {
  /** @param {number} chosen */
  const mark = (chosen) => buttons.forEach((one, index) => (one.ariaPressed = String(index === chosen)));

  const buttons = labels.map((label, index) =>
    button(label, () => {
      mark(index);
      onChoice(index);
    }),
  );
  mark(0);
  return row(...buttons);
}
