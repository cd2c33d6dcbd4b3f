import type { SelectQueryBuilder } from "kysely";
import { counted } from "../core/words.ts";
import { threadCount } from "../jobs/machine.ts";
import type { JobKind } from "../jobs/runner.ts";
import { ThreadPool } from "../jobs/threads.ts";
import type { Database } from "../store/database.ts";
import type { Schema } from "../store/migrations.ts";
import type { Passed } from "./examine.ts";
import type { RegradeJob } from "./regrade-job.ts";
import { isOutdated, isSealed, makeColumns, type Row, type RowSource, readExamination, STARS_COLUMN } from "./rows.ts";

export interface RegraderOptions {
  readonly threads?: number | string;
  /** The most seconds for one entry. */
  readonly seconds: number;
  readonly onNote?: (text: string) => void;
  /** Runs work in a write transaction. */
  readonly write: (work: (transaction: Database) => Promise<void>) => Promise<void>;
}

export interface Upgrade {
  /** How many entries gained stars. */
  readonly upgraded: number;
  /** The entries that keep their old figures, and why. */
  readonly skipped: readonly { readonly id: string; readonly why: string }[];
}

const REGRADE_JOB: JobKind<RegradeJob, Passed | string> = { name: "regrade" };
/** A batch is one transaction, so this bounds both the writes to the disk and the work that an interruption wastes. */
const ROWS_A_THREAD = 16;
const PAGE = 1000;
const FIRST_NOTE_MILLISECONDS = 1000;
const NOTE_MILLISECONDS = 5000;

/** Grades again the entries that were stored before there were stars. No lock is held while it grades. */
export class Regrader {
  readonly #database: Database;
  readonly #options: RegraderOptions;
  /** Calls run one at a time, so that two readers of one entry grade it once. */
  #turn: Promise<unknown> = Promise.resolve();
  #pool: ThreadPool | undefined;
  #nextNote: number | undefined;
  #closed = false;

  constructor(database: Database, options: RegraderOptions) {
    [this.#database, this.#options] = [database, options];
  }

  /** The rows of a query, after those of them that are outdated have been graded again. */
  async read(query: RowSource): Promise<Row[]> {
    for (;;) {
      const rows = await query.execute();
      if (this.#closed || !rows.some(isOutdated)) return rows;
      // New figures may take a row out of the query and let another in, so it is asked again.
      const turn = this.#turn.then(async () => this.regrade((await query.execute()).filter(isOutdated)));
      this.#turn = turn.catch(() => {});
      await turn;
    }
  }

  /** Grades every entry that has no stars, those that were skipped before included. */
  async regradeAll(): Promise<Upgrade> {
    const total = { upgraded: 0, skipped: [] as Upgrade["skipped"][number][] };
    for (let after = 0; !this.#closed; ) {
      const rows = await this.#database
        .selectFrom("entry")
        .selectAll()
        .where("number", "in", this.#selectUnrated().where("number", ">", after).orderBy("number").limit(PAGE))
        .orderBy("number")
        .execute();
      if (rows.length === 0) break;
      const { upgraded, skipped } = await this.regrade(rows);
      total.upgraded += upgraded;
      total.skipped.push(...skipped);
      after = rows[rows.length - 1].number;
    }
    return total;
  }

  async regrade(rows: readonly Row[]): Promise<Upgrade> {
    const total = { upgraded: 0, skipped: [] as Upgrade["skipped"][number][] };
    const size = ROWS_A_THREAD * threadCount(this.#options.threads);
    this.#nextNote ??= performance.now() + FIRST_NOTE_MILLISECONDS;
    const timer = setInterval(() => this.#noteProgress().catch(() => {}), FIRST_NOTE_MILLISECONDS);
    try {
      for (let first = 0; first < rows.length && !this.#closed; first += size) {
        const batch = rows.slice(first, first + size);
        const outcomes = await Promise.all(batch.map((row) => this.#grade(row)));
        await this.#store(batch, outcomes);
        if (this.#closed) break;
        for (const [k, why] of outcomes.entries()) {
          if (typeof why === "string") total.skipped.push({ id: batch[k].id, why });
          else total.upgraded++;
        }
        await this.#noteProgress();
      }
    } finally {
      clearInterval(timer);
    }
    return total;
  }

  /** Abandons the batch that is being graded. Its entries stay outdated. */
  async close(): Promise<void> {
    this.#closed = true;
    await this.#pool?.close();
  }

  #selectUnrated(): SelectQueryBuilder<Schema, "entry", { number: number }> {
    return this.#database
      .selectFrom("entry")
      .select("number")
      .where("stars", "in", [STARS_COLUMN.outdated, STARS_COLUMN.skipped])
      .where("level", "is not", null);
  }

  async #grade(row: Row): Promise<Passed | string> {
    try {
      // Storing new figures hashes the puzzle again, which would hide that it had been altered.
      if (!isSealed(row)) return "it has changed since it was verified";
      this.#pool ??= new ThreadPool(threadCount(this.#options.threads));
      return await this.#pool.run(REGRADE_JOB, {
        passed: readExamination(row) as Passed,
        seconds: this.#options.seconds,
      });
    } catch (error) {
      return `grading it failed: ${(error as Error).message}`;
    }
  }

  /** Another process may have got there first, so a row is written only if it is still as it was read. */
  async #store(rows: readonly Row[], outcomes: readonly (Passed | string)[]): Promise<void> {
    if (this.#closed) return;
    await this.#options.write(async (transaction) => {
      for (const [k, { number, seal, examination }] of rows.entries()) {
        const outcome = outcomes[k];
        const update = transaction.updateTable("entry").where("number", "=", number);
        if (typeof outcome !== "string")
          await update
            .set(makeColumns(outcome))
            .where("seal", "=", seal)
            .where("examination", "=", examination)
            .execute();
        // Whatever happened, the row must not stay outdated, or `read` would never end.
        await update.set({ stars: STARS_COLUMN.skipped }).where("stars", "=", STARS_COLUMN.outdated).execute();
      }
    });
  }

  async #noteProgress(): Promise<void> {
    const { onNote } = this.#options;
    if (!onNote || this.#closed || performance.now() < (this.#nextNote ?? 0)) return;
    this.#nextNote = performance.now() + NOTE_MILLISECONDS;
    const { left } = await this.#selectUnrated()
      .clearSelect()
      .select(({ fn }) => fn.countAll<number>().as("left"))
      .executeTakeFirstOrThrow();
    if (left > 0)
      onNote(
        `Giving stars to entries from an earlier version: ${counted(left, "has", "have")} none yet. Stopping loses nothing.`,
      );
  }
}
