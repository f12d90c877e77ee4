// The Go program, in workers, so that the page never waits for it.

/** @typedef {Record<string, Uint8Array<ArrayBuffer>>} Files */
/** @typedef {{what: string, done: number, total: number}} Progress */
/** @typedef {{label: string, puzzle: string}} Remedy a change to the lock that mends a fault, made by the call "replace" */
/**
 * @typedef {object} Problem
 * @property {string} message
 * @property {string} [hint]
 * @property {boolean} [warning]
 * @property {string} [file] left out for the spec itself
 * @property {number} [line]
 * @property {string[]} [path]
 * @property {Remedy[]} [actions]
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
 * @property {string[]} [captions] a newspaper's date for each page
 * @property {{id: string, label: string, page: number}[]} [puzzles]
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
 * @property {string[]} [groups] those of the class list
 * @property {string[]} [pupils]
 * @property {string[]} [sets]
 * @property {string[]} [leftOut] the sets that were downloaded, and are not listed any more
 * @property {string[]} [changed] the dates of a newspaper's recorded days that a replacement changes
 * @property {string} [download]
 * @property {Problem[]} [notes]
 */

const workerAddress = URL.createObjectURL(new Blob([JSON.parse(element("worker").textContent ?? "")], { type: "text/javascript" }));

/** @type {Promise<WebAssembly.Module | undefined> | undefined} as the first worker compiles it, or undefined if that one fails */
let sharedProgram;

/**
 * The program is the last and by far the largest part of the page. It stands there in parts,
 * so that the first worker can compile it while the browser is still reading.
 * @param {Worker} worker
 * @returns {Promise<void>}
 */
async function sendParts(worker) {
  const parts = document.getElementsByClassName("program");
  for (let sent = 0; document.readyState === "loading" || sent < parts.length; ) {
    if (sent + 1 < parts.length || document.readyState !== "loading") worker.postMessage({ part: parts[sent++].textContent?.slice(1, -1) });
    else await new Promise((resolve) => setTimeout(resolve));
  }
  worker.postMessage({ part: null });
}

/**
 * @param {Worker} worker
 * @returns {Promise<void>}
 */
async function sendProgram(worker) {
  const module = sharedProgram && (await sharedProgram);
  sharedProgram ??= new Promise((resolve) => {
    worker.addEventListener("message", ({ data }) => resolve(data.module));
    for (const type of ["messageerror", "error"]) worker.addEventListener(type, () => resolve(undefined));
  });
  return module ? worker.postMessage({ module }) : sendParts(worker);
}

class Engine {
  constructor() {
    /** @type {{worker: Worker, ready: Promise<void>} | null} */
    this.running = null;
    /** @type {Map<string, {resolve: (answer: Answer) => void, onProgress?: (progress: Progress) => void}>} */
    this.waiting = new Map();
    /** @type {Map<string, Uint8Array>} the project's files as the worker has them */
    this.sent = new Map();
    this.calls = 0;
  }

  /** @returns {{worker: Worker, ready: Promise<void>}} */
  start() {
    if (this.running) return this.running;
    const worker = new Worker(workerAddress);
    worker.addEventListener("error", (event) => this.stop(event.message));
    worker.addEventListener("message", ({ data: { id, progress, failure, answer, files } }) => {
      const caller = this.waiting.get(id);
      if (failure) this.stop(failure);
      else if (progress) caller?.onProgress?.(progress);
      else if (caller) {
        this.waiting.delete(id);
        const parsed = JSON.parse(answer);
        caller.resolve({ ...parsed, problems: parsed.problems ?? [], files: files ?? {} });
      }
    });
    return (this.running = { worker, ready: sendProgram(worker) });
  }

  /**
   * Ends the worker and all its calls. The next call starts another.
   * @param {string} [failure] why, unless the user asked for it
   */
  stop(failure) {
    const { running } = this;
    // Other workers may be waiting for this one to compile the program.
    running?.ready.then(() => sharedProgram).then(() => running.worker.terminate());
    const hint = "The job may be too large for the browser’s memory, or the browser too old. Try less at once, or another browser.";
    const problems = failure ? [{ message: `The studio could not go on (${failure})`, hint }] : [];
    this.waiting.forEach(({ resolve }) => resolve({ files: {}, problems, stopped: !failure }));
    this.running = null;
    this.waiting.clear();
    this.sent.clear();
  }

  /**
   * @param {string} call
   * @param {object} request
   * @param {{files?: Files, onProgress?: (progress: Progress) => void}} [more]
   * @returns {Promise<Answer>}
   */
  call(call, request, { files = {}, onProgress } = {}) {
    const [{ worker, ready }, id] = [this.start(), freshId()];
    this.calls++;
    ready.then(() => worker.postMessage({ id, call, request: JSON.stringify(request), files }));
    return new Promise((resolve) => this.waiting.set(id, { resolve, onProgress }));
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

/** An edit must not wait for a slow preview, and cancelling a download must not lose the preview. */
const engines = { preview: new Engine(), edit: new Engine(), download: new Engine() };
