// The calls to books/studio, what they answer, and a way not to make too many.
import { Program } from "../shared/program.js";
import { language, t } from "./language.js";
/** @import { Files, Progress } from "../shared/program.js" */
/** @import { Project } from "./project.js" */
/** @import { Value } from "./tree.js" */

/** @typedef {{label: string, puzzle: string}} Remedy a change to the lock that mends a fault, made by the call "replace" */
/**
 * @typedef {object} Problem
 * @property {string} message
 * @property {boolean} [lacksFont]
 * @property {string} [hint]
 * @property {boolean} [warning]
 * @property {string} [file] left out for the spec itself
 * @property {number} [line]
 * @property {string[]} [path]
 * @property {Remedy[]} [actions]
 * @property {number} [standsFor] at the end of a long list: so many more of its kind
 */
/**
 * @typedef {object} Sheaf pages that belong together: a book's, its cover, an answer key
 * @property {string} label
 * @property {boolean} cover
 * @property {boolean} spreads
 * @property {number} pages
 * @property {number} width
 * @property {number} height
 * @property {{label: string, page: number, path?: string[]}[]} [marks]
 * @property {string[]} [path] of what in the spec it is all about, such as a set
 * @property {string[]} [captions] a newspaper's date for each page
 * @property {[number, number][]} [sizes] likewise, its width and height
 * @property {{id: string, label: string, page: number, own?: boolean}[]} [puzzles] the user's own cannot be replaced
 */
/**
 * @typedef {object} ClassList its first rows, and how they are read
 * @property {{letter: string, key: string}[]} columns
 * @property {{line: number, cells: string[], name: string}[]} rows
 */
/**
 * @typedef {object} BookCurve
 * @property {number} document the sheaf that has its pages
 * @property {{title: string, count: number}[]} sections
 * @property {{number: number, work: number, page: number, falls?: boolean}[]} dots no work for a puzzle beyond every level
 * @property {"none" | "draft" | "kept"} locked as in layout/preview
 */
/**
 * @typedef {object} Answer each call fills in a few of these
 * @property {Files} files
 * @property {Problem[]} problems
 * @property {boolean} [stopped] the worker was ended first
 * @property {Value} [value]
 * @property {string} [text]
 * @property {string} [name]
 * @property {boolean} [good]
 * @property {string} [kind]
 * @property {{label: string, value: string}[]} [facts]
 * @property {string} [plan]
 * @property {Sheaf[]} [documents]
 * @property {BookCurve} [curve]
 * @property {string[]} [groups] those of the class list
 * @property {ClassList} [classList]
 * @property {string[]} [pupils]
 * @property {string[]} [sets]
 * @property {string[]} [leftOut] the sets that were downloaded, and are not listed any more
 * @property {string[]} [changed] the dates of a newspaper's recorded days that a replacement changes
 * @property {string} [download]
 * @property {Problem[]} [notes]
 */

class Engine extends Program {
  /** @type {Map<string, Uint8Array>} the project's files as the worker has them */
  sent = new Map();

  /** @type {(failure?: string) => void} called when the worker has ended, with all that it held */
  onStop = () => {};

  /** @param {string} [failure] */
  stop(failure) {
    super.stop(failure);
    this.sent.clear();
    this.onStop(failure);
  }

  /**
   * @param {string} call
   * @param {object} request
   * @param {{files?: Files, onProgress?: (progress: Progress) => void}} [more]
   * @returns {Promise<Answer>}
   */
  async call(call, request, { files, onProgress } = {}) {
    const message = { call, request: JSON.stringify({ language, ...request }), files };
    const { answer, files: made = {}, failure, stopped } = await this.send(message, onProgress);
    const hint = t`The job may be too large for the browser’s memory, or the browser too old. Try less at once, or another browser.`;
    if (failure) return { files: {}, problems: [{ message: t`The studio could not go on (${failure})`, hint }] };
    const parsed = stopped ? { stopped } : JSON.parse(answer);
    return { ...parsed, problems: parsed.problems ?? [], files: made };
  }

  /**
   * Makes a call about a project, after sending those of its files that the worker lacks.
   * @param {Project} project
   * @param {string} call
   * @param {object} [request]
   * @param {(progress: Progress) => void} [onProgress]
   * @returns {Promise<Answer>}
   */
  async callOn(project, call, request = {}, onProgress = undefined) {
    const all = project.filesWithLock();
    const fresh = [...all].filter(([name, data]) => this.sent.get(name) !== data);
    const keep = [...all.keys()].filter((name) => this.sent.get(name) === all.get(name));
    const sending = keep.length < Math.max(all.size, this.sent.size) && this.call("files", { keep }, { files: Object.fromEntries(fresh) });
    this.sent = all;
    const answer = await this.call(call, { name: project.name, text: project.text, seed: project.seed, ...request }, { onProgress });
    const refused = sending ? (await sending).problems : [];
    if (refused.length > 0) this.sent = new Map();
    return refused.length > 0 ? { files: {}, problems: refused } : answer;
  }
}

/** An edit must not wait for a slow preview. */
export const engines = { preview: new Engine(), edit: new Engine() };

/** Runs a job when asked, never twice at once. However often it is asked meanwhile, the job runs once more. */
export class Chore {
  /** @param {() => Promise<void>} job */
  constructor(job) {
    this.job = job;
    this.asked = false;
    /** @type {Promise<void> | null} */
    this.running = null;
  }

  /** @returns {Promise<void>} done when nothing is left to do */
  ask() {
    this.asked = true;
    this.running ??= this.work().finally(() => (this.running = null));
    return this.running;
  }

  async work() {
    while (this.asked) {
      this.asked = false;
      await this.job();
    }
  }
}
