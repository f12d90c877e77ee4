// Collects a secret's letters. The page holds none of them: each is the total of a solved board's marks.
import { element, make, update } from "../shared/dom.js";
import { isAnswer, unpack } from "./grid.js";
import { solutionOf } from "./solve.js";
import { bestTimeIn, keyIn, recallBoard } from "./store.js";
import { edition } from "./words.js";
/** @import { Section } from "./words.js" */

/**
 * @param {Section} section
 * @param {number} index
 * @returns {number[] | null} the numbers of the marks that hold a one, if the puzzle has ever been solved
 */
function numbersOf(section, index) {
  const packed = section.puzzles[index];
  const saved = recallBoard(keyIn(section, index));
  const puzzle = () => unpack(packed, edition.distinct);
  if (bestTimeIn(saved, puzzle) === null) return null;
  const board = puzzle();
  // A board that was started again keeps its letter.
  const cells = typeof saved.cells === "string" && isAnswer(board, [...saved.cells]) ? saved.cells : solutionOf(board);
  return [...board.marks].flatMap(([cell, number]) => (cells[cell] === "1" ? [number] : []));
}

/** @type {(numbers: number[]) => number} */
const totalOf = (numbers) => numbers.reduce((sum, number) => sum + number, 0);

/** @type {(numbers: number[]) => string} */
const letterOf = (numbers) => String.fromCharCode(64 + totalOf(numbers));

/** @type {Map<string, number[]>} by the board's key, so that no move adds them all up again */
const found = new Map();

/**
 * @param {Section} open
 * @param {number} number of a puzzle of the same book or sheet
 * @returns {number[] | null}
 */
function earned(open, number) {
  const section = open.code ? open : edition.sections.find(({ first, puzzles }) => number >= first && number < first + puzzles.length);
  if (!section) return null;
  const key = keyIn(section, number - section.first);
  const numbers = found.get(key) ?? numbersOf(section, number - section.first);
  if (numbers) found.set(key, numbers);
  return numbers;
}

/**
 * Shows the secret that a puzzle helps to spell, if there is one.
 * @param {Section} section
 * @param {number} index
 */
export function showSecret(section, index) {
  const open = section.first + index;
  const secret = section.secrets?.find(({ first, words }) => open >= first && open < first + words.flat().filter((sign) => !sign).length);
  element("secret").hidden = !secret;
  if (!secret) return;
  let next = secret.first;
  /** @type {(sign: string) => HTMLElement} */
  const place = (sign) => {
    if (sign) return make("b", {}, sign);
    const number = next++;
    const numbers = earned(section, number);
    return make("span", { class: "blank", "aria-current": number === open && "true" },
      make("b", {}, numbers && letterOf(numbers)), make("small", {}, String(number)));
  };
  element("blanks").replaceChildren(...secret.words.map((word) => make("span", {}, ...word.map(place))));
  const own = earned(section, open);
  update(element("sum"), own ? `${own.length > 1 ? `${own.join(" + ")} = ` : ""}${totalOf(own)} → ${letterOf(own)}` : "");
}
