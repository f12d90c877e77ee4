// Finds the easiest step on a board. Where no line gives one, a symbol is supposed in a cell, and followed until a rule breaks.
import { EASY_TECHNIQUES, LINE_TECHNIQUES, stepsIn } from "./deduce.js";
import { countIn, EMPTY, mistakesInLine, otherThan, range, textOf } from "./grid.js";
import { withSymbol } from "./line.js";
import { solutionOf } from "./solve.js";
/** @import { Step } from "./deduce.js" */
/** @import { Line, Puzzle } from "./grid.js" */

/**
 * Follows a trial in waves, each of which fills at once all that the easy techniques find.
 * @param {Puzzle} puzzle
 * @param {string[]} before
 * @param {number} index
 * @param {string} symbol
 * @param {number} patience in waves
 * @returns {{waves: number, filled: number, broken: Line} | undefined}
 */
function refute(puzzle, before, index, symbol, patience) {
  const cells = [...before];
  let fills = new Map([[index, symbol]]);
  for (let waves = 0, filled = 0; fills.size > 0 && waves <= patience; waves++) {
    fills.forEach((piece, cell) => (cells[cell] = piece));
    filled += fills.size;
    const changed = [...new Set([...fills.keys()].flatMap((cell) => linesThrough(puzzle, cell)))];
    const broken = changed.find((line) => !mistakesInLine(puzzle, cells, line).next().done);
    if (broken) return { waves, filled, broken };
    const steps = changed.flatMap((line) => Object.keys(EASY_TECHNIQUES).flatMap((technique) => stepsIn(puzzle, cells, line, technique)));
    fills = new Map(steps.flatMap((step) => [...step.fills]));
  }
  return undefined;
}

/**
 * @param {Puzzle} puzzle
 * @param {number} index
 * @returns {Line[]} a cell's row and column
 */
function linesThrough({ lines, width, height }, index) {
  return [lines[Math.floor(index / width)], lines[height + (index % width)]];
}

/**
 * @param {Puzzle} puzzle
 * @param {string[]} cells
 * @param {number[]} candidates
 * @returns {Step | undefined} the one that is refuted in the fewest waves, and then with the fewest cells
 */
export function shortestTrial(puzzle, cells, candidates) {
  /** @type {Step | undefined} */
  let best;
  let least = { waves: Infinity, filled: Infinity };
  for (const index of candidates.filter((each) => cells[each] === EMPTY)) {
    const [right, [row]] = [solutionOf(puzzle)[index], linesThrough(puzzle, index)];
    const refuted = refute(puzzle, cells, index, otherThan(right), least.waves);
    if (!refuted || (refuted.waves === least.waves && refuted.filled >= least.filled)) continue;
    least = refuted;
    best = {
      technique: "what-if", why: "trial", symbol: otherThan(right), line: row, others: [refuted.broken], because: [],
      after: withSymbol(textOf(cells, row), index % puzzle.width, right), fills: new Map([[index, right]]),
    };
  }
  return best;
}

/**
 * @param {Puzzle} puzzle
 * @param {string[]} cells which must all be right
 * @returns {Step | undefined}
 */
export function easiestStep(puzzle, cells) {
  // Among the harder steps, the fullest line is the easiest to see through.
  const fullestFirst = [...puzzle.lines].sort((a, b) => countIn(textOf(cells, a), EMPTY) - countIn(textOf(cells, b), EMPTY));
  for (const technique of Object.keys(LINE_TECHNIQUES)) {
    for (const line of technique in EASY_TECHNIQUES ? puzzle.lines : fullestFirst) {
      const [step] = stepsIn(puzzle, cells, line, technique);
      if (step) return step;
    }
  }
  return shortestTrial(puzzle, cells, range(0, cells.length));
}
