// The menus of a book or a sheet: which puzzle is open, and which are solved.
import { element, make, update } from "../shared/dom.js";
import { unpack } from "./grid.js";
import { listenToMenu } from "./keys.js";
import { player } from "./player.js";
import { showSecret } from "./secret.js";
import { bestTimeIn, keyIn, recall, recallBoard, remember, STORE_PREFIX } from "./store.js";
import { clockText, edition, kindOf, say } from "./words.js";
/** @import { Section } from "./words.js" */

export const sectionMenu = /** @type {HTMLSelectElement} */ (element("section"));
const puzzleMenu = /** @type {HTMLSelectElement} */ (element("puzzle"));

/**
 * @param {unknown} value
 * @param {unknown[]} list
 * @returns {number} the value if it is an index of the list, or else 0
 */
export function indexIn(value, list) {
  return typeof value === "number" && Number.isInteger(value) && value >= 0 && value < list.length ? value : 0;
}

export class Chooser {
  constructor() {
    this.section = edition.sections[0];
    this.index = 0;
    /** Called when another puzzle has been opened. */
    this.onOpen = () => {};
    /** @type {Section | null} the one in the menu of puzzles, which is slow to fill with thousands */
    this.listed = null;
    /** @type {string[]} those of its boards */
    this.keys = [];
    player.onChange = () => {
      this.label(this.index);
      showSecret(this.section, this.index);
    };
    listenToMenu(puzzleMenu, () => this.open(this.section, puzzleMenu.selectedIndex));
    element("next").addEventListener("click", () => {
      this.next();
      player.focus();
    });
    // Another window may have solved any of them.
    addEventListener("storage", (event) => {
      if (event.key?.startsWith(`${STORE_PREFIX}board:`)) this.label(this.keys.indexOf(event.key.slice(STORE_PREFIX.length)));
    });
    // Going back to the page, a browser puts into the menus what it remembers of them.
    addEventListener("pageshow", () => setTimeout(() => this.showPlace()));
  }

  /**
   * @param {Section} section
   * @param {number} [index] left out, the board that was last open in that section
   */
  open(section, index) {
    const sectionKey = `section:${keyIn(section, 0)}`;
    this.section = section;
    this.index = index ?? indexIn(recall(sectionKey).index, section.puzzles);
    remember(sectionKey, { index: this.index });
    const packed = section.puzzles[this.index];
    const name = `${section.label ?? section.first + this.index} · ${kindOf(packed)}`;
    player.open(packed, { name, key: keyIn(section, this.index), distinct: edition.distinct, prize: section.prize });
    if (this.listed !== section) {
      this.listed = section;
      this.keys = section.puzzles.map((_, i) => keyIn(section, i));
      const options = document.createDocumentFragment();
      this.keys.forEach((_, i) => options.append(make("option", {}, this.nameOf(i))));
      puzzleMenu.replaceChildren(options);
    }
    this.showPlace();
    showSecret(section, this.index);
    this.onOpen();
  }

  /**
   * @param {number} index
   * @returns {string}
   */
  nameOf(index) {
    const best = bestTimeIn(recallBoard(this.keys[index]), () => unpack(this.section.puzzles[index], edition.distinct));
    return `${this.section.label ?? this.section.first + index}${best === null ? "" : ` ✓ ${clockText(best)}`}`;
  }

  /** @param {number} index */
  label(index) {
    if (index in this.keys) update(puzzleMenu.options[index], this.nameOf(index));
  }

  showPlace() {
    sectionMenu.selectedIndex = edition.sections.indexOf(this.section);
    puzzleMenu.selectedIndex = this.index;
    element("next").setAttribute("aria-disabled", String(this.atSheetsEnd()));
  }

  /** @returns {boolean} */
  atSheetsEnd() {
    return Boolean(this.section.code) && this.index + 1 === this.section.puzzles.length;
  }

  next() {
    const { sections } = edition;
    if (this.atSheetsEnd()) update(element("status"), say("sheet-end"));
    else if (this.index + 1 < this.section.puzzles.length) this.open(this.section, this.index + 1);
    else this.open(sections[(sections.indexOf(this.section) + 1) % sections.length], 0);
  }
}
