// The controls that are more than a box or a menu: pictures, colours, files and wording.
import { button, freshId, iconButton, make } from "../shared/dom.js";
import { catalogue, labelOf } from "./catalogue.js";
import { holding, rebuilding, textControl } from "./controls.js";
import { addFile, chooseFile, FILE_ENDINGS } from "./files.js";
import { controlsIn } from "./focus.js";
import { field } from "./groups.js";
import { t } from "./language.js";
import { appending, asList, asText, asWord, changesTo, namesIn } from "./tree.js";
/** @import { Control, Place, Widget } from "./controls.js" */
/** @import { Change } from "./tree.js" */

/** @type {Control} */
export function pictureControl(place) {
  const { project, path, key, trail, inherits } = place;
  const [name, pictures] = [freshId(), catalogue.pictures[trail]];
  const usual = inherits ? "" : (key.default ?? "");
  const choices = [...(usual ? [] : [""]), ...(key.type.choices ?? [])];
  const radios = choices.map((value) => make("input", { type: "radio", name, value }));
  const node = make("div", { class: `pictures ${key.name}`, role: "radiogroup", "aria-label": key.label }, ...choices.map((value, i) =>
    make("label", {}, radios[i], pictures[value] ? make("img", { src: pictures[value], alt: "" }) : make("i"),
      make("span", {}, value ? labelOf(key.type, value) : inherits ? t`Unchanged` : t`The theme’s own`))));
  node.addEventListener("change", () => project.edit(changesTo(path, radios.find(({ checked }) => checked)?.value)));
  const sync = () => {
    const value = project.at(path);
    for (const radio of radios) radio.checked = !Array.isArray(value) && radio.value === (asWord(value) || usual);
  };
  return { node, sync };
}

/** @type {Control} the built-in pairs, or two of the user's own */
export function symbolsControl(place) {
  const { project, path } = place;
  const own = () => /** @type {unknown[]} */ (Array.isArray(project.at(path)) ? project.at(path) : []).map(asText);
  const labels = [t`Your first symbol`, t`Your second symbol`];
  const boxes = labels.map((label, i) => make("input", { "aria-label": label, placeholder: ["A", "B"][i], autocomplete: "off" }));
  const typed = () => boxes.map(({ value }) => value.trim());
  const commit = () => typed().every(Boolean) && project.edit(changesTo(path, typed()), boxes);
  const rows = boxes.map((box, i) => {
    box.addEventListener("input", commit);
    const take = async (/** @type {File} */ file) => {
      box.value = (await addFile(project, file)) ?? box.value;
      commit();
    };
    return make("div", { class: "row" }, box,
      button(t`Picture…`, () => chooseFile(FILE_ENDINGS.picture, take), { "aria-label": t`${labels[i]}: a picture` }));
  });
  const node = make("details", { class: "fold" },
    make("summary", {}, t`Your own letters, emoji or pictures`), make("div", { class: "pair" }, ...rows));
  let shown = "";
  const sync = () => {
    if (shown === String(own())) return;
    shown = String(own());
    boxes.forEach((box, i) => box.value.trim() !== own()[i] && (box.value = own()[i] ?? ""));
    node.open ||= own().length > 0;
  };
  return holding(make("div"), pictureControl(place), { node, sync });
}

/** @type {Control} */
export function colorControl(place) {
  const { project, path, key } = place;
  const well = make("input", { type: "color", "aria-label": t`${key.label}: pick one` });
  well.addEventListener("input", () => project.edit(changesTo(path, well.value), well));
  const sync = () => {
    // A canvas turns any colour's name into the #rrggbb that the well needs.
    const pen = /** @type {CanvasRenderingContext2D} */ (make("canvas").getContext("2d"));
    pen.fillStyle = "#ffffff";
    pen.fillStyle = asText(project.at(path));
    if (pen.fillStyle.startsWith("#")) well.value = pen.fillStyle;
  };
  return holding(make("div", { class: "row color" }), textControl(place), { node: well, sync });
}

/**
 * @param {Place} place
 * @param {string} text
 * @param {(name: string) => Change[]} changes
 * @returns {HTMLElement}
 */
function fileButton(place, text, changes) {
  const sorts = { font: /font/, list: /pupils/, puzzles: /from$/, avoid: /avoid/ };
  const endings = Reflect.get(FILE_ENDINGS, Object.entries(sorts).find(([, pattern]) => pattern.test(place.trail))?.[0] ?? "picture");
  const take = async (/** @type {File} */ file) => {
    const name = await addFile(place.project, file);
    if (name) await place.project.edit(changes(name));
  };
  return button(text, () => chooseFile(endings, take), { "aria-label": `${place.key.label}: ${text}` });
}

/**
 * @param {Place} place
 * @param {string} [text]
 * @returns {Widget}
 */
export function fileControl(place, text = t`Choose a file…`) {
  const { project, path, key } = place;
  const name = () => asText(project.at(path));
  return rebuilding(name, () => [
    name() && make("span", { class: "file" }, name()),
    fileButton(place, name() ? t`Change…` : text, (chosen) => changesTo(path, chosen)),
    name() && iconButton("✕", t`${key.label}: remove ${name()}`, () => project.edit(changesTo(path, undefined))),
  ], "row");
}

/** @type {Control} */
export function filesControl(place) {
  const { project, path } = place;
  const names = () => asList(project.at(path)).map(asText);
  return rebuilding(names, () => [
    ...names().map((name, i) => make("div", { class: "row" }, make("span", { class: "file" }, name),
      iconButton("✕", t`Remove ${name}`, () => project.edit([{ op: "remove", path: names().length > 1 ? [...path, i] : path }])))),
    make("div", {}, fileButton(place, t`Add a file…`, (name) => [appending(project, path, name)])),
  ]);
}

/** These are offered first. */
const COMMON_WORDING = ["answers", "contents", "rules", "tips", "puzzle-title", "name", "class", "date", "key", "number"];

/** @type {Control} the built-in words that the user replaces */
export function wordingControl(place) {
  const { project, path } = place;
  const chosen = new Set();
  const names = () => [...new Set([...chosen, ...namesIn(project.at(path))])];
  const entries = rebuilding(names, () => names().map((name) => {
    chosen.add(name); // so that emptying its box does not take the box away
    const label = t`In place of “${asText(project.wording()[name]) || name}”`;
    const key = { name, label, help: "", otherwise: t`unchanged`, type: { shape: "text" } };
    const own = { ...place, key, path: [...path, name], trail: `text.${name}` };
    return field(own, { control: textControl(own, { rows: 2 }) });
  }));
  /** @param {string} name */
  const choose = (name) => {
    chosen.add(name);
    entries.sync();
    controlsIn(entries.node)[names().indexOf(name)].focus();
  };
  const search = make("input", { type: "search", "aria-label": t`Search the printed words`, placeholder: t`Search the printed words` });
  const results = rebuilding(() => [search.value, project.wording().answers], () => {
    const wording = project.wording();
    const words = search.value.toLowerCase().match(/\S+/g) ?? [];
    const shortestFirst = words.length > 0 ? Object.keys(wording).sort((a, b) => wording[a].length - wording[b].length) : [];
    const found = [...new Set([...COMMON_WORDING, ...shortestFirst])]
      .filter((name) => words.every((word) => wording[name].toLowerCase().includes(word)));
    const [shown, rest] = [found.slice(0, COMMON_WORDING.length), found.length - COMMON_WORDING.length];
    const note = found.length === 0 ? t`No built-in text has these words.` : rest > 0 && t`And ${rest} more.`;
    return [...shown.map((name) => button(wording[name], () => choose(name))), make("p", { class: "help" }, note)];
  }, "row wrap found");
  search.addEventListener("input", results.sync);
  return holding(make("div", { class: "stack" }), entries, search, results);
}
