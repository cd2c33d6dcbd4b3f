import { Piscina } from "piscina";
import { counted } from "../core/words.ts";
import { builtFile } from "./built-file.ts";
import type { JobKind, JobRunner } from "./runner.ts";

/** Runs jobs on worker threads of this process. */
export class ThreadPool implements JobRunner {
  readonly name: string;
  readonly slots: number;
  readonly #pool: Piscina;

  constructor(threads: number) {
    [this.name, this.slots] = [counted(threads, "thread"), threads];
    this.#pool = new Piscina({ minThreads: threads, maxThreads: threads, recordTiming: false });
    // A job's own fault rejects its promise. This event adds only strays, such as a result that arrives after closing.
    this.#pool.on("error", () => {});
  }

  run<Input, Output>(kind: JobKind<Input, Output>, input: Input): Promise<Output> {
    return this.#pool.run(input, { filename: builtFile(kind.worker) });
  }

  close(): Promise<void> {
    return this.#pool.destroy();
  }
}
