// The controls for single values. A control stays in the page while the tree changes, so that typing is never disturbed.
import { make } from "../shared/dom.js";
import { labelOf } from "./catalogue.js";
import { noteFocus, noteFolds } from "./focus.js";
import { t, translated } from "./language.js";
import { asFlag, asideKey, asList, asText, asWord, changesTo } from "./tree.js";
/** @import { Child } from "../shared/dom.js" */
/** @import { Key } from "./catalogue.js" */
/** @import { Project } from "./project.js" */
/** @import { Path, Value } from "./tree.js" */

/** @typedef {{node: HTMLElement, sync: () => void}} Widget sync makes it show the tree */
/**
 * @typedef {object} Place a key at one place in the spec
 * @property {Project} project
 * @property {Key} key
 * @property {Path} path
 * @property {string} trail the names of the keys down to it, as in "sections.size"
 * @property {boolean} inherits it lies in an edition, where what is left out stays as in the main spec
 * @property {Control} controlFor gives any key its control, so that one control can hold others
 */
/** @typedef {(place: Place) => Widget} Control */

/**
 * @param {HTMLElement} node
 * @param {(Widget | Child)[]} parts
 * @returns {Widget}
 */
export function holding(node, ...parts) {
  const widgets = parts.filter((part) => typeof part === "object" && part !== null && "sync" in part);
  node.append(...parts.flatMap((part) => (typeof part === "object" && part !== null && "sync" in part ? [part.node] : part || [])));
  return { node, sync: () => widgets.forEach((widget) => widget.sync()) };
}

/**
 * @param {() => boolean} condition
 * @param {Widget} widget
 * @returns {Widget}
 */
export function shownIf(condition, widget) {
  const sync = () => {
    widget.sync();
    widget.node.hidden = !condition();
  };
  return { node: widget.node, sync };
}

/**
 * Builds its parts afresh whenever the outline of what they show has changed.
 * @param {() => unknown} outline
 * @param {() => (Widget | Child)[]} build
 * @param {string} [className]
 * @returns {Widget}
 */
export function rebuilding(outline, build, className = "stack") {
  const node = make("div", { class: className });
  /** @type {{outline: string, widget: Widget} | undefined} */
  let built;
  const sync = () => {
    const now = JSON.stringify(outline() ?? null);
    if (built?.outline === now) {
      built.widget.sync();
      return;
    }
    const restorers = [noteFolds(node), noteFocus(node)];
    node.replaceChildren();
    built = { outline: now, widget: holding(node, ...build()) };
    built.widget.sync();
    restorers.forEach((restore) => restore());
  };
  return { node, sync };
}

/**
 * @param {Place} place
 * @returns {string} what holds when the key is left out
 */
function otherwiseOf({ key, inherits }) {
  return inherits ? t`unchanged` : key.otherwise || key.default?.replace(/^"(.*)"$/, "$1") || "";
}

/**
 * @param {Place} place
 * @param {object} [options]
 * @param {number} [options.rows] for several lines
 * @param {string} [options.type]
 * @param {(typed: string) => unknown} [options.encode] gives the value
 * @param {(value: Value) => string} [options.decode]
 * @returns {Widget & {node: HTMLInputElement | HTMLTextAreaElement}}
 */
export function textControl(place, { rows, type = "text", encode = (typed) => typed.trim(), decode = asText } = {}) {
  const { project, path, key } = place;
  const placeholder = translated(otherwiseOf(place));
  const attributes = { placeholder, inputmode: key.type.shape === "number" && !key.type.or && "numeric" };
  const node = rows ? make("textarea", { ...attributes, rows: String(rows) }) : make("input", { ...attributes, type, autocomplete: "off" });
  let visit = {};
  node.addEventListener("blur", () => (visit = {}));
  node.addEventListener("input", () => project.edit(changesTo(path, encode(node.value)), visit));
  const sync = () => {
    const shown = decode(project.at(path));
    if (JSON.stringify(encode(shown)) !== JSON.stringify(encode(node.value))) node.value = shown;
  };
  return { node, sync };
}

/** @type {Control} a bare number is taken as millimetres */
export function lengthControl(place) {
  return textControl(place, { encode: (typed) => typed.trim().replace(/^\d+([.,]\d+)?$/, "$&mm") });
}

/**
 * @param {Place} place
 * @param {(lines: string[]) => unknown} [encode]
 * @returns {Widget} a list, with an item on each line
 */
export function linesControl(place, encode = (lines) => lines) {
  return textControl(place, {
    rows: 3,
    encode: (typed) => (typed.trim() ? encode(typed.split("\n").map((line) => line.trim()).filter(Boolean)) : ""),
    decode: (value) => (Array.isArray(value) || place.key.type.shape !== "list" ? asList(value).map(asText).join("\n") : ""),
  });
}

/**
 * @param {[string, string][]} options each value with its label
 * @param {() => string} current a value that is no option is shown too
 * @param {(value: string) => unknown} choose
 * @returns {Widget & {node: HTMLSelectElement}}
 */
function menu(options, current, choose) {
  const node = make("select", {}, ...options.map(([value, label]) => make("option", { value }, label)));
  const stranger = make("option");
  node.addEventListener("change", () => choose(node.value));
  const sync = () => {
    const value = current();
    if (options.some(([known]) => known === value)) stranger.remove();
    else node.append(Object.assign(stranger, { value, text: value }));
    node.value = value;
  };
  return { node, sync };
}

/**
 * @param {Place} place
 * @param {(word: string) => unknown} [choose]
 * @returns {Widget}
 */
export function wordControl(place, choose = (word) => place.project.edit(changesTo(place.path, word))) {
  const { project, path, key, inherits } = place;
  const choices = key.type.choices ?? [];
  const usual = !inherits && choices.includes(key.default || key.otherwise || "") ? key.default || key.otherwise || "" : "";
  /** @type {[string, string][]} */
  const options = choices.map((choice) => [choice, labelOf(key.type, choice)]);
  if (!usual) options.unshift(["", inherits ? t`Unchanged` : key.otherwise ? t`Automatic` : t`None`]);
  return menu(options, () => asWord(project.at(path)) || usual, choose);
}

/**
 * @param {() => boolean} current
 * @param {(on: boolean) => unknown} choose
 * @returns {Widget}
 */
export function checkbox(current, choose) {
  const node = make("input", { type: "checkbox" });
  node.addEventListener("change", () => choose(node.checked));
  return { node, sync: () => (node.checked = current()) };
}

/**
 * A checkbox for something with settings of its own, which come back when it is ticked again.
 * @param {Place} place
 * @param {() => boolean} isOn
 * @param {{on: unknown, off: unknown, flagOf?: typeof asFlag}} values on is for one that had no settings
 * @param {() => Path[]} [dependants] what goes with it when it is unticked
 * @returns {Widget}
 */
export function rememberingCheckbox({ project, path }, isOn, values, dependants = () => []) {
  return checkbox(isOn, (on) => {
    if (!on && isOn()) {
      const settings = [path, ...dependants()].map((each) => [asideKey(each), project.at(each)]);
      project.setAside = { ...project.setAside, ...Object.fromEntries(settings) };
    }
    if (!on) return project.edit(changesTo(path, values.off));
    const [own, ...others] = [path, ...dependants()].map((each) => project.setAside[asideKey(each)]);
    const hadSettings = own && (values.flagOf ?? asFlag)(own) === undefined;
    return project.edit([
      ...changesTo(path, hadSettings ? own : values.on), ...dependants().flatMap((each, i) => changesTo(each, others[i])),
    ]);
  });
}

/** @type {Control} a checkbox, or a menu where leaving it out is a third choice */
export function flagControl(place) {
  const { project, path, trail } = place;
  const usual = trail === "distinct" ? undefined : asFlag(otherwiseOf(place));
  /** @type {(value: string) => unknown} */
  const set = (value) => project.edit(changesTo(path, value === "" ? value : value === "true"));
  if (usual !== undefined) return checkbox(() => asFlag(project.at(path)) ?? usual, (on) => set(String(on)));
  /** @type {[string, string][]} */
  const options = [["", place.inherits ? t`Unchanged` : t`Automatic`], ["true", t`Yes`], ["false", t`No`]];
  return menu(options, () => String(asFlag(project.at(path)) ?? asText(project.at(path))), set);
}

/**
 * A key that is on or off, and when on may say more.
 * @param {Place} place
 * @param {boolean} usual
 * @param {string} more what the text is for
 * @param {typeof asFlag} [flagOf] tells on and off from the text
 * @returns {Widget}
 */
export function switchedControl(place, usual, more, flagOf = asFlag) {
  const { project, path } = place;
  const isOn = () => flagOf(project.at(path)) ?? (usual || Boolean(project.at(path)));
  const text = textControl(place, {
    encode: (typed) => typed.trim() || (usual ? "" : true), decode: (value) => (flagOf(value) === undefined ? asText(value) : ""),
  });
  Object.assign(text.node, { placeholder: more, ariaLabel: `${place.key.label}: ${more}` });
  const toggle = rememberingCheckbox(place, isOn, usual ? { on: undefined, off: false, flagOf } : { on: true, off: undefined, flagOf });
  return holding(make("div", { class: "row" }), toggle, shownIf(isOn, text));
}

/**
 * A menu of the usual values, with a box for any other.
 * @param {Place} place
 * @param {[string, string][]} options
 * @param {string} example of another value
 * @returns {Widget}
 */
export function menuOrText(place, options, example) {
  const { project, path, key } = place;
  const [OTHER, text] = ["other", textControl(place)];
  Object.assign(text.node, { placeholder: example, ariaLabel: t`${key.label}: another` });
  let asked = false;
  const current = () => {
    const word = asWord(project.at(path)) || (place.inherits ? "" : (key.default ?? ""));
    const typing = asked || document.activeElement === text.node;
    return typing || (word && !options.some(([value]) => value === word)) ? OTHER : word;
  };
  /** @type {[string, string][]} */
  const none = key.default && !place.inherits ? [] : [["", place.inherits ? t`Unchanged` : t`Automatic`]];
  const choice = menu([...none, ...options, [OTHER, t`Other…`]], current, (value) => {
    asked = value === OTHER;
    text.node.hidden = !asked;
    if (!asked) project.edit(changesTo(path, value));
  });
  return holding(make("div", { class: "row wrap" }), choice, shownIf(() => current() === OTHER, text));
}
