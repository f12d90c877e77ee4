// The strip above the pages: the page count and the like, and what the checks have found.
import { button, element, make, update } from "../shared/dom.js";
import { asSentence, problemNote } from "./dialogs.js";
/** @import { Answer, Problem } from "./engine.js" */

/** @param {Answer} answer a good preview */
export function showFacts({ facts = [], plan = "" }) {
  element("facts").replaceChildren(...facts.map(({ label, value }) => make("div", {}, make("dt", {}, label), make("dd", {}, value))));
  element("plan").textContent = plan;
}

/**
 * @param {Problem[]} problems
 * @param {boolean} hasPages
 * @param {(problem: Problem) => void} reveal
 */
export function showChecks(problems, hasPages, reveal) {
  const faults = problems.filter(({ warning }) => !warning);
  const [first] = [...faults, ...problems];
  /** @type {(count: number) => string} */
  const things = (count) => (count === 1 ? "1 thing" : `${count} things`);
  let verdict = "All checks pass.";
  if (faults.length > 0) verdict = `${things(faults.length)} to mend${hasPages ? "; these pages are from before" : ""}.`;
  else if (first) verdict = `${things(problems.length)} to know.`;
  if (first) verdict += ` ${asSentence(first.message)}`;
  update(element("verdict"), verdict);
  element("preview").dataset.state = faults.length > 0 ? "faulty" : first ? "warned" : "good";
  element("problems").replaceChildren(...problems.map((problem) => {
    const placed = Boolean(problem.path?.length || (problem.line && !problem.file));
    return problemNote(problem, placed && button("Show", () => reveal(problem), { class: "link" }));
  }));
}
