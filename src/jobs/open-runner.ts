import { threadCount } from "./machine.ts";
import type { JobRunner } from "./runner.ts";
import { ThreadPool } from "./threads.ts";

export type RunnerOptions = {
  /** Default: one for each core. */
  readonly threads?: number | string;
  /** The URL of a Redis server whose workers do the jobs, in place of threads here. */
  readonly redis?: string;
  readonly signal?: AbortSignal;
  /** Told of workers, outages, a lost GPU and slow stages. */
  readonly onNote?: (text: string) => void;
};

export async function openRunner({ threads, redis, onNote = () => {} }: RunnerOptions): Promise<JobRunner> {
  if (redis === undefined) return new ThreadPool(threadCount(threads));
  return (await import("./queue.ts")).QueueRunner.open(redis, onNote);
}
