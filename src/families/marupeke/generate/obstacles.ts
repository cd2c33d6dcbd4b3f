import { describeMinutes, describeStars, distanceFromRange } from "../../../core/contract/difficulty.ts";
import { LEVELS } from "../../../core/contract/grade.ts";
import { LEVEL_BY_STARS } from "../grade/difficulty.ts";
import { MAX_SIDE } from "../rules.ts";
import { type Change, MAX_BRICK, MAX_FILLED, type Request } from "./request.ts";

/** Annealing makes a puzzle at most about this many times shorter than usual, or longer. */
const MAX_SHORTENING = 2.5;
const MAX_LENGTHENING = 8;

function findContradiction({ level, goal: { stars, keys } = {} }: Request): string | undefined {
  if (stars && level && LEVEL_BY_STARS[stars] !== level)
    return `a puzzle of ${describeStars(stars)} is ${LEVEL_BY_STARS[stars]}, and ‹level› asks for ${level}`;
  if (keys && (stars === 1 || level === "easy"))
    return `pairs and gaps finish ${stars ? "a puzzle of 1 star" : "an easy puzzle"}, so it has no keys`;
  return undefined;
}

function findTimeObstacle({ goal, plans = [], blocks, layout }: Request): string | undefined {
  const range = goal?.minutes;
  if (!range || blocks !== undefined || layout) return undefined;
  const reach = [range[0] / MAX_LENGTHENING, range[1] * MAX_SHORTENING] as const;
  if (plans.some(({ minutes }) => distanceFromRange(minutes, reach) === 0)) return undefined;
  return `the nearest such puzzle takes ${describeMinutes(plans[0].minutes)}, which is too far from ‹minutes›`;
}

/** Why no number of attempts could meet a request. */
export function findObstacle(request: Request): string | undefined {
  const { width, height, level = "easy", goal: { stars = 1, keys = 0 } = {}, maxFilled, maxBrick } = request;
  const board = `a ${width}x${height} board`;
  if (Math.max(width, height) < 3) return `no three cells of ${board} lie in a line, so nothing on it can be deduced`;
  // With fewer than three rows, each row is a line by itself, and pairs and gaps do all that can be done.
  if (Math.min(width, height) < 3 && (level !== "easy" || stars > 1 || keys > 0))
    return `every proper puzzle on ${board} is easy`;
  if (maxFilled * width * height < 1) return `a puzzle needs a clue, and ‹maxFilled› ${maxFilled} allows ${board} none`;
  if (maxBrick < 0.5) return "every answer agrees with some brick pattern on half its cells, which ‹maxBrick› forbids";
  return findContradiction(request) ?? findTimeObstacle(request);
}

/** Changes that might let a request be met. Unusual limits go first, then the goal, the size and the level. */
export function listRelaxations(request: Request): (Change | false | undefined)[] {
  const { width, height, level, maxFilled, maxBrick, blocks, layout, symmetry, goal, plans } = request;
  const { stars, minutes } = goal ?? {};
  const keys = goal?.keys ?? plans?.[0]?.goal.keys ?? 0;
  const grow = (side: number, least: number): number => Math.min(MAX_SIDE, Math.max(least, side + 2));
  const enlarge = (least: number): Change => ({
    size: [...new Set([grow(width, least), grow(height, least)])].join("x"),
  });
  return [
    maxFilled < MAX_FILLED && { maxFilled: undefined },
    maxBrick < MAX_BRICK && { maxBrick: undefined },
    blocks !== undefined && { blocks: undefined },
    stars !== undefined && { level: undefined },
    goal && { size: undefined },
    minutes && { stars: undefined, level: undefined },
    minutes && { minutes: undefined },
    keys > 1 && level !== "easy" && stars !== 1 && { keys: keys - 1 },
    keys > 0 && { keys: undefined },
    layout && { maxBrick: 1, maxFilled: 1 },
    !layout && !goal && enlarge(4),
    stars !== undefined && stars > 1 && { stars: stars - 1, level: undefined },
    !stars && level && level !== "easy" && { level: LEVELS[LEVELS.indexOf(level) - 1] },
    symmetry !== "none" && { symmetry: undefined },
    { level: undefined, stars: undefined, keys: undefined },
  ];
}
