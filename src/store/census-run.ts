import { sql } from "kysely";
import { InputError } from "../core/errors.ts";
import { type Database, inWriteTransaction } from "./database.ts";
import { hasRows, insertRows } from "./queries.ts";

/** What makes two census requests the same. */
export interface RunKey {
  readonly palette: string;
  readonly boxes: string;
  readonly list_below: number;
  readonly sample_from: number;
}

export type DoneBoxes = readonly number[] | "all";

/** What a job adds to a run. */
export interface Addition {
  /** Its tallies, packed. */
  readonly tallies: Uint8Array;
  /** The leaves that it lists for each box. */
  readonly lists: ReadonlyMap<number, Uint32Array>;
  /** The boxes that its part is now done for. */
  readonly done: DoneBoxes;
}

/** Gives a run's total with some jobs' packed tallies added to it. */
export type AddUp<Sum> = (total: string, jobs: readonly Uint8Array[]) => Sum;

const RESTARTED = "another process restarted this census with ‹fresh›. Run the command again to join it.";

/** Every stored run, the latest first, with how many of its parts are done. */
export function storedRuns(database: Database): Promise<(RunKey & { parts: number | null })[]> {
  return database
    .selectFrom("census_run")
    .select(["palette", "boxes", "list_below", "sample_from"])
    .select((query) =>
      query
        .selectFrom("census_job")
        .select(query.fn.countAll<number>().as("parts"))
        .whereRef("run", "=", "id")
        .as("parts"),
    )
    .orderBy("id", "desc")
    .execute();
}

/**
 * One census in the database: the jobs that are done, their tallies, and their listed leaves. The tallies are a total,
 * which is large, and a log of the jobs that are not yet in it. So storing a job costs only that job's size.
 */
export class CensusRun {
  readonly #database: Database;
  readonly #id: number;

  private constructor(database: Database, id: number) {
    this.#database = database;
    this.#id = id;
  }

  /** The stored run for a request, or a new one. `fresh` forgets the stored one. */
  static async open(database: Database, key: RunKey, fresh: boolean): Promise<CensusRun> {
    const id = await inWriteTransaction(database, async (transaction) => {
      const query = transaction.selectFrom("census_run").select("id");
      const stored = await query.where((row) => row.and(key)).executeTakeFirst();
      if (stored && !fresh) return stored.id;
      if (stored) await transaction.deleteFrom("census_run").where("id", "=", stored.id).execute();
      return insertRows(transaction, "census_run", [key]);
    });
    return new CensusRun(database, id);
  }

  /** For each part that has any jobs done, the boxes that they covered. */
  doneBoxes(): Promise<Map<number, DoneBoxes>> {
    return this.#database.transaction().execute(async (transaction) => {
      const begun = await transaction.selectFrom("census_begun").selectAll().where("run", "=", this.#id).execute();
      const whole = await transaction.selectFrom("census_job").select("part").where("run", "=", this.#id).execute();
      return new Map([
        ...begun.map(({ part, boxes }): [number, DoneBoxes] => [part, JSON.parse(boxes)]),
        ...whole.map(({ part }): [number, DoneBoxes] => [part, "all"]),
      ]);
    });
  }

  /** Stores a job whole or not at all. `add` gets the boxes that the part is done for, and is not called if those are all. */
  async record(part: number, add: (done: readonly number[]) => Addition): Promise<void> {
    const run = this.#id;
    await inWriteTransaction(this.#database, async (transaction) => {
      if (!(await hasRows(transaction.selectFrom("census_run").where("id", "=", run)))) throw new InputError(RESTARTED);
      if (await hasRows(transaction.selectFrom("census_job").where((row) => row.and({ run, part })))) return;
      const begun = await transaction
        .deleteFrom("census_begun")
        .where((row) => row.and({ run, part }))
        .returning("boxes")
        .executeTakeFirst();
      const { tallies, lists, done } = add(JSON.parse(begun?.boxes ?? "[]"));
      if (done === "all") await insertRows(transaction, "census_job", [{ run, part }]);
      else await insertRows(transaction, "census_begun", [{ run, part, boxes: JSON.stringify(done) }]);
      await insertRows(transaction, "census_log", [{ run, tallies }]);
      const rows = [...lists].map(([box, words]) => ({ run, box, part, leaves: Buffer.copyBytesFrom(words) }));
      await insertRows(transaction, "census_list", rows);
    });
  }

  /** The tallies of every stored job. */
  tallies<Sum>(addUp: AddUp<Sum>): Promise<Sum> {
    return this.#database.transaction().execute((transaction) => this.#read(transaction, addUp));
  }

  /** Moves the log into the total. */
  emptyLog(addUp: AddUp<string>): Promise<void> {
    return inWriteTransaction(this.#database, async (transaction) => {
      if (!(await hasRows(transaction.selectFrom("census_log").where("run", "=", this.#id)))) return;
      const tallies = await this.#read(transaction, addUp);
      await transaction.updateTable("census_run").set({ tallies }).where("id", "=", this.#id).execute();
      // The log holds nothing private, and overwriting it would double what is written.
      await sql`PRAGMA secure_delete = FAST`.execute(transaction);
      const deleting = transaction.deleteFrom("census_log").where("run", "=", this.#id).execute();
      await deleting.finally(() => sql`PRAGMA secure_delete = ON`.execute(transaction));
    });
  }

  async #read<Sum>(transaction: Database, addUp: AddUp<Sum>): Promise<Sum> {
    const row = await transaction
      .selectFrom("census_run")
      .select("tallies")
      .where("id", "=", this.#id)
      .executeTakeFirst();
    if (!row) throw new InputError(RESTARTED);
    const log = await transaction.selectFrom("census_log").select("tallies").where("run", "=", this.#id).execute();
    return addUp(
      row.tallies,
      log.map(({ tallies }) => tallies),
    );
  }

  async listsOf(box: number): Promise<Uint32Array[]> {
    const query = this.#database.selectFrom("census_list").select("leaves");
    const rows = await query.where("run", "=", this.#id).where("box", "=", box).execute();
    // The bytes are copied, since a Uint32Array needs an alignment that the driver's may lack.
    return rows.map(({ leaves }) => new Uint32Array(new Uint8Array(leaves).buffer));
  }
}
