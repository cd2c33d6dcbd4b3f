import type { Selectable } from "kysely";
import type { Database } from "../../store/database.ts";
import type { Schema } from "../../store/migrations.ts";
import type { Contest } from "./shapes.ts";

// When an entrant's clock stops, and when a contest is over.

export type ContestRow = Selectable<Schema["contest"]>;
export type EntrantRow = Selectable<Schema["entrant"]>;

export const MINUTE = 60_000;

/** When an entrant's clock stops. Extra time may run past the closing. */
export function findEnd({ minutes, closes }: ContestRow, entrant: Pick<EntrantRow, "started" | "extra">): Date {
  const usual = Math.min(Date.parse(entrant.started) + MINUTE * minutes, Date.parse(closes));
  return new Date(usual + MINUTE * entrant.extra);
}

export function readState({ opens, closes, ends }: ContestRow, now: Date): Contest["state"] {
  if (now < new Date(opens)) return "upcoming";
  return now < new Date(closes) ? "open" : now < new Date(ends) ? "overtime" : "closed";
}

/** Whether any entrant's clock has reached the minutes that the public standings leave out. */
export async function hasFreezeBegun(database: Database, contest: ContestRow, now: Date): Promise<boolean> {
  if (contest.freeze === 0) return false;
  const starts = database.selectFrom("entrant").select("started").where("contest", "=", contest.number);
  const first = await starts.orderBy("started").limit(1).executeTakeFirst();
  if (!first) return false;
  return findEnd(contest, { ...first, extra: 0 }).getTime() - MINUTE * contest.freeze <= now.getTime();
}

export function loadEntrantsWithExtraTime(database: Database, contest: ContestRow): Promise<EntrantRow[]> {
  return database
    .selectFrom("entrant")
    .selectAll()
    .where("contest", "=", contest.number)
    .where("extra", ">", 0)
    .execute();
}

/** Stores a contest's settings, and the time at which its last clock stops. Call it whenever a clock has changed. */
export async function saveContest(transaction: Database, contest: ContestRow): Promise<void> {
  const extended = await loadEntrantsWithExtraTime(transaction, contest);
  const last = Math.max(Date.parse(contest.closes), ...extended.map((entrant) => findEnd(contest, entrant).getTime()));
  const { number, ...columns } = { ...contest, ends: new Date(last).toISOString() };
  await transaction.updateTable("contest").set(columns).where("number", "=", number).execute();
}
