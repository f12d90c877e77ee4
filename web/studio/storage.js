// Names projects, and keeps them in IndexedDB. A project's files are stored apart from its text, since they are large and seldom change.
/** @import { Aside } from "./tree.js" */

/**
 * @typedef {object} Stored
 * @property {string} id
 * @property {number} revision counts its saves, so that a tab can tell when another has saved it
 * @property {number} changed when
 * @property {string} name
 * @property {string} text
 * @property {string} title
 * @property {string} seed for a spec that has none
 * @property {string} example the one that it started from, if any
 * @property {Aside} setAside the settings of what is unticked or belongs to another kind, by their path
 * @property {boolean} [filed] a saved file has it as it is
 */
/** @typedef {{files: Map<string, Uint8Array<ArrayBuffer>>, lock: Uint8Array<ArrayBuffer> | null}} Belongings */

const STORAGE_VERSION = 1;

/** @type {Promise<IDBDatabase> | undefined} */
let database;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.addEventListener("success", () => resolve(request.result));
    request.addEventListener("error", () => reject(request.error));
  });
}

/** @this {IDBOpenDBRequest} */
function createStores() {
  this.result.createObjectStore("projects", { keyPath: "id" });
  this.result.createObjectStore("belongings");
}

/**
 * Does all of some work or none of it.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(projects: IDBObjectStore, belongings: IDBObjectStore) => Promise<T>} work
 * @returns {Promise<T>}
 */
async function inStorage(mode, work) {
  try {
    database ??= resultOf(Object.assign(indexedDB.open("binarybook-studio", STORAGE_VERSION), { onupgradeneeded: createStores }));
    const transaction = (await database).transaction(["projects", "belongings"], mode, { durability: "strict" });
    const done = new Promise((resolve, reject) => {
      transaction.addEventListener("complete", resolve);
      transaction.addEventListener("abort", () => reject(transaction.error));
    });
    const [result] = await Promise.all([work(transaction.objectStore("projects"), transaction.objectStore("belongings")), done]);
    return result;
  } catch (error) {
    database = undefined; // it may open another time
    throw error;
  }
}

/** @returns {Promise<Stored[]>} the last changed first */
export async function storedProjects() {
  const all = await inStorage("readonly", (projects) => resultOf(projects.getAll()));
  return all.sort((a, b) => b.changed - a.changed);
}

/**
 * @param {string} name
 * @param {string} [except] the id of a project that does not count
 * @returns {Promise<Stored | undefined>}
 */
export async function storedProjectNamed(name, except) {
  return (await storedProjects().catch(() => [])).find((project) => project.id !== except && isSameName(project.name, name));
}

/**
 * @param {string} stem
 * @returns {Promise<string>}
 */
export async function freeProjectName(stem) {
  return freeName(stem, (await storedProjects().catch(() => [])).map(({ name }) => name));
}

/**
 * @param {string} id
 * @returns {Promise<(Stored & Belongings) | undefined>}
 */
export function storedProject(id) {
  return inStorage("readonly", async (projects, belongings) => {
    const [project, own] = await Promise.all([resultOf(projects.get(id)), resultOf(belongings.get(id))]);
    return project && { files: new Map(), lock: null, ...project, ...own };
  });
}

/**
 * Downloads are named after their project, so a name that another project has gets a number.
 * @param {Stored} project with its next revision
 * @param {Belongings} own
 * @param {boolean} ownChanged
 * @returns {Promise<string | undefined>} its name as stored. Nothing is stored if another tab has saved it meanwhile.
 */
export function storeProject(project, own, ownChanged) {
  return inStorage("readwrite", async (projects, belongings) => {
    /** @type {Stored[]} */
    const all = await resultOf(projects.getAll());
    const earlier = all.find(({ id }) => id === project.id);
    if (earlier && earlier.revision !== project.revision - 1) return undefined;
    const others = all.filter((each) => each !== earlier).map((each) => each.name);
    const name = freeName(project.name, [...others, ...earlierVolumes(own.files)]);
    if (ownChanged || !earlier) belongings.put(own, project.id);
    projects.put({ ...project, name });
    return name;
  });
}

/**
 * @param {Belongings["files"]} files
 * @returns {string[]} the names of the locks among them, whose place the project's own must not take
 */
export function earlierVolumes(files) {
  return [...files.keys()].filter((file) => hasEnding(file, ".lock")).map((file) => file.slice(0, -".lock".length));
}

/**
 * @param {string} id
 * @param {number} revision the one that the user has seen
 * @returns {Promise<boolean>} false, with nothing deleted, if another tab has saved it since
 */
export function forgetProject(id, revision) {
  return inStorage("readwrite", async (projects, belongings) => {
    const stored = await resultOf(projects.get(id));
    if (stored && stored.revision !== revision) return false;
    projects.delete(id);
    belongings.delete(id);
    return true;
  });
}

let askedToKeep = false;

/**
 * A browser may clear storage unless it has agreed not to: Safari does after seven days without a visit.
 * Firefox asks the user, so once a visit is enough.
 */
export function askToKeepStorage() {
  if (!askedToKeep) navigator.storage?.persist?.().catch(() => false);
  askedToKeep = true;
}

/** @returns {string} sixteen letters and digits that no one else is likely to have */
export function randomName() {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => "abcdefghijklmnopqrstuvwxyz234567"[byte % 32]).join("");
}

/**
 * @param {string} a
 * @param {string} b
 * @returns {boolean} whether a disk may take them for one name
 */
export function isSameName(a, b) {
  return a.normalize().toLowerCase() === b.normalize().toLowerCase();
}

/**
 * @param {string} stem
 * @param {string[]} taken
 * @param {string} [ending]
 * @returns {string} the first of "stem", "stem-2", "stem-3" and so on that is not taken
 */
export function freeName(stem, taken, ending = "") {
  let name = stem + ending;
  for (let number = 2; taken.some((each) => isSameName(each, name)); number++) name = `${stem}-${number}${ending}`;
  return name;
}

/**
 * @param {string} name
 * @param {string} endings
 * @returns {boolean}
 */
export function hasEnding(name, endings) {
  return endings.split(",").some((ending) => name.toLowerCase().endsWith(ending));
}
