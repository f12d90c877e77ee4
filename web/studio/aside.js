// What was typed for something that is switched off. The project keeps it by its path, until that is switched on again.
import { afterRenaming, asFlag, liesIn, namesIn, valueAt } from "./tree.js";
/** @import { Project } from "./project.js" */
/** @import { Change, Path, Value } from "./tree.js" */

/** @typedef {Record<string, Value>} Aside */

/** Ends the path of a value that only another kind of project takes. */
export const OTHER_KIND = "other kind";

/**
 * @param {Path} path
 * @returns {string}
 */
export function asideKey(path) {
  return path.map((step) => String(step).replaceAll(",", "%2C")).join();
}

/**
 * @param {string} key
 * @returns {Path}
 */
export function asidePath(key) {
  return key.split(",").map((step) => step.replaceAll("%2C", ","));
}

/**
 * @param {Project} project
 * @param {Path} path
 * @returns {Change | undefined} if the path lies in something that is off, what switches that on with its settings
 */
export function switchingOn({ tree, setAside }, path) {
  const owner = path.slice(0, -1);
  const value = setAside[asideKey(owner)];
  return asFlag(valueAt(tree, owner)) === false && namesIn(value).length > 0 ? { op: "set", path: owner, value } : undefined;
}

/**
 * @param {Path} path
 * @param {Change} change
 * @returns {Path} where the value lies afterwards; empty if its section or edition is gone
 */
function pathAfter(path, change) {
  if (path[0] === "editions" && change.path[0] === "sections") {
    const inner = pathAfter(path.slice(2), change);
    return inner.length > 0 ? [...path.slice(0, 2), ...inner] : [];
  }
  const list = change.path.slice(0, -1);
  const from = change.path[list.length];
  if (change.op === "set" || !liesIn(path, list)) return path;
  if (change.op === "rename") return afterRenaming({ op: "set", path }, change).path;
  const isMeant = liesIn(path, change.path);
  if (change.op === "remove" && isMeant && ["sections", "editions", "groups"].includes(String(list.at(-1)))) return [];
  if (typeof from !== "number" || change.op === "insert") return path; // sections are only added at the end
  const to = change.to ?? Infinity;
  const index = Number(path[list.length]);
  const closedUp = index > from ? index - 1 : index;
  const shifted = closedUp >= to ? closedUp + 1 : closedUp;
  return [...list, isMeant ? to : shifted, ...path.slice(change.path.length)];
}

/**
 * @param {Aside} aside
 * @param {Change} change
 * @returns {Aside}
 */
export function asideAfter(aside, change) {
  const entries = Object.entries(aside).map(([key, value]) => [asideKey(pathAfter(asidePath(key), change)), value]);
  return Object.fromEntries(entries.filter(([key, value]) => key && value !== undefined));
}
