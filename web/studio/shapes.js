// Which control a key gets. Any key gets one by its shape, and a few get a better one by name.
import { button, make } from "../shared/dom.js";
import { labelOf } from "./catalogue.js";
import { columnsControl } from "./classlist.js";
import {
  flagControl, holding, lengthControl, linesControl, menuOrText, rebuilding, shownIf, switchedControl, textControl, wordControl,
} from "./controls.js";
import { field, fold, placesIn } from "./groups.js";
import { changeKind, freshGroup, groupsOffer } from "./kinds.js";
import { t } from "./language.js";
import { choicesControl, namedControl, OWN_PAGE, pagesControl } from "./lists.js";
import { colorControl, fileControl, filesControl, pictureControl, symbolsControl, wordingControl } from "./pickers.js";
import { sectionsControl, usualCount, weekControl } from "./sections.js";
import { setsControl } from "./sets.js";
import { randomName } from "./storage.js";
import { asFlag, asText, changesTo } from "./tree.js";
/** @import { Control } from "./controls.js" */

/** Texts that may be longer than this get several lines. */
const LONGEST_LINE = 500;

/** @type {Record<string, Control>} by the key's last name or two */
const SPECIAL_CONTROLS = {
  "style.theme": pictureControl, "cover.design": pictureControl, "style.symbols": symbolsControl,
  color: colorControl, accent: colorControl, sets: setsControl, columns: columnsControl,
  seed: (place) => holding(make("div", { class: "row" }), textControl(place),
    button(t`Other puzzles`, () => place.project.edit(changesTo(place.path, randomName())))),
  kind: (place) => wordControl(place, (kind) => changeKind(place.project, kind)),
  count: (place) => textControl({ ...place, key: { ...place.key, otherwise: String(usualCount(place.project)) } }),
  secret: (place) => (place.project.kind() === "worksheet" ? linesControl(place) : textControl(place)),
  signs: (place) => switchedControl(place, false, t`any number`),
  // The tree spells a badge's yes and no as true and false, so "No" is its text.
  badge: (place) => switchedControl(place, true, t`the volume, or your own words`, (value) =>
    (/^(true|false)$/i.test(asText(value)) ? asFlag(value) : undefined)),
  "page.size": (place) =>
    menuOrText(place, (place.key.type.examples ?? []).map((name) => [name, labelOf(place.key.type, name)]), t`as in 5x8in`),
  size: (place) => menuOrText(place, [4, 6, 8, 10, 12, 14, 16, 20].map((side) => [String(side), `${side} × ${side}`]), t`as in 10x14`),
  groups: (place) => namedControl(place, () => freshGroup(place.project)),
  pages: (place) => namedControl(place, () => OWN_PAGE),
  editions: (place) => namedControl(place, () => ({})),
};

/** @type {Record<string, Control>} */
const CONTROLS = {
  text: (place) => textControl(place, { rows: (place.key.type.most ?? 0) > LONGEST_LINE ? 4 : undefined }),
  length: lengthControl, flag: flagControl, word: wordControl, path: fileControl,
  list: listControl, mapping: mappingControl, week: weekControl, wording: wordingControl,
  date: (place) => textControl(place, { type: "date", decode: (value) => asText(value).replace(/-(\d)\b/g, "-0$1") }),
};

/** @type {Control} */
function listControl(place) {
  const { item, or } = place.key.type;
  if (item?.shape === "mapping") return sectionsControl(place);
  if (item?.shape === "path") return filesControl(place);
  if (item?.shape === "word") return item.open ? pagesControl(place) : choicesControl(place);
  const lines = linesControl(place);
  if (!lines.node.getAttribute("placeholder")) lines.node.setAttribute("placeholder", t`one on each line`);
  if (!or?.includes("path")) return lines;
  const hasNoFile = () => !asText(place.project.at(place.path));
  const list = fileControl(place, t`Or choose a class list…`);
  return holding(make("div", { class: "stack" }), shownIf(hasNoFile, lines), list, place.trail === "pupils" && groupsOffer(place.project));
}

/** @type {Control} the keys inside, and the one value that may stand for them */
function mappingControl(place) {
  const { project, path, key } = place;
  const inner = placesIn(place).map((each) => field(each));
  if (key.type.or?.includes("length")) return holding(make("div"), lengthControl(place), fold(t`Each side`, inner));
  const isFile = () => Boolean(key.type.or?.includes("path") && asText(project.at(path)));
  return holding(make("div", { class: "stack" }), rebuilding(isFile, () => [isFile() && fileControl(place)]), ...inner);
}

/** @type {Control} */
export function controlFor(place) {
  const { trail, key } = place;
  const name = [trail.split(".").slice(-2).join("."), key.name].find((each) => Object.hasOwn(SPECIAL_CONTROLS, each));
  return (name && !trail.startsWith("text.") ? SPECIAL_CONTROLS[name] : (CONTROLS[key.type.shape] ?? textControl))(place);
}
