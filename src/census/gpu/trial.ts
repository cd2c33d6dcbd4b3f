import { setTimeout as sleep } from "node:timers/promises";
import { Random } from "../../core/search/random.ts";
import type { JobRunner } from "../../jobs/runner.ts";
import { CENSUS_JOB, type CensusJob } from "../job.ts";
import { readScope } from "../request.ts";
import type { Device } from "./process.ts";

/** A part of some 200,000 states takes a thread about half a second, which is enough to hide a device's latency. */
const PALETTE = "235678";
/** Two parts alike. The first warms up the compilers, and the second is timed. */
const [WARM_UP_PART, TIMED_PART] = [35, 59];
const MAX_TRIAL_MILLISECONDS = 15_000;

async function timeJob(run: (job: CensusJob) => Promise<unknown>, job: CensusJob): Promise<number> {
  await run({ ...job, part: WARM_UP_PART });
  const started = performance.now();
  await run(job);
  return performance.now() - started;
}

/**
 * How many times as fast the device is as all the threads together, by the time of one small job of so many boxes.
 * It is 0 if the device fails or takes too long.
 */
export async function measureSpeedUp(device: Device, threads: JobRunner, boxCount: number): Promise<number> {
  const scope = readScope({ colors: [PALETTE] });
  const boxes = new Random("trial").shuffle([...scope.boxes]).slice(0, boxCount);
  const job: CensusJob = { ...scope, boxes, method: "shared", part: TIMED_PART };
  const [onThread, onDevice] = await Promise.all([
    timeJob((trial) => threads.run(CENSUS_JOB, trial), job),
    Promise.race([
      timeJob((trial) => device.run(trial), job).catch(() => Infinity),
      sleep(MAX_TRIAL_MILLISECONDS, Infinity, { ref: false }),
    ]),
  ]);
  return onThread / threads.slots / onDevice;
}
