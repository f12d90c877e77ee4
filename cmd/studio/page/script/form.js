// The form as a whole, and the problems at their fields.

class Form {
  /** @param {Project} project */
  constructor(project) {
    this.project = project;
    this.widget = rebuilding(() => project.kind(), () => [...specGroups(project), filesGroup(project)], "groups");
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
