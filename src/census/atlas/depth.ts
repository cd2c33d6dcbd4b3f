import { readInteger } from "../../core/contract/options.ts";
import { blameOption } from "../../core/errors.ts";
import { threadCount } from "../../jobs/machine.ts";
import { type JobKind, runJobs } from "../../jobs/runner.ts";
import { ThreadPool } from "../../jobs/threads.ts";
import type { BoxTable } from "../table.ts";
import { DepthGatherer, type DepthStates, type PlannedDepthJob, planDepthJobs } from "./depth-plan.ts";
import { checkSearchSize } from "./lists.ts";
import { type AtlasOptions, openAtlas, type SearchOptions } from "./open.ts";

export interface DepthOptions extends Omit<AtlasOptions, "list" | "listBelow"> {
  readonly depth: number | string;
}

const DEPTH_JOB: JobKind<PlannedDepthJob, Uint32Array[]> = { name: "depth" };
const MAX_DEPTH = 1000;

async function searchDepth(
  table: BoxTable,
  palette: readonly number[],
  depth: number,
  { threads, signal, onProgress }: SearchOptions,
): Promise<DepthStates> {
  const gatherer = new DepthGatherer(table, depth);
  if (gatherer.isComplete) return gatherer.finish();
  const jobs = planDepthJobs(table, palette, [depth, depth]);
  const whole = jobs.reduce((sum, { size }) => sum + size, 0);
  const pool = new ThreadPool(Math.min(threadCount(threads), jobs.length));
  const report = (done: number, share: number): void =>
    onProgress?.({ jobs: jobs.length, done, share, runner: pool.name });
  try {
    let [done, searched] = [0, 0];
    report(0, 0);
    for await (const { input, output } of runJobs(pool, DEPTH_JOB, jobs, signal)) {
      gatherer.add(output[0]);
      if (gatherer.isComplete) break;
      searched += input.size;
      report(++done, searched / whole);
    }
    report(jobs.length, 1);
  } finally {
    await pool.close();
  }
  return gatherer.finish();
}

/**
 * For each box that `atlas` would give, all its states of one depth, leaves or not. It searches backward from the
 * solved states as far as that depth. Throws `InputError`.
 */
export async function* statesAtDepth({ depth: typed, ...options }: DepthOptions): AsyncGenerator<DepthStates> {
  const depth = blameOption("depth", (what) => readInteger(what, typed, 0, MAX_DEPTH));
  threadCount(options.threads);
  const { palette, tables } = await openAtlas(options, true);
  checkSearchSize(tables.filter(({ maxDepth }) => maxDepth >= depth).length, palette);
  for (const table of tables) yield await searchDepth(table, palette, depth, options);
}
