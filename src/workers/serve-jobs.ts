import { CANDIDATE_JOB } from "../batch/parallel.ts";
import { type EngineOptions, openEngine, readEngine } from "../census/engine.ts";
import { CENSUS_JOB } from "../census/job.ts";
import { GRADE_LEAF_JOB, VERIFY_LEAF_JOB } from "../census/mine/grade-leaf.ts";
import { HUNT_LEAVES_JOB } from "../census/mine/shallow-leaves.ts";
import { largestJobBytes, type PlannedJob, threadsThatFit } from "../census/plan/plan.ts";
import { counted } from "../core/words.ts";
import { safeMemory, threadCount } from "../jobs/machine.ts";
import type { Ticket } from "../jobs/notice-board.ts";
import { serveQueue } from "../jobs/queue-worker.ts";

const OTHER_JOBS = [CANDIDATE_JOB.name, HUNT_LEAVES_JOB.name, GRADE_LEAF_JOB.name, VERIFY_LEAF_JOB.name];

export type WorkerOptions = EngineOptions & Required<Pick<EngineOptions, "redis" | "signal" | "onNote">>;

/** Does census, mine and generate jobs from a queue, with this machine's engine, until the signal ends it. */
export async function serveJobs(options: WorkerOptions): Promise<void> {
  const { redis, engine, threads, memory = safeMemory(), signal, onNote } = options;
  // A thread keeps the memory of its largest job, and any job may come.
  const wanted = threadCount(threads);
  const slots = Math.max(1, Math.min(wanted, Math.floor(memory / largestJobBytes())));
  if (slots < wanted) onNote(`Using ${counted(slots, "thread")}, to keep within the memory limit.`);
  const runner = await openEngine(readEngine(engine), slots, onNote);
  const run = async ({ name, input }: Ticket): Promise<unknown> => {
    if (name === CENSUS_JOB.name) threadsThatFit([input as PlannedJob], 1, memory);
    else if (!OTHER_JOBS.includes(name)) throw new Error("it is of no known kind.");
    return runner.run({ name }, input);
  };
  try {
    onNote(`Jobs run on ${runner.name}.`);
    await serveQueue({ url: redis, slots, run, onNote, signal });
  } finally {
    await runner.close();
  }
}
