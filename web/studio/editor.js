// Ties the open project to the form, the text, the preview and the bar above them.
import { button, element, update } from "../shared/dom.js";
import { asSentence, notice, problemNote, toast, withdrawQuestions } from "./dialogs.js";
import { changeDays } from "./downloads.js";
import { engines } from "./engine.js";
import { Form } from "./form.js";
import { t } from "./language.js";
import { Preview } from "./preview.js";
import { earlierVolumes, isSameName, storedProjectNamed } from "./storage.js";
import { goToLine, showTab, showText } from "./text.js";
/** @import { Problem, Remedy } from "./engine.js" */
/** @import { Project } from "./project.js" */
/** @import { Path } from "./tree.js" */

export const nameBox = /** @type {HTMLInputElement} */ (element("name"));

const SAVING_STATES = { untouched: "", saving: t`Saving…`, saved: t`Saved in this browser only`, failed: t`Not saved` };

export class Editor {
  /** @param {Project} project */
  constructor(project) {
    this.project = project;
    /** @type {Problem[]} */
    this.problems = [];
    this.form = new Form(project);
    this.preview = new Preview(project, (problems) => this.showProblems(problems));
    this.listening = new AbortController();
    /** @type {(target: EventTarget, type: string, act: (event: Event) => unknown) => void} */
    const on = (target, type, act) => target.addEventListener(type, act, { signal: this.listening.signal });
    on(project, "change", () => this.followChange());
    on(project, "read", () => this.form.sync());
    on(project, "saving", () => this.showSaving());
    on(project, "forked", () => {
      history.replaceState(null, "", `#${project.id}`);
      notice("forked",
        t`Another tab has changed this project too. So that neither is lost, this tab goes on in a copy, “${project.name}”.`);
    });
    on(project, "renamed", () => {
      this.followChange();
      toast(t`Another project has that name, so this one is called “${project.name}”.`);
    });
    on(project, "caught-up", withdrawQuestions);
    on(window, "remedy", (event) => {
      const { label, puzzle } = /** @type {CustomEvent<Remedy>} */ (event).detail;
      document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
      changeDays(project, puzzle, label);
    });
    on(project, "point", (event) => {
      const path = /** @type {CustomEvent<Path>} */ (event).detail.map(String);
      if (this.form.reveal({ path }) && document.activeElement instanceof HTMLTextAreaElement) document.activeElement.select();
      this.turnPages(path);
    });
    for (const type of ["input", "change"]) {
      on(element("form"), type, ({ target }) =>
        this.turnPages(JSON.parse(/** @type {Element} */ (target).closest("[data-path]")?.getAttribute("data-path") ?? "[]")));
    }
    showTab("form");
    project.reader.ask();
    this.followChange();
  }

  close() {
    this.listening.abort();
    this.preview.close();
    notice("forked");
    notice("reminder");
    notice("downloaded");
  }

  followChange() {
    const { project } = this;
    if (document.activeElement !== nameBox) nameBox.value = project.name;
    document.title = `${project.name} – binarybook studio`;
    element("undo").setAttribute("aria-disabled", String(project.past.length === 0));
    element("redo").setAttribute("aria-disabled", String(project.future.length === 0));
    showText(project, this.problems);
    this.showSaving();
    this.preview.refresh();
  }

  showSaving() {
    const { saving, filed } = this.project;
    element("saved").textContent = saving === "saved" && filed ? t`Saved in this browser and in a file` : SAVING_STATES[saving];
    element("saved").dataset.state = saving;
    const warning = t`This browser cannot keep your work: its storage is full or switched off. Press “Save project” before you leave.`;
    notice("unsaved", saving === "failed" ? warning : undefined);
  }

  /** @param {Problem[]} problems */
  showProblems(problems) {
    this.problems = problems;
    this.form.showProblems(problems);
    this.form.sync();
    showText(this.project, problems);
    const faults = problems.filter(({ warning }) => !warning);
    const [first] = [...faults, ...problems];
    const count = (faults.length > 0 ? faults : problems).reduce((sum, { standsFor = 1 }) => sum + standsFor, 0);
    let verdict = t`All checks pass.`;
    if (faults.length > 0) {
      verdict = count === 1 ? t`1 thing to mend.` : t`${count} things to mend.`;
      if (this.preview.goodText !== undefined) verdict += ` ${t`These pages are from before.`}`;
    } else if (first) verdict = count === 1 ? t`1 thing to know.` : t`${count} things to know.`;
    if (first) verdict += ` ${asSentence(first.message)}`;
    update(element("verdict"), verdict);
    element("preview").dataset.state = faults.length > 0 ? "faulty" : first ? "warned" : "good";
    element("problems").replaceChildren(...problems.map((problem) => {
      const placed = Boolean(problem.path?.length || (problem.line && !problem.file));
      return problemNote(problem, placed && button(t`Show`, () => this.reveal(problem), { class: "link" }));
    }));
  }

  /** @param {Problem} problem */
  reveal(problem) {
    const inForm = element("editor").dataset.tab === "form";
    if (inForm && this.form.reveal(problem)) return;
    if (problem.line && !problem.file) goToLine(problem.line);
    else if (!inForm) {
      showTab("form");
      this.form.reveal(problem);
    }
  }

  /** @param {string[]} path whose change should be seen */
  async turnPages(path) {
    await this.project.edits;
    await this.preview.updating.running;
    if (!this.preview.closed) this.preview.pages.turnTo(path);
  }

  rename() {
    const { project } = this;
    const typed = nameBox.value.normalize().replace(/\.ya?ml$/i, "").trim();
    // It waits its turn among the edits, so that a download that follows at once has the new name.
    project.edits = project.edits.then(async () => {
      const { name = project.name } = await engines.edit.call("name", { name: typed || project.name });
      const isVolume = earlierVolumes(project.files).some((volume) => isSameName(volume, name));
      if (isVolume) toast(t`That is the name of an earlier volume. Choose another.`);
      else if (await storedProjectNamed(name, project.id)) toast(t`Another project has that name. Choose another.`);
      else project.name = name;
      if (!this.preview.closed) nameBox.value = project.name;
      project.touch();
    });
  }
}
