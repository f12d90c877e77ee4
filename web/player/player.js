// Plays whichever puzzle is open: moves, hints, the cover, and when the clock runs.
import { element, make, update } from "../shared/dom.js";
import { Game } from "./game.js";
import { unpack } from "./grid.js";
import { hintAfterMove, hintFor } from "./hint.js";
import { recall, remember } from "./store.js";
import { View } from "./view.js";
import { edition, say } from "./words.js";
/** @import { Move } from "./game.js" */
/** @import { Packed } from "./grid.js" */
/** @import { Hint } from "./hint.js" */

/** In a frame the page is part of an article, which the reader may never scroll to. */
export const FRAMED = window.self !== window.top;

const { counts } = recall("settings");

class Player {
  counting = typeof counts === "boolean" ? counts : edition.counts;
  /** Whether the cover still asks the reader to start. */
  waiting = FRAMED;
  /** @type {View | null} null while no puzzle is open */
  view = null;
  /** @type {Hint | null} */
  hint = null;
  /** Called when the board has changed, here or in another window. */
  onChange = () => {};

  /**
   * @param {Packed} packed
   * @param {{name: string, key: string, distinct: boolean, prize?: string}} about a prize puzzle gets no hints
   */
  open(packed, { name, key, distinct, prize = "" }) {
    this.close();
    this.view = new View(new Game(unpack(packed, distinct), key));
    element("name").textContent = name;
    element("prize").textContent = prize;
    element("prize").hidden = !prize;
    element("hint").hidden = Boolean(prize);
    element("play").hidden = false;
    this.refresh();
  }

  close() {
    this.view?.game.runClock(false);
    this.view = this.hint = null;
  }

  /** @returns {boolean} */
  covered() {
    return this.waiting || !this.view || this.view.game.paused;
  }

  refresh() {
    if (!this.view) return;
    const { game } = this.view;
    const covered = this.covered();
    game.runClock(!covered && !document.hidden);
    this.hint &&= game.solved() ? null : hintAfterMove(game.puzzle, game.cells, this.hint);
    this.view.draw(this.hint, covered);
    element("play").classList.toggle("paused", covered);
    element("play").classList.toggle("counting", this.counting);
    element("cover").hidden = !covered;
    element("cover").replaceChildren(make("b", {}, say(this.waiting ? "start" : "paused")), this.waiting ? "" : ` ${say("resume")}`);
    update(element("pause"), say(game.paused ? "resume" : "pause"), { "aria-disabled": String(this.waiting) });
    element("counts").setAttribute("aria-pressed", String(this.counting));
  }

  /**
   * Acts on the latest of the board, and saves it.
   * @template T
   * @param {(game: Game) => T} act
   * @returns {T | undefined}
   */
  change(act) {
    if (!this.view) return undefined;
    const { game } = this.view;
    game.catchUp();
    const result = act(game);
    this.refresh();
    game.save();
    this.onChange();
    return result;
  }

  /** @returns {boolean} */
  playing() {
    return !this.covered() && !this.view?.game.solved();
  }

  /**
   * @param {number[]} indexes
   * @param {string} symbol
   * @param {Move} [instead]
   * @returns {Move | undefined}
   */
  put(indexes, symbol, instead) {
    return this.change((game) => (this.playing() ? game.put(indexes, symbol, instead) : undefined));
  }

  undo() {
    this.change((game) => this.playing() && game.undo());
  }

  restart() {
    if (this.waiting) return;
    this.hint = null;
    this.change((game) => game.restart());
  }

  showHint() {
    if (!this.view || !this.playing() || element("hint").hidden) return;
    const { puzzle, cells } = this.view.game;
    this.hint = hintFor(puzzle, cells);
    this.view.draw(this.hint, false);
    element("status").scrollIntoView({ block: "nearest" });
  }

  toggleCounts() {
    this.counting = !this.counting;
    remember("settings", { ...recall("settings"), counts: this.counting });
    this.refresh();
  }

  start() {
    this.waiting = false;
    this.change((game) => (game.paused = false));
    this.focus();
  }

  togglePause() {
    if (this.waiting) return;
    const pausing = !this.covered();
    this.change((game) => (game.paused = pausing && !game.solved()));
    this.focus();
  }

  /** Sends the keys to the board. */
  focus() {
    if (this.covered()) element("cover").focus();
    else this.view?.focus();
  }

  /** Shows the time, and keeps it in case the browser is killed. */
  tick() {
    if (!this.view || this.view.game.since === null) return;
    const shown = element("clock").textContent;
    this.view.drawClock();
    if (element("clock").textContent !== shown) this.view.game.saveClock();
  }
}

export const player = new Player();
