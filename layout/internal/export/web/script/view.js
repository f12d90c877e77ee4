// Draws a game into the page.

/**
 * @param {string} tag
 * @param {string} [text]
 * @param {Record<string, string>} [attributes]
 * @returns {HTMLElement}
 */
function make(tag, text = "", attributes = {}) {
  const made = document.createElement(tag);
  update(made, text, attributes);
  return made;
}

/**
 * Leaves alone what is already so, which spares the browser a layout and a screen reader a repeat.
 * @param {HTMLElement} target
 * @param {string} text
 * @param {Record<string, string>} [attributes]
 */
function update(target, text, attributes = {}) {
  if (target.textContent !== text) target.textContent = text;
  for (const [name, value] of Object.entries(attributes)) {
    if (target.getAttribute(name) !== value) target.setAttribute(name, value);
  }
}

/**
 * @param {number} milliseconds
 * @returns {string}
 */
function clockText(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  /** @type {(n: number) => string} */
  const two = (n) => String(n % 60).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  return (minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes)}`) + `:${two(seconds)}`;
}

class View {
  /** @param {Game} game */
  constructor(game) {
    const { width, height } = game;
    this.game = game;
    this.lines = linesOf(width, height);
    this.cursor = Math.max(0, game.givens.indexOf(EMPTY));
    this.cells = game.cells.map(() => make("div", "", { role: "gridcell" }));
    this.signs = game.signs.map(({ first, second, alike }) =>
      make("i", "", { class: `sign ${alike ? "alike" : "unlike"}${second === first + 1 ? "" : " down"}` }));
    /** @type {string[][]} what a screen reader says of each cell's signs */
    this.signFacts = game.cells.map(() => []);
    for (const { first, second, alike } of game.signs) {
      this.signFacts[first].push(say(alike ? "alike" : "unlike", { cell: cellName(second, width) }));
      this.signFacts[second].push(say(alike ? "alike" : "unlike", { cell: cellName(first, width) }));
    }
    this.tallies = this.lines.map(() => make("div", "", { role: "img" }));
    const rows = this.lines.slice(0, height).map((line) => {
      const row = make("div", "", { role: "row" });
      row.append(...line.cells.map((index) => this.cells[index]));
      return row;
    });
    element("board").replaceChildren(...rows);
    element("numbers").replaceChildren(...rows.map((_, row) => make("span", String(row + 1))));
    element("letters").replaceChildren(...this.lines.slice(height).map((line) => make("span", columnName(line.index))));
    element("row-counts").replaceChildren(...this.tallies.slice(0, height));
    element("column-counts").replaceChildren(...this.tallies.slice(height));
    element("table").style.setProperty("--cols", String(width));
    element("table").style.setProperty("--rows", String(height));
  }

  /** @param {Hint | null} hint */
  draw(hint) {
    const { game } = this;
    const mistakes = mistakesIn(game.cells, this.lines, game.signs);
    this.cells.forEach((cell, index) => {
      const symbol = game.cells[index];
      const given = game.givens[index] !== EMPTY;
      const piece = symbol === EMPTY ? "empty" : ["zero", "one"][Number(symbol)];
      const marks = {
        given,
        three: mistakes[index].has("three"),
        faulty: mistakes[index].has("too-many") || mistakes[index].has("twin"),
        reason: hint?.reason.includes(index),
        target: hint?.fills.includes(index),
        wrong: hint?.wrong.includes(index),
      };
      const facts = [piece, ...(given ? ["given"] : []), ...mistakes[index]].map((key) => say(key));
      update(cell, symbol === EMPTY ? "" : edition.letters[Number(symbol)], {
        class: ["cell", piece, ...Object.entries(marks).flatMap(([name, on]) => (on ? [name] : []))].join(" "),
        tabindex: index === this.cursor ? "0" : "-1",
        "aria-label": `${cellName(index, game.width)}: ${[...facts, ...this.signFacts[index]].join(", ")}`,
        "aria-readonly": String(given),
        "aria-invalid": String(mistakes[index].size > 0),
      });
    });
    game.signs.forEach((sign, i) => {
      this.signs[i].classList.toggle("broken", breaksSign(game.cells, sign));
      // A change of letter empties the cell.
      if (!this.signs[i].parentNode) this.cells[sign.first].append(this.signs[i]);
    });
    this.lines.forEach((line, i) => this.drawTally(this.tallies[i], line));
    update(element("status"), game.solved() ? say("solved", { time: clockText(game.time()) }) : (hint?.text ?? ""));
    element("play").classList.toggle("solved", game.solved());
    element("undo").setAttribute("aria-disabled", String(game.solved() || game.history.length === 0));
    this.drawClock();
  }

  /**
   * @param {HTMLElement} tally
   * @param {Line} line
   */
  drawTally(tally, line) {
    const [ones, zeros] = ["1", "0"].map((symbol) => Math.max(0, Math.floor(line.cells.length / 2) - countIn(this.game.cells, line, symbol)));
    const name = line.column ? say("column", { name: columnName(line.index) }) : say("row", { name: line.index + 1 });
    const label = say("needs", { line: name, ones: `${say("ones")} ${ones}`, zeros: `${say("zeros")} ${zeros}` });
    if (tally.getAttribute("aria-label") === label) return;
    tally.replaceChildren(make("b", String(ones)), make("span", String(zeros)));
    tally.setAttribute("aria-label", label);
  }

  drawClock() {
    update(element("clock"), clockText(this.game.time()));
  }

  /** @param {number} index */
  focus(index) {
    this.cells[this.cursor].tabIndex = -1;
    this.cursor = index;
    this.cells[index].tabIndex = 0;
    this.cells[index].focus({ preventScroll: !element("board").classList.contains("keyed") });
  }
}
