// The keys and the examples, as books/studio/catalogue describes them.
import { capitalised, dataIn } from "../shared/dom.js";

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
/** @typedef {{name: string, kind: string, title: string, about: string, text: string, picture: string}} Example */
/**
 * @typedef {object} Catalogue
 * @property {Key[]} keys
 * @property {Key[]} editionKeys
 * @property {Record<string, string>} wording
 * @property {Example[]} examples
 * @property {Record<string, Record<string, string>>} pictures
 */

/** @type {Catalogue} */
export const catalogue = dataIn("catalogue");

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
  if (type.labels && Object.hasOwn(type.labels, choice)) return type.labels[choice];
  return type.choices?.includes(choice) ? capitalised(choice.replaceAll("-", " ")) : choice;
}

/**
 * @param {Key} key
 * @returns {string[]} its default, if that is a list
 */
export function defaultList(key) {
  const words = (key.default || key.otherwise || "").split(/[[\], ]+/);
  return words.filter((word) => key.type.item?.choices?.includes(word));
}
