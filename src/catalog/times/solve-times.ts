import { sql } from "kysely";
import { readInteger } from "../../core/contract/options.ts";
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

/**
 * Every solve time in seconds, by the entry's id. A contest's time for a puzzle runs from the entrant's previous gain,
 * or their start, to their first right answer to it.
 */
export async function loadSolveTimes(database: Database): Promise<Map<string, number[]>> {
  const { rows } = await sql<{ entry: string; seconds: number; count: number }>`
    SELECT entry, seconds, count FROM solve_time
    UNION ALL
    SELECT entry, elapsed / 1000.0, 1
    FROM (
      SELECT entrant, position,
        milliseconds - lag(milliseconds, 1, 0) OVER (PARTITION BY entrant ORDER BY milliseconds) AS elapsed,
        row_number() OVER (PARTITION BY entrant, position ORDER BY milliseconds) AS nth
      FROM answer WHERE points > 0
    ) AS gain
    JOIN entrant ON entrant.number = gain.entrant
    JOIN contest_puzzle USING (contest, position)
    WHERE nth = 1 AND elapsed >= 1000`.execute(database);
  const times = new Map<string, number[]>();
  for (const { entry, seconds, count } of rows) {
    const list = times.get(entry) ?? [];
    for (let k = 0; k < count; k++) list.push(seconds);
    times.set(entry, list);
  }
  return times;
}
