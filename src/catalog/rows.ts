import { type RawBuilder, type Selectable, type SelectQueryBuilder, sql } from "kysely";
import type { Level } from "../core/contract/grade.ts";
import { quoted } from "../core/words.ts";
import type { Database } from "../store/database.ts";
import type { Schema } from "../store/migrations.ts";
import { type Status, UnknownEntry } from "./entry.ts";
import type { Examination, Passed } from "./examine.ts";
import { hashText } from "./secrets.ts";
import type { Decision, Entry } from "./shapes.ts";

export type Row = Selectable<Schema["entry"]> & { readonly revision?: number };

/** A column for any query of `entry` whose rows a reviewer may decide on: the length of each one's history. */
export const REVISION = sql<number>`(SELECT count(*) FROM decision WHERE decision.entry = entry.id)`.as("revision");

/** What the column `stars` holds in place of a number of stars. */
export const STARS_COLUMN = {
  unfair: 0,
  /** It is not verified, or it was stored before there were stars and has not been read since. */
  outdated: -1,
  /** Grading it again ran out of time, or its seal is broken. */
  skipped: -2,
} as const;

/** Whether a row is verified and waits to be graded again. */
export function isOutdated({ stars, level }: Row): boolean {
  return stars === STARS_COLUMN.outdated && level !== null;
}

/** Narrows a query by stars and keys. It keeps the outdated rows, since they may fit once they are graded again. */
export function whereRated<Output>(
  query: SelectQueryBuilder<Schema, "entry", Output>,
  stars: readonly (number | null)[],
  keys = 0,
): SelectQueryBuilder<Schema, "entry", Output> {
  const rated = query
    .where("stars", "in", [STARS_COLUMN.outdated, ...stars.map((count) => count ?? STARS_COLUMN.unfair)])
    .where("level", "is not", null);
  return keys > 0
    ? rated.where((row) => row.or([row("keys", ">=", keys), row("stars", "=", STARS_COLUMN.outdated)]))
    : rated;
}

export function readExamination({ examination }: Row): Examination | undefined {
  return examination === null ? undefined : JSON.parse(examination);
}

/** Whether the row's puzzle still has the hash, its seal, that it had when the second implementation passed it. */
export function isSealed(row: Row): boolean {
  const examination = readExamination(row);
  return examination?.outcome === "verified" && hashText(JSON.stringify(examination.puzzle)) === row.seal;
}

export function makeColumns(examination: Examination): Partial<Row> {
  if (examination.outcome !== "verified") return { examination: JSON.stringify(examination) };
  const { puzzle, mode } = examination;
  const { fingerprint, level, stars, minutes, keys = null } = puzzle.grade;
  return {
    examination: JSON.stringify(examination),
    fingerprint,
    level,
    mode,
    minutes,
    stars: stars ?? STARS_COLUMN.unfair,
    keys,
    seal: hashText(JSON.stringify(puzzle)),
  };
}

function readFigures(row: Row, { puzzle, mode }: Passed): Partial<Entry> {
  const { stars, minutes = row.minutes ?? 0, keys, keysExact } = puzzle.grade;
  return {
    ...(stars !== undefined && { stars }),
    minutes: row.minutes ?? minutes,
    ...(row.minutes !== minutes && { modelMinutes: minutes }),
    ...(keys !== undefined && { keys, keysExact }),
    level: row.level as Level,
    mode,
  };
}

export function makeEntry(row: Row): Entry {
  const examination = readExamination(row);
  return {
    id: row.id,
    family: row.family,
    status: row.status as Status,
    revision: row.revision,
    private: row.private === 1,
    day: row.day ?? undefined,
    book: row.book ?? undefined,
    ...(examination?.outcome === "verified"
      ? { ...readFigures(row, examination), puzzle: examination.puzzle }
      : { problems: examination?.problems, puzzle: JSON.parse(row.submitted) }),
  };
}

export type RowQuery = SelectQueryBuilder<Schema, "entry", Row>;

/** A query, or anything else that gives rows and can be asked again. */
export interface RowSource {
  execute(): Promise<Row[]>;
}

export function loadHistory(database: Database, id: string): Promise<Decision[]> {
  const query = database.selectFrom("decision").select(["status", "who", "at", "why"]);
  return query.where("entry", "=", id).orderBy("number").$castTo<Decision>().execute();
}

export async function loadIdentity(database: Database): Promise<string> {
  return (await database.selectFrom("catalog").select("identity").executeTakeFirstOrThrow()).identity;
}

export async function loadRow(database: Database, id: string): Promise<Row> {
  const rows = database.selectFrom("entry").selectAll().select(REVISION);
  const row = await rows.where("id", "=", id.toLowerCase()).executeTakeFirst();
  if (!row) throw new UnknownEntry(`the catalog has no puzzle ${quoted(id)}.`);
  return row;
}

/**
 * A condition on `entry`: it is in a contest, or its day came before the next decision took it off the calendar.
 * The reason of a decision to publish starts with "for" and the day.
 */
export function wasExposed(today: string): RawBuilder<boolean> {
  return sql<boolean>`(
    EXISTS (SELECT 1 FROM contest_puzzle WHERE contest_puzzle.entry = entry.id) OR EXISTS (
      SELECT 1 FROM decision AS step
      WHERE step.entry = entry.id AND step.status = 'published' AND substr(step.why, 5, 10) <= coalesce(
        (SELECT substr(at, 1, 10) FROM decision WHERE entry = step.entry AND number > step.number ORDER BY number),
        ${today})))`;
}

/** The published rows. The query names its index, since SQLite would otherwise sort them all to find one page. */
export function selectPublished(database: Database): RowQuery {
  const table = sql<Schema["entry"]>`(SELECT * FROM entry INDEXED BY entry_by_day WHERE status = 'published')`;
  return database.selectFrom(table.as("entry")).selectAll();
}

/** The puzzle that a family has on a day. */
export function findDayHolder(database: Database, family: string, day: string): Promise<Row | undefined> {
  return selectPublished(database).where("day", "=", day).where("family", "=", family).executeTakeFirst();
}
