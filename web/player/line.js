// Reasoning about one line, as text. It follows engine/internal/line/signed.go and reason.go.
import { EMPTY, otherThan, range, SYMBOLS } from "./grid.js";

/** @typedef {{from: number, to: number, takes: number}} Stretch the cells from one up to another, which must take some of a symbol */
/** @typedef {[number, number, number, number]} Tally for an end in 0, 00, 1 and 11, the numbers of 1s that can come with it, as bits */

/**
 * @param {string} text
 * @param {string} signs
 * @returns {Tally[]} how each start of a line can be filled, with no three alike and no sign broken
 */
function talliesOf(text, signs) {
  /** @type {Tally} */
  let tally = [0, 1, 0, 1]; // so that either symbol may start
  return Array.from(text, (cell, i) => {
    const [zero, twoZeros, one, twoOnes] = tally;
    const [mayStay, mayChange] = [signs[i - 1] !== "x", signs[i - 1] !== "="];
    tally = [
      cell !== "1" && mayChange ? one | twoOnes : 0, cell !== "1" && mayStay ? zero : 0,
      cell !== "0" && mayChange ? (zero | twoZeros) << 1 : 0, cell !== "0" && mayStay ? one << 1 : 0,
    ];
    return tally;
  });
}

/**
 * @param {string} text
 * @param {string} signs
 * @returns {string | null} the line with each cell filled on which all ways to finish it agree; null if there is no way
 */
export function agreed(text, signs) {
  const counts = (1 << Math.ceil(text.length / 2)) | (1 << Math.floor(text.length / 2));
  let wanted = [counts, counts, counts, counts];
  let closed = "";
  for (const tally of talliesOf(text, signs).reverse()) {
    const [zero, twoZeros, one, twoOnes] = tally.map((set, i) => set & wanted[i]);
    const [canBeZero, canBeOne] = [(zero | twoZeros) !== 0, (one | twoOnes) !== 0];
    if (!canBeZero && !canBeOne) return null;
    closed = (canBeZero && canBeOne ? EMPTY : String(Number(canBeOne))) + closed;
    wanted = [twoZeros | (one >>> 1), one >>> 1, (twoOnes >>> 1) | zero, zero];
  }
  return closed;
}

/**
 * @param {string} text
 * @param {number} at
 * @param {string} symbol
 * @returns {string}
 */
export function withSymbol(text, at, symbol) {
  return text.slice(0, at) + symbol + text.slice(at + 1);
}

/**
 * @param {string} text
 * @param {string} signs
 * @param {string[]} twins
 * @returns {boolean} whether the line can be finished as anything but these
 */
function canEscape(text, signs, twins) {
  const closed = agreed(text, signs);
  if (closed === null) return false;
  const at = closed.indexOf(EMPTY);
  return at < 0 ? !twins.includes(closed) : SYMBOLS.some((symbol) => canEscape(withSymbol(closed, at, symbol), signs, twins));
}

/**
 * @param {string} full
 * @param {string} text
 * @param {string} signs
 * @returns {boolean}
 */
export function isWayToFinish(full, text, signs) {
  return !full.includes(EMPTY) && [...text].every((cell, at) => cell === EMPTY || cell === full[at]) && agreed(full, signs) !== null;
}

/**
 * @param {string} text
 * @param {string} signs
 * @param {string[]} twins
 * @returns {string} the line with each cell filled where the other symbol would make it one of these
 */
export function unlike(text, signs, twins) {
  if (twins.length === 0) return text;
  return Array.from(text, (cell, at) => {
    if (cell !== EMPTY) return cell;
    const possible = SYMBOLS.filter((symbol) => canEscape(withSymbol(text, at, symbol), signs, twins));
    return possible.length === 1 ? possible[0] : EMPTY;
  }).join("");
}

/**
 * Finds the shortest stretches that must take a symbol. In 1 . . . either three cells must take a 0,
 * and each choice frees another cell, so the cutting can start from either end.
 * @param {string} text
 * @param {string} signs
 * @param {string} symbol
 * @param {boolean} fromEnd
 * @returns {Stretch[]}
 */
export function stretchesOf(text, signs, symbol, fromEnd) {
  const seen = symbol === "1" ? text : text.replace(/[01]/g, otherThan);
  /** @type {(from: number, to: number) => number} */
  const fewest = (from, to) => {
    const counts = talliesOf(seen.slice(from, to), signs.slice(from, to))[to - from - 1].reduce((all, set) => all | set);
    return 31 - Math.clz32(counts & -counts);
  };
  /** @type {(from: number, to: number) => Stretch[]} */
  const narrowest = (from, to) => {
    const takes = fewest(from, to);
    if (takes === 0) return [];
    const cuts = range(from + 1, to);
    const cut = (fromEnd ? cuts.reverse() : cuts).find((at) => fewest(from, at) + fewest(at, to) === takes);
    return cut === undefined ? [{ from, to, takes }] : [...narrowest(from, cut), ...narrowest(cut, to)];
  };
  return [...seen.matchAll(/[^1]+/g)].flatMap((span) => narrowest(span.index, span.index + span[0].length));
}
