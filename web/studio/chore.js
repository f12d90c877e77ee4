// Work that is asked for more often than it can be done.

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
