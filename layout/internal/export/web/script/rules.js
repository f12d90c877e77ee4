// Which rules a board breaks as it stands. Nothing here solves anything.

/** @typedef {{column: boolean, index: number, cells: number[]}} Line */

/**
 * @param {number} width
 * @param {number} height
 * @returns {Line[]} the rows, then the columns
 */
function linesOf(width, height) {
  /** @type {(length: number) => number[]} */
  const upTo = (length) => Array.from({ length }, (_, i) => i);
  return [
    ...upTo(height).map((row) => ({ column: false, index: row, cells: upTo(width).map((col) => row * width + col) })),
    ...upTo(width).map((col) => ({ column: true, index: col, cells: upTo(height).map((row) => row * width + col) })),
  ];
}

/**
 * @param {string[]} cells
 * @param {Line} line
 * @param {string} symbol
 * @returns {number}
 */
function countIn(cells, line, symbol) {
  return line.cells.filter((index) => cells[index] === symbol).length;
}

/**
 * @param {string[]} cells
 * @param {Sign} sign
 * @returns {boolean}
 */
function breaksSign(cells, { first, second, alike }) {
  return cells[first] !== EMPTY && cells[second] !== EMPTY && (cells[first] === cells[second]) !== alike;
}

/**
 * @param {string[]} cells
 * @param {Line[]} lines
 * @param {Sign[]} signs
 * @returns {Set<string>[]} for each cell, its mistakes: three, too-many, twin or sign
 */
function mistakesIn(cells, lines, signs) {
  const mistakes = cells.map(() => /** @type {Set<string>} */ (new Set()));
  const texts = lines.map((line) => line.cells.map((index) => cells[index]).join(""));
  lines.forEach((line, i) => {
    /** @type {(mistake: string, among: number[]) => void} */
    const mark = (mistake, among) => among.forEach((index) => mistakes[index].add(mistake));
    for (const run of texts[i].matchAll(/0{3,}|1{3,}/g)) {
      mark("three", line.cells.slice(run.index, run.index + run[0].length));
    }
    if (Math.max(countIn(cells, line, "0"), countIn(cells, line, "1")) > Math.ceil(line.cells.length / 2)) {
      mark("too-many", line.cells);
    }
    const isTwin = lines.some((other, j) => j !== i && other.column === line.column && texts[j] === texts[i]);
    if (edition.distinct && isTwin && !texts[i].includes(EMPTY)) {
      mark("twin", line.cells);
    }
  });
  for (const { first, second } of signs.filter((sign) => breaksSign(cells, sign))) {
    mistakes[first].add("sign");
    mistakes[second].add("sign");
  }
  return mistakes;
}
