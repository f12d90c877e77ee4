// The steps that one line gives. The techniques and their order are the engine's, and a test holds the two together.
import { countIn, EMPTY, otherThan, range, roomFor, SYMBOLS, textOf } from "./grid.js";
import { agreed, isWayToFinish, stretchesOf, unlike, withSymbol } from "./line.js";
/** @import { Line, Puzzle } from "./grid.js" */
/** @import { Stretch } from "./line.js" */

/**
 * @typedef {object} Finding a deduction in one line, whose cells go by their places in it
 * @property {string} why names the sentence
 * @property {string} symbol the one that the sentence is about
 * @property {string} after the line with the new cells in it
 * @property {number[]} because the cells that it rests on, beside the stretches
 * @property {Stretch[]} [stretches]
 * @property {Line[]} [others] further lines that it rests on: twins, or the one where a trial breaks a rule
 */
/** @typedef {Finding & {technique: string, line: Line, fills: Map<number, string>}} Step */
/** @typedef {{puzzle: Puzzle, cells: string[], line: Line, text: string}} Look one line of a board */
/** @typedef {(look: Look) => Iterable<Finding>} Finder */

/**
 * @param {string} text
 * @param {number[]} places
 * @param {string} symbol
 * @returns {string} the line with the symbol in those places that exist and are empty
 */
function filledAt(text, places, symbol) {
  return places.reduce((after, at) => (text[at] === EMPTY ? withSymbol(after, at, symbol) : after), text);
}

/** @type {Finder} */
function* bySign({ line, text }) {
  for (const { 0: sign, index: at } of line.signs.matchAll(/[=x]/g)) {
    const known = text[at] === EMPTY ? at + 1 : at;
    const symbol = text[known];
    if (symbol === EMPTY) continue;
    const after = filledAt(text, [at, at + 1], sign === "=" ? symbol : otherThan(symbol));
    yield { why: sign === "=" ? "alike" : "unlike", symbol, after, because: [known] };
  }
}

/** @type {Finder} */
function* byPair({ text }) {
  for (const { 0: symbol, index: at } of text.matchAll(/([01])(?=\1)/g)) {
    yield { why: "pair", symbol, after: filledAt(text, [at - 1, at + 2], otherThan(symbol)), because: [at, at + 1] };
  }
}

/** @type {Finder} */
function* byGap({ text }) {
  for (const { 0: symbol, index: at } of text.matchAll(/([01])(?=\.\1)/g)) {
    yield { why: "gap", symbol, after: filledAt(text, [at + 1], otherThan(symbol)), because: [at, at + 2] };
  }
}

/**
 * @param {Look} look
 * @returns {number[]} where two empty cells are joined by =
 */
function equalPairsIn({ line, text }) {
  return [...line.signs.matchAll(/=/g)].map(({ index }) => index).filter((at) => text[at] === EMPTY && text[at + 1] === EMPTY);
}

/** @type {Finder} */
function* byEqualPair(look) {
  for (const at of equalPairsIn(look)) {
    for (const next of [at - 1, at + 2].filter((place) => SYMBOLS.includes(look.text[place]))) {
      const symbol = look.text[next];
      yield { why: "equal-pair", symbol, after: filledAt(look.text, [at, at + 1], otherThan(symbol)), because: [next] };
    }
  }
}

/**
 * @param {string} text
 * @param {string} symbol
 * @returns {number[]}
 */
function placesOf(text, symbol) {
  return range(0, text.length).filter((at) => text[at] === symbol);
}

/** @type {Finder} */
function* byCount({ text }) {
  for (const symbol of SYMBOLS.filter((each) => roomFor(text, each) === 0)) {
    yield { why: "count", symbol, after: text.replaceAll(EMPTY, otherThan(symbol)), because: placesOf(text, symbol) };
  }
}

/**
 * @param {Look} look
 * @returns {Generator<Finding>} what follows when stretches use up a symbol, or leave too little of it for an = pair
 */
function* countedReasons(look) {
  const { line, text } = look;
  for (const symbol of SYMBOLS) {
    for (const fromEnd of [false, true]) {
      const stretches = stretchesOf(text, line.signs, symbol, fromEnd);
      const spare = stretches.reduce((left, { takes }) => left - takes, roomFor(text, symbol));
      const outside = placesOf(text, EMPTY).filter((at) => !stretches.some(({ from, to }) => from <= at && at < to));
      const pair = equalPairsIn(look).find((at) => outside.includes(at) && outside.includes(at + 1));
      if (spare === 0 && outside.length > 0) {
        yield { why: "room", symbol, stretches, after: filledAt(text, outside, otherThan(symbol)), because: [] };
      } else if (spare === 1 && pair !== undefined) {
        const why = stretches.length > 0 ? "pair-and-room" : "pair-room";
        yield { why, symbol, stretches, after: filledAt(text, [pair, pair + 1], otherThan(symbol)), because: [] };
      }
    }
  }
}

/**
 * @param {(left: number) => boolean} applies given the room for the more frequent symbol
 * @returns {Finder}
 */
function byWholeLine(applies) {
  return ({ line, text, ...board }) => {
    const left = Math.min(roomFor(text, "0"), roomFor(text, "1"));
    const after = (applies(left) && agreed(text, line.signs)) || text;
    if (after === text) return [];
    /** @type {(finding: Finding) => number} */
    const length = ({ why, stretches = [] }) => stretches.length + Number(why !== "room");
    const counted = [...countedReasons({ ...board, line, text })].sort((a, b) => length(a) - length(b));
    return [...counted, { why: "every-way", symbol: "1", after, because: range(0, text.length).filter((at) => after[at] === text[at]) }];
  };
}

/**
 * @param {(empty: number) => boolean} applies given the number of empty cells
 * @returns {Finder}
 */
function byTwins(applies) {
  return ({ puzzle, cells, line, text }) => {
    if (!puzzle.distinct || !applies(countIn(text, EMPTY))) return [];
    const twins = puzzle.lines.filter((other) => other.column === line.column && isWayToFinish(textOf(cells, other), text, line.signs));
    const struck = twins.map((twin) => textOf(cells, twin));
    const after = unlike(text, line.signs, struck);
    const others = twins.filter((_, i) => [...after].some((cell, at) => cell !== EMPTY && cell !== struck[i][at]));
    return [{ why: "twin", symbol: "1", after, others, because: range(0, text.length).filter((at) => text[at] !== EMPTY) }];
  };
}

/** @type {Record<string, Finder>} */
export const EASY_TECHNIQUES = { sign: bySign, pair: byPair, gap: byGap, "equal-pair": byEqualPair, count: byCount };
/** @type {Record<string, Finder>} */
export const LINE_TECHNIQUES = {
  ...EASY_TECHNIQUES,
  "last-one": byWholeLine((left) => left === 1), "two-left": byWholeLine((left) => left === 2), twin: byTwins((empty) => empty <= 2),
  runs: byWholeLine(() => true), "twin-deep": byTwins((empty) => empty > 2),
};

/**
 * @param {Puzzle} puzzle
 * @param {string[]} cells
 * @param {Line} line
 * @param {string} technique
 * @returns {Step[]}
 */
export function stepsIn(puzzle, cells, line, technique) {
  const text = textOf(cells, line);
  if (!text.includes(EMPTY)) return [];
  return [...LINE_TECHNIQUES[technique]({ puzzle, cells, line, text })].filter(({ after }) => after !== text).map((finding) => {
    const places = placesOf(text, EMPTY).filter((at) => finding.after[at] !== EMPTY);
    return { ...finding, technique, line, fills: new Map(places.map((at) => [line.cells[at], finding.after[at]])) };
  });
}
