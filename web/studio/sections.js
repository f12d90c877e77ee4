// The controls for sections, for the puzzles that share a page, and for a newspaper's days.
import { button, capitalised, make } from "../shared/dom.js";
import { card, foldingCard, orderButtons } from "./cards.js";
import { catalogue, labelOf } from "./catalogue.js";
import { holding, rebuilding, rememberingCheckbox, shownIf } from "./controls.js";
import { field, fold, placesIn } from "./groups.js";
import { t } from "./language.js";
import { appending, asFlag, asList, asText, asWord, changesTo, namesIn, valueAt } from "./tree.js";
/** @import { Child } from "../shared/dom.js" */
/** @import { Control, Place, Widget } from "./controls.js" */
/** @import { Project } from "./project.js" */
/** @import { Change, Path } from "./tree.js" */

/** Of a section or a day, these keys are shown at once. */
const USUAL_IN_SECTION = ["size", "level", "count", "title", "signs", "prize"];

/** These are said of each of several puzzles on a page, and not of the page. */
const OF_A_PART = ["size", "level", "givens", "symmetry", "needs", "signs", "from", "symbols", "form", "prize"];
const NOT_BESIDE_PARTS = [...OF_A_PART, "exercise", "secret", "per-page"];

/**
 * @param {Project} project
 * @returns {number} the puzzles of a section that does not say
 */
export function usualCount(project) {
  return project.kind() === "book" ? 12 : 2;
}

/**
 * @param {unknown} section or a day, or one of their puzzles
 * @returns {string} a line that says what it is
 */
function summaryOf(section) {
  const keys = catalogue.keys.find(({ name }) => name === "sections")?.type.item?.keys ?? [];
  /** @type {(name: string) => string} */
  const said = (name) => asText(valueAt(section, [name]));
  /** @type {(name: string) => string} */
  const chosen = (name) => said(name) && labelOf(keys.find((key) => key.name === name)?.type ?? { shape: "" }, asWord(said(name)));
  const parts = asList(valueAt(section, ["puzzles"])).map((part) => summaryOf({ ...Object(part), title: "" }));
  const size = /^\d+$/.test(said("size")) ? `${said("size")}×${said("size")}` : said("size");
  const kind = [size, chosen("level") || chosen("needs"), said("signs") && asFlag(said("signs")) !== false && t`with signs`];
  return [
    said("title"), chosen("exercise"), said("from"), parts.join(" + "), kind.filter(Boolean).join(" "),
    asFlag(said("prize")) && t`for a prize`, said("count") && t`how many: ${said("count")}`,
  ].filter(Boolean).join(" · ");
}

/**
 * @param {Place} place of a group
 * @returns {string}
 */
export function summaryOfGroup({ project, path }) {
  return asList(project.at([...path, "sections"])).map(summaryOf).join("; ");
}

/**
 * @param {Place} place of a section or a day. In an edition, it is told by the spec's own.
 * @returns {() => string}
 */
function summarising({ project, path, inherits }) {
  return () => summaryOf(project.at(inherits ? path.slice(2) : path));
}

/**
 * @param {Place} place
 * @param {string} name
 * @returns {(Widget | Child)[]} the fields of a section or a day
 */
function sectionFields(place, name) {
  const inner = placesIn(place);
  const usual = USUAL_IN_SECTION.flatMap((wanted) => inner.filter(({ key }) => key.name === wanted));
  const parts = inner.find(({ key }) => key.name === "puzzles");
  const rest = inner.filter((each) => !usual.includes(each) && each !== parts);
  const hasParts = () => Boolean(parts && place.project.at(parts.path.slice(place.inherits ? 2 : 0)));
  /** @type {(each: Place, brief?: boolean) => Widget} */
  const shown = (each, brief) => (parts && NOT_BESIDE_PARTS.includes(each.key.name)
    ? shownIf(() => !hasParts() || place.project.at(each.path) !== undefined, field(each, { brief })) : field(each, { brief }));
  const more = fold(t`More`, rest.map((each) => shown(each)), t`More about: ${name}`);
  // These limit the levels that can be had, so they must not lie hidden.
  more.node.toggleAttribute("open", ["exercise", "needs", "givens"].some((key) => place.project.at([...place.path, key])));
  return [holding(make("div", { class: "usual" }), ...usual.map((each) => shown(each, true))),
    parts && shownIf(() => hasParts() || !place.inherits, partsControl(parts)), rest.length > 0 && more];
}

/** @type {Control} several puzzles on a page. The one that the section had becomes the first, and the last that is left its own again. */
function partsControl(place) {
  const { project, path, key, inherits } = place;
  const holder = path.slice(0, -1);
  const length = () => asList(project.at(inherits ? path.slice(2) : path)).length;
  /** @type {(from: Path) => [string, unknown][]} */
  const settingsAt = (from) => OF_A_PART.flatMap((name) => (project.at([...from, name]) ? [[name, project.at([...from, name])]] : []));
  const add = () => {
    const fresh = { size: 10, level: "medium" };
    if (length() > 0) return project.edit([appending(project, path, fresh)]);
    const removals = NOT_BESIDE_PARTS.flatMap((name) => changesTo([...holder, name], undefined));
    const kept = settingsAt(holder).filter(([name]) => key.type.item?.keys?.some((each) => each.name === name));
    return project.edit([{ op: "set", path, value: [Object.fromEntries(kept), fresh] }, ...removals]);
  };
  /** @type {(change: {op: "move" | "remove", to?: number}, index: number) => Promise<unknown>} */
  const apply = (change, index) => project.edit(change.op === "move" || length() > 2 ? [{ ...change, path: [...path, index] }] : [
    ...settingsAt([...path, 1 - index]).map(([name, value]) => /** @type {Change} */ ({ op: "set", path: [...holder, name], value })),
    ...[[], ...namesIn(project.at(["editions"])).map((edition) => ["editions", edition])]
      .flatMap((book) => changesTo([...book, ...path], undefined)),
  ]);
  const cards = rebuilding(length, () => Array.from({ length: length() }, (_, i) => {
    const own = { ...place, key: { ...key, type: key.type.item ?? key.type }, path: [...path, i] };
    const name = t`Puzzle ${String.fromCharCode(65 + i)}`;
    const buttons = !inherits && orderButtons(name, i, length(), (change) => apply(change, i));
    return card(own.path, name, [make("strong", {}, name), buttons], sectionFields(own, name));
  }), "stack ordered");
  const adder = holding(make("div"), button(t`Add a puzzle to the page`, add));
  const node = make("div", { class: "stack parts", "data-path": JSON.stringify(path.map(String)) });
  return holding(node, cards, shownIf(() => !inherits && length() < (key.type.most ?? 0), adder), make("div", { class: "notes" }));
}

/**
 * An edition has a card for each of the spec's sections. They are paired by their order, so only one too many can be removed there.
 * @param {Place} place
 * @returns {Widget}
 */
export function sectionsControl(place) {
  const { project, path, key, inherits } = place;
  const sections = () => /** @type {unknown[]} */ (Array.isArray(project.at(path)) ? project.at(path) : []);
  const add = async () => {
    const { size = "8", level = "easy" } = Object(sections().at(-1));
    await project.edit([appending(project, path, { size, level, count: usualCount(project) })]);
    project.pointAt([...path, sections().length - 1, "size"]);
  };
  const paired = () => (inherits ? asList(project.at(["sections"])).length : 0);
  const length = () => Math.max(sections().length, paired());
  const cards = rebuilding(() => [length(), paired()], () => Array.from({ length: length() }, (_, i) => {
    const own = { ...place, key: { ...key, type: key.type.item ?? key.type }, path: [...path, i] };
    const name = t`Section ${i + 1}`;
    const target = path[0] === "sets" && length() === 1 ? path : own.path; // without its last section, a set has the usual ones again
    const buttons = orderButtons(name, i, length(), (change) => project.edit([{ ...change, path: target }]));
    const line = { buttons: i >= paired() && buttons, summary: summarising(own), open: length() === 1 };
    return foldingCard(own.path, name, line, sectionFields(own, name));
  }), "stack ordered");
  return holding(make("div", { class: "stack" }), cards, !inherits && make("div", {}, button(t`Add a section`, add)));
}

/** @type {Control} */
export function weekControl(place) {
  const { project, path, key, inherits } = place;
  return holding(make("div", { class: "stack" }), ...(key.type.choices ?? []).map((day) => {
    const [own, name] = [{ ...place, path: [...path, day] }, capitalised(labelOf(key.type, day))];
    const isOn = () => project.at(own.path) !== undefined;
    const inEditions = () => (inherits ? [] : namesIn(project.at(["editions"])).map((edition) => ["editions", edition, ...own.path]));
    const toggle = rememberingCheckbox(own, isOn, { on: inherits ? {} : { size: 10, level: "medium" }, off: undefined }, inEditions);
    toggle.node.setAttribute("aria-label", name);
    const folded = foldingCard(own.path, name, { buttons: toggle, summary: summarising(own) },
      [rebuilding(isOn, () => (isOn() ? sectionFields(own, name) : []))]);
    const sync = () => {
      folded.sync();
      folded.node.classList.toggle("off", !isOn());
    };
    return { node: folded.node, sync };
  }));
}
