import { setTimeout as sleep } from "node:timers/promises";
import { Random } from "../../core/search/random.ts";
import type { JobRunner } from "../../jobs/runner.ts";
import { CENSUS_JOB, type CensusJob } from "../job.ts";
import { readScope } from "../request.ts";
import type { Device } from "./process.ts";

/** A part of some 200,000 states takes a thread about a third of a second. */
const PALETTE = "235678";
/** Two parts alike. They take turns, so that every job builds its graph. */
const PARTS = [35, 59];
const MAX_TRIAL_MILLISECONDS = 15_000;

/** Times some jobs that are given all at once, after one that warms up the compilers. */
async function timeJobs(run: (part: number) => Promise<unknown>, count: number): Promise<number> {
  await run(PARTS[1]);
  const started = performance.now();
  await Promise.all(Array.from({ length: count }, (_, k) => run(PARTS[k % 2])));
  return performance.now() - started;
}

/**
 * How many times as fast the device is as all the threads together, or 0 if it fails or takes too long. One thread does
 * a small job of so many boxes, and the device does one for each thread, so that its latency is hidden as in a census.
 */
export async function measureSpeedUp(device: Device, threads: JobRunner, boxCount: number): Promise<number> {
  const scope = readScope({ colors: [PALETTE] });
  const boxes = new Random("trial").shuffle([...scope.boxes]).slice(0, boxCount);
  const jobOf = (part: number): CensusJob => ({ ...scope, boxes, method: "shared", part });
  const [onThread, onDevice] = await Promise.all([
    timeJobs((part) => threads.run(CENSUS_JOB, jobOf(part)), 1),
    Promise.race([
      timeJobs((part) => device.run(jobOf(part)), threads.slots).catch(() => Infinity),
      sleep(MAX_TRIAL_MILLISECONDS, Infinity, { ref: false }),
    ]),
  ]);
  return onThread / onDevice;
}
