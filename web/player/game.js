// One puzzle being played: its cells, its undo history and its clock.
//
// Another window may have the same board open. So the board is saved only when the reader acts here, after catching up
// with what is stored, and the running clock is saved under a key of its own.
import { EMPTY, isAnswer, range, SYMBOLS } from "./grid.js";
import { bestTimeIn, isTime, recall, recallBoard, remember } from "./store.js";
/** @import { Puzzle } from "./grid.js" */

/** @typedef {[number, string][]} Move the cells that it changed, each with what it held before */

const MOST_MOVES = 5000;

export class Game {
  /**
   * @param {Puzzle} puzzle
   * @param {string} key in storage
   */
  constructor(puzzle, key) {
    this.puzzle = puzzle;
    this.key = key;
    this.cells = [...puzzle.givens];
    /** @type {Move[]} */
    this.history = [];
    this.paused = false;
    /** @type {number | null} the shortest time in which it was solved, which outlasts starting again */
    this.best = null;
    /** @type {number | null} the time of the last win, for when starting again is undone */
    this.won = null;
    this.banked = 0;
    /** @type {number | null} when the clock last started, if it runs */
    this.since = null;
    /** The stored board as this window last read or wrote it. */
    this.seen = "";
    this.load();
  }

  /** Takes whatever of the saved board makes sense. */
  load() {
    const saved = recallBoard(this.key);
    const { cells, history, time, paused, won } = saved;
    const { givens } = this.puzzle;
    this.seen = JSON.stringify(saved);
    const fits = typeof cells === "string" && cells.length === givens.length && !/[^01.]/.test(cells) &&
      [...givens].every((given, index) => given === EMPTY || given === cells[index]);
    if (fits) {
      /** @type {(change: unknown) => boolean} */
      const isChange = (change) =>
        Array.isArray(change) && Number.isInteger(change[0]) && givens[change[0]] === EMPTY && [...SYMBOLS, EMPTY].includes(change[1]);
      this.history = Array.isArray(history) && history.every((move) => Array.isArray(move) && move.every(isChange)) ? history : [];
      this.cells = [...cells];
      this.paused = paused === true;
      this.won = isTime(won) ? won : null;
      this.best = bestTimeIn(saved, () => this.puzzle);
    }
    const times = [fits && time, !this.solved() && recall(`clock:${this.key}`).time].filter(isTime);
    if (times.length > 0) this.setClock(Math.max(...times));
  }

  /** @returns {boolean} whether another window had changed the board */
  catchUp() {
    const behind = JSON.stringify(recallBoard(this.key)) !== this.seen;
    if (behind) this.load();
    return behind;
  }

  save() {
    const { history, paused, best, won } = this;
    remember(this.key, { cells: this.cells.join(""), history, time: Math.round(this.time()), paused, best, won: won ?? undefined });
    this.seen = JSON.stringify(recall(this.key));
    this.saveClock();
  }

  saveClock() {
    remember(`clock:${this.key}`, { time: Math.round(this.time()) });
  }

  /** @returns {boolean} */
  solved() {
    return isAnswer(this.puzzle, this.cells);
  }

  /** @returns {number} in milliseconds */
  time() {
    return this.banked + (this.since === null ? 0 : performance.now() - this.since);
  }

  /** @param {number} time */
  setClock(time) {
    this.banked = time;
    if (this.since !== null) this.since = performance.now();
  }

  /** @param {boolean} running */
  runClock(running) {
    const wasRunning = this.since !== null;
    this.banked = this.time();
    this.since = running && !this.solved() ? performance.now() : null;
    if (wasRunning && this.since === null) this.saveClock();
  }

  /**
   * Puts a symbol into cells, as one move.
   * @param {number[]} indexes
   * @param {string} symbol
   * @param {Move} [instead] a move that is taken back first, if it is still the last
   * @returns {Move | undefined} nothing if no cell changed
   */
  put(indexes, symbol, instead) {
    if (instead && this.history.at(-1) === instead) this.undo();
    /** @type {Move} */
    const move = indexes.filter((index) => this.puzzle.givens[index] === EMPTY && this.cells[index] !== symbol)
      .map((index) => [index, this.cells[index]]);
    if (move.length === 0) return undefined;
    for (const [index] of move) this.cells[index] = symbol;
    this.history = [...this.history.slice(1 - MOST_MOVES), move];
    if (this.solved()) this.best = Math.round(Math.min(this.best ?? Infinity, this.time()));
    return move;
  }

  undo() {
    for (const [index, symbol] of (this.history.pop() ?? []).reverse()) this.cells[index] = symbol;
    if (this.solved()) this.setClock(this.won ?? this.best ?? this.time());
  }

  /** Empties the board as one move. After a win the clock starts afresh. */
  restart() {
    if (this.solved()) {
      this.won = Math.round(this.time());
      this.setClock(0);
    }
    this.paused = false;
    this.put(range(0, this.cells.length), EMPTY);
  }
}

/**
 * @param {string} symbol
 * @param {boolean} backwards
 * @returns {string} the next of empty, 1 and 0
 */
export function cycled(symbol, backwards) {
  const order = [EMPTY, "1", "0"];
  return order[(order.indexOf(symbol) + (backwards ? 2 : 1)) % 3];
}
