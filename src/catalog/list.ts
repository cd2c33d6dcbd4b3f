import { KEYS_OPTION } from "../core/contract/difficulty.ts";
import { LEVELS } from "../core/contract/grade.ts";
import { readChoice, readInteger } from "../core/contract/options.ts";
import { familyNamed, findFamily } from "../registry.ts";
import type { Database } from "../store/database.ts";
import { hasRows } from "../store/queries.ts";
import { STATUSES } from "./entry.ts";
import { loadRow, REVISION, type RowQuery, selectRows, streamRows, whereRated } from "./rows.ts";
import { ALL_STARS, readStars } from "./stars.ts";
import { readWishes, rowMeetsWishes, type TechniqueQuery } from "./techniques.ts";

export interface ListQuery extends TechniqueQuery {
  readonly status?: string | readonly string[];
  readonly family?: string;
  readonly level?: string;
  /** A number, a range such as `2-4`, `fair` or `unfair`. */
  readonly stars?: number | string;
  /** The fewest keys. */
  readonly keys?: number | string;
  readonly book?: string;
  /** Private submissions that are not accepted are left out, unless this asks for them too, or alone. */
  readonly private?: "too" | "only";
  /** The id that the page before ended with. */
  readonly after?: string;
  /** Default 50. */
  readonly limit?: number | string;
}

/** Where an entry stands in the order of arrival, or stood before it was withdrawn. */
async function findPlace(database: Database, id: string): Promise<number> {
  const withdrawn = database.selectFrom("withdrawal").select("number").where("id", "=", id.toLowerCase());
  return ((await withdrawn.executeTakeFirst()) ?? (await loadRow(database, id))).number;
}

/** Checks a family's name. One that stored entries have is allowed even if its plugin is not loaded. */
async function readFamily(database: Database, typed: string): Promise<string> {
  const isKnown = findFamily(typed) || (await hasRows(database.selectFrom("entry").where("family", "=", typed)));
  return isKnown ? typed : familyNamed(typed).name;
}

/** The query for a page of entries. */
export async function selectPage(database: Database, asked: ListQuery): Promise<RowQuery> {
  const { status, family, level, stars, keys, book, private: privacy, after, limit = 50 } = asked;
  const statuses = [status || []].flat().map((one) => readChoice("the status", one, STATUSES));
  const ratings = stars === undefined ? [null, ...ALL_STARS] : readStars(stars);
  let query = database.selectFrom("entry").select("number");
  if (status) query = query.where("status", "in", statuses);
  if (family) query = query.where("family", "=", await readFamily(database, family));
  if (level) query = query.where("level", "=", readChoice("the level", level, LEVELS));
  if (stars !== undefined || keys !== undefined)
    query = whereRated(query, ratings, readInteger("the keys", keys ?? 0, 0, KEYS_OPTION.most));
  if (book) query = query.where("status", "=", "reserved").where("book", "=", book);
  if (privacy !== "too") query = query.where("private", "=", privacy ? 1 : 0);
  if (after) query = query.where("number", ">", await findPlace(database, after));
  const [most, wishes] = [readInteger("the limit", limit, 1, 10_000), readWishes(asked, family)];
  // No column holds the techniques, so they are worked out for one puzzle after another until the page is full.
  const fitting: number[] = [];
  if (wishes)
    for await (const row of streamRows(query.clearSelect().selectAll()))
      if (rowMeetsWishes(row, wishes) && fitting.push(row.number) === most) break;
  const page = wishes ? fitting : query.orderBy("number").limit(most);
  return selectRows(database).select(REVISION).where("number", "in", page).orderBy("number");
}

/** The ids of all that waits for review, the oldest first. */
export async function listWaiting(database: Database): Promise<string[]> {
  const waiting = database.selectFrom("entry").select("id").where("status", "in", ["submitted", "verified"]);
  return (await waiting.orderBy("number").execute()).map(({ id }) => id);
}
