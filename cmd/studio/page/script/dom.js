// Small tools for elements. The user's text only ever goes in as text.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | false | undefined>} [attributes] those that are false or undefined are left out
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function make(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "string") made.setAttribute(name, value);
  }
  made.append(...children.flatMap((child) => (child ? [child] : [])));
  return made;
}

/**
 * @param {string} text
 * @param {(event: MouseEvent) => unknown} act
 * @param {Record<string, string | false | undefined>} [attributes]
 * @returns {HTMLButtonElement}
 */
function button(text, act, attributes = {}) {
  const made = make("button", { type: "button", ...attributes }, text);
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
function iconButton(sign, label, act) {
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
function freshId() {
  return `id-${++idsGiven}`;
}

/** @returns {string} sixteen letters and digits that no one else is likely to have */
function randomName() {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => "abcdefghijklmnopqrstuvwxyz234567"[byte % 32]).join("");
}

/**
 * @param {string} text
 * @returns {string}
 */
function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * @param {number} count
 * @param {string} noun
 * @returns {string}
 */
function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/**
 * @param {string} a
 * @param {string} b
 * @returns {boolean} whether a disk may take them for one name
 */
function isSameName(a, b) {
  return a.normalize().toLowerCase() === b.normalize().toLowerCase();
}

/**
 * @param {string} stem
 * @param {string[]} taken
 * @param {string} [ending]
 * @returns {string} the first of "stem", "stem-2", "stem-3" and so on that is not taken
 */
function freeName(stem, taken, ending = "") {
  let name = stem + ending;
  for (let number = 2; taken.some((each) => isSameName(each, name)); number++) name = `${stem}-${number}${ending}`;
  return name;
}

/** Runs a job when asked, never twice at once. However often it is asked meanwhile, the job runs once more. */
class Chore {
  /** @param {() => Promise<void>} job */
  constructor(job) {
    this.job = job;
    this.asked = false;
    /** @type {Promise<void> | null} */
    this.running = null;
  }

  /** @returns {Promise<void>} done when nothing is left to do */
  ask() {
    this.asked = true;
    this.running ??= this.work().finally(() => (this.running = null));
    return this.running;
  }

  async work() {
    while (this.asked) {
      this.asked = false;
      await this.job();
    }
  }
}
