// Draws a game into the page.
import { capitalised, element, make, update } from "../shared/dom.js";
import { EMPTY, mistakesIn, roomFor, SYMBOLS, textOf } from "./grid.js";
import { cellNames, clockText, columnName, edition, lineName, say, sayAbout } from "./words.js";
/** @import { Game } from "./game.js" */
/** @import { Line } from "./grid.js" */
/** @import { Hint } from "./hint.js" */

/** So many mistakes are named at once. All are marked. */
const MOST_MISTAKES = 2;

export class View {
  /** @param {Game} game */
  constructor(game) {
    const { width, height, lines, signs, marks, givens } = game.puzzle;
    this.game = game;
    this.cursor = Math.max(0, givens.indexOf(EMPTY));
    this.letters = game.cells.map(() => document.createTextNode(""));
    this.cells = this.letters.map((letter) => make("div", { role: "gridcell" }, letter));
    /** @type {string[][]} what a screen reader says of each cell's signs and mark */
    this.cellFacts = game.cells.map(() => []);
    this.signs = signs.map(({ first, second, alike }) => {
      const kind = alike ? "alike" : "unlike";
      this.cellFacts[first].push(say(kind, { cell: cellNames([second], width) }));
      this.cellFacts[second].push(say(kind, { cell: cellNames([first], width) }));
      return this.cells[first].appendChild(make("i", { class: `sign ${kind}${second === first + 1 ? "" : " down"}` }));
    });
    for (const [index, number] of marks) {
      this.cellFacts[index].push(say("secret-mark", { number }));
      this.cells[index].append(make("i", { class: "mark", "data-number": String(number) }));
    }
    /** @type {HTMLElement[]} */
    this.stretches = [];
    this.tallies = lines.map(() => make("div", { role: "img" }));
    const rows = lines.slice(0, height).map((line) => make("div", { role: "row" }, ...line.cells.map((index) => this.cells[index])));
    element("board").replaceChildren(...rows);
    element("numbers").replaceChildren(...rows.map((_, row) => make("span", {}, String(row + 1))));
    element("letters").replaceChildren(...lines.slice(height).map((line) => make("span", {}, columnName(line.index))));
    element("row-counts").replaceChildren(...this.tallies.slice(0, height));
    element("column-counts").replaceChildren(...this.tallies.slice(height));
    element("counts-key").textContent = say(width % 2 || height % 2 ? "counts-room" : "counts-needed");
    element("play").style.setProperty("--cols", String(width));
    element("play").style.setProperty("--rows", String(height));
  }

  /**
   * @param {Hint | null} hint
   * @param {boolean} covered
   */
  draw(hint, covered) {
    const { game } = this;
    const { puzzle } = game;
    const mistakes = mistakesIn(puzzle, game.cells);
    const kinds = game.cells.map(() => /** @type {Set<string>} */ (new Set()));
    for (const { kind, cells } of mistakes) cells.forEach((index) => kinds[index].add(kind));
    kinds.forEach((own, index) => this.drawCell(index, own, hint));
    puzzle.signs.forEach(({ first, second }, i) => {
      const broken = mistakes.some(({ kind, cells }) => kind === "sign" && cells[0] === first && cells[1] === second);
      this.signs[i].classList.toggle("broken", broken);
    });
    this.stretches.forEach((frame) => frame.remove());
    this.stretches = (hint?.stretches ?? []).map(([first, second, ...rest]) => {
      const frame = make("i", { class: "stretch" });
      frame.style.setProperty(second === first + 1 ? "--across" : "--down", String(rest.length + 2));
      return this.cells[first].appendChild(frame);
    });
    puzzle.lines.forEach((line, i) => this.drawTally(this.tallies[i], line));
    const named = mistakes.filter(({ line, twin }) => !twin || line.index < twin.index).slice(0, covered ? 0 : MOST_MISTAKES);
    update(element("mistakes"), named.map(({ kind, line, cells, symbol = "1", twin = line }) => {
      const ends = cells.length > 3 ? [cells.slice(0, 1), cells.slice(-1)] : [cells];
      const names = ends.map((part) => cellNames(part, puzzle.width)).join("–");
      return capitalised(sayAbout(symbol, `is-${kind}`, { line: lineName(line), twin: lineName(twin), cells: names }));
    }).join(" "));
    update(element("status"), game.solved() ? say("solved", { time: clockText(game.time()) }) : (!covered && hint?.text) || "");
    element("play").classList.toggle("solved", game.solved());
    element("undo").setAttribute("aria-disabled", String(game.solved() || game.history.length === 0));
    this.drawClock();
  }

  /**
   * @param {number} index
   * @param {Set<string>} mistakes
   * @param {Hint | null} hint
   */
  drawCell(index, mistakes, hint) {
    const { cells, puzzle } = this.game;
    const symbol = cells[index];
    const given = puzzle.givens[index] !== EMPTY;
    const piece = symbol === EMPTY ? "empty" : ["zero", "one"][Number(symbol)];
    const marks = {
      given, marked: puzzle.marks.has(index),
      three: mistakes.has("three"), "faulty too-many": mistakes.has("too-many"), "faulty twin": mistakes.has("twin"),
      reason: hint?.reason.includes(index), target: hint?.fills.includes(index), wrong: hint?.wrong.includes(index),
    };
    const facts = [...[piece, ...(given ? ["given"] : []), ...mistakes].map((key) => say(key)), ...this.cellFacts[index]];
    const letter = symbol === EMPTY ? "" : edition.letters[Number(symbol)];
    if (this.letters[index].data !== letter) this.letters[index].data = letter;
    update(this.cells[index], letter, {
      class: ["cell", piece, ...Object.entries(marks).flatMap(([name, on]) => (on ? [name] : []))].join(" "),
      tabindex: index === this.cursor ? "0" : "-1",
      "aria-label": `${cellNames([index], puzzle.width)}: ${facts.join(", ")}`,
      "aria-readonly": String(given),
      "aria-invalid": String(mistakes.size > 0),
    });
  }

  /**
   * @param {HTMLElement} tally
   * @param {Line} line
   */
  drawTally(tally, line) {
    const text = textOf(this.game.cells, line);
    // A finished line of odd length has room left for one symbol, but no cell.
    const [ones, zeros] = SYMBOLS.map((symbol) => Math.min(roomFor(text, symbol), text.includes(EMPTY) ? Infinity : 0));
    /** @type {(count: number, symbols: string) => string} */
    const spoken = (count, symbols) => `${say(symbols)} ${count < 0 ? say("over", { count: -count }) : count}`;
    const values = { line: lineName(line), ones: spoken(ones, "ones"), zeros: spoken(zeros, "zeros") };
    const label = say(text.length % 2 ? "room" : "needs", values);
    if (tally.getAttribute("aria-label") === label) return;
    /** @type {(tag: "b" | "span", count: number) => HTMLElement} */
    const figure = (tag, count) => (count < 0 ? make(tag, { class: "over" }, `−${-count}`) : make(tag, {}, String(count)));
    tally.replaceChildren(figure("b", ones), figure("span", zeros));
    tally.setAttribute("aria-label", label);
  }

  drawClock() {
    update(element("clock"), clockText(this.game.time()));
  }

  /**
   * @param {number} x
   * @param {number} y
   * @returns {{row: number, col: number, inside: boolean}} the cell nearest to a point of the window
   */
  placeAt(x, y) {
    const { width, height } = this.game.puzzle;
    const first = this.cells[0].getBoundingClientRect();
    const [down, across] = [Math.floor((y - first.top) / first.height), Math.floor((x - first.left) / first.width)];
    const [row, col] = [Math.min(height - 1, Math.max(0, down)), Math.min(width - 1, Math.max(0, across))];
    return { row, col, inside: row === down && col === across };
  }

  /** @param {number} [index] */
  focus(index = this.cursor) {
    this.cells[this.cursor].tabIndex = -1;
    this.cursor = index;
    this.cells[index].tabIndex = 0;
    this.cells[index].focus({ preventScroll: !element("board").classList.contains("keyed") });
  }
}
