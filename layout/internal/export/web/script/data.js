// The edition as Go wrote it into the page, and its unpacking. The packed forms are described in trace.go.

/**
 * @typedef {object} Packed
 * @property {number} w width
 * @property {number} l level, from 1
 * @property {string} c cells
 * @property {string} [s] signs, as in "B1=C1,D2xD3"
 * @property {string} t trace
 */
/** @typedef {{title: string, first: number, puzzles: Packed[]}} Section */
/**
 * @typedef {object} Edition
 * @property {boolean} distinct
 * @property {boolean} counts
 * @property {string[]} letters for 0 and 1; empty for rings and discs
 * @property {Record<string, string>} words
 * @property {string[]} phrases
 * @property {Section[]} sections
 */
/** @typedef {{first: number, second: number, alike: boolean}} Sign between two cells, the left or upper one first */
/** @typedef {{text: string, fills: number[], reason: number[]}} Step */

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @type {Edition} */
const edition = JSON.parse(element("edition").textContent ?? "");

const EMPTY = ".";

/**
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 * @returns {string}
 */
function say(key, values = {}) {
  return edition.words[key].replace(/\{(\w+)\}/g, (whole, name) => String(values[name] ?? whole));
}

/**
 * @param {number} index
 * @returns {string}
 */
function columnName(index) {
  return (index >= 26 ? columnName(Math.floor(index / 26) - 1) : "") + String.fromCharCode(65 + (index % 26));
}

/**
 * @param {number} index
 * @param {number} width
 * @returns {string}
 */
function cellName(index, width) {
  return columnName(index % width) + (Math.floor(index / width) + 1);
}

/**
 * @param {Packed} packed
 * @returns {string} the givens, a character a cell
 */
function givensOf(packed) {
  return packed.c.replace(/[oi]/g, EMPTY);
}

/**
 * @param {Packed} packed
 * @returns {string}
 */
function solutionOf(packed) {
  return packed.c.replace(/o/g, "0").replace(/i/g, "1");
}

/**
 * @param {Packed} packed
 * @returns {Sign[]}
 */
function signsOf(packed) {
  /** @type {(letters: string, row: string) => number} */
  const indexOf = (letters, row) =>
    (Number(row) - 1) * packed.w + [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;
  return Array.from((packed.s ?? "").matchAll(/([A-Z]+)(\d+)([=x])([A-Z]+)(\d+)/g), (parts) => ({
    first: indexOf(parts[1], parts[2]), second: indexOf(parts[4], parts[5]), alike: parts[3] === "=",
  }));
}

/**
 * @param {Packed} packed
 * @returns {Step[]}
 */
function stepsOf(packed) {
  const digits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz!#$%()*,-.:;=?@[]^_{|}~";
  const lastDigits = 60;
  let at = 0;
  /** @returns {number} */
  const number = () => {
    const digit = digits.indexOf(packed.t[at++]);
    return digit < lastDigits ? digit : digit + (digits.length - lastDigits) * number();
  };
  /** @returns {number[]} */
  const cells = () => {
    let index = 0;
    return Array.from({ length: number() }, () => (index += number()));
  };
  /** @type {Record<string, () => string>} */
  const slots = {
    "\x01": () => cellName(number(), packed.w),
    "\x02": () => String(number() + 1),
    "\x03": () => columnName(number()),
  };
  const steps = [];
  while (at < packed.t.length) {
    const phrase = edition.phrases[number()];
    const fills = cells();
    const reason = cells();
    steps.push({ fills, reason, text: Array.from(phrase, (letter) => slots[letter]?.() ?? letter).join("") });
  }
  return steps;
}
