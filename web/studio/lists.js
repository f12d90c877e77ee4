// The controls for lists of pages and of choices, and for what has a name: pages, groups and editions.
import { button, iconButton, make } from "../shared/dom.js";
import { card, foldingCard, orderButtons } from "./cards.js";
import { catalogue, defaultList, keysFor, labelOf } from "./catalogue.js";
import { checkbox, holding, rebuilding } from "./controls.js";
import { ask, toast } from "./dialogs.js";
import { field, fold, grouped, groupField, placesIn } from "./groups.js";
import { addLargePrint } from "./kinds.js";
import { t } from "./language.js";
import { summaryOfGroup } from "./sections.js";
import { freeName } from "./storage.js";
import { appending, asList, asText, asWord, changesTo, namesIn } from "./tree.js";
/** @import { Key } from "./catalogue.js" */
/** @import { Control, Place, Widget } from "./controls.js" */
/** @import { Project } from "./project.js" */
/** @import { Change, Path } from "./tree.js" */

/** @type {Record<string, {add: string, stem: string}>} by key: its button, and how a new one's name starts */
const NAMED = {
  pages: { add: t`Add a page`, stem: t`page` }, groups: { add: t`Add a group`, stem: t`group` },
  editions: { add: t`Add an edition`, stem: t`edition` },
};

export const OWN_PAGE = { text: t`Your text` };
const DEDICATION = { text: t`For …`, align: "center" };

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
  const name = unusedName(project.at(["pages"]), NAMED.pages.stem);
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
  if (path[0] === "sets") return [];
  /** @type {(...names: string[]) => boolean} */
  const has = (...names) => names.some((name) => project.at([...path.slice(0, -1), name]) ?? project.at([name]));
  const added = key.name === "front" ? [has("copyright", "isbn") && "copyright", has("introduction") && "introduction"] : [];
  const usual = [...defaultList(key), ...added];
  return (key.type.item?.choices ?? []).filter((name) => usual.includes(name));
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
    const name = freeName(t`dedication`, namesIn(project.at(["pages"])));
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
      { label: t`A page of your own`, about: t`With text or a picture.`,
        act: () => startOwnPage(project, addingOwnPage(project, path, OWN_PAGE)) },
      ...(takesDedication ? [{ label: t`A dedication`, about: t`Centred, after the title and copyright.`, act: dedicate }] : []),
    ];
    await (await ask(t`Add a page`, [], [...own, ...options]))?.act();
  };
  const adder = button(t`Add a page…`, add, { "aria-label": t`${key.label}: add a page` });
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
 * @param {() => object} fresh what a new one holds
 * @returns {Widget} things that have a name, and keys under it
 */
export function namedControl(place, fresh) {
  const { project, path, key } = place;
  const words = NAMED[key.name];
  const isEdition = key.type.shape === "editions";
  const cards = rebuilding(() => namesIn(project.at(path)), () => namesIn(project.at(path)).map((name) => {
    const own = { ...place, path: [...path, name] };
    const box = make("input", { value: name, class: "name", "aria-label": t`Its name`, autocomplete: "off" });
    box.addEventListener("change", async () => {
      const typed = box.value.trim();
      if (typed !== name && namesIn(project.at(path)).includes(typed)) toast(t`Another one is called ${typed}.`);
      else if (typed) await project.edit(withNamesakes(project, own.path).map((each) => ({ op: "rename", path: each, name: typed })));
      box.value = name; // if it is renamed, another card has taken this one's place
    });
    const remove = () => project.edit(withNamesakes(project, own.path).flatMap((each) => changesTo(each, undefined)));
    const fields = isEdition
      ? grouped(own).map(({ group, usual, more }) => fold(group.title, [...usual, ...more].map(groupField)))
      : placesIn(own).map((each) => field(each));
    const buttons = iconButton("✕", t`Remove: ${name}`, remove);
    if (key.name !== "groups") return card(own.path, name, [box, buttons], fields);
    return foldingCard(own.path, name, { buttons, summary: () => summaryOfGroup(own) }, [box, ...fields]);
  }));
  const addEmpty = async () => {
    const added = [...path, unusedName(project.at(path), words.stem)];
    await project.edit(changesTo(added, fresh()));
    if (key.name === "groups") project.pointAt([...added, "pupils"]);
  };
  const add = async () => {
    if (String(path) === "pages") return startOwnPage(project, addingOwnPage(project, ["front"], fresh()));
    const usual = namesIn(project.at(["groups"])).filter((name) => path[0] === "sets" && !project.at([...path, name]));
    if (usual.length > 0) {
      return (await ask(t`Which group is different in this set?`, [], [
        ...usual.map((label) => ({ label, act: () => project.edit(changesTo([...path, label], {})) })),
        { label: t`A new group`, about: t`For this set alone.`, act: addEmpty },
      ]))?.act();
    }
    if (!isEdition || project.kind() !== "book") return addEmpty();
    return (await ask(t`Add an edition`, [], [
      { label: t`Large print`, about: t`Large cells and type on large paper.`, act: () => addLargePrint(project) },
      { label: t`Another`, about: t`You choose what differs, such as the paper or the language.`, act: addEmpty },
    ]))?.act();
  };
  return holding(make("div", { class: "stack" }), cards, make("div", {}, button(words.add, add)));
}
