import { execFile } from "node:child_process";
import { readChoice } from "../core/contract/options.ts";
import { counted } from "../core/words.ts";
import { builtFile } from "../jobs/built-file.ts";
import { threadCount } from "../jobs/machine.ts";
import type { JobRunner } from "../jobs/runner.ts";
import { ThreadPool } from "../jobs/threads.ts";
import { openGpu } from "./gpu/device.ts";
import { GpuEngine } from "./gpu/engine.ts";
import { type PlannedJob, threadsThatFit } from "./plan/plan.ts";

const ENGINES = ["auto", "cpu", "gpu"] as const;
export type Engine = (typeof ENGINES)[number];

/** The options of a census that say where its jobs run. */
export interface RunnerOptions {
  readonly engine?: Engine;
  readonly method?: string;
  readonly redis?: string;
  readonly threads?: number | string;
  readonly onNote?: (text: string) => void;
}

const PROBE_MILLISECONDS = 20_000;
/** A census that the CPU finishes in less time is not worth the search for a GPU. In nanoseconds, as jobs' costs are. */
const MIN_GPU_COST = 120e9;

export function readEngine(typed: string = "auto"): Engine {
  return readChoice("the engine", typed, ENGINES);
}

function hasRealGpu(): Promise<boolean> {
  return new Promise((resolve) =>
    execFile(process.execPath, [builtFile("gpu-probe.js")], { timeout: PROBE_MILLISECONDS }, (error) =>
      resolve(!error),
    ),
  );
}

/** This machine's runner. `auto` takes a GPU if there is a real one, and never a software adapter. */
export async function openEngine(engine: Engine, threads: number, onNote: (text: string) => void): Promise<JobRunner> {
  if (engine === "cpu" || (engine === "auto" && !(await hasRealGpu()))) return new ThreadPool(threads);
  const gpu = await openGpu();
  return new GpuEngine(gpu, new ThreadPool(threads), { open: openGpu, mayUseCpu: engine === "auto", onNote });
}

/** Throws an `InputError` for a bad option, even if no job is left to run. */
export function checkRunnerOptions({ engine, threads }: RunnerOptions): void {
  readEngine(engine);
  threadCount(threads);
}

/** Opens the queue, or as much of this machine as suits the jobs and fits in `memory` bytes. */
export async function openRunner(
  jobs: readonly PlannedJob[],
  memory: number,
  options: RunnerOptions,
): Promise<JobRunner> {
  const { redis, onNote = () => {} } = options;
  if (redis !== undefined) return (await import("../jobs/queue.ts")).QueueRunner.open(redis, onNote);
  const wanted = Math.min(threadCount(options.threads), jobs.length);
  const threads = threadsThatFit(jobs, wanted, memory);
  if (threads < wanted) onNote(`Using ${counted(threads, "thread")}, to keep within the memory limit.`);
  const engine = readEngine(options.engine);
  const isSmall = jobs.reduce((sum, { cost }) => sum + cost, 0) < MIN_GPU_COST;
  return openEngine(engine === "auto" && isSmall ? "cpu" : engine, threads, onNote);
}

/** Whether a GPU of this machine takes jobs. It does best with whole parts. */
export function isDevice(runner: JobRunner): boolean {
  return runner instanceof GpuEngine;
}
