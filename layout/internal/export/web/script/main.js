// Ties the page together: which puzzle is open, the buttons, and when to save.

const sectionMenu = /** @type {HTMLSelectElement} */ (element("section"));
const puzzleMenu = /** @type {HTMLSelectElement} */ (element("puzzle"));

/**
 * @param {Section} section
 * @returns {string}
 */
function sectionKey(section) {
  return `section:${boardKey(section.puzzles[0])}`;
}

const editionKey = `edition:${boardKey(edition.sections[0].puzzles[0])}`;

/**
 * @param {unknown} value
 * @param {unknown[]} list
 * @returns {number} the value if it is an index of the list, or else 0
 */
function indexIn(value, list) {
  return typeof value === "number" && Number.isInteger(value) && value >= 0 && value < list.length ? value : 0;
}

class Player {
  constructor() {
    const { counts } = recall("settings");
    this.counting = typeof counts === "boolean" ? counts : edition.counts;
    this.paused = false;
    this.section = 0;
    this.index = 0;
    this.game = new Game(edition.sections[0].puzzles[0]);
    this.view = new View(this.game);
    /** @type {Hint | null} shown until the next move */
    this.hint = null;
    /** Whether this tab holds the latest of the board. If not, saving would spoil what another tab has played. */
    this.touched = false;
    sectionMenu.replaceChildren(...edition.sections.map((section) => make("option", section.title)));
    sectionMenu.hidden = edition.sections.length === 1;
    element("chooser").hidden = sectionMenu.hidden && edition.sections[0].puzzles.length === 1;
    this.open(indexIn(recall(editionKey).section, edition.sections));
  }

  /**
   * @param {number} sectionIndex
   * @param {number} [index] left out, the board that was last open in that section
   */
  open(sectionIndex, index) {
    this.game.runClock(false);
    this.save();
    const section = edition.sections[sectionIndex];
    this.section = sectionIndex;
    this.index = index ?? indexIn(recall(sectionKey(section)).index, section.puzzles);
    this.game = new Game(section.puzzles[this.index]);
    this.view = new View(this.game);
    this.paused = this.touched = false;
    this.hint = null;
    remember(editionKey, { section: sectionIndex });
    remember(sectionKey(section), { index: this.index });
    const { width, height, packed } = this.game;
    element("name").textContent = `${section.first + this.index} · ${say(`level-${packed.l}`)} ${width}×${height}`;
    sectionMenu.selectedIndex = sectionIndex;
    this.listPuzzles();
    this.refresh();
  }

  listPuzzles() {
    const { first, puzzles } = edition.sections[this.section];
    const options = document.createDocumentFragment();
    puzzles.forEach((packed, index) => {
      const game = new Game(packed);
      options.append(make("option", `${first + index}${game.solved() ? ` ✓ ${clockText(game.time())}` : ""}`));
    });
    puzzleMenu.replaceChildren(options);
    puzzleMenu.selectedIndex = this.index;
  }

  next() {
    if (this.index + 1 < edition.sections[this.section].puzzles.length) this.open(this.section, this.index + 1);
    else this.open((this.section + 1) % edition.sections.length, 0);
  }

  save() {
    if (this.touched) this.game.save();
  }

  refresh() {
    this.game.runClock(!this.paused && !document.hidden);
    this.touched ||= this.game.since !== null;
    this.view.draw(this.paused ? null : this.hint);
    element("play").classList.toggle("paused", this.paused);
    element("cover").hidden = !this.paused;
    element("pause").textContent = say(this.paused ? "resume" : "pause");
    element("table").classList.toggle("counting", this.counting);
    element("counts").setAttribute("aria-pressed", String(this.counting));
  }

  /** @param {boolean} wasSolved */
  afterMove(wasSolved) {
    this.touched = true;
    this.hint = null;
    this.refresh();
    this.save();
    if (wasSolved !== this.game.solved()) this.listPuzzles();
  }

  /** @returns {boolean} */
  playing() {
    return !this.paused && !this.game.solved();
  }

  /**
   * @param {number} index
   * @param {string} symbol
   * @param {boolean} [joined]
   * @returns {boolean} whether anything changed
   */
  put(index, symbol, joined) {
    const changed = this.playing() && this.game.put(index, symbol, joined);
    if (changed) this.afterMove(false);
    return changed;
  }

  undo() {
    if (!this.playing()) return;
    this.game.undo();
    this.afterMove(false);
  }

  restart() {
    const wasSolved = this.game.solved();
    this.paused = false;
    this.game.restart();
    this.afterMove(wasSolved);
  }

  showHint() {
    if (!this.playing()) return;
    this.hint = this.game.hint();
    this.refresh();
    element("status").scrollIntoView({ block: "nearest" });
  }

  toggleCounts() {
    this.counting = !this.counting;
    remember("settings", { ...recall("settings"), counts: this.counting });
    this.refresh();
  }

  togglePause() {
    this.paused = !this.paused && !this.game.solved();
    this.refresh();
    if (this.paused) element("cover").focus();
    else this.view.focus(this.view.cursor);
  }

  /** Follows the tab: a hidden one stops the clock, and another tab may have played on meanwhile. */
  followVisibility() {
    this.game.runClock(false);
    if (document.hidden) {
      this.save();
      this.touched = false;
    } else {
      this.game.restore(recall(boardKey(this.game.packed)));
      this.hint &&= this.game.hint();
      this.listPuzzles();
      this.refresh();
    }
  }
}

function startTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)");
  /** @returns {boolean} */
  const isDark = () => {
    const { dark } = recall("settings");
    return typeof dark === "boolean" ? dark : system.matches;
  };
  const apply = () => {
    document.documentElement.dataset.theme = isDark() ? "dark" : "light";
  };
  system.addEventListener("change", apply);
  element("theme").addEventListener("click", () => {
    remember("settings", { ...recall("settings"), dark: !isDark() });
    apply();
  });
  apply();
}

function startPage() {
  startTheme();
  const player = new Player();
  listenToPointer(player);
  listenToKeys(player);
  /** @type {Record<string, () => void>} */
  const buttons = {
    next: () => player.next(), undo: () => player.undo(), hint: () => player.showHint(), restart: () => player.restart(),
    counts: () => player.toggleCounts(), pause: () => player.togglePause(), cover: () => player.togglePause(),
  };
  for (const [id, act] of Object.entries(buttons)) element(id).addEventListener("click", act);
  sectionMenu.addEventListener("change", () => player.open(sectionMenu.selectedIndex));
  puzzleMenu.addEventListener("change", () => player.open(player.section, puzzleMenu.selectedIndex));
  document.addEventListener("visibilitychange", () => player.followVisibility());
  addEventListener("pagehide", () => player.save());
  setInterval(() => player.view.drawClock(), 250);
}

startPage();
