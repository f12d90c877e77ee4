// A term's sets: a number of weeks, their names, or a card for each once one has keys of its own.
import { button, make } from "../shared/dom.js";
import { holding, linesControl, rebuilding, shownIf, textControl } from "./controls.js";
import { ask } from "./dialogs.js";
import { field, fold, placesIn } from "./groups.js";
import { card, orderButtons } from "./cards.js";
import { t } from "./language.js";
import { asText, valueAt } from "./tree.js";
/** @import { Control, Place, Widget } from "./controls.js" */
/** @import { Project } from "./project.js" */
/** @import { Change } from "./tree.js" */

const MOST_SETS = 100;

/** @type {(project: Project, number: number) => string} as its sheets print it */
const weekName = (project, number) => project.wording().week.replace("{number}", String(number));

/**
 * @param {Project} project
 * @returns {unknown[]} each a name or a mapping; a number stands for so many weeks
 */
function setsOf(project) {
  const sets = project.at(["sets"]);
  return Array.isArray(sets) ? sets : Array.from({ length: Math.min(Number(sets) || 0, MOST_SETS) }, (_, i) => weekName(project, i + 1));
}

/**
 * @param {unknown} set
 * @returns {string}
 */
function nameOf(set) {
  return asText(set) || asText(valueAt(set, ["name"]));
}

/**
 * @param {unknown} set
 * @returns {boolean}
 */
function hasOwnKeys(set) {
  return typeof set === "object" && set !== null;
}

/**
 * @param {Project} project
 * @param {Change[]} changes to the list of sets, which may be written as a number
 * @returns {Promise<unknown>}
 */
export function editSets(project, changes) {
  const isList = Array.isArray(project.at(["sets"]));
  return project.edit(isList ? changes : [{ op: "set", path: ["sets"], value: setsOf(project) }, ...changes]);
}

/**
 * @param {Project} project
 * @param {number} index
 */
async function giveOwnKeys(project, index) {
  await editSets(project, [{ op: "set", path: ["sets", index], value: { name: nameOf(setsOf(project)[index]) } }]);
  project.pointAt(["sets", String(index), "title"]);
}

/**
 * @param {Place} place of all the sets
 * @param {number} index
 * @returns {Widget}
 */
function setCard(place, index) {
  const { project, key } = place;
  const [path, sets, label] = [["sets", index], setsOf(project), t`Set ${index + 1}`];
  const buttons = orderButtons(label, index, sets.length, (change) => project.edit([{ ...change, path }]));
  const heading = make("strong");
  const sync = () => {
    heading.textContent = nameOf(project.at(path));
  };
  if (!hasOwnKeys(sets[index])) {
    const change = button(t`Change…`, () => giveOwnKeys(project, index), { "aria-label": t`${label}: change it alone` });
    return card(path, label, [{ node: heading, sync }, change, buttons], []);
  }
  const fields = placesIn({ ...place, key: { ...key, type: key.type.item ?? key.type }, path }).map((each) => field(each));
  const takeBack = button(t`Make it a usual set again`, () => project.edit([{ op: "set", path, value: nameOf(project.at(path)) }]));
  const own = fold(t`What is different`, [...fields, holding(make("div"), takeBack)], t`${label}: what is different`);
  return card(path, label, [{ node: heading, sync }, buttons], [own]);
}

/**
 * @param {Place} place
 * @returns {Widget}
 */
function setCards(place) {
  const { project } = place;
  const outline = () => (setsOf(project).some(hasOwnKeys) ? setsOf(project).map(hasOwnKeys) : []);
  const add = () => {
    const names = setsOf(project).map(nameOf);
    const week = Math.max(names.length, ...names.map((name) => Number(/^\p{L}+ (\d+)$/u.exec(name)?.[1] ?? 0))) + 1;
    return project.edit([{ op: "insert", path: ["sets", names.length], value: weekName(project, week) }]);
  };
  const cards = rebuilding(outline, () => outline().map((_, i) => setCard(place, i)), "stack ordered");
  return holding(make("div", { class: "stack" }), cards, make("div", {}, button(t`Add a week`, add)));
}

/** @type {Control} */
export function setsControl(place) {
  const { project, path, key } = place;
  const isNamed = () => Array.isArray(project.at(path));
  const hasCards = () => setsOf(project).some(hasOwnKeys);
  const [number, names] = [textControl(place), linesControl({ ...place, key: { ...key, type: { shape: "list" } } })];
  Object.assign(number.node, { placeholder: t`just one`, inputMode: "numeric" });
  Object.assign(names.node, { placeholder: t`one on each line`, ariaLabel: t`The names of the sets` });
  const folded = fold(t`Or give each a name`, [names]);
  const sync = () => {
    folded.sync();
    if (isNamed()) folded.node.setAttribute("open", "");
  };
  const choose = async () => {
    const about = make("p", {}, t`It can have its own puzzles, groups, title, secret, note and pages. The other weeks stay as they are.`);
    const chosen = await ask(t`Which week?`, [about], setsOf(project).map((set, index) => ({ label: nameOf(set), index })));
    if (chosen) await giveOwnKeys(project, chosen.index);
  };
  const offer = holding(make("div"), button(t`Change one week…`, choose, { id: "change-week" }));
  return holding(make("div", { class: "stack" }), shownIf(() => !isNamed(), number),
    shownIf(() => !hasCards(), { node: folded.node, sync }),
    shownIf(() => setsOf(project).length > 0 && !hasCards(), offer), shownIf(hasCards, setCards(place)));
}
