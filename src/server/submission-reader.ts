import type { SubmissionReading } from "../catalog/submission-job.ts";
import type { Puzzle } from "../core/contract/puzzle.ts";
import { InputError, LimitError } from "../core/errors.ts";
import type { JobKind } from "../jobs/runner.ts";
import { TooManyRequests } from "./rate-limit.ts";
import { abortAfter, openThreads } from "./threads.ts";

const READ_JOB: JobKind<ArrayBuffer, SubmissionReading> = { name: "submission" };
const MAX_SECONDS = 20;
const MAX_SMALL_LENGTH = 16_384;
const MAX_LARGE_AT_ONCE = 2;

/** Reads the bodies of submissions on threads. Large ones have threads of their own, so that they hold up no small one. */
export class SubmissionReader {
  readonly #small = openThreads(1);
  readonly #large = openThreads(MAX_LARGE_AT_ONCE);
  #largeCount = 0;

  async read(bytes: ArrayBuffer): Promise<Puzzle> {
    const isLarge = bytes.byteLength > MAX_SMALL_LENGTH;
    if (isLarge && this.#largeCount >= MAX_LARGE_AT_ONCE)
      throw new TooManyRequests("other large submissions are being read", MAX_SECONDS);
    const signal = abortAfter(MAX_SECONDS);
    if (isLarge) this.#largeCount++;
    try {
      const reading = await (isLarge ? this.#large : this.#small).run(READ_JOB, bytes, signal);
      if ("puzzle" in reading) return reading.puzzle;
      throw new (reading.isLimit ? LimitError : InputError)(reading.error);
    } catch (error) {
      if (!signal.aborted) throw error;
      throw new LimitError(`reading the puzzle is past the limit of ${MAX_SECONDS} s. Send it as puzzle JSON.`);
    } finally {
      if (isLarge) this.#largeCount--;
    }
  }

  async close(): Promise<void> {
    await Promise.all([this.#small.close(), this.#large.close()]);
  }
}
