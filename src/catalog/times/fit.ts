import { roundMinutes } from "../../core/contract/difficulty.ts";
import type { Database } from "../../store/database.ts";

/** A power law: a family's puzzles take `scale × (the model's minutes) ^ power` minutes. Both are above 0. */
export interface Fit {
  readonly scale: number;
  readonly power: number;
}

export function applyFit({ scale, power }: Fit, modelMinutes: number): number {
  return scale * modelMinutes ** power;
}

/** By family. */
export async function loadFits(database: Database): Promise<Map<string, Fit>> {
  const rows = await database.selectFrom("time_fit").selectAll().orderBy("family").execute();
  return new Map(rows.map(({ family, scale, power }) => [family, { scale, power }]));
}

/** The stored minutes are always the model's. A fit is applied as they are read, so a new one rewrites nothing. */
export function fitMinutes(fit: Fit | undefined, modelMinutes: number): number {
  return fit ? roundMinutes(applyFit(fit, modelMinutes)) : modelMinutes;
}
