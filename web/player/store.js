// What survives a reload. Storage may be blocked, full or damaged, and play goes on regardless.
// A board is kept under its own givens and signs, so it is found again when the book is rebuilt or renumbered.
import { element } from "../shared/dom.js";
import { EMPTY, isAnswer } from "./grid.js";
import { edition } from "./words.js";
/** @import { Packed, Puzzle } from "./grid.js" */
/** @import { Section } from "./words.js" */

const STORE_VERSION = 1;
export const STORE_PREFIX = `binarybook:${STORE_VERSION}:`;

/** Holds everything for this visit, in case the browser holds nothing. */
export const remembered = /** @type {Map<string, string>} */ (new Map());

/**
 * @param {string} key
 * @returns {Record<string, unknown>} empty if there is nothing usable
 */
export function recall(key) {
  try {
    const value = JSON.parse(remembered.get(key) ?? localStorage.getItem(STORE_PREFIX + key) ?? "");
    return value.version === STORE_VERSION ? value : {};
  } catch {
    return {};
  }
}

/**
 * @param {string} key
 * @param {Record<string, unknown>} value
 */
export function remember(key, value) {
  const text = JSON.stringify({ ...value, version: STORE_VERSION });
  try {
    localStorage.setItem(STORE_PREFIX + key, text);
    remembered.delete(key);
  } catch {
    remembered.set(key, text);
    element("unsaved").hidden = false;
  }
}

/**
 * @param {Packed} packed
 * @param {boolean} distinct
 * @returns {string}
 */
export function boardKey(packed, distinct) {
  return `board:${packed.w}${distinct ? "u" : ""}:${packed.c}${packed.s ? `+${packed.s}` : ""}`;
}

/**
 * @param {Section} section
 * @param {number} index
 * @returns {string} on a sheet it ends in the code, since classmates may share both a puzzle and a computer
 */
export function keyIn(section, index) {
  return boardKey(section.puzzles[index], edition.distinct) + (section.code ? `@${section.code}` : "");
}

/**
 * @param {string} key
 * @returns {Record<string, unknown>} for a key that ends in a sheet's code, failing that what was saved with no code
 */
export function recallBoard(key) {
  const own = recall(key);
  return "cells" in own || !key.includes("@") ? own : recall(key.split("@")[0]);
}

/**
 * @param {unknown} value
 * @returns {value is number}
 */
export function isTime(value) {
  return typeof value === "number" && value >= 0 && value < 1e12;
}

/**
 * @param {Record<string, unknown>} saved a board
 * @param {() => Puzzle} puzzle is seldom needed, and a menu may list thousands
 * @returns {number | null} the shortest time in which it was solved, if ever
 */
export function bestTimeIn({ cells, time, best }, puzzle) {
  if (isTime(best)) return best;
  if (typeof cells !== "string" || cells.includes(EMPTY) || !isAnswer(puzzle(), [...cells])) return null;
  return isTime(time) ? time : 0;
}
