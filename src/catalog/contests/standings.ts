import { type RawBuilder, sql } from "kysely";
import type { TidyTable } from "../../core/tidy.ts";
import type { Database } from "../../store/database.ts";
import type { Catalog } from "../catalog.ts";
import { type ContestRow, findEnd, hasFreezeBegun, MINUTE, readState } from "./clocks.ts";
import { loadContest } from "./contests.ts";
import type { EntrantStanding, PublicStandings, Standing } from "./shapes.ts";

/** Each entrant's whole score. */
function selectScores({ number }: ContestRow): RawBuilder<unknown> {
  return sql`SELECT number, name, solved, points, milliseconds FROM entrant WHERE contest = ${number}`;
}

/** Each entrant's score when their freeze began. Extra time does not put it off, or giving some would reveal answers. */
function selectFrozenScores({ number, minutes, closes, freeze }: ContestRow): RawBuilder<unknown> {
  const allowed = sql`min(${MINUTE * minutes}, ${Date.parse(closes)} - round(1000 * unixepoch(started, 'subsec')))`;
  return sql`
    SELECT number, name, count(DISTINCT iif(answer.points > 0, position, NULL)) AS solved, total(answer.points) AS points,
      max(iif(answer.points > 0, answer.milliseconds, 0)) AS milliseconds
    FROM entrant
    LEFT JOIN answer ON answer.entrant = number AND answer.milliseconds < ${allowed} - ${MINUTE * freeze}
    WHERE contest = ${number} GROUP BY number`;
}

/** Most points first, and then the earlier finish on the entrant's own clock. Those level in both share a rank. */
async function rankScores(database: Database, scores: RawBuilder<unknown>): Promise<Standing[]> {
  // The driver hands over one JSON text far faster than thousands of rows.
  const query = sql<{ json: string }>`
    SELECT json_group_array(json_array(name, solved, points, milliseconds) ORDER BY points DESC, milliseconds, number) AS json
    FROM (${scores})`;
  const [{ json }] = (await query.execute(database)).rows;
  const rows: [name: string, solved: number, points: number, milliseconds: number][] = JSON.parse(json);
  let rank = 0;
  return rows.map(([name, solved, points, milliseconds], k) => {
    if (k === 0 || rows[k - 1][2] !== points || rows[k - 1][3] !== milliseconds) rank = k + 1;
    return { rank, name, solved, points, seconds: milliseconds / 1000 };
  });
}

/** The true standings, whether or not the public ones are frozen or hidden. */
export async function listStandings(catalog: Catalog, name: string): Promise<Standing[]> {
  const { database } = catalog;
  return rankScores(database, selectScores(await loadContest(database, name)));
}

/** The true standings, with each entrant's clock. */
export function listEntrants(catalog: Catalog, name: string): Promise<EntrantStanding[]> {
  return catalog.database.transaction().execute(async (snapshot) => {
    const contest = await loadContest(snapshot, name);
    const rows = snapshot.selectFrom("entrant").select(["name", "started", "extra"]);
    const clocks = new Map((await rows.where("contest", "=", contest.number).execute()).map((row) => [row.name, row]));
    return (await rankScores(snapshot, selectScores(contest))).flatMap((standing) => {
      const clock = clocks.get(standing.name);
      return clock ? { ...standing, endsAt: findEnd(contest, clock).toISOString(), extra: clock.extra } : [];
    });
  });
}

/** The standings that anyone may see. Whether they are called frozen depends on the clocks alone, and on no answer. */
export async function showPublicStandings(catalog: Catalog, name: string): Promise<PublicStandings> {
  const { database, now } = catalog;
  const contest = await loadContest(database, name);
  const isOver = readState(contest, now) === "closed";
  if (!isOver && contest.hidden) return { standings: [], withheld: "hidden" };
  if (!isOver && (await hasFreezeBegun(database, contest, now)))
    return { standings: await rankScores(database, selectFrozenScores(contest)), withheld: "frozen" };
  return { standings: await rankScores(database, selectScores(contest)) };
}

export function tabulateStandings(standings: readonly Standing[]): TidyTable {
  return {
    columns: { rank: "integer", name: "text", solved: "integer", points: "integer", seconds: "number" },
    rows: standings,
  };
}
