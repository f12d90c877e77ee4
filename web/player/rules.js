// Which rules a board breaks as it stands.
import { EMPTY, otherThan, roomFor, SYMBOLS, textOf } from "./grid.js";
/** @import { Line, Puzzle } from "./grid.js" */

/**
 * @typedef {object} Mistake
 * @property {"three" | "sign" | "too-many" | "twin"} kind
 * @property {Line} line
 * @property {number[]} cells
 * @property {string} [symbol] three and too-many: the one of which there is too much
 * @property {Line} [twin]
 */

/**
 * @param {Puzzle} puzzle
 * @param {string[]} cells
 * @param {Line} line
 * @returns {Generator<Mistake>}
 */
export function* mistakesInLine(puzzle, cells, line) {
  const text = textOf(cells, line);
  for (const run of text.matchAll(/0{3,}|1{3,}/g)) {
    yield { kind: "three", line, cells: line.cells.slice(run.index, run.index + run[0].length), symbol: run[0][0] };
  }
  for (const { 0: sign, index: at } of line.signs.matchAll(/[=x]/g)) {
    const filled = text[at] !== EMPTY && text[at + 1] !== EMPTY;
    if (filled && (text[at] === text[at + 1]) !== (sign === "=")) yield { kind: "sign", line, cells: line.cells.slice(at, at + 2) };
  }
  for (const symbol of SYMBOLS) {
    if (roomFor(text, symbol) < 0) yield { kind: "too-many", line, cells: line.cells, symbol };
  }
  if (!puzzle.distinct || text.includes(EMPTY)) return;
  const twin = puzzle.lines.find((other) => other !== line && other.column === line.column && textOf(cells, other) === text);
  if (twin) yield { kind: "twin", line, cells: line.cells, twin };
}

/**
 * @param {Puzzle} puzzle
 * @param {string[]} cells
 * @returns {Mistake[]}
 */
export function mistakesIn(puzzle, cells) {
  return puzzle.lines.flatMap((line) => [...mistakesInLine(puzzle, cells, line)]);
}

/**
 * @param {Puzzle} puzzle
 * @param {string[]} cells
 * @returns {boolean} a puzzle has one answer, so a full board that keeps its givens and the rules is that one
 */
export function isAnswer(puzzle, cells) {
  const isFull = cells.length === puzzle.givens.length && cells.every((symbol) => SYMBOLS.includes(symbol));
  return isFull && cells.every((symbol, index) => puzzle.givens[index] !== otherThan(symbol)) && mistakesIn(puzzle, cells).length === 0;
}
