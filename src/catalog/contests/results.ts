import { median, min } from "simple-statistics";
import { countRows } from "../../store/queries.ts";
import type { Catalog } from "../catalog.ts";
import { Refusal } from "../entry.ts";
import { loadContestTimes } from "../times/solve-times.ts";
import { readState } from "./clocks.ts";
import { loadContest, loadRows, revealPuzzle } from "./contests.ts";
import type { Results } from "./shapes.ts";

/** How many entrants have solved each puzzle, and how fast. This is the editor's view: it has the puzzles. */
export async function listResults({ database }: Catalog, name: string): Promise<Results> {
  const contest = await loadContest(database, name);
  const times = await loadContestTimes(database, contest.number);
  const results = (await loadRows(database, contest)).map((row, index) => {
    const seconds = times.filter(({ entry }) => entry === row.id).map((time) => time.seconds);
    const speeds = seconds.length > 0 && { fastest: min(seconds), median: median(seconds) };
    return {
      index,
      family: row.family,
      worth: row.worth,
      solved: seconds.length,
      ...speeds,
      puzzle: revealPuzzle(row),
    };
  });
  return { entrants: await countRows(database.selectFrom("entrant").where("contest", "=", contest.number)), results };
}

/** As `listResults`, for anyone, and so only once the contest is over. */
export async function showPublicResults(catalog: Catalog, name: string): Promise<Results> {
  if (readState(await loadContest(catalog.database, name), catalog.now) !== "closed")
    throw new Refusal("the results of the puzzles are shown once the contest is over.");
  return listResults(catalog, name);
}
