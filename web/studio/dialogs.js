// Ways to tell the user something, or to ask.
import { button, capitalised, element, freshId, iconButton, make } from "../shared/dom.js";
import { t } from "./language.js";
/** @import { Child } from "../shared/dom.js" */
/** @import { Problem } from "./engine.js" */

/**
 * @param {string} text
 * @returns {string}
 */
export function asSentence(text) {
  return capitalised(text) + (/[.?!]$/.test(text) ? "" : ".");
}

/**
 * @param {Problem} problem
 * @returns {string}
 */
export function sentenceOf({ message, hint }) {
  return hint ? `${asSentence(message)} ${asSentence(hint)}` : asSentence(message);
}

/**
 * @param {Problem} problem
 * @param {Child} [lead] stands before the message
 * @returns {HTMLElement}
 */
export function problemNote({ file, line, message, hint, warning, actions = [] }, lead) {
  const where = file ? `${line ? t`${file}, line ${line}:` : t`${file}:`} ` : "";
  const remedies = actions.map((detail) =>
    button(detail.label, () => dispatchEvent(new CustomEvent("remedy", { detail })), { class: "remedy" }));
  return make("p", { class: warning ? "problem warning" : "problem" },
    lead, make("strong", {}, where + asSentence(message)), " ", hint && asSentence(hint), ...remedies);
}

let toastTimer = 0;

/** @param {string} text empty to take the last one away */
export function toast(text) {
  element("toast").textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (element("toast").textContent = ""), 3000 + 50 * text.length);
}

/**
 * Shows a line across the top of the page until it is withdrawn or closed.
 * @param {string} id
 * @param {string} [text] left out, the notice is withdrawn
 */
export function notice(id, text) {
  const shown = document.getElementById(id);
  if (!text) shown?.remove();
  else if (!shown) element("notices").append(make("p", { id, class: "banner" }, text, iconButton("✕", t`Close`, () => notice(id))));
}

/**
 * @param {string} title
 * @param {...Child} children
 * @returns {HTMLDialogElement} it is open, and goes when it is closed
 */
export function openDialog(title, ...children) {
  const id = freshId();
  const dialog = make("dialog", { "aria-labelledby": id }, make("h2", { id }, title), ...children);
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * @template {{label: string, about?: string, grave?: boolean}} Option a grave one is never chosen by a stray Enter
 * @param {string} title
 * @param {Child[]} body
 * @param {Option[]} [options]
 * @returns {Promise<Option | undefined>} the one chosen
 */
export function ask(title, body, options = []) {
  return new Promise((resolve) => {
    /** @type {(option?: Option) => void} */
    const choose = (option) => {
      dialog.close();
      resolve(option);
    };
    const choices = options.map((option) =>
      button([make("strong", {}, option.label), make("span", {}, option.about)], () => choose(option), { class: "option" }));
    const leave = button(options.length > 0 ? t`Cancel` : t`Close`, () => choose());
    const dialog = openDialog(title, ...body, ...choices, make("footer", {}, leave));
    dialog.classList.toggle("question", options.length > 0);
    if (options[0]?.grave) leave.focus();
    dialog.addEventListener("close", () => resolve(undefined));
  });
}

export const OVERTAKEN = t`Another tab has changed this project, so nothing was done. Look at it again, and then ask once more.`;

/** An answer to a question about an older state of the project could undo what another tab has done. */
export function withdrawQuestions() {
  for (const dialog of /** @type {NodeListOf<HTMLDialogElement>} */ (document.querySelectorAll("dialog.question"))) {
    dialog.close();
    toast(OVERTAKEN);
  }
}

/**
 * @param {string} title
 * @param {Problem[]} problems
 * @returns {Promise<unknown>}
 */
export function showProblems(title, problems) {
  return ask(title, problems.map((problem) => problemNote(problem)));
}
