// What Go wrote into the page, and the small tools for the page's elements.

/** @typedef {{title: string, first: number, code?: string, puzzles: Packed[]}} Section a pupil's sheet has a code */
/**
 * @typedef {object} Edition
 * @property {boolean} distinct
 * @property {boolean} counts
 * @property {string[]} letters for 0 and 1; empty for rings and discs
 * @property {Record<string, string>} words
 * @property {Section[]} sections
 */

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @type {Edition} */
const edition = JSON.parse(element("edition").textContent ?? "");

/**
 * @param {string} tag
 * @param {string} [text]
 * @param {Record<string, string>} [attributes]
 * @returns {HTMLElement}
 */
function make(tag, text = "", attributes = {}) {
  const made = document.createElement(tag);
  update(made, text, attributes);
  return made;
}

/**
 * Leaves alone what is already so, which spares the browser a layout and a screen reader a repeat.
 * @param {HTMLElement} target
 * @param {string} text
 * @param {Record<string, string>} [attributes]
 */
function update(target, text, attributes = {}) {
  if (target.textContent !== text) target.textContent = text;
  for (const [name, value] of Object.entries(attributes)) {
    if (target.getAttribute(name) !== value) target.setAttribute(name, value);
  }
}
