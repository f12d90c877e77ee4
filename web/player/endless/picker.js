// The endless game's choices: three usual kinds of board, and all the others behind "More".
import { dataIn, element, update } from "../../shared/dom.js";
import { say } from "../words.js";
import { isBegun, sameKind, shelved } from "./shelf.js";
/** @import { Kind } from "./shelf.js" */

export class Picker {
  /** @param {(kind: Kind) => void} choose */
  constructor(choose) {
    /** @type {Kind[]} */
    this.impossible = dataIn("impossible");
    this.size = /** @type {HTMLSelectElement} */ (element("size"));
    this.level = /** @type {HTMLSelectElement} */ (element("level"));
    this.signs = /** @type {HTMLInputElement} */ (element("signs"));
    this.usual = Array.from(element("kinds").querySelectorAll("button[data-size]"), (button) => ({
      button, kind: { size: Number(button.getAttribute("data-size")), level: Number(button.getAttribute("data-level")), signs: false },
    }));
    this.current = this.usual[0].kind;
    for (const { button, kind } of this.usual) button.addEventListener("click", () => choose(kind));
    element("more").addEventListener("click", () => this.unfold(element("further").hidden));
    element("further").addEventListener("change", () => this.offerLevels());
    element("pick").addEventListener("click", () => choose(this.picked()));
  }

  /** @returns {Kind} */
  picked() {
    return { size: Number(this.size.value), level: Number(this.level.value), signs: this.signs.checked };
  }

  /** @returns {Kind} */
  inView() {
    return element("further").hidden ? this.current : this.picked();
  }

  /** @param {boolean} open */
  unfold(open) {
    element("further").hidden = !open;
    element("more").setAttribute("aria-expanded", String(open));
    if (!open) return;
    for (const option of this.size.options) {
      update(option, `${option.value}×${option.value}${isBegun(shelved(Number(option.value))) ? ` · ${say("begun")}` : ""}`);
    }
  }

  /** Greys out the levels that the size has no room for, and steps down from such a one. */
  offerLevels() {
    const { options } = this.level;
    for (const option of options) {
      option.disabled = this.impossible.some((kind) => sameKind(kind, { ...this.picked(), level: Number(option.value) }));
    }
    while (options.selectedIndex > 0 && options[options.selectedIndex].disabled) options.selectedIndex--;
  }

  /** @param {Kind} current */
  show(current) {
    this.current = current;
    for (const { button, kind } of this.usual) button.setAttribute("aria-pressed", String(sameKind(kind, current)));
    element("more").classList.toggle("current", !this.usual.some(({ kind }) => sameKind(kind, current)));
    this.size.value = String(current.size);
    this.level.value = String(current.level);
    this.signs.checked = current.signs;
    this.offerLevels();
  }
}
