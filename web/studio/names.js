// The names of projects and files.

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
