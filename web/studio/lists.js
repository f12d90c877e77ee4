// The controls for what can be added, removed and put in order: sections, pages, days, groups and editions.
import { button, capitalised, iconButton, make } from "../shared/dom.js";
import { catalogue, defaultList, keysFor, labelOf } from "./catalogue.js";
import { checkbox, holding, rebuilding, rememberingCheckbox, shownIf } from "./controls.js";
import { ask, toast } from "./dialogs.js";
import { field, fold, grouped, groupField, placesIn } from "./groups.js";
import { addLargePrint } from "./kinds.js";
import { freeName } from "./storage.js";
import { appending, asList, asText, asWord, changesTo, namesIn } from "./tree.js";
/** @import { Child } from "../shared/dom.js" */
/** @import { Key } from "./catalogue.js" */
/** @import { Control, Place, Widget } from "./controls.js" */
/** @import { Project } from "./project.js" */
/** @import { Change, Path } from "./tree.js" */

const DAYS = { mon: "Monday", tue: "Tuesday", wed: "Wednesday", thu: "Thursday", fri: "Friday", sat: "Saturday", sun: "Sunday" };

/** Of a section or a day, these keys are shown at once. */
const USUAL_IN_SECTION = ["size", "level", "count", "title", "signs", "prize"];

/** These are said of each of several puzzles on a page, and not of the page. */
const OF_A_PART = ["size", "level", "givens", "symmetry", "needs", "signs", "from", "symbols", "form", "prize"];
const NOT_BESIDE_PARTS = [...OF_A_PART, "exercise", "secret", "per-page"];

export const OWN_PAGE = { text: "Your text" };
const DEDICATION = { text: "For …", align: "center" };

/**
 * @param {Project} project
 * @returns {number} the puzzles of a section that does not say
 */
export function usualCount(project) {
  return project.kind() === "book" ? 12 : 2;
}

/**
 * The buttons of a list's item. When it moves, the focus goes with it.
 * @param {string} name
 * @param {number} index
 * @param {number} length
 * @param {(change: {op: "move" | "remove", to?: number}) => Promise<unknown>} apply
 * @returns {HTMLElement}
 */
export function orderButtons(name, index, length, apply) {
  const buttons = make("span", { class: "order" });
  for (const [i, step] of [-1, 1].entries()) {
    const move = iconButton(["↑", "↓"][i], `Move ${name} ${["up", "down"][i]}`, async () => {
      const list = buttons.closest(".ordered");
      await apply({ op: "move", to: index + step });
      const moved = [...(list?.querySelectorAll(":scope > * > .order, :scope > * > header > .order") ?? [])][index + step];
      const arrows = [...(moved?.querySelectorAll("button") ?? [])];
      (arrows[i]?.disabled ? arrows[1 - i] : arrows[i])?.focus();
    });
    move.disabled = index + step < 0 || index + step >= length;
    buttons.append(move);
  }
  buttons.append(iconButton("✕", `Remove ${name}`, () => apply({ op: "remove" })));
  return buttons;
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
  const more = fold("More", rest.map((each) => shown(each)), `More about ${name}`);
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
    ...["", ...namesIn(project.at(["editions"]))].flatMap((edition) => changesTo(edition ? ["editions", edition, ...path] : path, undefined)),
  ]);
  const cards = rebuilding(length, () => Array.from({ length: length() }, (_, i) => {
    const own = { ...place, key: { ...key, type: key.type.item ?? key.type }, path: [...path, i] };
    const name = `Puzzle ${String.fromCharCode(65 + i)}`;
    const buttons = !inherits && orderButtons(name, i, length(), (change) => apply(change, i));
    return card(own.path, name, [make("strong", {}, name), buttons], sectionFields(own, name));
  }), "stack ordered");
  const adder = holding(make("div"), button("Add a puzzle to the page", add));
  const node = make("div", { class: "stack parts", "data-path": JSON.stringify(path.map(String)) });
  return holding(node, cards, shownIf(() => !inherits && length() < (key.type.most ?? 0), adder), make("div", { class: "notes" }));
}

/**
 * @param {Path} path
 * @param {string} name
 * @param {(Widget | Child)[]} head
 * @param {(Widget | Child)[]} body
 * @returns {Widget}
 */
export function card(path, name, head, body) {
  const node = make("div", { class: "card", role: "group", "aria-label": name, "data-path": JSON.stringify(path.map(String)) });
  return holding(node, holding(make("header"), ...head), ...body, make("div", { class: "notes" }));
}

/**
 * An edition has a card for each of the spec's sections. They are paired by their order, so only one too many can be removed there.
 * @param {Place} place
 * @returns {Widget}
 */
export function sectionsControl(place) {
  const { project, path, key, inherits } = place;
  const sections = () => /** @type {unknown[]} */ (Array.isArray(project.at(path)) ? project.at(path) : []);
  const add = () => {
    const { size = "8", level = "easy" } = Object(sections().at(-1));
    return project.edit([appending(project, path, { size, level, count: usualCount(project) })]);
  };
  const paired = () => (inherits ? asList(project.at(["sections"])).length : 0);
  const length = () => Math.max(sections().length, paired());
  const cards = rebuilding(() => [length(), paired()], () => Array.from({ length: length() }, (_, i) => {
    const own = { ...place, key: { ...key, type: key.type.item ?? key.type }, path: [...path, i] };
    const name = `Section ${i + 1}`;
    const target = path[0] === "sets" && length() === 1 ? path : own.path; // without its last section, a set has the usual ones again
    const buttons = orderButtons(name.toLowerCase(), i, length(), (change) => project.edit([{ ...change, path: target }]));
    return card(own.path, name, [make("strong", {}, name), i >= paired() && buttons], sectionFields(own, name.toLowerCase()));
  }), "stack ordered");
  return holding(make("div", { class: "stack" }), cards, !inherits && make("div", {}, button("Add a section", add)));
}

/**
 * @param {unknown} mapping
 * @param {string} stem
 * @returns {string} a name that the mapping does not have
 */
function unusedName(mapping, stem) {
  let number = 1;
  while (namesIn(mapping).includes(`${stem}-${number}`)) number++;
  return `${stem}-${number}`;
}

/**
 * @param {Project} project
 * @param {Path} path of a list of pages
 * @param {object} page
 * @returns {Change[]}
 */
export function addingOwnPage(project, path, page) {
  const name = unusedName(project.at(["pages"]), "page");
  const key = keysFor(catalogue.keys, project.kind()).find((each) => each.name === path.at(-1));
  return [{ op: "set", path: ["pages", name], value: page }, appending(project, path, name, key && usualPages(project, path, key))];
}

/**
 * @param {Project} project
 * @param {Path} path of a list of pages
 * @param {Key} key
 * @returns {string[]} what it holds when it is left out
 */
function usualPages(project, path, key) {
  const above = ["editions", "sets"].includes(String(path[0])) && project.at(path.slice(2));
  if (above) return asList(above).map(asText);
  return path[0] === "sets" ? [] : defaultList(key);
}

/**
 * @param {Project} project
 * @param {Change[]} changes of which the first makes one of the user's own pages
 */
async function startOwnPage(project, changes) {
  await project.edit(changes);
  project.pointAt([...changes[0].path, "text"]);
}

/** @type {Control} the pages at the front, at the back, or before a section */
export function pagesControl(place) {
  const { project, path, key } = place;
  const type = key.type.item ?? key.type;
  const names = () => (project.at(path) ? asList(project.at(path)).map(asText) : usualPages(project, path, key));
  /** @type {(change: Change) => Change[]} */
  const inList = (change) => (Array.isArray(project.at(path)) ? [change] : [{ op: "set", path, value: names() }, change]);
  /** @type {(change: Change) => Promise<unknown>} */
  const apply = (change) => project.edit(inList(change));
  const takesDedication = key.name === "front" && project.kind() === "book";
  const dedicate = () => {
    const name = freeName("dedication", namesIn(project.at(["pages"])));
    const index = Math.max(names().indexOf("title"), names().indexOf("copyright")) + 1;
    const placing = inList({ op: "insert", path: [...path, index], value: name });
    return startOwnPage(project, [...changesTo(["pages", name], DEDICATION), ...placing]);
  };
  const rows = rebuilding(names, () => names().map((name, i) => make("div", { class: "item" }, make("span", {}, labelOf(type, name)),
    orderButtons(labelOf(type, name), i, names().length, (change) => apply({ ...change, path: [...path, i] })))), "items ordered");
  const add = async () => {
    const known = [...(type.choices ?? []), ...namesIn(project.at(["pages"]))];
    const options = known.filter((name) => !names().includes(name) || ["blank", "notes"].includes(name))
      .map((value) => ({ label: labelOf(type, value), act: () => apply({ op: "insert", path: [...path, names().length], value }) }));
    const own = [
      { label: "A page of your own", about: "With text or a picture.",
        act: () => startOwnPage(project, addingOwnPage(project, path, OWN_PAGE)) },
      ...(takesDedication ? [{ label: "A dedication", about: "Centred, after the title and copyright.", act: dedicate }] : []),
    ];
    await (await ask("Add a page", [], [...own, ...options]))?.act();
  };
  const adder = button("Add a page…", add, { "aria-label": `${key.label}: add a page` });
  return holding(make("div", { class: "stack" }), rows, make("div", {}, adder));
}

/** @type {Control} any of a few words */
export function choicesControl(place) {
  const { project, path, key } = place;
  const type = key.type.item ?? key.type;
  const chosen = () => (project.at(path) ? asList(project.at(path)).map(asWord) : defaultList(key));
  return holding(make("div", { class: "row wrap" }), ...(type.choices ?? []).map((choice) => {
    /** @type {(on: boolean) => unknown} */
    const choose = (on) => project.edit(changesTo(path, type.choices?.filter((each) => (each === choice ? on : chosen().includes(each)))));
    return holding(make("label", { class: "tick" }), checkbox(() => chosen().includes(choice), choose), labelOf(type, choice));
  }));
}

/** @type {Control} */
export function weekControl(place) {
  const { project, path, inherits } = place;
  return holding(make("div", { class: "stack" }), ...Object.entries(DAYS).map(([day, name]) => {
    const own = { ...place, path: [...path, day] };
    const isOn = () => project.at(own.path) !== undefined;
    const inEditions = () => (inherits ? [] : namesIn(project.at(["editions"])).map((edition) => ["editions", edition, ...own.path]));
    const toggle = rememberingCheckbox(own, isOn, { on: inherits ? {} : { size: 10, level: "medium" }, off: undefined }, inEditions);
    return card(own.path, name, [holding(make("label", { class: "tick" }), toggle, make("strong", {}, name))],
      [rebuilding(isOn, () => (isOn() ? sectionFields(own, name) : []))]);
  }));
}

/**
 * @param {Project} project
 * @param {Path} path
 * @returns {Path[]} the path and, if it is a usual group's, those of what the sets say about that group
 */
function withNamesakes(project, path) {
  const inSets = asList(project.at(["sets"])).flatMap((_, i) => namesIn(project.at(["sets", i, "groups"]))
    .filter((name) => path[0] === "groups" && asWord(name) === asWord(path[1])).map((name) => ["sets", i, "groups", name]));
  return [path, ...inSets];
}

/**
 * @param {Place} place
 * @param {string} noun
 * @param {() => object} fresh what a new one holds
 * @returns {Widget} things that have a name, and keys under it
 */
export function namedControl(place, noun, fresh) {
  const { project, path, key } = place;
  const isEdition = key.type.shape === "editions";
  const cards = rebuilding(() => namesIn(project.at(path)), () => namesIn(project.at(path)).map((name) => {
    const own = { ...place, path: [...path, name] };
    const box = make("input", { value: name, "aria-label": `The ${noun}’s name`, autocomplete: "off" });
    box.addEventListener("change", async () => {
      const typed = box.value.trim();
      if (typed !== name && namesIn(project.at(path)).includes(typed)) toast(`Another ${noun} is called ${typed}.`);
      else if (typed) await project.edit(withNamesakes(project, own.path).map((each) => ({ op: "rename", path: each, name: typed })));
      box.value = name; // if it is renamed, another card has taken this one's place
    });
    const remove = () => project.edit(withNamesakes(project, own.path).flatMap((each) => changesTo(each, undefined)));
    const fields = isEdition
      ? grouped(own).map(({ group, usual, more }) => fold(group.title, [...usual, ...more].map(groupField)))
      : placesIn(own).map((each) => field(each));
    return card(own.path, `${capitalised(noun)} ${name}`, [box, iconButton("✕", `Remove the ${noun} ${name}`, remove)], fields);
  }));
  const addEmpty = () => project.edit(changesTo([...path, unusedName(project.at(path), noun)], fresh()));
  const add = async () => {
    if (String(path) === "pages") return startOwnPage(project, addingOwnPage(project, ["front"], fresh()));
    const usual = namesIn(project.at(["groups"])).filter((name) => path[0] === "sets" && !project.at([...path, name]));
    if (usual.length > 0) {
      return (await ask("Which group is different in this set?", [], [
        ...usual.map((label) => ({ label, act: () => project.edit(changesTo([...path, label], {})) })),
        { label: "A new group", about: "For this set alone.", act: addEmpty },
      ]))?.act();
    }
    if (!isEdition || project.kind() !== "book") return addEmpty();
    return (await ask("Add an edition", [], [
      { label: "Large print", about: "Large cells and type on large paper.", act: () => addLargePrint(project) },
      { label: "Another", about: "You choose what differs, such as the paper or the language.", act: addEmpty },
    ]))?.act();
  };
  return holding(make("div", { class: "stack" }), cards, make("div", {}, button(`Add ${isEdition ? "an" : "a"} ${noun}`, add)));
}
