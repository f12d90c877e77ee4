// Words a step as a hint, and keeps the hint true while the reader plays on.
import { capitalised } from "../shared/dom.js";
import { LINE_TECHNIQUES, stepsIn } from "./deduce.js";
import { EMPTY, roomFor, textOf } from "./grid.js";
import { solutionOf } from "./solve.js";
import { easiestStep, shortestTrial } from "./trial.js";
import { cellNames, lineName, listed, say, sayAbout } from "./words.js";
/** @import { Step } from "./deduce.js" */
/** @import { Line, Puzzle } from "./grid.js" */

/**
 * @typedef {object} Hint
 * @property {string} text
 * @property {number[]} wrong
 * @property {number[]} fills
 * @property {number[]} reason
 * @property {number[][]} stretches
 * @property {Line} [line]
 */

const NO_MARKS = { wrong: [], fills: [], reason: [], stretches: [] };

/** @type {(why: string) => boolean} */
const isAboutCounts = (why) => /count|room|way/.test(why);

/** More cells than this are marked, and not named. */
const MOST_NAMED = 4;

/**
 * @param {Puzzle} puzzle
 * @param {string[]} cells
 * @param {Step} step
 * @returns {Hint}
 */
function hintOf({ width }, cells, { why, symbol, line, fills, because, stretches = [], others = [] }) {
  const reason = because.map((at) => line.cells[at]);
  const spans = stretches.map(({ from, to }) => line.cells.slice(from, to));
  const clauses = [...new Set(fills.values())].map((piece) => {
    const filled = [...fills.keys()].filter((index) => fills.get(index) === piece);
    return sayAbout(piece, filled.length > MOST_NAMED && filled.length === fills.size ? "fill-marked" : "fill",
      { n: filled.length, cells: cellNames(filled, width) });
  });
  const values = {
    n: stretches.length, line: lineName(why === "trial" ? others[0] : line), twins: listed(others.map(lineName), "or"),
    cell: cellNames(reason, width), cells: cellNames(reason, width),
    amount: sayAbout(symbol, "amount", { n: why === "count" ? reason.length : roomFor(textOf(cells, line), symbol) }),
  };
  return {
    text: capitalised(say("step", { fills: listed(clauses), reason: sayAbout(symbol, `why-${why}`, values) })),
    wrong: [], fills: [...fills.keys()], reason: [...reason, ...spans.flat(), ...others.flatMap((other) => other.cells)],
    stretches: spans, line,
  };
}

/** @type {(puzzle: Puzzle, index: number) => Hint} */
const wrongAt = ({ width }, index) => ({ ...NO_MARKS, text: say("wrong", { cell: cellNames([index], width) }), wrong: [index] });

/**
 * @param {Puzzle} puzzle
 * @param {string[]} cells
 * @returns {Hint} a wrong piece, or else the easiest step
 */
export function hintFor(puzzle, cells) {
  const wrong = cells.findIndex((symbol, index) => symbol !== EMPTY && symbol !== solutionOf(puzzle)[index]);
  if (wrong >= 0) return wrongAt(puzzle, wrong);
  const step = easiestStep(puzzle, cells);
  return step ? hintOf(puzzle, cells, step) : { ...NO_MARKS, text: say("no-step") };
}

/**
 * A hint stays until its cells are filled. Its reason is worked out again, since the line's counts may have changed.
 * While a wrong piece would make it untrue, it points at that piece.
 * @param {Puzzle} puzzle
 * @param {string[]} played
 * @param {Hint} hint
 * @returns {Hint | null} null once it is done, or no longer follows from the board
 */
export function hintAfterMove(puzzle, played, hint) {
  const cells = played.map((symbol, index) => (symbol === solutionOf(puzzle)[index] ? symbol : EMPTY));
  if (!hint.line) return hint.wrong.some((index) => played[index] !== cells[index]) ? hint : null;
  const open = hint.fills.filter((index) => cells[index] === EMPTY);
  const { line } = hint;
  const steps = Object.keys(LINE_TECHNIQUES).flatMap((technique) => stepsIn(puzzle, cells, line, technique));
  const step = steps.find(({ fills }) => open.length > 0 && open.every((index) => fills.has(index))) ?? shortestTrial(puzzle, cells, open);
  if (!step) return null;
  const next = hintOf(puzzle, cells, step);
  const restsOn = isAboutCounts(step.why) ? [...step.line.cells, ...next.reason] : next.reason;
  const wrong = restsOn.find((index) => played[index] !== cells[index]);
  return wrong === undefined ? next : { ...next, ...wrongAt(puzzle, wrong), fills: next.fills };
}
