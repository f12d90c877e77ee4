// What only some kinds of project need: changing the kind, large print, a class's groups and a newspaper's months.
import { button, make } from "../shared/dom.js";
import { catalogue, keysFor } from "./catalogue.js";
import { rebuilding } from "./controls.js";
import { runJob } from "./downloads.js";
import { t } from "./language.js";
import { freeName } from "./storage.js";
import { asideKey, asidePath, changesTo, liesIn, namesIn, OTHER_KIND, valueAt } from "./tree.js";
/** @import { Key } from "./catalogue.js" */
/** @import { Widget } from "./controls.js" */
/** @import { Project } from "./project.js" */
/** @import { Change, Path, Value } from "./tree.js" */

/**
 * @param {Key[] | undefined} keys
 * @param {Value} tree
 * @param {Path} path
 * @param {string} kind
 * @returns {Path[]} the keys at and below the path that the kind does not take
 */
function strayKeys(keys, tree, path, kind) {
  return namesIn(valueAt(tree, path)).flatMap((name) => {
    const [own, key] = [[...path, name], keysFor(keys, kind).find((each) => each.name === name)];
    if (!key) return keys?.some((each) => each.name === name) ? [own] : [];
    if (key.type.shape === "mapping") return strayKeys(key.type.keys, tree, own, kind);
    const inner = key.type.shape === "editions" ? catalogue.editionKeys : (key.type.keys ?? key.type.item?.keys);
    return inner ? Object.keys(Object(valueAt(tree, own))).flatMap((step) => strayKeys(inner, tree, [...own, step], kind)) : [];
  });
}

/**
 * @param {number} year
 * @param {number} month from 1; it may run over, as may the day
 * @param {number} day
 * @returns {string}
 */
function isoDate(year, month, day) {
  return new Date(Date.UTC(year, month - 1, day)).toISOString().slice(0, 10);
}

/**
 * @param {string} date
 * @returns {{from: string, to: string} | undefined} from the day after it to the end of the next month
 */
export function monthAfter(date) {
  if (!/^\d{4}-\d\d?-\d\d?$/.test(date)) return undefined;
  const [year, month, day] = date.split("-").map(Number);
  return { from: isoDate(year, month, day + 1), to: isoDate(year, month + 2, 0) };
}

/**
 * @param {object | undefined} values
 * @returns {Change[]}
 */
export function settingAll(values) {
  return Object.entries(values ?? {}).map(([name, value]) => ({ op: "set", path: [name], value }));
}

/**
 * @param {Value} tree
 * @param {Path} path
 * @returns {Path[]} those of the single values, and of the lists of them, at and below the path
 */
function leavesOf(tree, path) {
  const value = valueAt(tree, path);
  const steps = Array.isArray(value) && path.at(-1) === "sections" ? Object.keys(value) : namesIn(value);
  return steps.length > 0 ? steps.flatMap((step) => leavesOf(tree, [...path, step])) : [path];
}

/**
 * Sets aside the keys that a kind does not take, and brings back those that it does. It also gets those that it cannot do without.
 * @param {Project} project
 * @param {string} kind
 * @returns {Promise<unknown>}
 */
export function changeKind(project, kind) {
  const { tree, setAside } = project;
  /** @type {(path: Path) => boolean} */
  const takes = (path) => strayKeys(catalogue.keys, path.reduceRight((inner, step) => ({ [step]: inner }), {}), [], kind).length === 0;
  // A book and a worksheet have these keys in common, but not what they list.
  const isShared = (/** @type {Path} */ [name]) => ["front", "back", "pages"].includes(String(name));
  /** @type {(path: Path, owner: string) => string} */
  const keyOf = (path, owner) => asideKey([...path, ...(isShared(path) && owner === "worksheet" ? [owner] : []), OTHER_KIND]);
  const namesakes = kind === project.kind() ? [] : namesIn(tree).map((name) => [name]).filter((path) => isShared(path) && takes(path));
  const strays = [...strayKeys(catalogue.keys, tree, [], kind), ...namesakes];
  const leaving = strays.flatMap((stray) => leavesOf(tree, stray));
  const waiting = Object.keys(setAside).map(asidePath).filter((path) => path.at(-1) === OTHER_KIND)
    .map((path) => path.slice(0, isShared(path) && path.at(-2) === "worksheet" ? -2 : -1));
  const returning = waiting.filter((path) => takes(path) && setAside[keyOf(path, kind)] !== undefined);
  const today = new Date();
  const dates = monthAfter(isoDate(today.getFullYear(), today.getMonth() + 2, 0));
  const needed = settingAll(kind === "newspaper" ? dates : { sections: [{ size: 8, level: "easy" }] });
  return project.edit([
    ...changesTo(["kind"], kind), ...strays.flatMap((stray) => changesTo(stray, undefined)),
    ...returning.map((path) => /** @type {Change} */ ({ op: "set", path, value: setAside[keyOf(path, kind)] })),
    ...needed.filter(({ path }) => !project.at(path) && !returning.some((each) => liesIn(each, path))),
  ], undefined, Object.fromEntries([
    ...returning.map((path) => [keyOf(path, kind), undefined]),
    ...leaving.map((path) => [keyOf(path, project.kind()), valueAt(tree, path)]),
  ]));
}

/**
 * @param {Project} project a book, which gets an edition without its ISBN, since shops take that for another book
 * @returns {Promise<unknown>}
 */
export async function addLargePrint(project) {
  const edition = freeName(t`large-print`, namesIn(project.at(["editions"])));
  const answer = await runJob(t`Finding the paper for large print`, project, "large-print", { edition });
  return answer && project.edit(changesTo(["editions", edition], answer.value));
}

/**
 * @param {Project} project
 * @returns {object} a group with a copy of the sheet's sections, or else of the last group's
 */
export function freshGroup(project) {
  const last = namesIn(project.at(["groups"])).at(-1) ?? "";
  return { sections: project.at(["sections"]) ?? project.at(["groups", last, "sections"]) ?? [{ size: 6, level: "easy" }] };
}

/**
 * @param {Project} project
 * @returns {Widget} an offer to make the groups that the class list has and the spec lacks
 */
export function groupsOffer(project) {
  const known = () => namesIn(project.at(["groups"]));
  const lacking = () => project.found.groups.filter((name) => !known().some((each) => each.toLowerCase() === name.toLowerCase()));
  const makeAll = async () => {
    const names = lacking();
    const unused = known().every((name) => project.at(["groups", name, "sections"]));
    await project.edit([
      ...names.flatMap((name) => changesTo(["groups", name], freshGroup(project))), ...(unused ? changesTo(["sections"], undefined) : []),
    ]);
    project.pointAt(["groups", names[0]]);
  };
  return rebuilding(lacking, () => (lacking().length === 0 ? [] : [
    make("p", { class: "help" }, t`The list has groups that can each get their own puzzles: ${lacking().join(", ")}.`),
    make("div", {}, button(t`Make the list’s groups`, makeAll, { id: "make-groups" })),
  ]));
}
