import { sql } from "kysely";
import { withoutFields } from "../core/contract/claims.ts";
import type { Level } from "../core/contract/grade.ts";
import type { Puzzle } from "../core/contract/puzzle.ts";
import { families } from "../registry.ts";
import type { Catalog } from "./catalog.ts";
import { isPublic } from "./entry.ts";
import { makeEntry, publishedRows, type Row, type RowQuery } from "./rows.ts";

/** What anyone may know of a published puzzle. */
export interface PublicPuzzle {
  readonly id: string;
  readonly date: string;
  readonly family: string;
  readonly level: Level;
  readonly mode: string;
  readonly minutes: number;
  /** Null if it is not fair. Missing if an upgrade had to skip it, and from a site that an earlier version wrote. */
  readonly stars?: number | null;
  readonly keys?: number;
  readonly keysExact?: boolean;
  /** Without its seed, from which later puzzles might follow, and without its solution. */
  readonly puzzle: Puzzle;
}

function publicPuzzle(row: Row): PublicPuzzle {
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
    this.#rows = publishedRows(catalog.database).where("day", "<=", through);
  }

  async get(id: string): Promise<PublicPuzzle | undefined> {
    const query = this.#catalog.database.selectFrom("entry").selectAll().where("id", "=", id);
    // Only a public entry is graded again, or the wait would tell that a hidden one exists.
    const execute = async (): Promise<Row[]> => (await query.execute()).filter((row) => isPublic(row, this.#through));
    return (await this.#catalog.regrader.read({ execute })).map(publicPuzzle).at(0);
  }

  /** In the order of the families. */
  async on(day: string): Promise<PublicPuzzle[]> {
    const rows = await this.#catalog.regrader.read(this.#rows.where("day", "=", day));
    return families.flatMap(({ name }) => rows.filter(({ family }) => family === name).map(publicPuzzle));
  }

  /** The latest first, from the one that follows `after`. */
  async page(limit: number, family?: string, after?: PublicPuzzle): Promise<PublicPuzzle[]> {
    let query = family ? this.#rows.where("family", "=", family) : this.#rows;
    if (after)
      query = query
        .where("day", "<=", after.date)
        .where((row) => row.or([row("day", "<", after.date), row("family", "<", after.family)]));
    const page = query.orderBy("day", "desc").orderBy("family", "desc").limit(limit);
    return (await this.#catalog.regrader.read(page)).map(publicPuzzle);
  }

  /** The days that have a puzzle, in order. */
  async days(): Promise<string[]> {
    // One text crosses from SQLite far faster than thousands of rows do.
    const days = this.#rows.clearSelect().select("day").distinct().as("days");
    const query = this.#catalog.database.selectFrom(days).select(sql<string>`json_group_array(day)`.as("all"));
    return JSON.parse((await query.executeTakeFirstOrThrow()).all).sort();
  }
}
