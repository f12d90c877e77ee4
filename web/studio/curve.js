// The panel with a book's curve: what it says, and how it turns the pages.
import { button, element, make, update } from "../shared/dom.js";
import { listed, t } from "./language.js";
import { Plot } from "./plot.js";
/** @import { BookCurve } from "./engine.js" */
/** @import { Stretch } from "./plot.js" */

/** For the sections, in turn. Red is kept for the falls. */
const COLOURS = ["#2147b8", "#a86400", "#1e7b55", "#8a3fa8", "#0b7a99", "#6b6b14", "#1b1f2a"];

const MOST_FALLS_NAMED = 5;

const ABOUT_FALLS = {
  draft: t`This book has never been downloaded, so its puzzles can still change.`,
  kept: t`The puzzles stay, since they may be in print: they have been downloaded, or come from the command or an older release.`,
  none: t`Too few puzzles of these sizes and levels would fit. Try fewer puzzles, or a larger size.`,
};

export class Curve {
  /**
   * @param {(sheaf: number, page: number) => void} goTo
   * @param {() => unknown} makeAfresh
   */
  constructor(goTo, makeAfresh) {
    this.goTo = goTo;
    this.makeAfresh = makeAfresh;
    /** @type {BookCurve["dots"]} */
    this.dots = [];
    /** @type {Stretch[]} */
    this.stretches = [];
    this.sheaf = 0;
    /** The index of the dot that was last turned to, or -1. */
    this.chosen = -1;
    /** @type {Plot | undefined} */
    this.plot = undefined;
    const frame = element("plot");
    this.watcher = new ResizeObserver(() => this.draw());
    this.watcher.observe(frame);
    frame.onclick = (event) => this.plot && this.turnTo(this.plot.dotAt(event));
    frame.onpointermove = (event) => this.plot && this.point(this.plot.dotAt(event));
    frame.onpointerleave = () => this.point(this.chosen);
    frame.onkeydown = (event) => this.takeKey(event);
    element("show-curve").onclick = () => this.unfold(element("curve").hidden === true);
    this.show(undefined);
  }

  close() {
    this.watcher.disconnect();
  }

  /** @param {boolean} open */
  unfold(open) {
    element("curve").hidden = !open;
    element("show-curve").setAttribute("aria-expanded", String(open));
  }

  /** @param {BookCurve | undefined} curve only a book has one */
  show(curve) {
    element("show-curve").hidden = !curve;
    if (!curve) {
      this.unfold(false);
      return;
    }
    let end = 0;
    this.stretches = curve.sections.map(({ title, count }, i) => {
      end += count;
      return { title, first: end - count, end, colour: COLOURS[i % COLOURS.length] };
    });
    [this.dots, this.sheaf, this.chosen] = [curve.dots, curve.document, Math.min(this.chosen, end - 1)];
    this.showKey();
    this.showFalls(curve.locked);
    this.tellChosen();
    this.draw();
  }

  showKey() {
    const items = this.stretches.map(({ title, first, end, colour }) => {
      const last = this.dots[end - 1].number;
      const item = make("li", {}, title, make("span", {}, end - first > 1 ? ` ${this.dots[first].number}–${last}` : ` ${last}`));
      item.style.cssText = `--colour: ${colour}; --count: ${end - first}`;
      return item;
    });
    const sentences = this.stretches.flatMap(({ title, first, end }) => {
      const works = this.dots.slice(first, end).map(({ work }) => work).filter(Boolean);
      return works.length > 0 ? [t`${title}: work from ${Math.min(...works)} to ${Math.max(...works)}.`] : [];
    });
    element("curve-key").replaceChildren(...items);
    element("curve-words").textContent = [t`Arrow keys go by puzzle, and Page Up and Page Down by section.`, ...sentences].join(" ");
  }

  /** @param {BookCurve["locked"]} locked */
  showFalls(locked) {
    const fallen = this.dots.flatMap(({ falls }, i) => (falls ? [i] : []));
    const label = [t`Curve`, t`Curve: 1 fall`][fallen.length] ?? t`Curve: ${fallen.length} falls`;
    update(element("show-curve"), label, { "data-falls": String(fallen.length > 0) });
    element("falls").hidden = fallen.length === 0;
    const named = fallen.slice(0, MOST_FALLS_NAMED).map((i) => String(this.dots[i].number));
    if (fallen.length > named.length) named.push(t`${fallen.length - named.length} more`);
    const where = fallen.length === 1 ? t`The work falls by more than a tenth at puzzle ${named[0]}.`
      : t`The work falls by more than a tenth at puzzles ${listed(named)}.`;
    const toNext = () => {
      this.turnTo(fallen.find((i) => i > this.chosen) ?? fallen[0]);
      element("plot").focus();
    };
    element("falls").replaceChildren(
      make("strong", {}, where), ` ${ABOUT_FALLS[locked]} `,
      button(fallen.length === 1 ? t`Show` : t`Show the next`, toNext, { id: "next-fall", class: "link" }),
      locked === "draft" ? button(t`Make the puzzles afresh…`, this.makeAfresh, { id: "afresh", class: "link" }) : "");
  }

  draw() {
    if (element("curve").hidden) return;
    this.plot = new Plot(element("plot"), this.dots, this.stretches);
    this.point(this.chosen);
    // The names stand under their sections if all fit there in two lines, and else in a list.
    const key = element("curve-key");
    key.className = "aligned";
    const overflows = [...key.children].some((name) => name.scrollWidth > name.clientWidth || name.scrollHeight > name.clientHeight + 1);
    if (overflows) key.className = "listed";
  }

  /**
   * @param {number} index
   * @returns {string}
   */
  wordsFor(index) {
    const { number, work, page, falls } = this.dots[index];
    const title = this.stretches.find(({ end }) => index < end)?.title;
    const measure = falls ? t`work ${work}, a fall from ${this.dots[index - 1].work}` : work > 0 ? t`work ${work}` : t`too hard to measure`;
    return t`Puzzle ${number}, ${title}, page ${page + 1}: ${measure}.`;
  }

  /** @param {number} index of the dot to ring and describe; -1 for none */
  point(index) {
    this.plot?.circle(index);
    update(element("reading"), index < 0 ? t`Each dot is a puzzle. Choose one to go to its page.` : this.wordsFor(index));
  }

  tellChosen() {
    const index = Math.max(0, this.chosen);
    element("plot").setAttribute("aria-valuemax", String(this.dots.length));
    element("plot").setAttribute("aria-valuenow", String(index + 1));
    element("plot").setAttribute("aria-valuetext", this.wordsFor(index));
  }

  /** @param {number} index */
  turnTo(index) {
    this.chosen = Math.max(0, Math.min(index, this.dots.length - 1));
    this.point(this.chosen);
    this.tellChosen();
    this.goTo(this.sheaf, this.dots[this.chosen].page);
  }

  /** @param {KeyboardEvent} event */
  takeKey(event) {
    const [at, last] = [Math.max(0, this.chosen), this.dots.length - 1];
    const starts = this.stretches.map(({ first }) => first);
    const index = {
      ArrowRight: at + 1, ArrowUp: at + 1, ArrowLeft: at - 1, ArrowDown: at - 1, Home: 0, End: last, Enter: at, " ": at,
      PageDown: starts.find((first) => first > at) ?? last, PageUp: starts.filter((first) => first < at).at(-1) ?? 0,
    }[event.key];
    if (index === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    this.turnTo(index);
  }
}
