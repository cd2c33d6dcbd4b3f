import { sql } from "kysely";
import { withoutFields } from "../core/contract/claims.ts";
import { families } from "../registry.ts";
import type { Catalog } from "./catalog.ts";
import { type RowQuery, selectPublished, selectRows } from "./rows.ts";
import type { Entry, PublicPuzzle } from "./shapes.ts";

export type { PublicPuzzle };

/** Nothing for an entry that is damaged, since its puzzle may not be the one that was verified. */
function makePublic(entry: Entry): PublicPuzzle | [] {
  const { id, day, family, stars, minutes, keys, keysExact, level, mode, puzzle } = entry;
  if (entry.damaged) return [];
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
    const query = selectRows(this.#catalog.database).where((row) => row.and({ id, status: "published" }));
    return (await this.#catalog.readEntries(query.where("day", "<=", this.#through))).flatMap(makePublic).at(0);
  }

  /** In the order of the families. */
  async on(day: string): Promise<PublicPuzzle[]> {
    const entries = await this.#catalog.readEntries(this.#rows.where("day", "=", day));
    return families.flatMap(({ name }) => entries.filter(({ family }) => family === name).flatMap(makePublic));
  }

  /** The latest first, from the one that follows `after`. */
  async page(limit: number, family?: string, after?: Pick<PublicPuzzle, "date" | "family">): Promise<PublicPuzzle[]> {
    let query = family ? this.#rows.where("family", "=", family) : this.#rows;
    if (after)
      query = query
        .where("day", "<=", after.date)
        .where((row) => row.or([row("day", "<", after.date), row("family", "<", after.family)]));
    const entries = await this.#catalog.readEntries(
      query.orderBy("day", "desc").orderBy("family", "desc").limit(limit),
    );
    const [puzzles, last] = [entries.flatMap(makePublic), entries.at(-1)];
    if (!last?.day || puzzles.length === entries.length) return puzzles;
    // A short page would pass for the last, so later puzzles take the places of the damaged ones.
    return [...puzzles, ...(await this.page(limit - puzzles.length, family, { date: last.day, family: last.family }))];
  }

  /** The days that have a puzzle, in order. */
  async days(): Promise<string[]> {
    // The driver hands over one JSON text far faster than thousands of rows.
    const days = this.#rows.clearSelect().select("day").distinct().as("days");
    const query = this.#catalog.database.selectFrom(days).select(sql<string>`json_group_array(day)`.as("all"));
    return JSON.parse((await query.executeTakeFirstOrThrow()).all).sort();
  }
}
