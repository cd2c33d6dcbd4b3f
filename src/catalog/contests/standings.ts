import { sql } from "kysely";
import type { TidyTable } from "../../core/tidy.ts";
import type { Catalog } from "../catalog.ts";
import { loadContest } from "./contests.ts";
import type { Standing } from "./shapes.ts";

/** Most points first, and then the earlier finish on the entrant's own clock. Those level in both share a rank. */
export async function listStandings(catalog: Catalog, name: string): Promise<Standing[]> {
  const { database } = catalog;
  const contest = await loadContest(database, name);
  // The driver hands over one JSON text far faster than thousands of rows.
  const { all } = await database
    .selectFrom("entrant")
    .select(
      sql<string>`json_group_array(json_array(name, solved, points, milliseconds) ORDER BY points DESC, milliseconds, number)`.as(
        "all",
      ),
    )
    .where("contest", "=", contest.number)
    .executeTakeFirstOrThrow();
  const rows: [name: string, solved: number, points: number, milliseconds: number][] = JSON.parse(all);
  let rank = 0;
  return rows.map(([name, solved, points, milliseconds], k) => {
    if (k === 0 || rows[k - 1][2] !== points || rows[k - 1][3] !== milliseconds) rank = k + 1;
    return { rank, name, solved, points, seconds: milliseconds / 1000 };
  });
}

export function tabulateStandings(standings: readonly Standing[]): TidyTable {
  return {
    columns: { rank: "integer", name: "text", solved: "integer", points: "integer", seconds: "number" },
    rows: standings,
  };
}
