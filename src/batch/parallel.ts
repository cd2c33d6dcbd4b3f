import { openRunner, type RunnerOptions } from "../jobs/open-runner.ts";
import { checkThreadsKnow } from "../jobs/plugins.ts";
import { type JobKind, type JobRunner, runJobs } from "../jobs/runner.ts";
import { Batch, type Find, type GeneratedPuzzle, type GenerateOptions, type Order, type Outcome } from "./batch.ts";
import type { CandidateJob } from "./candidate-job.ts";

export type BatchOptions<Name extends string = string> = GenerateOptions<Name> & RunnerOptions;

export const CANDIDATE_JOB: JobKind<CandidateJob, Outcome[]> = { name: "generate" };
/** Long enough that handing a job over costs little, and short enough that puzzles stream. */
const JOB_MILLISECONDS = 50;

/** Outcomes in the order of their candidates. Faster candidates go in larger jobs, which changes no outcome. */
async function* runCandidates(runner: JobRunner, order: Order, signal?: AbortSignal): AsyncGenerator<Outcome> {
  const early = new Map<number, Outcome[]>();
  const started = performance.now();
  let [next, finished] = [0, 0];
  function* jobs(): Generator<CandidateJob> {
    for (let first = 0; ; ) {
      const pace = finished / runner.slots / (performance.now() - started);
      const count = Math.max(
        1,
        Math.min(Math.floor(pace * (runner.jobMilliseconds ?? JOB_MILLISECONDS)) || 1, finished),
      );
      yield { order, first, count };
      first += count;
    }
  }
  for await (const { input, output } of runJobs(runner, CANDIDATE_JOB, jobs(), signal)) {
    early.set(input.first, output);
    finished += output.length;
    for (let ready = early.get(next); ready; ready = early.get(next)) {
      early.delete(next);
      next += ready.length;
      yield* ready;
    }
  }
}

/** As `generateBatch`, with each puzzle's traits. */
export async function* findInParallel<Name extends string>(
  family: Name,
  settings?: BatchOptions<Name>,
): AsyncGenerator<Find<Name>> {
  const { threads, redis, signal, onNote, ...options }: BatchOptions = settings ?? {};
  const batch = new Batch(family, { ...options, onNote });
  if (redis === undefined) checkThreadsKnow(batch.order.family);
  const runner = await openRunner({ threads, redis, onNote });
  try {
    yield* batch.sift(runCandidates(runner, batch.order, signal));
  } finally {
    await runner.close();
  }
}

/** The same puzzles as `generate` gives, made on all cores or on a queue. */
export async function* generateBatch<Name extends string>(
  family: Name,
  settings?: BatchOptions<Name>,
): AsyncGenerator<GeneratedPuzzle<Name>> {
  for await (const { puzzle } of findInParallel(family, settings)) yield puzzle;
}
