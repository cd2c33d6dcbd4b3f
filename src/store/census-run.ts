import { InputError } from "../core/errors.ts";
import type { Database } from "./database.ts";

/** What makes two census requests the same. */
export interface RunKey {
  readonly palette: string;
  readonly boxes: string;
  readonly list_below: number;
  readonly sample_from: number;
}

/** What a job adds to a run: the new running total, and the leaves that it lists for each box. */
export interface Addition {
  readonly tallies: string;
  readonly lists: ReadonlyMap<number, Uint32Array>;
}

const ROWS_A_STATEMENT = 200;

/** Every stored run, the latest first, with how many of its jobs are done. */
export function storedRuns(database: Database): Promise<(RunKey & { tallies: string; jobs: number | null })[]> {
  return database
    .selectFrom("census_run")
    .select(["palette", "boxes", "list_below", "sample_from", "tallies"])
    .select((query) =>
      query
        .selectFrom("census_job")
        .select(query.fn.countAll<number>().as("jobs"))
        .whereRef("run", "=", "id")
        .as("jobs"),
    )
    .orderBy("id", "desc")
    .execute();
}

/** One census in the database: the jobs that are done, the sum of their tallies, and their listed leaves. */
export class CensusRun {
  readonly #database: Database;
  readonly #id: number;

  private constructor(database: Database, id: number) {
    this.#database = database;
    this.#id = id;
  }

  /** The stored run for a request, or a new one. `fresh` forgets the stored one. */
  static async open(database: Database, key: RunKey, fresh: boolean): Promise<CensusRun> {
    const { id } = await database.transaction().execute(async (transaction) => {
      if (fresh)
        await transaction
          .deleteFrom("census_run")
          .where((row) => row.and(key))
          .execute();
      await transaction
        .insertInto("census_run")
        .values(key)
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      return transaction
        .selectFrom("census_run")
        .select("id")
        .where((row) => row.and(key))
        .executeTakeFirstOrThrow();
    });
    return new CensusRun(database, id);
  }

  async finishedParts(): Promise<Set<number>> {
    const jobs = await this.#database.selectFrom("census_job").select("part").where("run", "=", this.#id).execute();
    return new Set(jobs.map(({ part }) => part));
  }

  /** Stores a job whole or not at all, and once however often it is given. `add` gets the total so far. */
  async record(part: number, add: (tallies: string) => Addition): Promise<void> {
    const run = this.#id;
    await this.#database.transaction().execute(async (transaction) => {
      // Writing first takes the lock, so that no other process changes the total after it is read.
      const { numInsertedOrUpdatedRows } = await transaction
        .insertInto("census_job")
        .orIgnore()
        .columns(["run", "part"])
        .expression((query) =>
          query
            .selectFrom("census_run")
            .select(["id", query.lit(part).as("part")])
            .where("id", "=", run),
        )
        .executeTakeFirstOrThrow();
      const before = await this.tallies(transaction);
      if (!numInsertedOrUpdatedRows) return;
      const { tallies, lists } = add(before);
      await transaction.updateTable("census_run").set({ tallies }).where("id", "=", run).execute();
      const rows = [...lists].map(([box, words]) => ({ run, box, part, leaves: Buffer.copyBytesFrom(words) }));
      for (let first = 0; first < rows.length; first += ROWS_A_STATEMENT) {
        await transaction
          .insertInto("census_list")
          .values(rows.slice(first, first + ROWS_A_STATEMENT))
          .execute();
      }
    });
  }

  async tallies(database = this.#database): Promise<string> {
    const row = await database.selectFrom("census_run").select("tallies").where("id", "=", this.#id).executeTakeFirst();
    if (!row)
      throw new InputError("another process restarted this census with ‹fresh›. Run the command again to join it.");
    return row.tallies;
  }

  async listsOf(box: number): Promise<Uint32Array[]> {
    const query = this.#database.selectFrom("census_list").select("leaves");
    const rows = await query.where("run", "=", this.#id).where("box", "=", box).execute();
    // The bytes are copied, since a Uint32Array needs an alignment that the driver's may lack.
    return rows.map(({ leaves }) => new Uint32Array(new Uint8Array(leaves).buffer));
  }
}
