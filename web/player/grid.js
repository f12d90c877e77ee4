// A puzzle, its lines, and the rules that a board breaks. A cell goes by its index in reading order, and holds "0", "1" or EMPTY.

export const EMPTY = ".";
export const SYMBOLS = ["1", "0"];

/**
 * @typedef {object} Packed a puzzle as packed.go writes it
 * @property {number} w width
 * @property {number} [l] level, from 1; left out where the paper hides it
 * @property {string} c cells: the givens, and EMPTY for the rest
 * @property {string} [s] signs, as in "B1=C1,D2xD3"
 * @property {number[]} [m] the marked cells, the highest number first
 */
/** @typedef {{first: number, second: number, alike: boolean}} Sign between two cells, the left or upper one first */
/**
 * @typedef {object} Line
 * @property {boolean} column
 * @property {number} index
 * @property {number[]} cells
 * @property {string} signs for each cell, the =, x or space between it and the next
 */
/**
 * @typedef {object} Puzzle
 * @property {number} width
 * @property {number} height
 * @property {boolean} distinct
 * @property {string} givens
 * @property {string} [solution] once solutionOf has found it
 * @property {Sign[]} signs
 * @property {Map<number, number>} marks the number in each marked cell
 * @property {Line[]} lines the rows, then the columns
 */

/**
 * @param {number} from
 * @param {number} to not included
 * @returns {number[]}
 */
export function range(from, to) {
  return Array.from({ length: to - from }, (_, i) => from + i);
}

/**
 * @param {string} symbol
 * @returns {string}
 */
export function otherThan(symbol) {
  return symbol === "1" ? "0" : "1";
}

/**
 * @param {Packed} packed
 * @returns {Sign[]}
 */
export function signsOf(packed) {
  /** @type {(letters: string, row: string) => number} */
  const indexOf = (letters, row) =>
    (Number(row) - 1) * packed.w + [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;
  return Array.from((packed.s ?? "").matchAll(/([A-Z]+)(\d+)([=x])([A-Z]+)(\d+)/g), (parts) => ({
    first: indexOf(parts[1], parts[2]), second: indexOf(parts[4], parts[5]), alike: parts[3] === "=",
  }));
}

/**
 * @param {Packed} packed
 * @param {boolean} distinct
 * @returns {Puzzle}
 */
export function unpack(packed, distinct) {
  const [width, height] = [packed.w, packed.c.length / packed.w];
  const signs = signsOf(packed);
  const between = new Map(signs.map(({ first, second, alike }) => [`${first} ${second}`, alike ? "=" : "x"]));
  /** @type {(column: boolean, index: number, cells: number[]) => Line} */
  const line = (column, index, cells) =>
    ({ column, index, cells, signs: cells.map((cell, i) => between.get(`${cell} ${cells[i + 1]}`) ?? " ").join("") });
  const lines = [
    ...range(0, height).map((row) => line(false, row, range(row * width, (row + 1) * width))),
    ...range(0, width).map((col) => line(true, col, range(0, height).map((row) => row * width + col))),
  ];
  const marks = new Map(packed.m?.map((cell, i, all) => [cell, 2 ** (all.length - 1 - i)]));
  return { width, height, distinct, givens: packed.c, signs, marks, lines };
}

/**
 * @param {string[]} cells
 * @param {Line} line
 * @returns {string} what the line holds, a character a cell
 */
export function textOf(cells, line) {
  return line.cells.map((index) => cells[index]).join("");
}

/**
 * @param {string} text
 * @param {string} symbol
 * @returns {number}
 */
export function countIn(text, symbol) {
  return text.split(symbol).length - 1;
}

/**
 * @param {string} text
 * @param {string} symbol
 * @returns {number} how many more of a symbol a line has room for; under 0 if it has too many
 */
export function roomFor(text, symbol) {
  return Math.ceil(text.length / 2) - countIn(text, symbol);
}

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
