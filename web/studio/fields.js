// A field is a key's control with its label, its help and its problems.
import { freshId, make } from "../shared/dom.js";
import { keysFor } from "./catalogue.js";
import { holding } from "./controls.js";
/** @import { Place, Widget } from "./controls.js" */

/**
 * @param {Place} place
 * @returns {Place[]} those of the keys inside it
 */
export function placesIn(place) {
  const { project, key, path, trail } = place;
  return keysFor(key.type.keys, project.kind()).map((inner) =>
    ({ ...place, key: inner, path: [...path, inner.name], trail: trail ? `${trail}.${inner.name}` : inner.name }));
}

/**
 * @param {string} title
 * @param {Widget[]} widgets
 * @param {string} [spoken]
 * @returns {Widget}
 */
export function fold(title, widgets, spoken) {
  const summary = make("summary", { "aria-label": spoken }, title);
  return holding(make("details", { class: "fold" }, summary), holding(make("div", { class: "stack" }), ...widgets));
}

/**
 * @param {Place} place
 * @param {{brief?: boolean, control?: Widget}} [options] brief keeps the help for screen readers and the pointer
 * @returns {Widget}
 */
export function field(place, { brief = false, control = place.controlFor(place) } = {}) {
  const { key, path } = place;
  const [id, helpId, notesId] = [freshId(), freshId(), freshId()];
  const isTick = control.node.matches("[type=checkbox], :has(> [type=checkbox])");
  // Where the control is or starts with one box or menu, the label is that one's. Otherwise it names a group.
  const first = [control.node, control.node.firstElementChild].find((each) => each?.matches("input, select, textarea"));
  first?.setAttribute("id", id);
  first?.setAttribute("aria-describedby", `${helpId} ${notesId}`);
  const node = make("div", {
    class: `field key-${key.name}${isTick ? " ticked" : ""}`, "data-path": JSON.stringify(path.map(String)),
    title: brief && key.help, role: !first && "group", "aria-labelledby": !first && id,
  });
  return holding(node, first ? make("label", { for: id }, key.label) : make("span", { id, class: "label" }, key.label), control,
    make("p", { id: helpId, class: "help", hidden: brief && "" }, key.help), make("div", { id: notesId, class: "notes" }));
}
