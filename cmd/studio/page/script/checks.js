// The strip above the pages: the page count and the like, and what the checks have found.

/** @param {Answer} answer a good preview */
function showFacts({ facts = [], plan = "" }) {
  element("facts").replaceChildren(...facts.map(({ label, value }) => make("div", {}, make("dt", {}, label), make("dd", {}, value))));
  element("plan").textContent = plan;
}

/**
 * @param {Problem[]} problems
 * @param {boolean} hasPages
 * @param {(problem: Problem) => void} reveal
 */
function showChecks(problems, hasPages, reveal) {
  const faults = problems.filter(({ warning }) => !warning);
  const [first] = [...faults, ...problems];
  let verdict = "All checks pass.";
  if (faults.length > 0) verdict = `${counted(faults.length, "thing")} to mend${hasPages ? "; these pages are from before" : ""}.`;
  else if (first) verdict = `${counted(problems.length, "thing")} to know.`;
  if (first) verdict += ` ${asSentence(first.message)}`;
  if (element("verdict").textContent !== verdict) element("verdict").textContent = verdict;
  element("preview").dataset.state = faults.length > 0 ? "faulty" : first ? "warned" : "good";
  element("problems").replaceChildren(...problems.map((problem) => {
    const placed = Boolean(problem.path?.length || (problem.line && !problem.file));
    return problemNote(problem, placed && button("Show", () => reveal(problem), { class: "link" }));
  }));
}
