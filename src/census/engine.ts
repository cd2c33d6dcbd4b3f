import { readChoice } from "../core/contract/options.ts";
import { counted } from "../core/words.ts";
import { threadCount } from "../jobs/machine.ts";
import { openRunner, type RunnerOptions } from "../jobs/open-runner.ts";
import type { JobRunner } from "../jobs/runner.ts";
import { ThreadPool } from "../jobs/threads.ts";
import { ADD_PACKAGE, type Limits } from "./gpu/device.ts";
import { GpuEngine } from "./gpu/engine.ts";
import { type Device, DeviceProcess } from "./gpu/process.ts";
import { measureSpeedUp } from "./gpu/trial.ts";
import { type PlannedJob, sumPieces, threadsThatFit } from "./plan/plan.ts";

const ENGINES = ["auto", "cpu", "gpu"] as const;
export type Engine = (typeof ENGINES)[number];

/** Where the jobs of a census run. The workers of a queue each have their own engine, threads and memory. */
export interface EngineOptions extends RunnerOptions {
  readonly engine?: Engine;
  /** In bytes. Default: 70% of what is free. */
  readonly memory?: number;
}

/** What the choice between the device and the threads depends on. */
export interface Workload {
  readonly boxCount: number;
  /** How long the threads would take over the jobs that a device can take from them. */
  readonly seconds: number;
  /** Whether `gpu` leaves the jobs to the threads unless a timing shows the device to be faster. */
  readonly isFewBoxes: boolean;
}

/** Up to this many boxes fill only one word of a row, so most of a device's work is building graphs. */
const MAX_FEW_BOXES = 32;
/** A shorter census is not worth the second or two of a timing. */
const MIN_TIMED_SECONDS = 20;
const QUEUE_WORKLOAD: Workload = { boxCount: Infinity, seconds: Infinity, isFewBoxes: false };

export function readEngine(typed: string = "auto"): Engine {
  return readChoice("the engine", typed, ENGINES);
}

/** A software adapter is not timed, since it runs on the same cores as the threads, and far less well. */
async function isFaster(
  device: Device,
  pool: JobRunner,
  load: Workload,
  onNote: (text: string) => void,
): Promise<boolean> {
  if (device.isSoftware || load.seconds < MIN_TIMED_SECONDS) return false;
  const speedUp = await measureSpeedUp(device, pool, load.boxCount);
  const outcome = speedUp > 0 ? `was ${Number(speedUp.toPrecision(2))} times as fast as ${pool.name}` : "failed";
  onNote(`In a short timing, ${device.name} ${outcome}.`);
  return speedUp > 1;
}

/** This machine's runner. With `gpu`, it throws an `InputError` if there is no device. */
export async function openEngine(
  engine: Engine,
  threads: number,
  onNote: (text: string) => void,
  load: Workload = QUEUE_WORKLOAD,
  open: (limits?: Partial<Limits>) => Promise<Device> = DeviceProcess.open,
): Promise<JobRunner> {
  const pool = new ThreadPool(threads);
  if (engine === "cpu" || (engine === "auto" && load.seconds < MIN_TIMED_SECONDS)) return pool;
  let device: Device | undefined;
  try {
    device = await open();
    const isForced = engine === "gpu" && !load.isFewBoxes && load.seconds > 0;
    if (isForced || (await isFaster(device, pool, load, onNote))) {
      return new GpuEngine(device, pool, { reopen: open, mayUseCpu: engine === "auto", onNote });
    }
    if (engine === "gpu") onNote(`These jobs suit the CPU. To run them on ${device.name}, give ‹method› shared.`);
  } catch (error) {
    if (engine === "gpu") {
      device?.close();
      await pool.close();
      throw error;
    }
    const { message } = error as Error;
    if (message.includes(ADD_PACKAGE))
      onNote(`A graphics card could make this census faster. If this machine has one, run ${ADD_PACKAGE}.`);
    else if (message.startsWith("the package webgpu")) onNote(`Using the CPU, because ${message}`);
  }
  device?.close();
  return pool;
}

/** Opens the queue, or as much of this machine as suits the jobs and fits in `memory` bytes. */
export async function openRunnerFor(
  jobs: readonly PlannedJob[],
  memory: number,
  options: EngineOptions & { readonly method?: string },
): Promise<JobRunner> {
  const { redis, onNote = () => {} } = options;
  if (redis !== undefined) return openRunner(options);
  const wanted = Math.min(threadCount(options.threads), sumPieces(jobs));
  const threads = threadsThatFit(jobs, wanted, memory);
  if (threads < wanted) onNote(`Using ${counted(threads, "thread")}, to keep within the memory limit.`);
  const boxCount = Math.max(...jobs.map(({ boxes }) => boxes.length));
  const isEveryBox = boxCount === jobs[0].palette.length ** 4;
  return openEngine(readEngine(options.engine), threads, onNote, {
    boxCount,
    seconds: jobs.reduce((sum, { method, cost }) => sum + (method === "shared" ? cost : 0), 0) / 1e9 / threads,
    isFewBoxes: boxCount <= MAX_FEW_BOXES && !isEveryBox && options.method !== "shared",
  });
}
