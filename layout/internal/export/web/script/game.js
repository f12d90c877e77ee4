// One puzzle being played: its cells, its undo history and its clock.

/** @typedef {[number, string][]} Move the cells that it changed, each with what it held before */
/** @typedef {{text: string, wrong: number[], fills: number[], reason: number[]}} Hint */

const MOST_MOVES = 5000;

class Game {
  /** @param {Packed} packed */
  constructor(packed) {
    this.packed = packed;
    this.width = packed.w;
    this.height = packed.c.length / packed.w;
    this.givens = givensOf(packed);
    this.solution = solutionOf(packed);
    this.signs = signsOf(packed);
    this.cells = [...this.givens];
    /** @type {Move[]} */
    this.history = [];
    this.banked = 0;
    /** @type {number | null} when the clock last started, if it runs */
    this.since = null;
    this.restore(recall(boardKey(packed)));
  }

  /**
   * Takes whatever of a saved board makes sense.
   * @param {Record<string, unknown>} saved
   */
  restore({ cells, history, time }) {
    if (typeof cells !== "string" || cells.length !== this.givens.length || /[^01.]/.test(cells)) return;
    if ([...this.givens].some((given, index) => given !== EMPTY && given !== cells[index])) return;
    this.cells = [...cells];
    if (typeof time === "number" && time >= 0 && time < 1e12) this.banked = time;
    /** @type {(change: unknown) => boolean} */
    const isChange = (change) =>
      Array.isArray(change) && Number.isInteger(change[0]) && this.givens[change[0]] === EMPTY && ["0", "1", EMPTY].includes(change[1]);
    if (Array.isArray(history) && history.every((move) => Array.isArray(move) && move.every(isChange))) this.history = history;
  }

  save() {
    remember(boardKey(this.packed), { cells: this.cells.join(""), history: this.history, time: Math.round(this.time()) });
  }

  /** @returns {boolean} */
  solved() {
    return this.cells.join("") === this.solution;
  }

  /** @returns {number} in milliseconds */
  time() {
    return this.banked + (this.since === null ? 0 : performance.now() - this.since);
  }

  /** @param {boolean} running */
  runClock(running) {
    this.banked = this.time();
    this.since = running && !this.solved() ? performance.now() : null;
  }

  /**
   * @param {number} index
   * @param {string} symbol
   * @param {boolean} [joined] to the move before, so that both undo as one
   * @returns {boolean} whether anything changed
   */
  put(index, symbol, joined = false) {
    if (this.givens[index] !== EMPTY || this.cells[index] === symbol) return false;
    if (!joined || this.history.length === 0) this.history = [...this.history.slice(1 - MOST_MOVES), []];
    this.history[this.history.length - 1].push([index, this.cells[index]]);
    this.cells[index] = symbol;
    return true;
  }

  undo() {
    for (const [index, symbol] of (this.history.pop() ?? []).reverse()) this.cells[index] = symbol;
  }

  /** Empties the board as one move. After a win it starts afresh. */
  restart() {
    const won = this.solved();
    let joined = false;
    this.cells.forEach((_, index) => {
      joined = this.put(index, EMPTY, joined) || joined;
    });
    if (won) {
      this.history = [];
      this.banked = 0;
    }
  }

  /** @returns {Hint} a wrong piece, or else the first step of the engine's trace that is not yet done */
  hint() {
    const wrong = this.cells.findIndex((symbol, index) => symbol !== EMPTY && symbol !== this.solution[index]);
    if (wrong >= 0) return { text: say("wrong", { cell: cellName(wrong, this.width) }), wrong: [wrong], fills: [], reason: [] };
    const step = stepsOf(this.packed).find(({ fills }) => fills.some((index) => this.cells[index] === EMPTY));
    return { text: say("no-step"), wrong: [], fills: [], reason: [], ...step };
  }
}

/**
 * @param {string} symbol
 * @param {boolean} backwards
 * @returns {string} the next of empty, 1 and 0
 */
function cycled(symbol, backwards) {
  const order = [EMPTY, "1", "0"];
  return order[(order.indexOf(symbol) + (backwards ? 2 : 1)) % 3];
}
