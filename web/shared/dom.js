// Small tools for elements. The user's text only ever goes in as text.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {string} id
 * @returns {any} what Go wrote there
 */
export function dataIn(id) {
  return JSON.parse(element(id).textContent ?? "");
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | false | undefined>} [attributes] those that are false or undefined are left out
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "string") made.setAttribute(name, value);
  }
  made.append(...children.flatMap((child) => (child ? [child] : [])));
  return made;
}

/**
 * Leaves alone what is already so, which spares the browser a layout and a screen reader a repeat.
 * @param {HTMLElement} target
 * @param {string} text
 * @param {Record<string, string>} [attributes]
 */
export function update(target, text, attributes = {}) {
  if (target.textContent !== text) target.textContent = text;
  for (const [name, value] of Object.entries(attributes)) {
    if (target.getAttribute(name) !== value) target.setAttribute(name, value);
  }
}

/**
 * @param {string | Node[]} content
 * @param {(event: MouseEvent) => unknown} act
 * @param {Record<string, string | false | undefined>} [attributes]
 * @returns {HTMLButtonElement}
 */
export function button(content, act, attributes = {}) {
  const made = make("button", { type: "button", ...attributes }, ...[content].flat());
  made.addEventListener("click", act);
  return made;
}

let iconAtWork = false;

/**
 * These remove and move things, after which another one lies under the pointer.
 * So the second click of a double click does nothing, and nor does a press before the last one has had its effect.
 * @param {string} sign
 * @param {string} label
 * @param {() => unknown} act
 * @returns {HTMLButtonElement}
 */
export function iconButton(sign, label, act) {
  const press = async (/** @type {MouseEvent} */ { detail: clicks }) => {
    if (clicks > 1 || iconAtWork) return;
    iconAtWork = true;
    try {
      await act();
    } finally {
      iconAtWork = false;
    }
  };
  return button(sign, press, { class: "icon", "aria-label": label, title: label });
}

let idsGiven = 0;

/** @returns {string} */
export function freshId() {
  return `id-${++idsGiven}`;
}

/**
 * @param {string} text
 * @returns {string}
 */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
