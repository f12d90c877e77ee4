// Turns the mouse and the fingers into moves. A finger that moves at once is scrolling: it paints only after a long press on a piece.
import { element } from "../shared/dom.js";
import { cycled } from "./game.js";
import { EMPTY, range } from "./grid.js";
import { player } from "./player.js";
/** @import { Move } from "./game.js" */
/** @import { View } from "./view.js" */

const LONG_PRESS = 450;

/** A touch this soon after the page has moved is there to stop it. */
const STILL_SCROLLING = 120;

/** One press of the pointer, which may become a drag. */
class Stroke {
  /**
   * @param {View} view
   * @param {PointerEvent} event
   */
  constructor(view, event) {
    const { cells, puzzle } = view.game;
    this.view = view;
    this.down = event;
    this.place = view.placeAt(event.clientX, event.clientY);
    this.start = this.place.row * puzzle.width + this.place.col;
    this.before = cells[this.start];
    this.backwards = event.button === 2 || event.ctrlKey;
    this.symbol = puzzle.givens[this.start] === EMPTY ? cycled(this.before, this.backwards) : this.before;
    this.held = false;
    this.canDrag = event.pointerType !== "touch";
    this.dragging = false;
    /** @type {Move | undefined} what it has painted, which it takes back to paint again */
    this.move = undefined;
    this.painted = "";
    // Nothing else is placed until the press proves short, long or a drag, lest a passing piece finish the board.
    this.timer = this.backwards ? 0 : setTimeout(() => this.hold(), LONG_PRESS);
    if (this.backwards) this.paint([this.start], this.symbol);
  }

  /** A long press goes the other way round, unless it drags a piece along. */
  hold() {
    this.held = true;
    this.symbol = this.before === EMPTY ? cycled(EMPTY, true) : this.before;
    this.view.focus(this.start);
    element("board").classList.add("holding");
    this.canDrag ||= this.before !== EMPTY;
    this.paint([this.start], this.symbol);
  }

  /**
   * @param {number[]} cells
   * @param {string} symbol
   */
  paint(cells, symbol) {
    if (this.painted === `${cells} ${symbol}`) return;
    this.painted = `${cells} ${symbol}`;
    this.move = player.put(cells, symbol, this.move);
  }

  /**
   * @param {PointerEvent} event
   * @returns {boolean} whether the stroke goes on
   */
  follow(event) {
    const [dx, dy] = [event.clientX - this.down.clientX, event.clientY - this.down.clientY];
    const { row, col } = this.view.placeAt(event.clientX, event.clientY);
    // A finger rolls a little as it taps, which near an edge must not paint the next cell.
    const left = (row !== this.place.row || col !== this.place.col) && Math.hypot(dx, dy) >= this.view.cells[0].offsetWidth / 2;
    if (!this.dragging && !left) return true;
    if (!this.canDrag) return false;
    clearTimeout(this.timer);
    this.dragging = true;
    const [length, stride] = Math.abs(dx) >= Math.abs(dy) ? [col - this.place.col, 1] : [row - this.place.row, this.view.game.puzzle.width];
    this.paint(range(0, Math.abs(length) + 1).map((i) => this.start + Math.sign(length) * i * stride), this.symbol);
    return true;
  }

  release() {
    this.view.focus(this.start);
    if (!this.dragging) this.paint([this.start], this.held ? cycled(this.before, true) : this.symbol);
  }

  /** @param {boolean} released or else it has turned into a scroll, and a rest on an empty cell was no long press */
  end(released) {
    clearTimeout(this.timer);
    if (!released && !this.canDrag && this.move && this.view === player.view) this.paint([this.start], this.before);
    element("board").classList.remove("holding");
  }
}

export function listenToPointer() {
  const board = element("board");
  /** @type {Stroke | null} */
  let stroke = null;
  const lift = (released = false) => {
    stroke?.end(released);
    stroke = null;
  };

  let scrolledAt = -Infinity;
  addEventListener("scroll", (event) => (scrolledAt = event.timeStamp), { capture: true, passive: true });
  // In a frame, only this tells that the article round it is still moving.
  board.addEventListener("touchstart", (event) => event.cancelable || lift(), { passive: false });

  board.addEventListener("contextmenu", (event) => event.preventDefault());
  board.addEventListener("pointerdown", (event) => {
    // A second finger ends the stroke, since it has come to zoom.
    lift();
    // A browser hands the board the touches that only come near it.
    if (!event.isPrimary || ![0, 2].includes(event.button) || !player.view?.placeAt(event.clientX, event.clientY).inside) return;
    if (event.pointerType === "touch" && event.timeStamp - scrolledAt < STILL_SCROLLING) return;
    event.preventDefault();
    board.classList.remove("keyed");
    board.setPointerCapture(event.pointerId);
    stroke = new Stroke(player.view, event);
  });
  board.addEventListener("pointermove", (event) => {
    // The release is never reported if, say, a menu opened over it.
    if (stroke?.down.pointerId === event.pointerId && (event.buttons === 0 || stroke.view !== player.view || !stroke.follow(event))) lift();
  });
  board.addEventListener("pointerup", (event) => {
    if (stroke?.down.pointerId !== event.pointerId) return;
    if (stroke.view === player.view) stroke.release();
    lift(true);
  });
  board.addEventListener("pointercancel", () => lift());
  board.addEventListener("touchmove", (event) => stroke?.canDrag && event.cancelable && event.preventDefault(), { passive: false });
  // A screen reader clicks without a pointer.
  board.addEventListener("click", (event) => {
    const index = player.view?.cells.findIndex((cell) => cell === event.target) ?? -1;
    if (event.detail !== 0 || index < 0 || !player.view) return;
    player.view.focus(index);
    player.put([index], cycled(player.view.game.cells[index], false));
  });
}
