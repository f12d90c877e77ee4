// The pages of the preview. Each has its place from the start, and is drawn only while it is in view.
import { button, element, iconButton, make } from "../shared/dom.js";
import { openDialog } from "./dialogs.js";
import { Chore, engines } from "./engine.js";
import { t } from "./language.js";
import { liesIn } from "./tree.js";
/** @import { Sheaf } from "./engine.js" */

/** @typedef {{sheaf: number, index: number, node: HTMLElement, picture: HTMLImageElement, caption: HTMLElement, drawn: boolean}} Leaf */

export class Pages {
  /**
   * @param {(puzzle: {id: string, label: string}) => unknown} replace
   * @param {(sheaf: number, puzzles: {id: string, label: string}[]) => unknown} makeSlides
   */
  constructor(replace, makeSlides) {
    this.makeSlides = makeSlides;
    this.replace = replace;
    /** @type {Sheaf[]} */
    this.sheaves = [];
    this.outline = "";
    /** @type {Map<Element, Leaf>} */
    this.leaves = new Map();
    /** @type {Set<Leaf>} */
    this.near = new Set();
    /** @type {Leaf | undefined} the page that was last gone to */
    this.goal = undefined;
    this.drawing = new Chore(() => this.drawNext());
    /** Whether the engine's pages are not, or not yet, these. */
    this.held = true;
    this.watcher = new IntersectionObserver((entries) => {
      for (const { target, isIntersecting } of entries) {
        const leaf = this.leaves.get(target);
        if (leaf && isIntersecting) this.near.add(leaf);
        else if (leaf) this.forget(leaf);
      }
      this.drawing.ask();
    }, { root: element("pages"), rootMargin: "50% 0px" });
    element("pages").replaceChildren();
    element("go-to").replaceChildren();
    const menu = /** @type {HTMLSelectElement} */ (element("go-to"));
    let stepping = false; // through the closed menu by keys, each of which must go on from the last
    menu.onkeydown = ({ key }) => (stepping = key.startsWith("Arrow"));
    menu.onblur = menu.onpointerdown = () => ([stepping, menu.selectedIndex] = [false, 0]);
    menu.onchange = () => {
      this.goTo(.../** @type {[number, number]} */ (JSON.parse(menu.value)));
      if (!stepping) menu.selectedIndex = 0;
    };
  }

  /** @param {Leaf} leaf */
  forget(leaf) {
    this.near.delete(leaf);
    URL.revokeObjectURL(leaf.picture.src);
    leaf.picture.removeAttribute("src");
    leaf.node.querySelector(".swaps")?.remove();
    leaf.drawn = false;
  }

  close() {
    this.held = true;
    this.watcher.disconnect();
    this.near.forEach((leaf) => this.forget(leaf));
  }

  /** @param {Sheaf[]} sheaves */
  show(sheaves) {
    const outline = JSON.stringify(sheaves.map(({ label, pages, width, height, spreads }) => [label, pages, width, height, spreads]));
    this.sheaves = sheaves;
    if (outline !== this.outline) this.layOut();
    this.outline = outline;
    for (const leaf of this.leaves.values()) {
      leaf.drawn = false;
      leaf.caption.textContent = sheaves[leaf.sheaf].captions?.[leaf.index] ?? String(leaf.index + 1);
      const { width, height, sizes } = sheaves[leaf.sheaf];
      const [own, high] = sizes?.[leaf.index] ?? [width, height];
      leaf.node.style.setProperty("--shape", String(own / high));
      leaf.node.classList.toggle("wide", own > 1.5 * width);
    }
    element("go-to").replaceChildren(make("option", { value: "[0,0]", hidden: "" }, t`Go to…`), ...sheaves.map(({ label, marks }, sheaf) =>
      make("optgroup", { label }, ...(marks?.length ? marks : [{ label, page: 0 }]).map((mark) =>
        make("option", { value: JSON.stringify([sheaf, mark.page]) }, mark.label)))));
  }

  /** Gives each page its place. A page that stays keeps its old picture until the new one has come. */
  layOut() {
    const old = new Map([...this.leaves.values()].map((leaf) => [`${leaf.sheaf} ${leaf.index}`, leaf]));
    const scrolled = element("pages").scrollTop;
    this.leaves.clear();
    element("pages").replaceChildren(...this.sheaves.map(({ label, pages, width, height, spreads, cover }, sheaf) => {
      const leaves = make("div", { class: `leaves${spreads ? " spreads" : ""}${cover ? " cover" : ""}` });
      leaves.style.setProperty("--shape", String(width / height));
      for (let index = 0; index < pages; index++) {
        const leaf = old.get(`${sheaf} ${index}`) ?? this.newLeaf(sheaf, index);
        old.delete(`${sheaf} ${index}`);
        this.leaves.set(leaf.node, leaf);
        leaves.append(leaf.node);
      }
      return make("section", {}, make("h2", {}, label), leaves);
    }));
    for (const leaf of old.values()) {
      this.watcher.unobserve(leaf.node);
      this.forget(leaf);
    }
    element("pages").scrollTop = scrolled;
  }

  /**
   * @param {number} sheaf
   * @param {number} index
   * @returns {Leaf}
   */
  newLeaf(sheaf, index) {
    const [picture, caption] = [make("img", { alt: "", role: "button", tabindex: "0", title: t`Enlarge` }), make("span")];
    const node = make("figure", {}, make("div", { class: "paper" }, picture), make("figcaption", {}, caption));
    picture.addEventListener("click", () => {
      const dialog = openDialog(picture.alt, iconButton("✕", t`Close`, () => dialog.close()), make("img", { src: picture.src, alt: "" }));
      dialog.classList.add("enlarged");
      dialog.addEventListener("click", () => dialog.close());
    });
    picture.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      picture.click();
    });
    this.watcher.observe(node);
    return { sheaf, index, node, picture, caption, drawn: false };
  }

  async drawNext() {
    const view = element("pages").getBoundingClientRect();
    const distanceOf = (/** @type {Leaf} */ { node }) => {
      const { top, bottom } = node.getBoundingClientRect();
      return Math.max(0, view.top - bottom, top - view.bottom);
    };
    const [leaf] = [...this.near].filter(({ drawn }) => !drawn).sort((a, b) => distanceOf(a) - distanceOf(b));
    const awaited = leaf ? distanceOf(leaf) === 0 : this.near.size === 0 && this.leaves.size > 0;
    element("pages").setAttribute("aria-busy", String(this.held || awaited));
    if (!leaf || this.held) return;
    leaf.drawn = true;
    const { label, puzzles = [] } = this.sheaves[leaf.sheaf];
    const { files } = await engines.preview.call("page", { document: leaf.sheaf, index: leaf.index });
    this.drawing.ask();
    if (!files["page.svg"] || !this.near.has(leaf)) return;
    URL.revokeObjectURL(leaf.picture.src);
    leaf.picture.src = URL.createObjectURL(new Blob([files["page.svg"]], { type: "image/svg+xml" }));
    leaf.picture.alt = t`${label}: page ${leaf.index + 1}`;
    const own = puzzles.filter(({ page }) => page === leaf.index);
    const [old, ids] = [leaf.node.querySelector(".swaps"), JSON.stringify(own)];
    if (old?.getAttribute("data-puzzles") === ids) return;
    old?.remove();
    if (own.length === 0) return;
    // These buttons make a row taller, which must not push the page that was asked for out of view.
    const goal = this.goal && this.near.has(this.goal) ? this.goal.node : undefined;
    const top = goal?.getBoundingClientRect().top ?? 0;
    const swaps = own.filter((puzzle) => !puzzle.own).map((puzzle) =>
      button(puzzle.label, () => this.replace(puzzle), { "aria-label": t`Replace puzzle ${puzzle.label}` }));
    const slides = element("pages").dataset.kind === "newspaper" ? [] :
      [button(t`Slides…`, () => this.makeSlides(leaf.sheaf, own), { class: "slides" })];
    leaf.caption.after(make("span", { class: "swaps", "data-puzzles": ids }, swaps.length > 0 ? t`Replace` : "", ...swaps, ...slides));
    if (goal) element("pages").scrollTop += goal.getBoundingClientRect().top - top;
  }

  /**
   * @param {number} sheaf
   * @param {number} index
   */
  goTo(sheaf, index) {
    const leaf = [...this.leaves.values()].find((each) => each.sheaf === sheaf && each.index === index);
    this.goal = leaf;
    if (leaf) element("pages").scrollTop += leaf.node.getBoundingClientRect().top - element("pages").getBoundingClientRect().top - 40;
  }

  /**
   * Brings into view what a place in the spec is about, unless half a page of it is in view already.
   * @param {string[]} path
   */
  turnTo(path) {
    const wanted = this.sheaves.map((sheaf) => pagesAbout(sheaf, path));
    const leaves = [...this.leaves.values()].filter(({ sheaf, index }) => wanted[sheaf].has(index));
    const view = element("pages").getBoundingClientRect();
    const inView = leaves.some(({ node }) => {
      const { top, bottom } = node.getBoundingClientRect();
      return (top + bottom) / 2 > view.top && (top + bottom) / 2 < view.bottom;
    });
    if (leaves.length > 0 && !inView) this.goTo(leaves[0].sheaf, leaves[0].index);
  }
}

/**
 * @param {Sheaf} sheaf
 * @param {string[]} path
 * @returns {Set<number>} the pages that show a change at the path
 */
function pagesAbout({ cover, pages, puzzles = [], marks = [], path: whole }, path) {
  const [first, second] = path;
  if (first === "cover") return new Set(cover ? [0] : []);
  if (first === "style" || (first === "page" && second === "ink")) return new Set(puzzles.map(({ page }) => page));
  if (first === "sets") {
    const isMeant = whole && liesIn(path, whole) && (path[2] === "note") === (whole[2] === "note");
    return new Set(isMeant ? Array(pages).keys() : []);
  }
  return new Set(marks.flatMap(({ page, path: own }, i) => {
    const length = Math.max(1, (marks[i + 1]?.page ?? pages) - page);
    return own?.length && liesIn(path, own) ? Array.from({ length }, (_, n) => page + n) : [];
  }));
}
