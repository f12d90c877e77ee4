// The keys and the examples, as books/studio/catalogue describes them.
import { dataIn } from "../shared/dom.js";
import { translated } from "./language.js";

/**
 * @typedef {object} Type
 * @property {string} shape
 * @property {string[]} [or]
 * @property {number} [least]
 * @property {number} [most]
 * @property {string[]} [choices]
 * @property {Record<string, string>} [labels]
 * @property {boolean} [open]
 * @property {string[]} [examples]
 * @property {Type} [item]
 * @property {Key[]} [keys]
 */
/** @typedef {{name: string, label: string, kinds?: string[], help: string, default?: string, otherwise?: string, type: Type}} Key */
/**
 * @typedef {object} Example
 * @property {string} name
 * @property {string} kind
 * @property {string} title
 * @property {string} about
 * @property {Record<string, string>} texts by language
 * @property {string} picture
 */
/**
 * @typedef {object} Catalogue
 * @property {Key[]} keys
 * @property {Key[]} editionKeys
 * @property {Record<string, Record<string, string>>} wording by language
 * @property {Example[]} examples
 * @property {Record<string, Record<string, string>>} pictures
 */

/** @type {Catalogue} */
export const catalogue = dataIn("catalogue");

/** @param {Key[]} keys */
function translateKeys(keys = []) {
  for (const key of keys) {
    Object.assign(key, { label: translated(key.label), help: translated(key.help) });
    translateKeys(key.type.keys ?? key.type.item?.keys);
  }
}

translateKeys([...catalogue.keys, ...catalogue.editionKeys]);

/**
 * @param {Key[] | undefined} keys
 * @param {string} kind
 * @returns {Key[]}
 */
export function keysFor(keys, kind) {
  return (keys ?? []).filter((key) => !key.kinds || key.kinds.includes(kind));
}

/**
 * @param {Type} type
 * @param {string} choice
 * @returns {string}
 */
export function labelOf(type, choice) {
  return type.labels && Object.hasOwn(type.labels, choice) ? translated(type.labels[choice]) : choice;
}

/**
 * @param {Key} key
 * @returns {string[]} its default, if that is a list
 */
export function defaultList(key) {
  const words = (key.default || key.otherwise || "").split(/[[\], ]+/);
  return words.filter((word) => key.type.item?.choices?.includes(word));
}
