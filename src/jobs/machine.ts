import { availableParallelism, freemem, totalmem } from "node:os";
import { readInteger } from "../core/contract/options.ts";

/** The longest delay of a timer, in milliseconds. Node treats a longer one as 1 ms. */
export const MAX_TIMER = 2 ** 31 - 1;
const MAX_THREADS = 256;
const SAFE_SHARE = 0.7;

/** The threads asked for, or one for each core. */
export function threadCount(asked: unknown): number {
  return asked === undefined ? availableParallelism() : readInteger("the number of threads", asked, 1, MAX_THREADS);
}

/** Bytes that a long run may take without crowding out other programs. */
export function safeMemory(): number {
  // macOS does not count its reclaimable caches as free.
  const free = process.platform === "darwin" ? Math.max(freemem(), totalmem() / 2) : freemem();
  return Math.floor(SAFE_SHARE * Math.min(free, process.constrainedMemory() || Infinity));
}
