// Keeps the user's place in the form while a part of it is built afresh.

/**
 * @param {Element | null | undefined} node
 * @returns {HTMLElement[]}
 */
export function controlsIn(node) {
  return [...(node?.querySelectorAll("input, select, textarea, button, summary") ?? [])].filter((each) => each instanceof HTMLElement);
}

/** @type {(control: HTMLElement) => boolean} */
const isShown = (control) => control.offsetParent !== null && !control.closest("details:not([open]) > :not(summary)");

/** @param {Element | undefined} node */
export function unfoldTo(node) {
  for (let outer = node?.closest("details"); outer; outer = outer.parentElement?.closest("details")) outer.open = true;
}

/**
 * @param {HTMLElement} node
 * @returns {() => void} opens the same folds again, if there are as many
 */
export function noteFolds(node) {
  const open = [...node.querySelectorAll("details")].map((each) => each.open);
  return () => {
    const folds = node.querySelectorAll("details");
    if (folds.length === open.length) folds.forEach((each, i) => (each.open = open[i]));
  };
}

/**
 * @param {HTMLElement} node
 * @returns {() => void} focuses the same field's control, or else the one that has taken its place, or else the last one nearby
 */
export function noteFocus(node) {
  const old = /** @type {HTMLInputElement} */ (document.activeElement);
  if (!node.contains(old)) return () => undefined;
  const home = old.closest("[data-path]");
  const [inHome, inNode] = [controlsIn(home).indexOf(old), controlsIn(node).indexOf(old)];
  const path = home?.getAttribute("data-path");
  const { value, selectionStart, selectionEnd } = old;
  return () => {
    const twin = [...node.querySelectorAll("[data-path]")].find((each) => each.getAttribute("data-path") === path);
    const heir = /** @type {HTMLInputElement | undefined} */ (controlsIn(twin)[inHome] ?? controlsIn(node)[inNode] ??
      controlsIn(node.parentElement).filter(isShown).at(-1));
    if (heir && !isShown(heir)) unfoldTo(heir);
    heir?.focus();
    if (typeof selectionStart === "number" && heir?.type === old.type && heir.value === value.trim()) {
      Object.assign(heir, { value, selectionStart, selectionEnd });
    }
  };
}
