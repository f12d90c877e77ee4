// Has the worker make boards, one at a time.

/** @typedef {Packed | "none" | "broken"} Made a board; or the engine found none; or it does not run here */

/**
 * @param {string} id
 * @returns {any} what Go wrote there
 */
function dataIn(id) {
  return JSON.parse(element(id).textContent ?? "");
}

class Maker {
  constructor() {
    this.address = URL.createObjectURL(new Blob([dataIn("worker")], { type: "text/javascript" }));
    /** @type {Worker | null} */
    this.worker = null;
    this.busy = false;
  }

  /**
   * @param {Kind} kind
   * @param {(made: Made) => void} take is not called if the work is stopped, or another board is asked for
   */
  make(kind, take) {
    this.stop();
    this.busy = true;
    /** @param {Made} made */
    const finish = (made) => {
      if (made === "broken") this.stop();
      this.busy = false;
      take(made);
    };
    try {
      if (!this.worker) {
        this.worker = new Worker(this.address);
        this.worker.postMessage(dataIn("engine"));
      }
      this.worker.onmessage = ({ data }) => finish(data);
      this.worker.onerror = () => finish("broken");
      this.worker.postMessage(kind);
    } catch {
      finish("broken");
    }
  }

  /** A worker hears nothing while it works, so a busy one is ended. */
  stop() {
    if (this.busy && this.worker) {
      this.worker.onmessage = this.worker.onerror = null;
      this.worker.terminate();
      this.worker = null;
    }
    this.busy = false;
  }
}
