import type { Catalog } from "../catalog/catalog.ts";
import { UnknownEntry } from "../catalog/entry.ts";
import { EXAMINE_JOB, type Examination } from "../catalog/examine.ts";
import type { ThreadPool } from "../jobs/threads.ts";
import { findFamily } from "../registry.ts";
import { TooManyRequests } from "./rate-limit.ts";
import { abortAfter, openThreads } from "./threads.ts";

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
  readonly #pool: ThreadPool;
  /** How many submissions are being read and stored. Each already counts against the limit of the queue. */
  #arriving = 0;
  #closed = false;

  constructor(catalog: Catalog, options: ExaminerOptions) {
    [this.#catalog, this.#options] = [catalog, options];
    this.#pool = openThreads(options.threads);
  }

  /** Queues the submissions that an earlier run stored and did not examine. */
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
    await this.#pool.close();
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
    const { seconds } = this.#options;
    const { puzzle, status } = await this.#catalog.get(id);
    if (this.#closed || status !== "submitted") return;
    const examination = await this.#pool
      .run(EXAMINE_JOB, { puzzle, seconds }, abortAfter(seconds + GRACE_SECONDS))
      .catch((): Examination => ({ outcome: "undecided", problems: ["the search ran out of time or memory"] }));
    if (!this.#closed) await this.#catalog.write((transitions) => transitions.settle(id, examination));
  }
}
