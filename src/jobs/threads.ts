import { Piscina } from "piscina";
import { counted } from "../core/words.ts";
import { builtFile } from "./built-file.ts";
import { listPlugins } from "./plugins.ts";
import type { JobKind, JobRunner } from "./runner.ts";

/** A job with the plugins of this process. They never come from the job, which may have come from a queue. */
export interface ThreadJob {
  readonly plugins: readonly string[];
  readonly name: string;
  readonly input: unknown;
}

export interface PoolOptions {
  /** Threads start on demand, and end after this long without a job, which frees their memory. */
  readonly idleMilliseconds?: number;
  /** Lowers the threads' priority, as `nice` does. */
  readonly niceIncrement?: number;
}

/** Runs jobs on worker threads of this process. */
export class ThreadPool implements JobRunner {
  readonly name: string;
  readonly slots: number;
  readonly #pool: Piscina;

  constructor(threads: number, { idleMilliseconds, niceIncrement }: PoolOptions = {}) {
    [this.name, this.slots] = [counted(threads, "thread"), threads];
    this.#pool = new Piscina({
      filename: builtFile("job-worker.js"),
      minThreads: idleMilliseconds ? 0 : threads,
      maxThreads: threads,
      idleTimeout: idleMilliseconds ?? 0,
      niceIncrement: niceIncrement ?? 0,
      recordTiming: false,
    });
    // A job's own fault rejects its promise. This event only reports harmless ones, such as a result after closing.
    this.#pool.on("error", () => {});
  }

  /** The signal ends the job's thread, and another takes its place. */
  run<Input, Output>(kind: JobKind<Input, Output>, input: Input, signal?: AbortSignal): Promise<Output> {
    return this.#pool.run({ plugins: listPlugins(), name: kind.name, input } satisfies ThreadJob, { signal });
  }

  close(): Promise<void> {
    return this.#pool.destroy();
  }
}
