// The first rows of the class list, with a menu over each column that says what it holds.
import { button, make } from "../shared/dom.js";
import { holding, rebuilding, shownIf } from "./controls.js";
import { field, fold, placesIn } from "./groups.js";
import { t } from "./language.js";
import { changesTo } from "./tree.js";
/** @import { Control, Place } from "./controls.js" */
/** @import { ClassList } from "./engine.js" */

/**
 * Writes down every column as it is shown, so that pointing at one changes no other.
 * @param {Place} place
 * @param {HTMLSelectElement[]} menus
 * @param {HTMLSelectElement} changed
 */
function point({ project, path }, menus, changed) {
  /** @type {Record<string, unknown>} */
  const columns = {};
  for (const menu of menus) {
    if (menu !== changed && menu.value === changed.value && menu.value !== "surname") menu.value = "";
    if (menu.value) columns[menu.value] = menu.value in columns ? [columns[menu.value], menu.name].flat() : menu.name;
  }
  const firstRow = project.at([...path, "first-row"]);
  if (firstRow) columns["first-row"] = Number(firstRow) || firstRow;
  project.edit(changesTo(path, Object.keys(columns).length > 0 ? columns : undefined));
}

/**
 * @param {Place} place
 * @param {ClassList} list
 * @returns {HTMLElement}
 */
function table(place, { columns, rows }) {
  const keys = placesIn(place).map(({ key }) => key).filter(({ type }) => type.shape !== "number");
  const menus = columns.map(({ letter, key }) => {
    const menu = make("select", { name: letter, "aria-label": t`What column ${letter} holds` },
      make("option", { value: "" }, t`Not used`), ...keys.map(({ name, label }) => make("option", { value: name }, label)));
    menu.value = key;
    menu.addEventListener("change", () => point(place, menus, menu));
    return menu;
  });
  const head = make("tr", {}, make("td"), ...menus.map((menu) => make("th", { scope: "col" }, menu.name, menu)));
  const body = rows.map(({ line, cells, name }) => make("tr", {}, make("th", { scope: "row" }, String(line)),
    ...cells.map((cell, i) => make("td", { class: name && columns[i].key && "used", title: cell }, cell))));
  return make("div", { class: "class-list", role: "region", "aria-label": t`The first rows of the class list`, tabindex: "0" },
    make("table", {}, make("thead", {}, head), make("tbody", {}, ...body)));
}

/** @type {Control} */
export function columnsControl(place) {
  const { project, path } = place;
  /** @type {ClassList | undefined} */
  let shown;
  const scroller = () => rows.node.querySelector(".class-list");
  const rows = rebuilding(() => [project.found.classList, project.at(path)], () => {
    const list = project.found.classList;
    if (!list) return [];
    const names = list.rows.map(({ name }) => name).filter(Boolean);
    return [table(place, list), names.length > 0 && make("p", { class: "sheets-say" }, t`The first sheets say: ${names.join(" · ")}`)];
  });
  const sync = () => {
    if (project.found.classList === shown) return; // until the preview has followed, the menus are ahead
    const left = scroller()?.scrollLeft ?? 0;
    shown = project.found.classList;
    rows.sync();
    scroller()?.scrollTo({ left });
  };
  const inner = placesIn(place).map((each) => field(each));
  const forget = button(t`Go by the list’s header again`, () => project.edit(changesTo(path, undefined)));
  return holding(make("div", { class: "stack" }), { node: rows.node, sync }, ...inner.slice(-1),
    fold(t`Or type the columns’ letters`, inner.slice(0, -1)),
    shownIf(() => project.at(path) !== undefined, holding(make("div"), forget)));
}
