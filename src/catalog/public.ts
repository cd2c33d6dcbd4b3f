import { sql } from "kysely";
import { withoutFields } from "../core/contract/claims.ts";
import { families } from "../registry.ts";
import type { Catalog } from "./catalog.ts";
import { isPublic } from "./entry.ts";
import { makeEntry, type Row, type RowQuery, selectPublished } from "./rows.ts";
import type { PublicPuzzle } from "./shapes.ts";

export type { PublicPuzzle };

function makePublic(row: Row): PublicPuzzle {
  const { id, day, family, stars, minutes, keys, keysExact, level, mode, puzzle } = makeEntry(row);
  const shown = withoutFields(puzzle, ["seed", "solution"]);
  return { id, date: day, family, stars, minutes, keys, keysExact, level, mode, puzzle: shown } as PublicPuzzle;
}

/** The catalog as the public sees it on one day. The server's open routes and the static site read nothing else. */
export class PublicView {
  readonly #catalog: Catalog;
  readonly #through: string;
  readonly #rows: RowQuery;

  constructor(catalog: Catalog, through = catalog.today) {
    [this.#catalog, this.#through] = [catalog, through];
    this.#rows = selectPublished(catalog.database).where("day", "<=", through);
  }

  async get(id: string): Promise<PublicPuzzle | undefined> {
    const query = this.#catalog.database.selectFrom("entry").selectAll().where("id", "=", id);
    // Only a public entry is graded again, or the wait would tell that a hidden one exists.
    const execute = async (): Promise<Row[]> => (await query.execute()).filter((row) => isPublic(row, this.#through));
    return (await this.#catalog.readRows({ execute })).map(makePublic).at(0);
  }

  /** In the order of the families. */
  async on(day: string): Promise<PublicPuzzle[]> {
    const rows = await this.#catalog.readRows(this.#rows.where("day", "=", day));
    return families.flatMap(({ name }) => rows.filter(({ family }) => family === name).map(makePublic));
  }

  /** The latest first, from the one that follows `after`. */
  async page(limit: number, family?: string, after?: PublicPuzzle): Promise<PublicPuzzle[]> {
    let query = family ? this.#rows.where("family", "=", family) : this.#rows;
    if (after)
      query = query
        .where("day", "<=", after.date)
        .where((row) => row.or([row("day", "<", after.date), row("family", "<", after.family)]));
    const page = query.orderBy("day", "desc").orderBy("family", "desc").limit(limit);
    return (await this.#catalog.readRows(page)).map(makePublic);
  }

  /** The days that have a puzzle, in order. */
  async days(): Promise<string[]> {
    // The driver hands over one JSON text far faster than thousands of rows.
    const days = this.#rows.clearSelect().select("day").distinct().as("days");
    const query = this.#catalog.database.selectFrom(days).select(sql<string>`json_group_array(day)`.as("all"));
    return JSON.parse((await query.executeTakeFirstOrThrow()).all).sort();
  }
}
