import { removeClaims } from "../../core/contract/claims.ts";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import { quoted } from "../../core/words.ts";
import { familyNamed } from "../../registry.ts";
import type { Database } from "../../store/database.ts";
import { countRows, hasRows } from "../../store/queries.ts";
import type { Catalog } from "../catalog.ts";
import { UnknownEntry } from "../entry.ts";
import { describeDamage, type Row, readSealed } from "../rows.ts";
import { type ContestRow, readState } from "./clocks.ts";
import type { Contest } from "./shapes.ts";

// Reading contests and their puzzles.

export const MAX_PUZZLES = 200;

export function findContest(database: Database, name: string): Promise<ContestRow | undefined> {
  return database.selectFrom("contest").selectAll().where("name", "=", name.trim()).executeTakeFirst();
}

export async function loadContest(database: Database, name: string): Promise<ContestRow> {
  const contest = await findContest(database, name);
  if (!contest) throw new UnknownEntry(`there is no contest ${quoted(name)}.`);
  return contest;
}

/** The rows of a contest's puzzles, in order. With a position, only that one. */
export function loadRows(
  database: Database,
  contest: ContestRow,
  position?: number,
): Promise<(Row & { worth: number })[]> {
  const query = database
    .selectFrom("contest_puzzle")
    .innerJoin("entry", "entry.id", "contest_puzzle.entry")
    .selectAll("entry")
    .select("worth")
    .where("contest", "=", contest.number)
    .orderBy("position");
  return (position === undefined ? query : query.where("position", "=", position)).execute();
}

export function hasEntrants(database: Database, contest: ContestRow): Promise<boolean> {
  return hasRows(database.selectFrom("entrant").where("contest", "=", contest.number));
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

/** A puzzle as anyone may see it once its contest is over. Undefined if it is retracted or damaged. */
export function revealPuzzle(row: Row): Puzzle | undefined {
  const passed = row.status === "retracted" ? undefined : readSealed(row);
  return passed && removeClaims(familyNamed(row.family), passed.puzzle);
}

async function describeContest({ database, now }: Catalog, contest: ContestRow): Promise<Contest> {
  const { number, hidden, ends: _, ...plan } = contest;
  const count = await countRows(database.selectFrom("contest_puzzle").where("contest", "=", number));
  return { ...plan, hideStandings: hidden === 1, count, state: readState(contest, now), now: now.toISOString() };
}

/** What anyone may know of a contest. Once it is over, that includes its puzzles. */
export async function showContest(catalog: Catalog, name: string): Promise<Contest> {
  const row = await loadContest(catalog.database, name);
  const contest = await describeContest(catalog, row);
  if (contest.state !== "closed") return contest;
  return { ...contest, puzzles: (await loadRows(catalog.database, row)).flatMap((one) => revealPuzzle(one) ?? []) };
}

/** The latest first, without their puzzles. */
export async function listContests(catalog: Catalog): Promise<Contest[]> {
  const rows = await catalog.database.selectFrom("contest").selectAll().orderBy("number", "desc").execute();
  return Promise.all(rows.map((row) => describeContest(catalog, row)));
}
