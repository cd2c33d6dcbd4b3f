import { setImmediate } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { type Selectable, type SelectQueryBuilder, sql } from "kysely";
import { listClaimFields, withoutFields } from "../core/contract/claims.ts";
import { FORMAT, type Puzzle } from "../core/contract/puzzle.ts";
import { attempt, InputError } from "../core/errors.ts";
import { isRecord } from "../core/reading/json.ts";
import { puzzleFromJson } from "../core/reading/puzzle-json.ts";
import { quoted } from "../core/words.ts";
import { families, findFamily } from "../registry.ts";
import type { Database } from "../store/database.ts";
import type { Schema } from "../store/migrations.ts";
import { type Status, UnknownEntry } from "./entry.ts";
import type { Examination, Passed } from "./examine.ts";
import { hashText } from "./secrets.ts";
import type { Decision, Entry } from "./shapes.ts";
import { type Fit, fitMinutes } from "./times/fit.ts";

// Reading and writing the rows of the table `entry`.

export type Row = Selectable<Schema["entry"]> & { readonly revision?: number };
export type RowQuery = SelectQueryBuilder<Schema, "entry", Row>;

/** A column for any query of `entry` whose rows a reviewer may decide on: the length of each one's history. */
export const REVISION = sql<number>`(SELECT count(*) FROM decision WHERE decision.entry = entry.id)`.as("revision");

/** What the column `stars` holds for a puzzle that is not fair. */
export const UNFAIR = 0;
const PAGE = 500;

/** Several steps ask for one row's examination, and parsing and hashing it is most of the cost of a read. */
const sealedRows = new WeakMap<Row, Passed | undefined>();

/** Undefined if the text is missing or is no JSON object. */
function parseColumn<T>(text: string | null): T | undefined {
  try {
    const value = JSON.parse(text ?? "null");
    return isRecord(value) ? (value as T) : undefined;
  } catch {
    return undefined;
  }
}

/** A verified row's examination, if its puzzle still has the hash, or seal, that it had when it was verified. */
export function readSealed(row: Row): Passed | undefined {
  if (!sealedRows.has(row)) {
    const passed = parseColumn<Passed>(row.examination);
    sealedRows.set(row, passed?.puzzle && hashText(JSON.stringify(passed.puzzle)) === row.seal ? passed : undefined);
  }
  return sealedRows.get(row);
}

/** The puzzle as it came. The seal does not cover that, so if it differs from the sealed puzzle, this is the sealed one. */
export function readOriginal(row: Row): { puzzle?: Puzzle; isRestored?: boolean } {
  const [puzzle, sealed] = [parseColumn<Puzzle>(row.submitted), readSealed(row)?.puzzle];
  if (!sealed || (puzzle && isSamePuzzle(puzzle, sealed))) return { puzzle };
  return { puzzle: sealed, isRestored: true };
}

/** Claims do not count. Only a family knows its claims, so without its plugin the answer is yes. */
function isSamePuzzle(submitted: Puzzle, sealed: Puzzle): boolean {
  const family = findFamily(sealed.family);
  if (!family) return true;
  const both = [submitted, sealed].map((puzzle) => withoutFields(puzzle, listClaimFields(family)));
  if (isDeepStrictEqual(both[0], both[1])) return true;
  // A generator may spell out a default that the reader leaves out.
  const [first, second] = both.map((puzzle) => attempt(() => puzzleFromJson(puzzle, families)));
  return !(first instanceof InputError) && isDeepStrictEqual(first, second);
}

export function describeDamage(id: string): string {
  return `${id} is damaged in the database. \`catalog check ${id}\` mends it, if that is possible.`;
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
    stars: stars ?? UNFAIR,
    keys,
    outdated: 0,
    seal: hashText(JSON.stringify(puzzle)),
  };
}

type Contents = Pick<Entry, "puzzle"> & Partial<Entry>;

function readFigures(row: Row, { puzzle, mode }: Passed, fit?: Fit): Contents {
  // An outdated grade may lack stars and minutes. The column has its minutes all the same.
  const { stars, keys, keysExact, level, minutes: modelMinutes = Number(row.minutes) } = puzzle.grade;
  const minutes = fitMinutes(fit, modelMinutes);
  return {
    ...(stars !== undefined && { stars }),
    minutes,
    ...(minutes !== modelMinutes && { modelMinutes }),
    ...(keys !== undefined && { keys, keysExact }),
    level,
    mode,
    puzzle,
  };
}

function readContents(row: Row, fit?: Fit): Contents {
  const passed = readSealed(row);
  if (passed) return readFigures(row, passed, fit);
  const puzzle = parseColumn<Puzzle>(row.submitted);
  const problems = parseColumn<{ problems?: string[] }>(row.examination)?.problems;
  if (puzzle && row.seal === null && (row.examination === null || Array.isArray(problems))) return { problems, puzzle };
  return {
    damaged: true,
    problems: ["it is damaged in the database"],
    puzzle: puzzle ?? { format: FORMAT, family: row.family },
  };
}

/** With the fit of the row's family, its minutes are the fitted ones. */
export function makeEntry(row: Row, fit?: Fit): Entry {
  return {
    id: row.id,
    family: row.family,
    status: row.status as Status,
    revision: row.revision,
    private: row.private === 1,
    day: row.day ?? undefined,
    book: row.book ?? undefined,
    ...readContents(row, fit),
  };
}

export function selectRows(database: Database): RowQuery {
  return database.selectFrom("entry").selectAll();
}

/** The rows of a query in the order of their arrival, read a page at a time. */
export async function* streamRows(query: RowQuery): AsyncGenerator<Row> {
  const page = query.orderBy("number").limit(PAGE);
  for (let rows = await page.execute(); rows.length > 0; await setImmediate()) {
    yield* rows;
    rows = await page.where("number", ">", rows[rows.length - 1].number).execute();
  }
}

export async function loadRow(database: Database, id: string): Promise<Row> {
  const row = await selectRows(database).select(REVISION).where("id", "=", id.toLowerCase()).executeTakeFirst();
  if (!row) throw new UnknownEntry(`the catalog has no puzzle ${quoted(id)}.`);
  return row;
}

export function loadHistory(database: Database, id: string): Promise<Decision[]> {
  const query = database.selectFrom("decision").select(["status", "who", "at", "why"]);
  return query.where("entry", "=", id).orderBy("number").$castTo<Decision>().execute();
}

export async function loadIdentity(database: Database): Promise<string> {
  return (await database.selectFrom("catalog").select("identity").executeTakeFirstOrThrow()).identity;
}

/** Narrows a query to some numbers of stars, with null for a puzzle that is not fair, and to at least some keys. */
export function whereRated<Output>(
  query: SelectQueryBuilder<Schema, "entry", Output>,
  stars: readonly (number | null)[],
  keys = 0,
): SelectQueryBuilder<Schema, "entry", Output> {
  const values = stars.map((count) => count ?? UNFAIR);
  const rated = query.where("stars", "in", values);
  return keys > 0 ? rated.where("keys", ">=", keys) : rated;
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
