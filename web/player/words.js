// What Go wrote into the page, and the sentences made from its wording. Go has already named the symbols there: see wording.go.
import { dataIn } from "../shared/dom.js";
/** @import { Line, Packed } from "./grid.js" */

/** @typedef {{first: number, words: string[][]}} Secret its first puzzle, and its words: the punctuation, and "" for each letter */
/**
 * @typedef {object} Section
 * @property {string} title
 * @property {number} first
 * @property {Packed[]} puzzles
 * @property {string} [code] of a pupil's sheet
 * @property {Secret[]} [secrets]
 * @property {string} [label] in place of the number of its one puzzle
 * @property {string} [prize] what to do for one
 */
/**
 * @typedef {object} Edition
 * @property {boolean} distinct
 * @property {boolean} counts
 * @property {string[]} letters for 0 and 1; empty for rings and discs
 * @property {Record<string, string>} words
 * @property {Section[]} sections
 */

/** @type {Edition} */
export const edition = dataIn("edition");

/**
 * @param {string} key
 * @param {Record<string, string | number>} [values] n also picks between "one | several"
 * @returns {string}
 */
export function say(key, values = {}) {
  const [one, several = one] = "n" in values ? edition.words[key].split(" | ") : [edition.words[key]];
  return (values.n === 1 ? one : several).replace(/\{([\w-]+)\}/g, (whole, name) => String(values[name] ?? whole));
}

/**
 * @param {string} symbol
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 * @returns {string}
 */
export function sayAbout(symbol, key, values = {}) {
  return say(`${key}:${symbol}`, values);
}

/**
 * @param {string[]} items
 * @param {"and" | "or"} [joiner]
 * @returns {string}
 */
export function listed(items, joiner = "and") {
  return items.length < 2 ? items.join("") : say(joiner, { first: items.slice(0, -1).join(", "), last: items[items.length - 1] });
}

/**
 * @param {number} index
 * @returns {string}
 */
export function columnName(index) {
  return (index >= 26 ? columnName(Math.floor(index / 26) - 1) : "") + String.fromCharCode(65 + (index % 26));
}

/**
 * @param {number[]} cells
 * @param {number} width
 * @returns {string}
 */
export function cellNames(cells, width) {
  return listed(cells.map((index) => columnName(index % width) + (Math.floor(index / width) + 1)));
}

/**
 * @param {Line} line
 * @returns {string}
 */
export function lineName(line) {
  return line.column ? say("column", { name: columnName(line.index) }) : say("row", { name: line.index + 1 });
}

/**
 * @param {Packed} packed
 * @returns {string} its level, if that is shown, and its size
 */
export function kindOf(packed) {
  const size = `${packed.w}×${packed.c.length / packed.w}`;
  const kind = packed.l ? `${say(`level-${packed.l}`)} ${size}` : size;
  return packed.s ? say("with-signs", { title: kind }) : kind;
}

/**
 * @param {number} milliseconds
 * @returns {string}
 */
export function clockText(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  /** @type {(n: number) => string} */
  const two = (n) => String(n % 60).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  return (minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes)}`) + `:${two(seconds)}`;
}
