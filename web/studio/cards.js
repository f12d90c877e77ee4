// The box round one item of a list, and the buttons that move and remove it.
import { iconButton, make, update } from "../shared/dom.js";
import { holding } from "./controls.js";
import { t } from "./language.js";
/** @import { Child } from "../shared/dom.js" */
/** @import { Widget } from "./controls.js" */
/** @import { Path } from "./tree.js" */

/**
 * The buttons of a list's item. When it moves, the focus goes with it.
 * @param {string} name
 * @param {number} index
 * @param {number} length
 * @param {(change: {op: "move" | "remove", to?: number}) => Promise<unknown>} apply
 * @returns {HTMLElement}
 */
export function orderButtons(name, index, length, apply) {
  const buttons = make("span", { class: "order" });
  for (const [i, step] of [-1, 1].entries()) {
    const move = iconButton(["↑", "↓"][i], [t`Move up: ${name}`, t`Move down: ${name}`][i], async () => {
      const list = buttons.closest(".ordered");
      await apply({ op: "move", to: index + step });
      const moved = [...(list?.querySelectorAll(":scope > * > .order, :scope > * > header > .order") ?? [])][index + step];
      const arrows = [...(moved?.querySelectorAll("button") ?? [])];
      (arrows[i]?.disabled ? arrows[1 - i] : arrows[i])?.focus();
    });
    move.disabled = index + step < 0 || index + step >= length;
    buttons.append(move);
  }
  buttons.append(iconButton("✕", t`Remove: ${name}`, () => apply({ op: "remove" })));
  return buttons;
}

/**
 * @param {Path} path
 * @param {string} name
 * @param {(Widget | Child)[]} head
 * @param {(Widget | Child)[]} body
 * @returns {Widget}
 */
export function card(path, name, head, body) {
  const node = make("div", { class: "card", role: "group", "aria-label": name, "data-path": JSON.stringify(path.map(String)) });
  return holding(node, holding(make("header"), ...head), ...body, make("div", { class: "notes" }));
}

/**
 * A card that is one line until it is opened.
 * @param {Path} path
 * @param {string} name
 * @param {{buttons: Widget | Child, summary: () => string, open?: boolean}} line
 * @param {(Widget | Child)[]} body
 * @returns {Widget}
 */
export function foldingCard(path, name, { buttons, summary, open }, body) {
  const said = make("span");
  const line = holding(make("summary"), make("strong", {}, name), { node: said, sync: () => update(said, summary()) });
  const details = holding(make("details", { open: open && "" }), line, holding(make("div", { class: "stack" }), ...body));
  const folded = card(path, name, [buttons], [details]);
  folded.node.classList.add("folding");
  return folded;
}
