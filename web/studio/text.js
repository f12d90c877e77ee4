// The tab with the YAML, and the problems at their lines.
import { button, element, make } from "../shared/dom.js";
import { problemNote } from "./dialogs.js";
import { t } from "./language.js";
/** @import { Problem } from "./engine.js" */
/** @import { Project } from "./project.js" */

const textBox = /** @type {HTMLTextAreaElement} */ (element("text"));

/** @param {"form" | "text"} name */
export function showTab(name) {
  for (const each of ["form", "text"]) {
    element(`${each}-tab`).setAttribute("aria-selected", String(each === name));
    element(`${each}-tab`).tabIndex = each === name ? 0 : -1;
    element(`${each}-panel`).hidden = each !== name;
  }
  element("editor").dataset.tab = name;
}

/**
 * @param {Project} project
 * @param {Problem[]} problems
 */
export function showText(project, problems) {
  if (textBox.value !== project.text.replace(/\r\n?/g, "\n")) textBox.value = project.text;
  const own = problems.filter(({ file }) => !file);
  const numbers = document.createDocumentFragment();
  textBox.value.split("\n").forEach((_, i) => {
    const here = own.filter(({ line }) => line === i + 1);
    const mark = here.length > 0 && (here.every(({ warning }) => warning) ? "warned" : "faulty");
    numbers.append(make("div", { class: mark }, String(i + 1)));
  });
  element("line-numbers").replaceChildren(numbers);
  element("line-numbers").scrollTop = textBox.scrollTop;
  const height = textBox.clientHeight;
  element("text-problems").replaceChildren(...problems.map((problem) => {
    const { file, line } = problem;
    return problemNote(problem, !file && line ? button(t`Line ${line}`, () => goToLine(line), { class: "link" }) : "");
  }));
  textBox.setAttribute("aria-invalid", String(own.some(({ warning }) => !warning)));
  if (textBox.clientHeight >= height || document.activeElement !== textBox) return;
  const caretLine = textBox.value.slice(0, textBox.selectionEnd).split("\n").length;
  const bottom = (caretLine + 1) * parseFloat(getComputedStyle(textBox).lineHeight);
  textBox.scrollTop = Math.max(textBox.scrollTop, bottom - textBox.clientHeight);
}

/** @param {number} number from 1 */
export function goToLine(number) {
  showTab("text");
  const lines = textBox.value.split("\n");
  const start = lines.slice(0, number - 1).reduce((sum, line) => sum + line.length + 1, 0);
  textBox.focus();
  textBox.setSelectionRange(start, start + (lines[number - 1]?.length ?? 0));
  textBox.scrollTop = Math.max(0, number - 5) * parseFloat(getComputedStyle(textBox).lineHeight);
}

/** @param {() => Project | undefined} current */
export function listenToText(current) {
  let visit = {};
  textBox.addEventListener("blur", () => (visit = {}));
  textBox.addEventListener("input", () => {
    current()?.setText(textBox.value, visit);
    current()?.reader.ask();
  });
  textBox.addEventListener("scroll", () => (element("line-numbers").scrollTop = textBox.scrollTop));
  for (const [name, other] of /** @type {const} */ ([["form", "text"], ["text", "form"]])) {
    element(`${name}-tab`).addEventListener("click", () => showTab(name));
    element(`${name}-tab`).addEventListener("keydown", ({ key }) => {
      if (key !== "ArrowLeft" && key !== "ArrowRight") return;
      showTab(other);
      element(`${other}-tab`).focus();
    });
  }
}
