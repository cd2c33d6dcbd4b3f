import { sql } from "kysely";
import { readInteger } from "../../core/contract/options.ts";
import { pushTo } from "../../core/lists.ts";
import type { Database } from "../../store/database.ts";
import { hasRows } from "../../store/queries.ts";
import type { Catalog } from "../catalog.ts";

export const MAX_SOLVE_SECONDS = 6 * 3600;

/**
 * Counts one solve of a published puzzle. Only a histogram of seconds is kept for each puzzle, so neither who sent a
 * time nor the order of the times can be read from it. False if the puzzle is not public.
 */
export async function recordSolveTime(catalog: Catalog, id: string, typed: number): Promise<boolean> {
  const seconds = readInteger("the seconds", typed, 1, MAX_SOLVE_SECONDS);
  const published = catalog.database.selectFrom("entry").where((row) => row.and({ id, status: "published" }));
  if (!(await hasRows(published.where("day", "<=", catalog.today)))) return false;
  await catalog.write((_, transaction) =>
    transaction
      .insertInto("solve_time")
      .values({ entry: id, seconds, count: 1 })
      .onConflict((conflict) => conflict.columns(["entry", "seconds"]).doUpdateSet({ count: sql`count + 1` }))
      .execute(),
  );
  return true;
}

/** How long one player took for one puzzle. A daily's times are anonymous, and so have no `player`. */
export interface SolveTime {
  readonly entry: string;
  readonly seconds: number;
  /** An entrant's name, folded, which is the same in every contest that they enter under it. */
  readonly player?: string;
}

/**
 * The times of one contest, or of all. Each runs from the entrant's previous gain, or their start, to their first right
 * answer to the puzzle.
 */
export async function loadContestTimes(database: Database, contest?: number): Promise<SolveTime[]> {
  // The driver hands over one JSON text far faster than thousands of rows.
  const { rows } = await sql<{ json: string }>`
    SELECT json_group_array(json_object('entry', entry, 'seconds', elapsed / 1000.0, 'player', folded)) AS json
    FROM (
      SELECT contest, folded, position,
        answer.milliseconds - lag(answer.milliseconds, 1, 0) OVER (PARTITION BY entrant ORDER BY answer.milliseconds) AS elapsed,
        row_number() OVER (PARTITION BY entrant, position ORDER BY answer.milliseconds) AS nth
      FROM answer JOIN entrant ON entrant.number = answer.entrant
      WHERE answer.points > 0 AND ${contest === undefined ? sql`TRUE` : sql`contest = ${contest}`}
    )
    JOIN contest_puzzle USING (contest, position)
    WHERE nth = 1`.execute(database);
  return JSON.parse(rows[0].json);
}

export function groupByEntry(times: readonly SolveTime[]): Map<string, SolveTime[]> {
  const byEntry = new Map<string, SolveTime[]>();
  for (const time of times) pushTo(byEntry, time.entry, time);
  return byEntry;
}

/** Every time of a second or more, from dailies and contests, by the entry's id. */
export async function loadSolveTimes(database: Database): Promise<Map<string, SolveTime[]>> {
  const bins = await database.selectFrom("solve_time").selectAll().execute();
  const anonymous = bins.flatMap(({ count, ...time }) => Array<SolveTime>(count).fill(time));
  return groupByEntry([...anonymous, ...(await loadContestTimes(database))].filter(({ seconds }) => seconds >= 1));
}
