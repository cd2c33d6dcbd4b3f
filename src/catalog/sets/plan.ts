import type { Database } from "../../store/database.ts";
import { compareDifficulty } from "../stars.ts";
import { fitMinutes, loadFits } from "../times/fit.ts";
import { findPoints } from "./points.ts";

// What the catalog remembers of a reserved set. The entries themselves say which set they are in, so a plan may name
// puzzles that have left it, and a set from an earlier version has no plan at all.

export interface Place {
  readonly id: string;
  readonly points: number;
}

export interface StoredPlan {
  /** The times that an editor asked for. */
  readonly minutes?: number;
  readonly paperMinutes?: number;
  readonly places: readonly Place[];
}

/** A time to announce: the next multiple of five minutes. */
export function roundUpMinutes(minutes: number): number {
  return 5 * Math.max(1, Math.ceil(Math.round(10 * minutes) / 50));
}

/** By name. */
export async function loadStoredPlans(database: Database, name?: string): Promise<Map<string, StoredPlan>> {
  const all = database.selectFrom("round").selectAll().orderBy("name");
  const rows = await (name === undefined ? all : all.where("name", "=", name)).execute();
  return new Map(rows.map((row) => [row.name, JSON.parse(row.plan)]));
}

export async function savePlan(transaction: Database, name: string, plan: StoredPlan): Promise<void> {
  const { minutes, paperMinutes, places } = plan;
  const row = { name, plan: JSON.stringify({ minutes, paperMinutes, places }) };
  await transaction.replaceInto("round").values(row).execute();
}

/**
 * The puzzles that are reserved under a name, in their order and with their points. One that has no place yet goes
 * after the last that is no harder. A set that has not been given a time takes that of its puzzles.
 */
export async function loadPlan(
  database: Database,
  name: string,
): Promise<{ minutes: number; places: Place[]; stored?: StoredPlan }> {
  const [fits, stored] = [await loadFits(database), (await loadStoredPlans(database, name)).get(name)];
  const reserved = database.selectFrom("entry").where("status", "=", "reserved").where("book", "=", name);
  const rows = await reserved.select(["id", "family", "stars", "minutes"]).orderBy("number").execute();
  const unplaced = new Map(
    rows.map(({ id, family, stars, minutes: modelMinutes }) => {
      const minutes = fitMinutes(fits.get(family), Number(modelMinutes));
      return [id, { id, stars: stars || null, minutes, points: findPoints(minutes) }];
    }),
  );
  const ordered = (stored?.places ?? []).flatMap(({ id, points }) => {
    const puzzle = unplaced.get(id);
    unplaced.delete(id);
    return puzzle ? { ...puzzle, points } : [];
  });
  for (const puzzle of unplaced.values())
    ordered.splice(1 + ordered.findLastIndex((other) => compareDifficulty(other, puzzle) <= 0), 0, puzzle);
  return {
    minutes: stored?.minutes ?? roundUpMinutes(ordered.reduce((sum, { minutes }) => sum + minutes, 0)),
    places: ordered.map(({ id, points }) => ({ id, points })),
    stored,
  };
}

/** Stores the order and the points that a set's puzzles have now. */
export async function fixPlaces(transaction: Database, name: string): Promise<void> {
  const { stored, places } = await loadPlan(transaction, name);
  await savePlan(transaction, name, { ...stored, places });
}
