// The endless game's saved boards: one for each size. Its keys start with "endless:", which no edition's do.
import { EMPTY, isAnswer, range, signsOf, unpack } from "../grid.js";
import { boardKey, recall, remember, remembered, STORE_PREFIX } from "../store.js";
/** @import { Packed } from "../grid.js" */

/** @typedef {{size: number, level: number, signs: boolean}} Kind a choice of board */

const TOP_LEVEL = 6;

/**
 * @param {Packed} board
 * @returns {Kind}
 */
export function kindOfBoard(board) {
  return { size: board.w, level: Number(board.l), signs: Boolean(board.s) };
}

/**
 * @param {Kind} a
 * @param {Kind} b
 * @returns {boolean}
 */
export function sameKind(a, b) {
  return a.size === b.size && a.level === b.level && a.signs === b.signs;
}

/**
 * @param {Packed} board
 * @returns {string} under which its moves are kept
 */
export function movesKey(board) {
  return `endless:${boardKey(board, !board.s)}`;
}

/**
 * @param {number} size
 * @returns {Packed | null} null if there is none, or it is damaged
 */
export function shelved(size) {
  const { l, c, s } = recall(`endless:size:${size}`);
  if (typeof l !== "number" || !range(1, TOP_LEVEL + 1).includes(l) || typeof s !== "string") return null;
  if (typeof c !== "string" || c.length !== size * size || /[^01.oi]/.test(c)) return null;
  // A stored board may have its answer in the empty cells, as o and i.
  const board = { w: size, l, c: c.replace(/[oi]/g, EMPTY), s };
  const fit = signsOf(board).every(({ first, second }) => first >= 0 && second < c.length && [1, size].includes(second - first));
  return fit ? board : null;
}

/** @param {Packed} board takes the place of the one of its size */
export function shelve(board) {
  remember(`endless:size:${board.w}`, { l: board.l, c: board.c, s: board.s ?? "" });
}

/**
 * @param {Packed | null} board
 * @returns {board is Packed} whether it has moves that a new board would destroy
 */
export function isBegun(board) {
  if (!board) return false;
  const { cells } = recall(movesKey(board));
  return typeof cells === "string" && cells !== board.c && !isAnswer(unpack(board, !board.s), [...cells]);
}

/** Removes the moves and clocks of the boards that have been replaced. */
export function tidyShelf() {
  /** @type {(key: string) => boolean} */
  const isLeftOver = (key) => {
    const [, moves, size] = /^(?:clock:)?(endless:board:(\d+).*)$/.exec(key) ?? [];
    const board = moves && shelved(Number(size));
    return Boolean(moves) && (!board || movesKey(board) !== moves);
  };
  for (const key of remembered.keys()) if (isLeftOver(key)) remembered.delete(key);
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(STORE_PREFIX) && isLeftOver(key.slice(STORE_PREFIX.length))) localStorage.removeItem(key);
    }
  } catch {
    // Storage that is blocked holds nothing to remove.
  }
}
