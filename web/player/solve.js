// Works out a puzzle's answer, which the page does not hold. Only hints need it, so it is found when the first is asked for.
// It gives no reasons, and so is far quicker than following the steps of deduce.js.
import { EMPTY, range, SYMBOLS, textOf } from "./grid.js";
import { agreed, isWayToFinish, unlike, withSymbol } from "./line.js";
/** @import { Puzzle } from "./grid.js" */

/** @typedef {string[]} Draft what each of a puzzle's lines holds so far */

const MOST_KEPT = 5000;

class Solver {
  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.puzzle = puzzle;
    /** @type {Map<string, string | null>[]} for each line, what has followed from each text; trials meet the same ones again and again */
    this.closed = puzzle.lines.map(() => new Map());
  }

  /**
   * @param {Draft} draft
   * @param {number} line
   * @returns {string[]} the other lines that run the same way, if they must differ from it
   */
  rivalsOf(draft, line) {
    const { distinct, lines } = this.puzzle;
    return distinct ? draft.filter((_, other) => other !== line && lines[other].column === lines[line].column) : [];
  }

  /**
   * Writes a text into a line, and fills in all that then follows from single lines.
   * @param {Draft} before
   * @param {number} first the line
   * @param {string} text
   * @returns {Draft | null} null if a rule breaks
   */
  settle(before, first, text) {
    const { lines, height } = this.puzzle;
    const draft = [...before];
    const waiting = new Set([first]);
    let written = text;
    for (const line of waiting) {
      waiting.delete(line);
      const [known, held] = [this.closed[line], written || draft[line]];
      if (known.size > MOST_KEPT) known.clear();
      let closed = known.get(held);
      if (closed === undefined) {
        closed = agreed(held, lines[line].signs);
        known.set(held, closed);
      }
      written = "";
      if (closed === null || (!closed.includes(EMPTY) && this.rivalsOf(draft, line).includes(closed))) return null;
      const { column, index } = lines[line];
      for (let at = draft[line].indexOf(EMPTY); at >= 0; at = draft[line].indexOf(EMPTY, at + 1)) {
        if (closed[at] === EMPTY) continue;
        const across = column ? at : height + at;
        draft[across] = withSymbol(draft[across], index, closed[at]);
        waiting.add(across);
      }
      draft[line] = closed;
    }
    return draft;
  }

  /**
   * @param {Draft} before
   * @returns {Draft | null} with what follows from each line, and from its not copying a full one
   */
  sweep(before) {
    let draft = before;
    for (const [line, { signs }] of this.puzzle.lines.entries()) {
      const twins = this.rivalsOf(draft, line).filter((other) => isWayToFinish(other, draft[line], signs));
      const next = this.settle(draft, line, unlike(draft[line], signs, twins));
      if (!next) return null;
      draft = next;
    }
    return draft;
  }

  /**
   * Tries both symbols in each empty cell, and keeps one wherever the other breaks a rule.
   * @param {Draft} before
   * @returns {Draft[]} one that has got further; or else the two sides of the guess that fills most; none if both break a rule
   */
  probe(before) {
    const { width, height } = this.puzzle;
    let draft = before;
    let best = { gain: 0, sides: [draft] };
    for (const index of range(0, width * height)) {
      const [row, col] = [Math.floor(index / width), index % width];
      if (draft[row][col] !== EMPTY) continue;
      const sides = SYMBOLS.map((symbol) => this.settle(draft, row, withSymbol(draft[row], col, symbol))).filter((side) => side !== null);
      if (sides.length === 0) return [];
      if (sides.length === 1) draft = sides[0];
      if (draft !== before) continue;
      const gain = linesChanged(before, sides[0]) * linesChanged(before, sides[1]);
      if (gain > best.gain) best = { gain, sides };
    }
    return draft === before ? best.sides : [draft];
  }

  /** @returns {string | null} the cells in reading order; null if there is no answer */
  solve() {
    const { lines, givens, height } = this.puzzle;
    const cells = [...givens];
    const open = [lines.map((line) => textOf(cells, line))];
    for (let before = open.pop(); before; before = open.pop()) {
      const draft = this.sweep(before);
      if (!draft) continue;
      const answer = draft.slice(0, height).join("");
      if (!answer.includes(EMPTY)) return answer;
      open.push(...(linesChanged(before, draft) > 0 ? [draft] : this.probe(draft)));
    }
    return null;
  }
}

/**
 * @param {Draft} before
 * @param {Draft} after
 * @returns {number}
 */
function linesChanged(before, after) {
  return after.filter((text, line) => text !== before[line]).length;
}

/**
 * @param {Puzzle} puzzle
 * @returns {string} the givens alone for a board with no answer, which only damaged storage can hold
 */
export function solutionOf(puzzle) {
  puzzle.solution ??= new Solver(puzzle).solve() ?? puzzle.givens;
  return puzzle.solution;
}
