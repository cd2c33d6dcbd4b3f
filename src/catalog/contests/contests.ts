import type { Selectable } from "kysely";
import { listClaimFields, withoutFields } from "../../core/contract/claims.ts";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import { isDay } from "../../core/days.ts";
import { InputError, LimitError } from "../../core/errors.ts";
import { MAX_NAME } from "../../core/limits.ts";
import { grouped, quoted } from "../../core/words.ts";
import { familyNamed } from "../../registry.ts";
import type { Database } from "../../store/database.ts";
import type { Schema } from "../../store/migrations.ts";
import { countRows, hasRows, insertRows } from "../../store/queries.ts";
import type { Catalog } from "../catalog.ts";
import { Refusal, UnknownEntry } from "../entry.ts";
import { describeDamage, loadRow, type Row, readSealed } from "../rows.ts";
import { checkFreeFor } from "../secrecy.ts";
import { compareDifficulty } from "../stars.ts";
import { checkPlayable } from "../transitions.ts";
import { POINTS_A_MINUTE } from "./scoring.ts";
import type { Contest } from "./shapes.ts";

export type ContestRow = Selectable<Schema["contest"]>;

export interface ContestOptions {
  /** How long each entrant has. */
  readonly minutes: number | string;
  /** Default: now. This and `closes` are in ISO 8601, and in UTC unless they name an offset. */
  readonly opens?: string;
  /** Default: a week after it opens. */
  readonly closes?: string;
  /** Default: its name. */
  readonly title?: string;
}

export const MAX_PUZZLES = 200;
export const MAX_MINUTES = 10_000;
const WEEK_MILLISECONDS = 7 * 86_400_000;
const TIME = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|UTC|[+-]\d\d:?\d\d)?)?$/;

function readTime(what: string, typed: string, now: Date): Date {
  const text = typed.trim().toUpperCase();
  if (text === "NOW") return now;
  const [, day = "", clock = "00:00", zone = "Z"] = TIME.exec(text) ?? [];
  const time = new Date(`${day}T${clock}${zone.replace("UTC", "Z")}`);
  if (isDay(day) && !Number.isNaN(time.getTime())) return time;
  throw new InputError(
    `the ${what} time must be like 2027-01-09T14:00, in UTC, or 2027-01-09T15:00+01:00, not ${quoted(typed)}.`,
  );
}

function readPlan(name: string, options: ContestOptions, now: Date): Omit<ContestRow, "number"> {
  const [title, minutes] = [options.title?.trim() || name, Number(options.minutes)];
  // A browser drops such a part of a path.
  if (/^\.{0,2}$/.test(name))
    throw new InputError(`a contest cannot be called ${quoted(name)}: no link could name it.`);
  if (Math.max(name.length, title.length) > MAX_NAME)
    throw new LimitError(`a contest's name or title is past the limit of ${MAX_NAME} characters.`);
  if (!(minutes > 0 && minutes <= MAX_MINUTES))
    throw new InputError(
      `the minutes must be a number above 0, up to ${grouped(MAX_MINUTES)}, not ${quoted(options.minutes)}.`,
    );
  const opens = readTime("opening", options.opens ?? "now", now);
  const closes =
    options.closes === undefined
      ? new Date(opens.getTime() + WEEK_MILLISECONDS)
      : readTime("closing", options.closes, now);
  if (closes <= opens) throw new InputError(`it must close after it opens, which is at ${opens.toISOString()}.`);
  if (closes <= now)
    throw new InputError(
      `it would have closed at ${closes.toISOString()}, and so give its puzzles away. Check the dates.`,
    );
  return { name, title, minutes, opens: opens.toISOString(), closes: closes.toISOString() };
}

export function findContest(database: Database, name: string): Promise<ContestRow | undefined> {
  return database.selectFrom("contest").selectAll().where("name", "=", name.trim()).executeTakeFirst();
}

export async function loadContest(database: Database, name: string): Promise<ContestRow> {
  const contest = await findContest(database, name);
  if (!contest) throw new UnknownEntry(`there is no contest ${quoted(name)}.`);
  return contest;
}

/** The rows of a contest's puzzles, in order. With a position, only that one. */
function loadRows(database: Database, contest: ContestRow, position?: number): Promise<(Row & { worth: number })[]> {
  const query = database
    .selectFrom("contest_puzzle")
    .innerJoin("entry", "entry.id", "contest_puzzle.entry")
    .selectAll("entry")
    .select("worth")
    .where("contest", "=", contest.number)
    .orderBy("position");
  return (position === undefined ? query : query.where("position", "=", position)).execute();
}

/** As `loadRows`, but the puzzles, with their claims. Nobody is given a damaged puzzle, or judged by one. */
export async function loadPuzzles(
  database: Database,
  contest: ContestRow,
  position?: number,
): Promise<{ puzzle: Puzzle; worth: number }[]> {
  return (await loadRows(database, contest, position)).map((row) => {
    const passed = readSealed(row);
    if (!passed) throw new Error(describeDamage(row.id));
    return { puzzle: passed.puzzle, worth: row.worth };
  });
}

export function removeClaims(puzzle: Puzzle): Puzzle {
  return withoutFields(puzzle, ["seed", ...listClaimFields(familyNamed(puzzle.family))]);
}

export function readState({ opens, closes }: ContestRow, now: Date): Contest["state"] {
  return now < new Date(opens) ? "upcoming" : now < new Date(closes) ? "open" : "closed";
}

async function describeContest({ database, now }: Catalog, contest: ContestRow): Promise<Contest> {
  const { number, ...plan } = contest;
  const count = await countRows(database.selectFrom("contest_puzzle").where("contest", "=", number));
  return { ...plan, count, state: readState(contest, now), now: now.toISOString() };
}

/** What anyone may know of a contest. Once it has closed, that includes its puzzles, except any retracted or damaged. */
export async function showContest(catalog: Catalog, name: string): Promise<Contest> {
  const row = await loadContest(catalog.database, name);
  const contest = await describeContest(catalog, row);
  if (contest.state !== "closed") return contest;
  const shown = (await loadRows(catalog.database, row)).filter(({ status }) => status !== "retracted");
  return {
    ...contest,
    puzzles: shown.flatMap((one) => readSealed(one) ?? []).map(({ puzzle }) => removeClaims(puzzle)),
  };
}

/** The latest first, without their puzzles. */
export async function listContests(catalog: Catalog): Promise<Contest[]> {
  const rows = await catalog.database.selectFrom("contest").selectAll().orderBy("number", "desc").execute();
  return Promise.all(rows.map((row) => describeContest(catalog, row)));
}

/** Makes a contest of the puzzles that are reserved under `name`. They stay reserved at least until it closes. */
export async function createContest(catalog: Catalog, name: string, options: ContestOptions): Promise<Contest> {
  const plan = readPlan(name.trim(), options, catalog.now);
  const entries = (await catalog.list({ book: plan.name, limit: MAX_PUZZLES + 1 })).sort(compareDifficulty);
  if (entries.length > MAX_PUZZLES) throw new LimitError(`a contest holds at most ${MAX_PUZZLES} puzzles.`);
  await catalog.write(async (_, transaction) => {
    if (await findContest(transaction, plan.name))
      throw new Refusal(`there is a contest called ${quoted(plan.name)} already.`);
    if (entries.length === 0)
      throw new InputError(`nothing is reserved as ${quoted(plan.name)}. Pick a set, and reserve it under that name.`);
    const number = await insertRows(transaction, "contest", [plan]);
    for (const [position, { id, family, minutes = 0 }] of entries.entries()) {
      checkPlayable(family, "be in a contest");
      const row = await loadRow(transaction, id);
      if (!readSealed(row)) throw new Refusal(describeDamage(id));
      if (row.book !== plan.name) throw new Refusal(`${id} has changed. Look at the set again.`);
      await checkFreeFor(transaction, id, "contest", catalog.today);
      const worth = Math.round(POINTS_A_MINUTE * minutes);
      await transaction.insertInto("contest_puzzle").values({ contest: number, position, entry: id, worth }).execute();
    }
  });
  return describeContest(catalog, await loadContest(catalog.database, plan.name));
}

/** Deletes a contest that is not over and has no entrants. Its puzzles stay reserved. */
export function cancelContest(catalog: Catalog, name: string): Promise<void> {
  return catalog.write(async (_, transaction) => {
    const contest = await loadContest(transaction, name);
    if (readState(contest, catalog.now) === "closed")
      throw new Refusal(`${quoted(contest.name)} has closed, and its puzzles are public. Retract them to hide them.`);
    if (await hasRows(transaction.selectFrom("entrant").where("contest", "=", contest.number)))
      throw new Refusal(`${quoted(contest.name)} has entrants. Remove their entries first.`);
    await transaction.deleteFrom("contest").where("number", "=", contest.number).execute();
  });
}
