// The form as a whole, and the problems at their fields.
import { button, element, iconButton, make } from "../shared/dom.js";
import { holding, rebuilding } from "./controls.js";
import { ask, problemNote } from "./dialogs.js";
import { chooseFile, takeFile } from "./files.js";
import { unfoldTo } from "./focus.js";
import { fold, grouped, groupField } from "./groups.js";
import { locale, t } from "./language.js";
import { controlFor } from "./shapes.js";
import { namesFile } from "./tree.js";
/** @import { Child } from "../shared/dom.js" */
/** @import { Widget } from "./controls.js" */
/** @import { Problem } from "./engine.js" */
/** @import { Project } from "./project.js" */

export class Form {
  /** @param {Project} project */
  constructor(project) {
    this.project = project;
    const specGroups = () => grouped({ project, path: [], controlFor }).map(({ group, usual, more }) => groupBox(group.title, [
      ...usual.map(groupField), more.length > 0 && fold(t`More`, more.map(groupField), t`More about: ${group.title}`),
    ], group.open));
    this.widget = rebuilding(() => project.kind(), () => [...specGroups(), filesGroup(project)], "groups");
    /** @type {Problem[]} */
    this.problems = [];
    element("form").replaceChildren(this.widget.node);
  }

  sync() {
    const { readable, editsWaiting } = this.project;
    element("unreadable").hidden = readable;
    element("form").inert = !readable;
    if (editsWaiting > 0) return; // the controls are ahead of the tree
    this.widget.sync();
    this.showProblems(this.problems);
  }

  /**
   * @param {{path?: string[]}} problem
   * @returns {HTMLElement | undefined} the field or the card that lies nearest above it in the spec
   */
  homeOf({ path = [] }) {
    const homes = [...this.widget.node.querySelectorAll("[data-path]")].filter((home) => home instanceof HTMLElement);
    for (let length = path.length; length > 0; length--) {
      const wanted = JSON.stringify(path.slice(0, length));
      const home = homes.find(({ dataset }) => dataset.path === wanted) ??
        (length === path.length && homes.find(({ dataset }) => dataset.path?.startsWith(`${wanted.slice(0, -1)},`)));
      if (home) return home;
    }
    return undefined;
  }

  /** @param {Problem[]} problems */
  showProblems(problems) {
    const form = this.widget.node;
    const placed = problems.map((problem) => ({ problem, home: this.homeOf(problem) }));
    this.problems = problems;
    for (const notes of form.querySelectorAll(".notes")) {
      const own = placed.filter(({ home }) => home === notes.parentElement).map(({ problem }) => problem);
      if (own.length === 0 && !notes.firstChild) continue;
      notes.replaceChildren(...own.map((problem) => problemNote(problem)));
      form.querySelector(`[aria-describedby$=" ${notes.id}"]`)?.setAttribute("aria-invalid", String(own.some(({ warning }) => !warning)));
    }
  }

  /**
   * @param {{path?: string[]}} problem
   * @returns {boolean} whether it has a field
   */
  reveal(problem) {
    const home = this.project.readable ? this.homeOf(problem) : undefined;
    unfoldTo(home);
    const control = home?.querySelector(":is(input, select, textarea, button):not([hidden], :disabled)");
    if (control instanceof HTMLElement) control.focus();
    home?.scrollIntoView({ block: "nearest" });
    return Boolean(home);
  }
}

/**
 * @param {string} title
 * @param {(Widget | Child)[]} parts
 * @param {boolean} [open]
 * @returns {Widget}
 */
function groupBox(title, parts, open) {
  const node = make("details", { class: "group", open: open && "" }, make("summary", {}, make("h2", {}, title)));
  return holding(node, holding(make("div", { class: "stack" }), ...parts));
}

/**
 * @param {Project} project
 * @returns {Widget}
 */
function filesGroup(project) {
  const deleteFile = async (/** @type {string} */ name) => {
    const option = { label: t`Delete it from the project`, about: t`Undo does not bring it back.`, grave: true };
    if (await ask(t`Delete ${name}?`, [], [option])) project.setFile(name, null);
  };
  const outline = () => [...project.files].map(([name, { length }]) =>
    ({ name, length, used: namesFile([project.tree, project.setAside], name) }));
  const rows = rebuilding(outline, () => outline().map(({ name, length, used }) => make("div", { class: "row" },
    make("span", { class: "file" }, name),
    make("span", { class: "help" }, used ? t`${Math.ceil(length / 1000).toLocaleString(locale)} kB` : t`not used`),
    !used && iconButton("✕", t`Delete ${name} from the project`, () => deleteFile(name)))));
  return groupBox(t`Your files`, [
    make("p", { class: "help" }, t`Drop a class list, picture, font or puzzle file anywhere on this page. It stays on this computer.`),
    rows, make("div", {}, button(t`Add a file…`, () => chooseFile("", (file) => takeFile(project, file)), { id: "add-file" })),
  ]);
}
