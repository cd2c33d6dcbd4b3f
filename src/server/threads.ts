import { ThreadPool } from "../jobs/threads.ts";

/** A thread holds on to the memory of its largest job, so the server's threads end soon after their work. */
const IDLE_MILLISECONDS = 3000;
/** A longer timer would overflow, and fire after 1 ms. */
const MAX_TIMER_MILLISECONDS = 2 ** 31 - 1;

export function openThreads(count: number, niceIncrement?: number): ThreadPool {
  return new ThreadPool(count, { idleMilliseconds: IDLE_MILLISECONDS, niceIncrement });
}

export function abortAfter(seconds: number): AbortSignal {
  return AbortSignal.timeout(Math.min(MAX_TIMER_MILLISECONDS, Math.ceil(1000 * seconds)));
}
