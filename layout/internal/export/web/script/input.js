// Turns the pointer and the keys into moves.

const LONG_PRESS = 450;

/**
 * @typedef {object} Stroke a press of the pointer, which may become a drag
 * @property {number} pointer
 * @property {number} x
 * @property {number} y
 * @property {number} start the cell
 * @property {string} symbol what it paints
 * @property {boolean} joined whether it has changed anything yet
 * @property {"row" | "column" | null} axis
 * @property {number} timer for the long press
 */

/** @param {Player} player */
function listenToPointer(player) {
  const board = element("board");
  /** @type {Stroke | null} */
  let stroke = null;

  /** @type {(event: PointerEvent) => {row: number, col: number}} */
  const placeOf = (event) => {
    const { width, height } = player.game;
    const first = player.view.cells[0].getBoundingClientRect();
    /** @type {(offset: number, count: number) => number} */
    const along = (offset, count) => Math.min(count - 1, Math.max(0, Math.floor(offset / first.width)));
    return { row: along(event.clientY - first.top, height), col: along(event.clientX - first.left, width) };
  };
  /** @type {(by: Stroke, index: number) => void} */
  const paint = (by, index) => {
    by.joined = player.put(index, by.symbol, by.joined) || by.joined;
  };
  const lift = () => {
    clearTimeout(stroke?.timer);
    stroke = null;
  };

  board.addEventListener("contextmenu", (event) => event.preventDefault());
  board.addEventListener("pointerdown", (event) => {
    // A second finger ends the stroke, since it has come to zoom.
    lift();
    if (!event.isPrimary || ![0, 2].includes(event.button)) return;
    event.preventDefault();
    const { row, col } = placeOf(event);
    const start = row * player.game.width + col;
    const before = player.game.cells[start];
    const backwards = event.button === 2 || event.ctrlKey;
    const given = player.game.givens[start] !== EMPTY;
    /** @type {Stroke} */
    const pressed = {
      pointer: event.pointerId, x: event.clientX, y: event.clientY, start,
      symbol: given ? before : cycled(before, backwards), joined: false, axis: null, timer: 0,
    };
    stroke = pressed;
    board.classList.remove("keyed");
    board.setPointerCapture(event.pointerId);
    player.view.focus(start);
    if (backwards || given) {
      paint(pressed, start);
      return;
    }
    // Nothing is placed until the press proves short, long or a drag, lest a passing piece finish the board.
    pressed.timer = setTimeout(() => {
      pressed.symbol = cycled(before, true);
      paint(pressed, start);
    }, LONG_PRESS);
  });
  board.addEventListener("pointermove", (event) => {
    if (stroke?.pointer !== event.pointerId) return;
    const { width } = player.game;
    const { row, col } = placeOf(event);
    const [down, across] = [row - Math.floor(stroke.start / width), col - (stroke.start % width)];
    // A finger rolls a little as it taps, which near an edge must not paint the next cell.
    const slack = player.view.cells[0].offsetWidth / 2;
    const travel = Math.hypot(event.clientX - stroke.x, event.clientY - stroke.y);
    if (!stroke.axis && ((down === 0 && across === 0) || travel < slack)) return;
    clearTimeout(stroke.timer);
    stroke.axis ??= Math.abs(across) >= Math.abs(down) ? "row" : "column";
    const [length, stride] = stroke.axis === "row" ? [across, 1] : [down, width];
    for (let i = 0; i <= Math.abs(length); i++) paint(stroke, stroke.start + Math.sign(length) * i * stride);
  });
  board.addEventListener("pointerup", (event) => {
    if (stroke?.pointer !== event.pointerId) return;
    paint(stroke, stroke.start);
    lift();
  });
  board.addEventListener("pointercancel", lift);
  // A screen reader clicks without a pointer.
  board.addEventListener("click", (event) => {
    const index = player.view.cells.findIndex((cell) => cell === event.target);
    if (event.detail !== 0 || index < 0) return;
    player.view.focus(index);
    player.put(index, cycled(player.game.cells[index], false));
  });
}

/** @type {Record<string, [number, number]>} */
const DIRECTIONS = {
  arrowup: [-1, 0], arrowdown: [1, 0], arrowleft: [0, -1], arrowright: [0, 1],
  w: [-1, 0], s: [1, 0], a: [0, -1], d: [0, 1],
};

/**
 * @param {Player} player
 * @param {string} key
 * @returns {boolean} whether the key is one of the board's
 */
function pressOnBoard(player, key) {
  const { game, view } = player;
  const held = game.cells[view.cursor];
  /** @type {Record<string, string>} */
  const symbols = {
    1: held === "1" ? EMPTY : "1", 0: held === "0" ? EMPTY : "0",
    " ": cycled(held, false), enter: cycled(held, false), backspace: EMPTY, delete: EMPTY,
  };
  if (!Object.hasOwn(DIRECTIONS, key) && !Object.hasOwn(symbols, key)) return false;
  const [down, across] = DIRECTIONS[key] ?? [0, 0];
  const row = Math.min(game.height - 1, Math.max(0, Math.floor(view.cursor / game.width) + down));
  const col = Math.min(game.width - 1, Math.max(0, (view.cursor % game.width) + across));
  element("board").classList.add("keyed");
  view.focus(row * game.width + col);
  if (Object.hasOwn(symbols, key)) player.put(view.cursor, symbols[key]);
  return true;
}

/** @param {Player} player */
function listenToKeys(player) {
  /** @type {Record<string, () => void>} */
  const commands = { z: () => player.undo(), c: () => player.toggleCounts(), p: () => player.togglePause(), h: () => player.showHint() };
  document.addEventListener("keydown", (event) => {
    const target = /** @type {Element} */ (event.target);
    // On some keyboards the digits need Shift, so the key's place counts too.
    const key = /^(?:Digit|Numpad)([01])$/.exec(event.code)?.[1] ?? event.key.toLowerCase();
    if (key === "tab") element("board").classList.add("keyed");
    if (event.altKey || ((event.ctrlKey || event.metaKey) && (key !== "z" || event.shiftKey)) || target.closest("select")) return;
    if ([" ", "enter"].includes(key) && target.closest("button, summary")) return;
    if (event.repeat && ["c", "p"].includes(key)) return;
    if (Object.hasOwn(commands, key)) commands[key]();
    else if (player.paused || target.closest("aside") || !pressOnBoard(player, key)) return;
    event.preventDefault();
  });
}
