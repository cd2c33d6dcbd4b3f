import { MAX_TIMER } from "../jobs/machine.ts";
import { ThreadPool } from "../jobs/threads.ts";

/** A thread holds on to the memory of its largest job, so the server's threads end soon after their work. */
const IDLE_MILLISECONDS = 3000;

/** Where cores are few, the threads give way to answering requests. */
const NICENESS = 10;

export function openThreads(count: number): ThreadPool {
  return new ThreadPool(count, { idleMilliseconds: IDLE_MILLISECONDS, niceIncrement: NICENESS });
}

export function abortAfter(seconds: number): AbortSignal {
  return AbortSignal.timeout(Math.min(MAX_TIMER, Math.ceil(1000 * seconds)));
}
