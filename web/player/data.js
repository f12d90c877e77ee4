// What Go wrote into the page.
import { dataIn } from "../shared/dom.js";
/** @import { Packed } from "./grid.js" */

/** @typedef {{title: string, first: number, code?: string, puzzles: Packed[]}} Section a pupil's sheet has a code */
/**
 * @typedef {object} Edition
 * @property {boolean} distinct
 * @property {boolean} counts
 * @property {string[]} letters for 0 and 1; empty for rings and discs
 * @property {Record<string, string>} words
 * @property {Section[]} sections
 */

/** @type {Edition} */
export const edition = dataIn("edition");
