// The page's Go program, in a worker, so that the page never waits for it.
import { dataIn } from "./dom.js";

/** @typedef {Record<string, Uint8Array<ArrayBuffer>>} Files */
/** @typedef {{what: string, done: number, total: number}} Progress */
/** @typedef {{answer?: any, files?: Files, failure?: string, stopped?: boolean}} Reply */

const workerAddress = URL.createObjectURL(new Blob([dataIn("worker")], { type: "text/javascript" }));

/** @type {Promise<WebAssembly.Module | undefined> | undefined} as the first worker compiles it, or undefined if that one fails */
export let sharedProgram;

/**
 * The program is by far the largest part of the page. In the studio it stands last and in parts,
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

export class Program {
  /** @type {{worker: Worker, ready: Promise<void>} | null} */
  running = null;
  /** @type {Map<number, {resolve: (reply: Reply) => void, onProgress?: (progress: Progress) => void}>} */
  waiting = new Map();
  calls = 0;

  /** @returns {{worker: Worker, ready: Promise<void>}} */
  start() {
    if (this.running) return this.running;
    const worker = new Worker(workerAddress);
    worker.addEventListener("error", (event) => this.stop(event.message || "no worker"));
    worker.addEventListener("message", ({ data: { id, progress, failure, answer, files } }) => {
      const caller = this.waiting.get(id);
      if (!caller) return;
      if (failure) this.stop(failure);
      else if (progress) caller.onProgress?.(progress);
      else {
        this.waiting.delete(id);
        caller.resolve({ answer, files });
      }
    });
    this.running = { worker, ready: sendProgram(worker) };
    return this.running;
  }

  /**
   * Ends the worker and all its calls. The next call starts another.
   * @param {string} [failure] why, unless the user asked for it
   */
  stop(failure) {
    const { running } = this;
    // Other workers may be waiting for this one to compile the program.
    running?.ready.then(() => sharedProgram).then(() => running.worker.terminate());
    this.waiting.forEach(({ resolve }) => resolve({ failure, stopped: !failure }));
    this.running = null;
    this.waiting.clear();
  }

  /**
   * @param {{call: string, request: unknown, files?: Files}} message
   * @param {(progress: Progress) => void} [onProgress]
   * @returns {Promise<Reply>}
   */
  async send(message, onProgress) {
    const { worker, ready } = this.start();
    const id = this.calls++;
    ready.then(() => worker.postMessage({ id, ...message }));
    return new Promise((resolve) => this.waiting.set(id, { resolve, onProgress }));
  }
}
