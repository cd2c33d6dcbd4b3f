import { LEVELS } from "../../../core/contract/grade.ts";
import { LEVEL_FLOORS } from "../grade/complexity.ts";
import { findComplexityFor, STAR_FLOORS } from "../grade/difficulty.ts";
import type { Request } from "./request.ts";

/** A range of complexity. It is empty unless `least` is below `limit`. */
export type Range = readonly [least: number, limit: number];

/** Minutes are rounded to a tenth, so each stated figure stands for the times within this much of it. */
const HALF_A_TENTH = 0.05;

export function intersect(...ranges: readonly Range[]): Range {
  return [Math.max(0, ...ranges.map(([least]) => least)), Math.min(...ranges.map(([, limit]) => limit))];
}

export function isEmpty([least, limit]: Range): boolean {
  return least >= limit;
}

/** The complexities at which a box of this depth has the level, the stars and the minutes that are asked. */
export function findComplexityRange(
  { level, stars, minutes }: Pick<Request, "level" | "stars" | "minutes">,
  depth: number,
): Range {
  const ranges: Range[] = [];
  if (level) ranges.push([LEVEL_FLOORS[level], LEVEL_FLOORS[LEVELS[LEVELS.indexOf(level) + 1]] ?? Infinity]);
  if (stars) ranges.push([STAR_FLOORS[stars - 1], STAR_FLOORS[stars] ?? Infinity]);
  if (minutes) {
    const [first, last] = [Math.ceil(10 * minutes[0]), Math.floor(10 * minutes[1])];
    const at = (tenths: number): number => findComplexityFor(tenths / 10 - HALF_A_TENTH, depth);
    ranges.push([at(first), at(last + 1)]);
  }
  return intersect(...ranges);
}
