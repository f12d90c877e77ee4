// Turns the keys into moves.
import { element } from "../shared/dom.js";
import { cycled } from "./game.js";
import { EMPTY } from "./grid.js";
import { player } from "./player.js";
import { edition } from "./words.js";
/** @import { View } from "./view.js" */

/** @type {Record<string, [number, number]>} */
const DIRECTIONS = {
  arrowup: [-1, 0], arrowdown: [1, 0], arrowleft: [0, -1], arrowright: [0, 1],
  w: [-1, 0], s: [1, 0], a: [0, -1], d: [0, 1],
};

/**
 * @param {KeyboardEvent} event
 * @returns {string} in lower case; "1" or "0" for the letter of a book's own symbol
 */
function keyOf(event) {
  const typed = event.key.toLowerCase();
  // The key's place counts where the digits need Shift, and on a keyboard without Latin letters.
  const digit = /^(?:Digit|Numpad)([01])$/.exec(event.code)?.[1];
  const latin = /^\P{ASCII}$/u.test(typed) ? /^Key(.)$/.exec(event.code)?.[1].toLowerCase() : undefined;
  const own = edition.letters.findIndex((letter) => letter !== "" && [typed, latin].includes(letter.toLowerCase()));
  return own >= 0 && !event.ctrlKey && !event.metaKey ? String(own) : (digit ?? latin ?? typed);
}

/**
 * @param {View} view
 * @param {string} key
 * @param {boolean} repeat
 * @returns {boolean} whether the key is one of the board's
 */
function pressOnBoard(view, key, repeat) {
  const { width, height } = view.game.puzzle;
  const held = view.game.cells[view.cursor];
  /** @type {Record<string, string>} */
  const symbols = {
    1: held === "1" ? EMPTY : "1", 0: held === "0" ? EMPTY : "0",
    " ": cycled(held, false), enter: cycled(held, false), backspace: EMPTY, delete: EMPTY,
  };
  if (!Object.hasOwn(DIRECTIONS, key) && !Object.hasOwn(symbols, key)) return false;
  const [down, across] = DIRECTIONS[key] ?? [0, 0];
  const row = Math.min(height - 1, Math.max(0, Math.floor(view.cursor / width) + down));
  const col = Math.min(width - 1, Math.max(0, (view.cursor % width) + across));
  element("board").classList.add("keyed");
  view.focus(row * width + col);
  if (Object.hasOwn(symbols, key) && !repeat) player.put([view.cursor], symbols[key]);
  return true;
}

export function listenToKeys() {
  /** @type {Record<string, () => void>} */
  const commands = { z: () => player.undo(), c: () => player.toggleCounts(), p: () => player.togglePause(), h: () => player.showHint() };
  document.addEventListener("keydown", (event) => {
    const [target, key, { view }] = [/** @type {Element} */ (event.target), keyOf(event), player];
    if (key === "tab") element("board").classList.add("keyed");
    const isBehindHelp = element("play").offsetParent === null;
    if (!view || isBehindHelp || event.altKey || ((event.ctrlKey || event.metaKey) && (key !== "z" || event.shiftKey))) return;
    if (target.closest("select, input") || ([" ", "enter"].includes(key) && target.closest("button, summary"))) return;
    if (event.repeat && ["c", "p"].includes(key)) return;
    if (Object.hasOwn(commands, key)) commands[key]();
    else if (player.covered() || target.closest("aside") || !pressOnBoard(view, key, event.repeat)) return;
    event.preventDefault();
  });
}

/**
 * Acts on a menu's choice, and sends the keys to the board. Only a reader who steps through
 * the closed menu with the keys stays in it, until Enter.
 * @param {HTMLElement} menu
 * @param {() => void} choose
 */
export function listenToMenu(menu, choose) {
  let stepping = false;
  menu.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && stepping) {
      event.preventDefault();
      player.focus();
    }
    stepping = !event.altKey && ![" ", "Enter", "F4"].includes(event.key);
  });
  for (const type of ["pointerdown", "blur"]) menu.addEventListener(type, () => (stepping = false));
  menu.addEventListener("change", () => {
    choose();
    if (!stepping) player.focus();
  });
}
