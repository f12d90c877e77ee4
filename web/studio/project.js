// The open project. Its text is the truth: the form only asks Go to change the text, and shows what Go reads from it.
import { catalogue } from "./catalogue.js";
import { sentenceOf, toast } from "./dialogs.js";
import { Chore, engines } from "./engine.js";
import { dayOf, t } from "./language.js";
import { askToKeepStorage, freeProjectName, randomName, storedProject, storedProjectNamed, storeProject } from "./storage.js";
import { afterRenaming, asideAfter, asText, asWord, spellingOut, switchingOn, valueAt } from "./tree.js";
/** @import { Answer } from "./engine.js" */
/** @import { Belongings, Stored } from "./storage.js" */
/** @import { Aside, Change, Path, Value } from "./tree.js" */

const MOST_UNDOS = 200;

/** @typedef {{text: string, aside?: Aside, lock?: Belongings["lock"]}} Step what Undo or Redo goes to. What it lacks stays. */

/** Tells other tabs of each save. */
export const otherTabs = new BroadcastChannel("binarybook-studio");

/**
 * It sends these events: "change" when the text or a file has changed, "read" when the tree has caught up with the text,
 * "saving" when its state of being saved has changed, "forked" when it has become a copy, "renamed" when another project had its name,
 * "caught-up" when it has taken over another tab's changes, and "point" with a path to show.
 */
export class Project extends EventTarget {
  /** @param {Partial<Stored & Belongings> & {name: string, text: string}} from */
  constructor({
    id = randomName(), revision = 0, name, text, example = "", seed = randomName(), files = new Map(), lock = null, setAside = {},
    filed = false,
  }) {
    super();
    this.id = id;
    this.revision = revision;
    this.name = name;
    this.text = text;
    this.example = example;
    this.seed = seed;
    this.files = files;
    this.lock = lock;
    this.setAside = setAside;
    this.filed = filed;
    /** @type {Pick<Answer, "classList"> & Required<Pick<Answer, "problems" | "groups" | "pupils" | "sets" | "leftOut">>} by the preview */
    this.found = { problems: [], groups: [], pupils: [], sets: [], leftOut: [] };
    /** @type {Value} the text as last read */
    this.tree = undefined;
    this.readable = true;
    /** @type {Step[]} */
    this.past = [];
    /** @type {Step[]} */
    this.future = [];
    /** @type {object | undefined} the control that made the last change, while the user stays in it */
    this.changer = undefined;
    /** @type {Change[]} what had to come before that control's first change */
    this.groundwork = [];
    /** @type {Promise<unknown>} */
    this.edits = Promise.resolve();
    this.editsWaiting = 0;
    /** @type {{changes: Change[], changer?: object} | undefined} the last edit, until its turn comes */
    this.queued = undefined;
    /** @type {Change[]} those that the form does not show yet, so that its controls still have the old name */
    this.renamings = [];
    this.filesChanged = false;
    /** Whether a job is at work on it, which will bring back a lock. */
    this.busy = false;
    /** @type {"untouched" | "saving" | "saved" | "failed"} */
    this.saving = revision > 0 ? "saved" : "untouched";
    this.saver = new Chore(() => this.store());
    this.reader = new Chore(() => this.read());
  }

  /**
   * @param {Path} path
   * @returns {Value} inside something that is switched off, what it has when it is on
   */
  at(path) {
    const waiting = switchingOn(this, path);
    return waiting ? valueAt(waiting.value, path.slice(-1)) : valueAt(this.tree, path);
  }

  /** @returns {string} */
  kind() {
    const kind = asWord(this.at(["kind"]));
    return ["worksheet", "newspaper"].includes(kind) ? kind : "book";
  }

  /** @returns {Record<string, string>} the built-in words in the language that it prints in */
  wording() {
    const code = asWord(this.at(["language"])).split("-")[0];
    return catalogue.wording[Object.hasOwn(catalogue.wording, code) ? code : "en"];
  }

  /** @returns {Map<string, Uint8Array<ArrayBuffer>>} */
  filesWithLock() {
    return new Map(this.lock ? [...this.files, [`${this.name}.lock`, this.lock]] : this.files);
  }

  /**
   * Changes the text. While the user types on in one control, each change replaces the one before.
   * So they undo as one, and a value that is emptied and typed again keeps its place and its comment.
   * @param {Change[]} changes
   * @param {object} [changer]
   * @param {Aside} [aside] what to set aside with it
   * @returns {Promise<unknown>}
   */
  edit(changes, changer, aside = {}) {
    const edit = { changes: changes.map((change) => this.renamings.reduce(afterRenaming, change)), changer };
    this.renamings.push(...edit.changes.filter(({ op }) => op === "rename"));
    if (changer && changer === this.queued?.changer) {
      this.queued.changes = edit.changes;
      return this.edits;
    }
    this.queued = edit;
    this.editsWaiting++;
    return (this.edits = this.edits.then(async () => {
      if (this.queued === edit) this.queued = undefined;
      const before = this.text;
      const goesOn = changer && changer === this.changer;
      const base = goesOn ? (this.past.at(-1)?.text ?? before) : before;
      const groundwork = goesOn ? this.groundwork :
        [...edit.changes.flatMap(({ path }) => switchingOn(this, path) ?? []), ...spellingOut(this.tree, edit.changes)];
      const { text, value, problems } = await engines.edit.call("edit", { text: base, changes: [...groundwork, ...edit.changes] });
      this.editsWaiting--;
      if (text === undefined) toast(problems.map(sentenceOf).join(" "));
      else if (this.text === before) {
        this.tree = value;
        if (text !== before) this.groundwork = groundwork;
        this.setText(text, changer, { ...edit.changes.reduce(asideAfter, this.setAside), ...aside });
      }
      if (this.editsWaiting > 0) return;
      this.renamings = [];
      this.dispatchEvent(new Event("read"));
    }));
  }

  /** @param {Path} path of something that has just been added */
  pointAt(path) {
    this.dispatchEvent(new CustomEvent("point", { detail: path }));
  }

  /**
   * @param {string} text
   * @param {object} [changer]
   * @param {Aside} [aside]
   */
  setText(text, changer, aside = this.setAside) {
    if (text === this.text) return;
    if (!changer || changer !== this.changer) this.past = [...this.past.slice(-MOST_UNDOS), { text: this.text, aside: this.setAside }];
    [this.text, this.setAside, this.changer, this.future] = [text, aside, changer, []];
    this.touch();
  }

  /** @param {"past" | "future"} towards */
  async travel(towards) {
    await this.edits;
    const step = this[towards].pop();
    if (!step) return;
    const wayBack = { text: this.text, aside: this.setAside, lock: step.lock === undefined ? undefined : this.lock };
    this[towards === "past" ? "future" : "past"].push(wayBack);
    [this.text, this.setAside, this.changer] = [step.text, step.aside ?? this.setAside, undefined];
    if (step.lock !== undefined) [this.lock, this.filesChanged] = [step.lock, true];
    this.touch();
    await this.reader.ask();
  }

  async read() {
    const { text } = this;
    // Starting a second worker would hold up the first preview.
    const { value, problems } = await (engines.preview.calls === 0 ? engines.preview : engines.edit).call("read", { text });
    if (text !== this.text) return;
    this.readable = problems.length === 0;
    if (this.readable) this.tree = value;
    this.dispatchEvent(new Event("read"));
  }

  /**
   * @param {string} name
   * @param {Uint8Array<ArrayBuffer> | null} data null to remove it
   */
  setFile(name, data) {
    if (data) this.files.set(name, data);
    else this.files.delete(name);
    this.filesChanged = true;
    this.touch();
    this.dispatchEvent(new Event("read"));
  }

  /** @param {Belongings["lock"]} lock takes the place of the present one, in a step that can be undone */
  changeLock(lock) {
    this.past.push({ text: this.text, lock: this.lock });
    [this.lock, this.filesChanged, this.changer, this.future] = [lock, true, undefined, []];
    this.touch();
  }

  /** @param {Answer} answer of a download. Its lock records what may be printed, so no Undo or Redo may take it away. */
  keepLock({ files }) {
    const { lock: before, filed } = this;
    this.lock = files[`${this.name}.lock`] ?? this.lock;
    [this.past, this.future] = [this.past, this.future].map((steps) => steps.filter(({ lock }) => lock === undefined));
    this.filesChanged = true;
    this.touch(filed && this.lock?.length === before?.length && Boolean(this.lock?.every((byte, i) => byte === before?.[i])));
  }

  /** @param {boolean} [filed] whether a saved file has the project as it now is */
  touch(filed = false) {
    this.filed = filed;
    if (this.saving !== "failed") this.saving = "saving";
    this.dispatchEvent(new Event("change"));
    this.saver.ask();
  }

  async store() {
    const { id, name, text, example, seed, setAside, filed, files, lock, filesChanged } = this;
    const [heading, volume, from, to] = ["title", "volume", "from", "to"].map((key) => asText(this.at([key])));
    const title = [heading, volume && t`volume ${volume}`, from && to && t`${dayOf(from)} to ${dayOf(to)}`].filter(Boolean).join(", ");
    const stored = { id, name, text, example, seed, setAside, filed, title, revision: this.revision + 1, changed: Date.now() };
    this.filesChanged = false;
    try {
      const storedName = await storeProject(stored, { files, lock }, filesChanged);
      if (!storedName) return await this.fork();
      this.revision++;
      askToKeepStorage();
      if (storedName !== name && this.name === name) {
        this.name = storedName;
        this.dispatchEvent(new Event("renamed"));
      }
      this.saving = this.saver.asked ? "saving" : "saved";
      otherTabs.postMessage(id);
    } catch {
      [this.saving, this.filesChanged] = ["failed", true];
    }
    return void this.dispatchEvent(new Event("saving"));
  }

  /** Another tab has changed the project too. Neither may be lost, so this one goes on as a copy. */
  async fork() {
    const name = await freeProjectName(`${this.name}-copy`);
    [this.id, this.revision, this.name] = [randomName(), 0, name];
    this.dispatchEvent(new Event("forked"));
    this.touch();
  }

  /** Takes over what another tab has saved, unless there are changes here. */
  async catchUp() {
    const stored = await storedProject(this.id).catch(() => undefined);
    if (!stored || stored.revision <= this.revision || this.saving !== "saved" || this.editsWaiting > 0 || this.busy) return;
    const { revision, name, text, files, lock, setAside = {}, filed = false } = stored;
    Object.assign(this, { revision, name, text, files, lock, setAside, filed, past: [], future: [], changer: undefined });
    this.dispatchEvent(new Event("caught-up"));
    this.dispatchEvent(new Event("change"));
    await this.reader.ask();
  }

  /**
   * Makes sure that a job starts from the newest lock, and under a name that no other project has.
   * @returns {Promise<boolean>} false if another tab has changed the project since the user asked for the job
   */
  async prepareForJob() {
    let isAsSeen = true;
    const note = () => (isAsSeen = false);
    this.addEventListener("caught-up", note);
    await this.edits;
    await this.saver.running;
    await this.catchUp();
    if (this.revision === 0 || (await storedProjectNamed(this.name, this.id))) this.touch(this.filed);
    await this.saver.running;
    this.removeEventListener("caught-up", note);
    return isAsSeen;
  }
}
