import { LEVELS } from "../../../core/contract/grade.ts";
import type { Change, Request } from "./request.ts";

/** Changes that might let an unmet request be met: first those that keep its difficulty, then those that keep its rules. */
export function listRelaxations(request: Request): (Change | false | undefined)[] {
  const { width, height, colors, prototypes, protoset, level, wishes, goal, minPeriod, minArea, wildcards, linked } =
    request;
  const { stars, keys, minutes } = wishes;
  return [
    colors !== undefined && colors < 6 && { colors: Math.max(colors + 1, 3) },
    { colors: undefined, prototypes: undefined },
    width * height < 25 && { size: Math.max(width, height, 4) + 1 },
    protoset && { frame: undefined, loop: undefined },
    protoset && { minPeriod: 1, minArea: 1 },
    protoset && { size: Math.max(1, Math.min(width, height) >> 1) },
    (minPeriod > 3 || minArea > 5) && { minPeriod: undefined, minArea: undefined },
    request.techniques.avoids.length > 0 && { avoids: undefined },
    request.techniques.uses.length > 0 && { uses: undefined },
    minutes && { minutes: undefined },
    goal && goal.keys > 1 && (stars ?? keys) !== undefined && { keys: Math.min(goal.keys - 1, 3) },
    stars !== undefined && stars > 1 && { stars: stars - 1, keys: undefined },
    wildcards > 0 && { wildcards: wildcards >> 1 || undefined },
    linked > 0 && { linked: linked >> 1 || undefined },
    level && level !== "easy" && { level: LEVELS[LEVELS.indexOf(level) - 1] },
    { stars: undefined, keys: undefined, level: undefined },
    (prototypes ?? colors ?? protoset) !== undefined && { minPeriod: 1, minArea: 1 },
  ];
}
