import { COLORS } from "../colors.ts";
import { findConflict } from "./conflicts.ts";
import { listWiderDrafts } from "./draft-clashes.ts";
import { type Change, isAimed, type Request } from "./request.ts";

/** Ranges of minutes that a climb meets, the longest first. */
const MINUTE_RANGES = [
  [30, 40],
  [20, 30],
  [10, 20],
  [5, 10],
  [1, 5],
] as const;
/** Depths that a climb reaches, the deepest first. */
const DEPTHS = [40, 25, 12, 6] as const;

/** Changes to a request that was not met. Those that keep its difficulty come first, and then those that lower it. */
export function listRelaxations(request: Request): (Change | false | undefined)[] {
  const { level, stars, minutes, depths, isDepthGiven, palette, colorCount, goals, maxRepeats, draft, uses, avoids } =
    request;
  const shorter = MINUTE_RANGES.filter(([least]) => minutes && least < minutes[0]).slice(0, 2);
  const shallower = DEPTHS.filter((depth) => isDepthGiven && depth < depths[0]).slice(0, 2);
  return (
    findConflict(request)?.changes ?? [
      isDepthGiven && (isAimed(request) || level !== undefined || uses.length > 0) && { depth: undefined },
      maxRepeats < 0.5 && { maxRepeats: undefined },
      (colorCount !== undefined || palette.length < COLORS.length) && { colors: undefined },
      goals !== undefined && { goals: undefined },
      ...(draft ? listWiderDrafts(draft).slice(0, 3) : []),
      avoids.length > 0 && { avoids: undefined },
      ...uses.map((name) => ({ uses: uses.filter((other) => other !== name).join() || undefined })),
      draft && isDepthGiven && { depth: undefined },
      level !== undefined && { level: undefined },
      stars !== undefined && minutes !== undefined && { minutes: undefined },
      ...shorter.map((range) => ({ minutes: range.join("-") })),
      stars !== undefined && stars > 1 && { stars: stars - 1 },
      ...shallower.map((depth) => ({ depth })),
    ]
  );
}
