import { sql } from "kysely";
import { median, min } from "simple-statistics";
import type { Database } from "../../store/database.ts";
import type { Catalog } from "../catalog.ts";
import { Refusal } from "../entry.ts";
import { groupByEntry, loadContestTimes } from "../times/solve-times.ts";
import { readState } from "./clocks.ts";
import { loadContest, loadRows, revealPuzzle } from "./contests.ts";
import type { PuzzleResult, Results } from "./shapes.ts";

type Speeds = Pick<PuzzleResult, "solved" | "fastest" | "median">;

/**
 * The speeds that were last worked out for a catalog, with the state of the contest that they are of. Every entrant's
 * page asks for them when it closes, and reading all its answers each time would hold up the server.
 */
const lastSpeeds = new WeakMap<Database, { state: string; speeds: Map<string, Speeds> }>();

/** By the entry's id. */
async function loadSpeeds(database: Database, contest: number): Promise<Map<string, Speeds>> {
  const speeds = new Map<string, Speeds>();
  for (const [entry, times] of groupByEntry(await loadContestTimes(database, contest))) {
    const seconds = times.map((time) => time.seconds);
    speeds.set(entry, { solved: seconds.length, fastest: min(seconds), median: median(seconds) });
  }
  return speeds;
}

/** How many entrants have solved each puzzle, and how fast. This is the editor's view: it has the puzzles. */
export async function listResults(catalog: Catalog, name: string): Promise<Results> {
  const { database } = catalog;
  const contest = await loadContest(database, name);
  // These sums change with every entry, removal and right answer.
  const { entrants, sums } = await database
    .selectFrom("entrant")
    .select(sql<number>`count(*)`.as("entrants"))
    .select(sql<string>`json_array(total(number), total(solved), total(milliseconds))`.as("sums"))
    .where("contest", "=", contest.number)
    .executeTakeFirstOrThrow();
  const [state, last] = [`${contest.number} ${sums}`, lastSpeeds.get(database)];
  const speeds = last?.state === state ? last.speeds : await loadSpeeds(database, contest.number);
  lastSpeeds.set(database, { state, speeds });
  const results = (await loadRows(database, contest)).map((row, index) => {
    const { id, family, worth } = row;
    return { index, family, worth, solved: 0, ...speeds.get(id), puzzle: revealPuzzle(row) };
  });
  return { entrants, results };
}

/** As `listResults`, for anyone, and so only once the contest is over. */
export async function showPublicResults(catalog: Catalog, name: string): Promise<Results> {
  if (readState(await loadContest(catalog.database, name), catalog.now) !== "closed")
    throw new Refusal("the results of the puzzles are shown once the contest is over.");
  return listResults(catalog, name);
}
