import { setImmediate } from "node:timers/promises";
import { readChoice } from "../core/contract/options.ts";
import { safeMemory, threadCount } from "../jobs/machine.ts";
import { runChains } from "../jobs/runner.ts";
import { IN_MEMORY, openDatabase } from "../store/database.ts";
import { type EngineOptions, openRunnerFor, readEngine } from "./engine.ts";
import { GpuEngine } from "./gpu/engine.ts";
import { CENSUS_JOB, METHODS } from "./job.ts";
import { Ledger } from "./ledger.ts";
import { listParts } from "./plan/parts.ts";
import { type PlannedJob, planJobs, queueOrder, sumCosts, sumPieces } from "./plan/plan.ts";
import { ruledOutIn } from "./plan/ruled-out.ts";
import { splitJob } from "./plan/split.ts";
import { type CensusRequest, readScope } from "./request.ts";
import type { BoxTable } from "./table.ts";

export interface CensusProgress {
  readonly jobs: number;
  /** Jobs that are stored, those of earlier runs included. */
  readonly done: number;
  /** The share of this run's expected work that is done, from 0 to 1. */
  readonly share: number;
  /** Where the jobs run, in words. Empty if none is left to run. */
  readonly runner: string;
}

export interface CensusOptions extends CensusRequest, EngineOptions {
  /** Adds `ruledOut` to each table. */
  readonly stats?: boolean;
  /** Default: the faster one for each part. */
  readonly method?: "auto" | "backward" | "shared";
  /** The SQLite file that keeps finished jobs, so that the same request resumes. Default: none. */
  readonly db?: string;
  /** Forgets what `db` holds for this request. */
  readonly fresh?: boolean;
  /** Called before the first job and after each. */
  readonly onProgress?: (progress: CensusProgress) => void;
}

/** The jobs without the boxes that are done. A job that has none left is dropped. */
function listUndone(jobs: readonly PlannedJob[], isDone?: (part: number, box: number) => boolean): PlannedJob[] {
  return jobs
    .map((job) => ({ ...job, boxes: job.boxes.filter((box) => !isDone?.(job.part, box)) }))
    .filter(({ boxes }) => boxes.length > 0);
}

async function compute(
  open: (fresh: boolean) => Promise<Ledger>,
  wholeParts: readonly PlannedJob[],
  memory: number,
  options: CensusOptions,
): Promise<Ledger> {
  const stored = options.fresh ? undefined : await open(false);
  const isDone = await stored?.readProgress();
  const undone = listUndone(wholeParts, isDone);
  // The runner is opened first, so that a request which it refuses does not let `fresh` delete stored jobs.
  const runner = undone.length > 0 ? await openRunnerFor(undone, memory, options) : undefined;
  // A GPU does best with whole parts.
  const isOnDevice = runner instanceof GpuEngine;
  const finished = wholeParts.filter(({ part }) => !undone.some((job) => job.part === part));
  const plan = wholeParts.filter((job) => !finished.includes(job)).map((job) => (isOnDevice ? [job] : splitJob(job)));
  const chains = plan.map((chain) => listUndone(chain, isDone));
  const left = new Set(chains.flat());
  const [jobs, cost] = [plan.flat().length + (isOnDevice ? finished.length : sumPieces(finished)), sumCosts(left)];
  const report = (): void =>
    options.onProgress?.({
      jobs,
      done: jobs - left.size,
      share: left.size > 0 ? 1 - sumCosts(left) / cost : 1,
      runner: runner?.name ?? "",
    });
  try {
    const ledger = stored ?? (await open(true));
    report();
    const ordered = options.redis !== undefined || isOnDevice ? queueOrder(chains) : chains;
    for await (const { input, output } of runner ? runChains(runner, CENSUS_JOB, ordered, options.signal) : []) {
      await ledger.record(input, output);
      left.delete(input as PlannedJob);
      report();
    }
    await ledger.addUp();
    return ledger;
  } finally {
    await runner?.close();
  }
}

/** Computes the depth tables of Mora Jai boxes, and then gives them in id order. Throws `InputError`. */
export async function* census(options: CensusOptions = {}): AsyncGenerator<BoxTable> {
  const scope = readScope(options);
  const method = readChoice("the method", options.method ?? "auto", ["auto", ...METHODS]);
  // A bad option is refused even if no job is left to run.
  readEngine(options.engine);
  threadCount(options.threads);
  const memory = options.redis === undefined ? (options.memory ?? safeMemory()) : Infinity;
  const parts = listParts(scope.palette);
  const jobs = planJobs(scope, parts, method === "auto" ? undefined : method, memory);

  const database = openDatabase(options.db ?? IN_MEMORY);
  try {
    const ledger = await compute((fresh) => Ledger.open(database, scope, fresh), jobs, memory, options);
    const counters = options.stats ? parts.map(ruledOutIn) : undefined;
    for await (const table of ledger.tables()) {
      // A turn of the event loop lets an abort signal be handled, and lets the SQLite driver free its statements.
      await setImmediate();
      options.signal?.throwIfAborted();
      const ruledOut = counters?.reduce((sum, count) => sum + count(Number(table.box)), 0);
      yield ruledOut === undefined ? table : { ...table, ruledOut: ruledOut / scope.palette.length ** 9 };
    }
  } finally {
    await database.destroy();
  }
}
