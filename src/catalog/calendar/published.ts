import type { Database } from "../../store/database.ts";
import { hasRows } from "../../store/queries.ts";

// What a catalog knows of the puzzles that a site or a backup holds.

/** Whether the catalog has any of these entries. */
export async function holdsAny(database: Database, ids: Iterable<string>): Promise<boolean> {
  for (const id of ids) if (await hasRows(database.selectFrom("entry").where("id", "=", id))) return true;
  return false;
}

/**
 * Whether the catalog took this puzzle off this day: it was retracted, moved, unscheduled or withdrawn. One that was
 * restored from an old export may never have heard of the puzzle or of its day, and then it has not.
 */
export async function hasTakenOff(database: Database, id: string, day: string): Promise<boolean> {
  const entry = await database.selectFrom("entry").select(["status", "day"]).where("id", "=", id).executeTakeFirst();
  if (!entry) return hasRows(database.selectFrom("withdrawal").where("id", "=", id));
  if (entry.status === "published" && entry.day === day) return false;
  if (entry.status === "retracted" || entry.status === "rejected") return true;
  const steps = database.selectFrom("decision").where("entry", "=", id);
  return hasRows(steps.where("status", "=", "published").where("why", "like", `for ${day}%`));
}
