// The spec as a tree, which Go reads from the text, the changes that the form asks for, and what they set aside.

/** @typedef {string | null | unknown[] | Record<string, unknown> | undefined} Value scalars are all strings */
/** @typedef {(string | number)[]} Path */
/** @typedef {{op: "set" | "remove" | "insert" | "move" | "rename", path: Path, value?: unknown, to?: number, name?: string}} Change */

/**
 * @param {unknown} tree
 * @param {Path} path
 * @returns {Value}
 */
export function valueAt(tree, path) {
  const found = path.reduce((inner, step) =>
    (typeof inner === "object" && inner !== null && Object.hasOwn(inner, step) ? Reflect.get(inner, step) : undefined), tree);
  return /** @type {Value} */ (found);
}

/**
 * @param {unknown} value
 * @returns {string} empty unless it is a scalar
 */
export function asText(value) {
  return typeof value === "string" ? value : "";
}

/**
 * @param {unknown} value
 * @returns {unknown[]} a scalar counts as a list of one
 */
export function asList(value) {
  if (Array.isArray(value)) return value;
  return asText(value) ? [value] : [];
}

/**
 * @param {unknown} value
 * @returns {string[]} the keys, if it is a mapping
 */
export function namesIn(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value) ? Object.keys(value) : [];
}

/**
 * @param {unknown} value
 * @returns {boolean | undefined}
 */
export function asFlag(value) {
  if (/^(true|yes|on)$/i.test(asText(value))) return true;
  return /^(false|no|off)$/i.test(asText(value)) ? false : undefined;
}

/**
 * @param {unknown} value
 * @returns {string} as the spec reads a word, whatever its case and spacing
 */
export function asWord(value) {
  return asText(value).toLowerCase().replace(/[ _]/g, "-");
}

/**
 * @param {Path} path
 * @param {Path} start
 * @returns {boolean}
 */
export function liesIn(path, start) {
  return start.every((step, i) => String(step) === String(path[i]));
}

/**
 * @param {unknown} tree
 * @param {string} file
 * @returns {boolean} whether a value is the file's name, names a part of it, as in "fonts.ttc#Bold", or shows it, as in "![](one.png)"
 */
export function namesFile(tree, file) {
  if (typeof tree === "string") {
    const shown = [...tree.matchAll(/\]\(\s*<?(?:\.\/)?/g)].map((link) => tree.slice(link.index + link[0].length));
    const spellings = [file, file.replaceAll(" ", "%20")];
    return `${tree.replace(/^\.\//, "")}#`.startsWith(`${file}#`) ||
      shown.some((rest) => spellings.some((name) => rest.startsWith(name) && /^[\s>)]/.test(rest.slice(name.length))));
  }
  return Object.values(tree ?? {}).some((inner) => namesFile(inner, file));
}

/** @type {Map<unknown, (value: string) => object>} keys whose one value stands for some of the keys inside */
const SHORTHANDS = new Map([
  ["margins", (length) => ({ top: length, bottom: length, inner: length, outer: length })],
  ["font", (/** @type {string} */ file) => /** @type {object} */ ({ regular: file })],
]);

/**
 * @param {Value} tree
 * @param {Change[]} changes
 * @returns {Change[]} those that must come first, lest a change inside a shorthand lose the rest of it
 */
export function spellingOut(tree, changes) {
  return changes.flatMap(({ path: inner }) => {
    const path = inner.slice(0, -1);
    const [spell, short] = [SHORTHANDS.get(path.at(-1)), asText(valueAt(tree, path))];
    return spell && short ? [{ op: "set", path, value: spell(short) }] : [];
  });
}

/**
 * @param {Change} change
 * @param {Change} renaming
 * @returns {Change} the same change under the new name
 */
export function afterRenaming(change, { path, name = "" }) {
  return liesIn(change.path, path) ? { ...change, path: [...path.slice(0, -1), name, ...change.path.slice(path.length)] } : change;
}

/** @type {Record<string, string[]>} the keys beside it that a key takes the place of */
const REPLACES = {
  pupils: ["versions", "columns"], versions: ["pupils"], set: ["sets"], sets: ["set"],
  exercise: ["level", "givens", "symmetry", "signs", "from", "symbols", "form", "secret", "first-date"],
  from: ["size", "level", "givens", "symmetry", "needs", "signs", "exercise"],
};

/**
 * @param {Path} path
 * @param {unknown} value undefined or "" to leave the key out
 * @returns {Change[]}
 */
export function changesTo(path, value) {
  if (value === undefined || value === "") return [{ op: "remove", path }];
  const name = String(path.at(-1));
  const replaced = Object.hasOwn(REPLACES, name) ? REPLACES[name] : [];
  return [{ op: "set", path, value }, ...replaced.flatMap((other) => changesTo([...path.slice(0, -1), other], undefined))];
}

/**
 * @param {{at: (path: Path) => Value}} project
 * @param {Path} path of a list, which may be missing, or written as a single value
 * @param {unknown} value
 * @param {unknown[]} [otherwise] what the list holds when it is missing
 * @returns {Change}
 */
export function appending(project, path, value, otherwise = []) {
  const list = project.at(path);
  if (Array.isArray(list)) return { op: "insert", path: [...path, list.length], value };
  return { op: "set", path, value: [...(list ? asList(list) : otherwise), value] };
}

/** @typedef {Record<string, Value>} Aside what was typed for something that is switched off, by its path */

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
 * @param {{tree: Value, setAside: Aside}} project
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
  if (change.op === "remove" && isMeant && ["sections", "editions", "groups", "sets"].includes(String(list.at(-1)))) return [];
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
