import { setImmediate } from "node:timers/promises";
import doJob from "../../src/workers/jobs.ts";

/**
 * A pool that does its jobs one by one on the calling thread, which spares a test the start of each thread. Inputs and
 * outputs are copied, as they are between threads. The built command, as `run` starts it, has real threads.
 */
export class Piscina {
  #last = Promise.resolve();
  #isClosed = false;

  run(job, { signal }) {
    const copy = structuredClone(job);
    const result = this.#last.then(async () => {
      await setImmediate();
      if (this.#isClosed) throw new Error("Terminating worker thread");
      signal?.throwIfAborted();
      return structuredClone(await doJob(copy));
    });
    this.#last = result.catch(() => {});
    return result;
  }

  on() {}

  async destroy() {
    this.#isClosed = true;
    await this.#last;
  }
}
