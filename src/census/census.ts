import { setImmediate } from "node:timers/promises";
import { InputError } from "../core/errors.ts";
import { readChoice } from "../core/options.ts";
import { safeMemory, threadCount } from "../jobs/machine.ts";
import { type JobKind, runJobs } from "../jobs/runner.ts";
import { ThreadPool } from "../jobs/threads.ts";
import { closeDatabase, IN_MEMORY, openDatabase } from "../store/database.ts";
import { type CensusJob, METHODS } from "./job.ts";
import { type BoxTable, Ledger } from "./ledger.ts";
import { partsOf } from "./parts.ts";
import { type PlannedJob, planJobs, threadsThatFit } from "./plan.ts";
import { type CensusRequest, scopeOf } from "./request.ts";
import { ruledOutIn } from "./ruled-out.ts";
import type { Findings } from "./tally.ts";

export interface CensusProgress {
  readonly jobs: number;
  /** Jobs that are stored, those of earlier runs included. */
  readonly done: number;
  /** The share of this run's expected work that is done, from 0 to 1. */
  readonly share: number;
  readonly threads: number;
  /** Whether the memory limit is why there are no more threads. */
  readonly heldBack: boolean;
}

export interface CensusOptions extends CensusRequest {
  /** Adds `ruledOut` to each table. */
  readonly stats?: boolean;
  /** Default: the faster one for each part. */
  readonly method?: "auto" | "backward" | "shared";
  readonly engine?: "auto" | "cpu" | "gpu";
  /** Default: one for each core. */
  readonly threads?: number | string;
  /** In bytes. Default: 70% of what is free. */
  readonly memory?: number;
  /** The SQLite file that keeps finished jobs, so that the same request resumes. Default: none. */
  readonly db?: string;
  /** Forgets what `db` holds for this request. */
  readonly fresh?: boolean;
  readonly signal?: AbortSignal;
  /** Called before the first job and after each. */
  readonly onProgress?: (progress: CensusProgress) => void;
}

export const CENSUS_JOB: JobKind<CensusJob, Findings> = { worker: "census-worker.js" };

async function compute(
  ledger: Ledger,
  all: readonly PlannedJob[],
  memory: number,
  options: CensusOptions,
): Promise<void> {
  const finished = await ledger.finishedParts();
  const left = new Map(all.filter(({ part }) => !finished.has(part)).map((job) => [job.part, job]));
  const costLeft = (): number => [...left.values()].reduce((sum, { cost }) => sum + cost, 0);
  const cost = costLeft();
  const wanted = Math.min(threadCount(options.threads), left.size);
  const threads = left.size > 0 ? threadsThatFit([...left.values()], wanted, memory) : 0;
  const report = (): void => {
    const share = left.size > 0 ? 1 - costLeft() / cost : 1;
    options.onProgress?.({
      jobs: all.length,
      done: all.length - left.size,
      share,
      threads,
      heldBack: threads < wanted,
    });
  };
  report();
  if (left.size === 0) return;
  const pool = new ThreadPool(threads);
  try {
    for await (const { input, output } of runJobs(pool, CENSUS_JOB, [...left.values()], options.signal)) {
      await ledger.record(input.part, output);
      left.delete(input.part);
      report();
    }
  } finally {
    await pool.close();
  }
}

/** Computes the depth tables of Mora Jai boxes, and then gives them in id order. Throws `InputError`. */
export async function* census(options: CensusOptions = {}): AsyncGenerator<BoxTable> {
  const scope = scopeOf(options);
  if (readChoice("the engine", options.engine ?? "auto", ["auto", "cpu", "gpu"]) === "gpu") {
    throw new InputError("this version has no GPU engine. Use --engine cpu or auto.");
  }
  const method = readChoice("the method", options.method ?? "auto", ["auto", ...METHODS]);
  const threads = threadCount(options.threads);
  const memory = options.memory ?? safeMemory();
  const parts = partsOf(scope.palette);
  const jobs = planJobs(scope, parts, method === "auto" ? undefined : method, memory);
  // A refusal must come before `fresh` forgets anything.
  if (options.fresh) threadsThatFit(jobs, threads, memory);

  const database = openDatabase(options.db ?? IN_MEMORY);
  try {
    const ledger = await Ledger.open(database, scope, options.fresh ?? false);
    await compute(ledger, jobs, memory, options);
    const counters = options.stats ? parts.map(ruledOutIn) : undefined;
    for await (const table of ledger.tables()) {
      // A turn of the event loop lets a signal in, and lets the SQLite driver free its statements.
      await setImmediate();
      options.signal?.throwIfAborted();
      const ruledOut = counters?.reduce((sum, count) => sum + count(Number(table.box)), 0);
      yield ruledOut === undefined ? table : { ...table, ruledOut: ruledOut / scope.palette.length ** 9 };
    }
  } finally {
    await closeDatabase(database);
  }
}
