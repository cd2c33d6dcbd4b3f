import type { CensusProgress } from "../../../census/census.ts";
import { note } from "../../output.ts";
import { duration, Progress } from "../../progress.ts";

/** Tells how runs of census jobs go, on standard error. */
export class Narrator {
  #bar: Progress | undefined;
  last: CensusProgress | undefined;

  readonly onProgress = (progress: CensusProgress): void => {
    const { jobs, done, share, runner } = progress;
    this.last = progress;
    if (!this.#bar && done < jobs) {
      if (done > 0) note(`Resuming: ${done} of ${jobs} jobs are done.`);
      this.#bar = new Progress("jobs", jobs, done);
    }
    if (!this.#bar) note("This census is already in the database. --fresh computes it again.");
    this.#bar?.update(done, share);
    if (done < jobs || !this.#bar) return;
    const { seconds } = this.#bar;
    this.stop();
    note(`Computed in ${duration(seconds)} on ${runner}.`);
  };

  readonly onNote = (text: string): void => {
    this.#bar?.clear();
    note(text);
  };

  stop(): void {
    this.#bar?.stop();
    this.#bar = undefined;
  }
}
