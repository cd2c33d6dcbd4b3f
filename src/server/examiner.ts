import type { Catalog } from "../catalog/catalog.ts";
import { EXAMINE_JOB, type Examination } from "../catalog/examine.ts";
import { UnknownEntry } from "../catalog/transitions.ts";
import { ThreadPool } from "../jobs/threads.ts";
import { findFamily } from "../registry.ts";
import { TooManyRequests } from "./rate-limit.ts";

const MAX_WAITING = 64;
/** A thread that has not answered this long after its budget ran out is ended. */
const GRACE_SECONDS = 5;

export interface ExaminerOptions {
  readonly threads: number;
  readonly seconds: number;
  readonly onFault: (error: unknown) => void;
}

/** Examines stored submissions on threads. Only their ids wait in memory, so a restart loses nothing. */
export class Examiner {
  readonly #catalog: Catalog;
  readonly #options: ExaminerOptions;
  readonly #waiting: string[] = [];
  readonly #running = new Set<Promise<void>>();
  #pool: ThreadPool | undefined;
  /** Submissions that are being stored, and have a place kept. */
  #arriving = 0;
  #closed = false;

  constructor(catalog: Catalog, options: ExaminerOptions) {
    [this.#catalog, this.#options] = [catalog, options];
  }

  /** Takes up what an earlier server stored and did not get to. */
  async resume(): Promise<void> {
    const left = await this.#catalog.list({ status: "submitted", private: "too", limit: 1000 });
    this.#waiting.push(...left.flatMap(({ id, family, problems }) => (problems || !findFamily(family) ? [] : id)));
    this.#start();
  }

  /** Stores a submission and queues it, unless the queue is full. */
  async admit<Stored extends { id: string }>(store: () => Promise<Stored>): Promise<Stored> {
    if (this.#waiting.length + this.#arriving >= MAX_WAITING)
      throw new TooManyRequests("too many puzzles wait to be verified", 60);
    this.#arriving++;
    const stored = await store().finally(() => this.#arriving--);
    this.#waiting.push(stored.id);
    this.#start();
    return stored;
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.#pool?.close();
    await Promise.all(this.#running);
  }

  #start(): void {
    while (!this.#closed && this.#running.size < this.#options.threads && this.#waiting.length > 0) {
      const work = this.#examine(this.#waiting.splice(0, 1)[0])
        // It may have been withdrawn meanwhile.
        .catch((error) => void (error instanceof UnknownEntry || this.#options.onFault(error)))
        .finally(() => {
          this.#running.delete(work);
          this.#start();
        });
      this.#running.add(work);
    }
  }

  async #examine(id: string): Promise<void> {
    const { seconds, threads } = this.#options;
    const { puzzle } = await this.#catalog.get(id);
    if (this.#closed) return;
    this.#pool ??= new ThreadPool(threads);
    const examination = await this.#pool
      .run(EXAMINE_JOB, { puzzle, seconds }, AbortSignal.timeout(Math.ceil((seconds + GRACE_SECONDS) * 1000)))
      .catch((): Examination => ({ outcome: "undecided", problems: ["the search ran out of time or memory"] }));
    if (!this.#closed) await this.#catalog.atDesk((desk) => desk.settle(id, examination));
  }
}
