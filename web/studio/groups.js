// The form's fields: each is a key's control with its label, its help and its problems.
// Which keys stand together, and which come first. A key that no group names lands in the last, so none is out of reach.
import { freshId, make } from "../shared/dom.js";
import { catalogue, keysFor } from "./catalogue.js";
import { holding, rememberingCheckbox, shownIf } from "./controls.js";
import { t } from "./language.js";
import { asFlag, asText } from "./tree.js";
/** @import { Control, Place, Widget } from "./controls.js" */

/**
 * @typedef {object} Group
 * @property {string} title
 * @property {string} usual keys that are shown at once
 * @property {string} [more] keys that are folded away; "style.*" is all the rest of them
 * @property {boolean} [open]
 */

const LOOK = { title: t`Look`, usual: "style.theme style.symbols style.color page.ink", more: "style.*" };
const PUZZLE_RULES = "distinct seed avoid";
const THE_REST = { title: t`Editions and wording`, usual: "editions text", more: "*" };

/** @type {Record<string, Group[]>} */
const GROUPS = {
  book: [
    { title: t`Title`, open: true, usual: "title subtitle author",
      more: "volume isbn language logo logo-alt footer copyright introduction" },
    { title: t`Puzzles`, usual: "sections secret", more: PUZZLE_RULES },
    LOOK,
    { title: t`Cover`, usual: "cover cover.design cover.color cover.accent cover.blurb", more: "cover.* listing" },
    { title: t`Paper and printer`, usual: "page.size page.printer page.sides", more: "page.* pdf dpi" },
    { title: t`Front and back pages`, usual: "front back answers.file pages", more: "answers.*" },
    THE_REST,
  ],
  worksheet: [
    { title: t`Class`, open: true, usual: "title pupils columns versions sets set",
      more: "subtitle class author language logo logo-alt footer" },
    { title: t`Puzzles`, usual: "sections secret groups", more: `same ${PUZZLE_RULES}` },
    { title: t`Your pages and note`, usual: "front back pages note" },
    LOOK,
    { title: t`Paper`, usual: "page.size per-sheet", more: "page.* pdf dpi" },
    { ...THE_REST, title: t`Wording` },
  ],
  newspaper: [
    { title: t`Panel`, open: true, usual: "title width height show", more: "author language logo logo-alt link" },
    { title: t`Dates`, usual: "from to skip first-number" },
    { title: t`Puzzles`, usual: "week", more: PUZZLE_RULES },
    LOOK,
    { title: t`Files for the paper`, usual: "formats files filename", more: "page.* pdf dpi" },
    THE_REST,
  ],
};

/**
 * @param {Pick<Place, "project" | "path" | "controlFor">} place of an edition, or with an empty path the spec itself
 * @returns {{group: Group, usual: Place[], more: Place[]}[]} those that have keys
 */
export function grouped({ project, path, controlFor }) {
  const inherits = path.length > 0;
  const key = { name: "", label: "", help: "", type: { shape: "mapping", keys: inherits ? catalogue.editionKeys : catalogue.keys } };
  const spread = ["page", "style", "cover", "answers"];
  const left = new Set(placesIn({ project, key, path, trail: "", inherits, controlFor }).flatMap((place) =>
    (spread.includes(place.trail) ? [...(place.trail === "cover" ? [place] : []), ...placesIn(place)] : [place])));
  /** @type {(names: string) => Place[]} */
  const take = (names) => names.split(" ").flatMap((name) => {
    const taken = [...left].filter(({ trail }) => (name.endsWith("*") ? trail.startsWith(name.slice(0, -1)) : trail === name));
    taken.forEach((place) => left.delete(place));
    return taken;
  });
  const groups = GROUPS[project.kind()];
  const usual = groups.map((group) => take(group.usual));
  return groups.map((group, i) => ({ group, usual: usual[i], more: take(group.more ?? "") }))
    .filter((each) => each.usual.length + each.more.length > 0);
}

/** A field is hidden while this other key is in use, since typing in it would take that one away. */
const GIVES_WAY = new Map([["versions", "pupils"], ["set", "sets"]]);

/** @type {Control} */
export function groupField(place) {
  const { project, path, trail, key, inherits } = place;
  const rival = GIVES_WAY.get(trail);
  if (rival) return shownIf(() => !project.at([rival]) || project.at(path) !== undefined, field(place));
  if (trail === "columns") return shownIf(() => Boolean(asText(project.at(["pupils"])) || project.at(path)), field(place));
  if (trail === "sets") return field({ ...place, key: { ...key, label: t`Number of weeks`, help: t`Each week has its own puzzles.` } });
  if (trail !== "cover") return field(place);
  const cover = () => [path, ...(inherits ? [["cover"]] : [])].map((each) => project.at(each)).find((value) => value !== undefined);
  const control = rememberingCheckbox(place, () => cover() !== undefined && asFlag(cover()) !== false, { on: true, off: false });
  return field({ ...place, key: { ...key, label: t`The book has a cover` } }, { control, brief: true });
}

/**
 * @param {Place} place
 * @returns {Place[]} those of the keys inside it
 */
export function placesIn(place) {
  const { project, key, path, trail } = place;
  return keysFor(key.type.keys, project.kind()).map((inner) =>
    ({ ...place, key: inner, path: [...path, inner.name], trail: trail ? `${trail}.${inner.name}` : inner.name }));
}

/**
 * @param {string} title
 * @param {Widget[]} widgets
 * @param {string} [spoken]
 * @returns {Widget}
 */
export function fold(title, widgets, spoken) {
  const summary = make("summary", { "aria-label": spoken }, title);
  return holding(make("details", { class: "fold" }, summary), holding(make("div", { class: "stack" }), ...widgets));
}

/**
 * @param {Place} place
 * @param {{brief?: boolean, control?: Widget}} [options] brief keeps the help for screen readers and the pointer
 * @returns {Widget}
 */
export function field(place, { brief = false, control = place.controlFor(place) } = {}) {
  const { key, path } = place;
  const [id, helpId, notesId] = [freshId(), freshId(), freshId()];
  const isTick = control.node.matches("[type=checkbox], :has(> [type=checkbox])");
  // Where the control is or starts with one box or menu, the label is that one's. Otherwise it names a group.
  const first = [control.node, control.node.firstElementChild].find((each) => each?.matches("input, select, textarea"));
  first?.setAttribute("id", id);
  first?.setAttribute("aria-describedby", `${helpId} ${notesId}`);
  const node = make("div", {
    class: `field key-${key.name}${isTick ? " ticked" : ""}`, "data-path": JSON.stringify(path.map(String)),
    title: brief && key.help, role: !first && "group", "aria-labelledby": !first && id,
  });
  return holding(node, first ? make("label", { for: id }, key.label) : make("span", { id, class: "label" }, key.label), control,
    make("p", { id: helpId, class: "help", hidden: brief && "" }, key.help), make("div", { id: notesId, class: "notes" }));
}
