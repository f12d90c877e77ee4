// Keeps the preview up with the project. After a fault, the last good pages stay.
import { element, make } from "../shared/dom.js";
import { Curve } from "./curve.js";
import { ask, toast } from "./dialogs.js";
import { changeDays, downloadSlides, runJob } from "./downloads.js";
import { Chore, engines } from "./engine.js";
import { t } from "./language.js";
import { Pages } from "./pages.js";
/** @import { Problem } from "./engine.js" */
/** @import { Project } from "./project.js" */

/** A preview that has taken this many milliseconds is given up for a newer one. A quicker one is worth its worker's memory of puzzles. */
const PATIENCE = 3000;

/** The worker for edits is started this long after the first preview, so as not to hold up its pages. */
const SETTLING = 400;

export class Preview {
  /**
   * @param {Project} project
   * @param {(problems: Problem[]) => void} report
   */
  constructor(project, report) {
    this.project = project;
    this.report = report;
    this.pages = new Pages((puzzle) => this.replace(puzzle), (sheaf, puzzles) => downloadSlides(project, sheaf, puzzles));
    this.curve = new Curve((sheaf, page) => this.pages.goTo(sheaf, page), () => this.makeAfresh());
    this.updating = new Chore(() => this.update());
    /** @type {string | undefined} the text of the pages that are shown */
    this.goodText = undefined;
    /** Whether the worker has been ended since it made them. */
    this.lost = false;
    this.overdue = false;
    this.closed = false;
    engines.preview.onStop = (failure) => {
      this.lost = true;
      if (!failure || project.busy) this.updating.ask(); // a preview that has failed would only fail again
    };
    element("facts").replaceChildren();
    element("plan").textContent = "";
    element("verdict").textContent = t`Making the pages…`;
    element("preview").dataset.state = "waiting";
  }

  /** @returns {Promise<void>} */
  refresh() {
    const done = this.updating.ask();
    this.giveUpIfStale();
    return done;
  }

  giveUpIfStale() {
    if (!this.overdue || this.project.busy || !(this.updating.asked || this.closed)) return;
    this.overdue = false;
    engines.preview.stop();
  }

  close() {
    this.closed = true;
    this.pages.close();
    this.curve.close();
    this.giveUpIfStale();
  }

  async update() {
    if (this.closed) return;
    const { project, pages } = this;
    const { text } = project;
    const bar = /** @type {HTMLProgressElement} */ (element("preview-progress"));
    const timer = setTimeout(() => {
      this.overdue = true;
      this.giveUpIfStale();
    }, PATIENCE);
    pages.held = true;
    element("pages").setAttribute("aria-busy", "true");
    bar.removeAttribute("value");
    const answer = await engines.preview.callOn(project, "preview", {}, ({ done, total }) => (bar.value = done / total));
    clearTimeout(timer);
    this.overdue = false;
    if (this.closed || answer.stopped) return;
    if (answer.good) {
      this.goodText = text;
      element("facts").replaceChildren(...(answer.facts ?? []).map(({ label, value }) =>
        make("div", {}, make("dt", {}, label), make("dd", {}, value))));
      element("plan").textContent = answer.plan ?? "";
      element("pages").dataset.kind = answer.kind;
      pages.show(answer.documents ?? []);
      this.curve.show(answer.curve);
    } else if (this.lost && this.goodText !== undefined) {
      await engines.preview.callOn(project, "preview", { text: this.goodText });
    }
    this.lost = false;
    const { problems, classList, groups = [], pupils = [], sets = [], leftOut = [] } = answer;
    project.found = { problems, classList, groups, pupils, sets, leftOut };
    if (!this.updating.asked) this.report(answer.problems);
    pages.held = false;
    pages.drawing.ask();
    setTimeout(() => engines.edit.start(), SETTLING);
  }

  /** @param {{id: string, label: string}} chosen */
  async replace({ id: puzzle, label }) {
    if (this.project.kind() === "newspaper") return changeDays(this.project, puzzle, t`Replace puzzle ${label}`);
    const answer = await runJob(t`Replacing puzzle ${label}`, this.project, "replace", { puzzle });
    if (!answer) return this.refresh();
    this.project.changeLock(answer.files[`${this.project.name}.lock`] ?? this.project.lock);
    const reprint = this.project.kind() === "worksheet" ? t`Its sheet has a new code, so print that sheet and the answer key again.` : "";
    return toast(`${t`Puzzle ${label} is replaced. All the others stay.`} ${reprint}`.trim());
  }

  async makeAfresh() {
    const { project } = this;
    const warning = [t`Every puzzle is replaced, except those from your own files.`,
      t`If you have printed from a saved copy of this project, the studio cannot know it: keep the puzzles.`].join(" ");
    const yes = { label: t`Make the puzzles afresh`, about: t`Undo brings the old ones back, until you download or save.`, grave: true };
    if (!(await ask(t`Replace all the puzzles?`, [make("p", {}, warning)], [yes]))) return;
    const answer = await runJob(t`Making the puzzles afresh`, project, "replace", { puzzle: "afresh" });
    if (!answer) return this.refresh();
    project.changeLock(answer.files[`${project.name}.lock`] ?? project.lock);
    element("plot").focus();
    return toast(t`The puzzles are made afresh. Undo takes it back.`);
  }
}
