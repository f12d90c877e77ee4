// The control for the built-in words that the user replaces.
import { button, make } from "../shared/dom.js";
import { catalogue } from "./catalogue.js";
import { holding, rebuilding, textControl } from "./controls.js";
import { field } from "./fields.js";
import { controlsIn } from "./focus.js";
import { asText, namesIn } from "./tree.js";
/** @import { Control } from "./controls.js" */

/** These are offered first. */
const COMMON_WORDING = ["answers", "contents", "rules", "tips", "puzzle-title", "name", "class", "date", "key", "number"];

/**
 * @param {string} sought
 * @returns {string[]} the keys of the texts that hold all its words: the common ones, and then the shortest first
 */
function findWording(sought) {
  const { wording } = catalogue;
  const words = sought.toLowerCase().match(/\S+/g) ?? [];
  const others = words.length > 0 ? Object.keys(wording).sort((a, b) => wording[a].length - wording[b].length) : [];
  return [...new Set([...COMMON_WORDING, ...others])].filter((name) => words.every((word) => wording[name].toLowerCase().includes(word)));
}

/** @type {Control} */
export function wordingControl(place) {
  const { project, path } = place;
  const chosen = new Set();
  const names = () => [...new Set([...chosen, ...namesIn(project.at(path))])];
  const entries = rebuilding(names, () => names().map((name) => {
    chosen.add(name); // so that emptying its box does not take the box away
    const label = `In place of “${asText(catalogue.wording[name]) || name}”`;
    const key = { name, label, help: "", otherwise: "unchanged", type: { shape: "text" } };
    const own = { ...place, key, path: [...path, name], trail: `text.${name}` };
    return field(own, { control: textControl(own, { rows: 2 }) });
  }));
  /** @param {string} name */
  const choose = (name) => {
    chosen.add(name);
    entries.sync();
    controlsIn(entries.node)[names().indexOf(name)].focus();
  };
  const search = make("input", { type: "search", "aria-label": "Search the printed words", placeholder: "Search the words, in English" });
  const results = rebuilding(() => search.value, () => {
    const found = findWording(search.value);
    const [shown, rest] = [found.slice(0, COMMON_WORDING.length), found.length - COMMON_WORDING.length];
    const note = found.length === 0 ? "No built-in text has these words." : rest > 0 && `And ${rest} more.`;
    return [...shown.map((name) => button(catalogue.wording[name], () => choose(name))), make("p", { class: "help" }, note)];
  }, "row wrap found");
  search.addEventListener("input", results.sync);
  return holding(make("div", { class: "stack" }), entries, search, results);
}
