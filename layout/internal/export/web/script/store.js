// What survives a reload. Storage may be blocked, full or damaged, and play goes on regardless.
// A board is kept under its own givens and signs, so it is found again when the book is rebuilt or renumbered.

const STORE_VERSION = 1;
const STORE_PREFIX = `binarybook:${STORE_VERSION}:`;

/** Holds everything for this visit, in case the browser holds nothing. */
const remembered = /** @type {Map<string, string>} */ (new Map());

/**
 * @param {string} key
 * @returns {Record<string, unknown>} empty if there is nothing usable
 */
function recall(key) {
  try {
    const value = JSON.parse(remembered.get(key) ?? localStorage.getItem(STORE_PREFIX + key) ?? "");
    return value.version === STORE_VERSION ? value : {};
  } catch {
    return {};
  }
}

/**
 * @param {string} key
 * @param {Record<string, unknown>} value
 */
function remember(key, value) {
  const text = JSON.stringify({ ...value, version: STORE_VERSION });
  try {
    localStorage.setItem(STORE_PREFIX + key, text);
    remembered.delete(key);
  } catch {
    remembered.set(key, text);
    element("unsaved").hidden = false;
  }
}

/**
 * @param {Packed} packed
 * @returns {string}
 */
function boardKey(packed) {
  return `board:${packed.w}${edition.distinct ? "u" : ""}:${givensOf(packed)}${packed.s ? `+${packed.s}` : ""}`;
}
