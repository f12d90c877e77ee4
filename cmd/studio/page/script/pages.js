// The pages of the preview. Each has its place from the start, and is drawn only while it is in view.

/** @typedef {{sheaf: number, index: number, node: HTMLElement, picture: HTMLImageElement, drawn: boolean}} Leaf */

class Pages {
  /** @param {(puzzle: {id: string, label: string}) => unknown} replace */
  constructor(replace) {
    this.replace = replace;
    /** @type {Sheaf[]} */
    this.sheaves = [];
    this.outline = "";
    /** @type {Map<Element, Leaf>} */
    this.leaves = new Map();
    /** @type {Set<Leaf>} */
    this.near = new Set();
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
    element("go-to").onchange = () => this.goTo(.../** @type {[number, number]} */ (JSON.parse(Reflect.get(element("go-to"), "value"))));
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
    this.leaves.forEach((leaf) => (leaf.drawn = false));
    element("go-to").replaceChildren(make("option", { value: "[0,0]", hidden: "" }, "Go to…"), ...sheaves.map(({ label, marks }, sheaf) =>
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
    const picture = make("img", { alt: "" });
    const node = make("figure", {}, make("div", { class: "paper" }, picture), make("figcaption", {}, make("span", {}, String(index + 1))));
    picture.addEventListener("click", () => enlarge(picture));
    this.watcher.observe(node);
    return { sheaf, index, node, picture, drawn: false };
  }

  /**
   * @param {Leaf} leaf
   * @returns {number} how far it lies out of view, in pixels
   */
  distanceOf({ node }) {
    const [own, view] = [node.getBoundingClientRect(), element("pages").getBoundingClientRect()];
    return Math.max(0, view.top - own.bottom, own.top - view.bottom);
  }

  async drawNext() {
    const [leaf] = [...this.near].filter(({ drawn }) => !drawn).sort((a, b) => this.distanceOf(a) - this.distanceOf(b));
    const awaited = leaf ? this.distanceOf(leaf) === 0 : this.near.size === 0 && this.leaves.size > 0;
    element("pages").setAttribute("aria-busy", String(this.held || awaited));
    if (!leaf || this.held) return;
    leaf.drawn = true;
    const { label, puzzles = [] } = this.sheaves[leaf.sheaf];
    const { files } = await engines.preview.call("page", { document: leaf.sheaf, index: leaf.index });
    this.drawing.ask();
    if (!files["page.svg"] || !this.near.has(leaf)) return;
    URL.revokeObjectURL(leaf.picture.src);
    leaf.picture.src = URL.createObjectURL(new Blob([files["page.svg"]], { type: "image/svg+xml" }));
    leaf.picture.alt = `${label}: page ${leaf.index + 1}`;
    this.offerSwaps(leaf, puzzles.filter(({ page }) => page === leaf.index));
  }

  /**
   * @param {Leaf} leaf
   * @param {{id: string, label: string}[]} puzzles
   */
  offerSwaps({ node }, puzzles) {
    const [old, ids] = [node.querySelector(".swaps"), JSON.stringify(puzzles)];
    if (old?.getAttribute("data-puzzles") === ids) return;
    old?.remove();
    if (puzzles.length === 0) return;
    node.lastElementChild?.append(make("span", { class: "swaps", "data-puzzles": ids }, "Replace", ...puzzles.map((puzzle) =>
      button(puzzle.label, () => this.replace(puzzle), { "aria-label": `Replace puzzle ${puzzle.label}` }))));
  }

  /**
   * @param {number} sheaf
   * @param {number} index
   */
  goTo(sheaf, index) {
    const leaf = [...this.leaves.values()].find((each) => each.sheaf === sheaf && each.index === index);
    if (leaf) element("pages").scrollTop += leaf.node.getBoundingClientRect().top - element("pages").getBoundingClientRect().top - 40;
  }

  /**
   * Brings into view what a group of the form is about, unless some of it is in view already.
   * @param {"cover" | "puzzles"} wanted
   */
  turnTo(wanted) {
    const places = this.sheaves.flatMap(({ cover, puzzles = [] }, sheaf) =>
      (wanted === "cover" ? (cover ? [{ page: 0 }] : []) : puzzles).map(({ page }) => [sheaf, page]));
    const inView = [...this.near].filter((leaf) => this.distanceOf(leaf) === 0);
    if (places.some(([sheaf, index]) => inView.some((leaf) => leaf.sheaf === sheaf && leaf.index === index))) return;
    const [sheaf, index] = places[0] ?? [0, 0];
    this.goTo(sheaf, index);
  }
}

/** @param {HTMLImageElement} picture */
function enlarge(picture) {
  const dialog = openDialog(picture.alt, iconButton("✕", "Close", () => dialog.close()), make("img", { src: picture.src, alt: "" }));
  dialog.classList.add("enlarged");
  dialog.addEventListener("click", () => dialog.close());
}
