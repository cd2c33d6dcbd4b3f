import { distanceFromRange, type MinuteRange } from "../../../core/contract/difficulty.ts";
import type { Level } from "../../../core/contract/grade.ts";
import type { Size } from "../../../core/contract/options.ts";
import { STARS_FOR_TWO_KEYS } from "../../../core/contract/review.ts";
import { LEVEL_BY_STARS } from "../grade/difficulty.ts";
import { listStarsFor, type Wishes } from "../grade/techniques.ts";
import { MAX_SIDE } from "../rules.ts";

/** What is asked of a puzzle's grade, besides its level. */
export interface Goal {
  readonly stars?: number;
  /** The fewest keys that will do. */
  readonly keys?: number;
  readonly minutes?: MinuteRange;
}

/** A size and a level at which a goal is likely to be met. */
export interface Plan extends Size {
  readonly level: Level;
  readonly goal: Goal;
  /** The usual time of such a puzzle. */
  readonly minutes: number;
}

/** For each number of stars, the median minutes of generated puzzles, divided by their cells. */
const USUAL = [
  { stars: 1, minutesACell: 0.045 },
  { stars: 2, minutesACell: 0.07 },
  { stars: 3, minutesACell: 0.095 },
  { stars: 4, minutesACell: 0.135 },
  { stars: 5, minutesACell: 0.28 },
];
/** The cells that a board needs for each key. Many keys need more, as their count is only proven if they lie apart. */
const CELLS_A_KEY = 24;
const MAX_CLOSE_KEYS = 4;
/** What a key adds to the time of an easy puzzle, at the least. */
const MINUTES_A_KEY = 1;

export const DEFAULT_SIDE = 10;
const MIN_SIDE = 4;
/** Smaller boards have few puzzles of 5 stars, and few that need two keys. */
const ROOMY_SIDE = 6;
/** Puzzles of 5 stars are slow to make on larger boards. */
const MAX_EXPERT_SIDE = 24;
/** Plans that fit nearly as well as the best one are tried too. It is the logarithm of a ratio. */
const TOLERANCE = 0.1;
/** For variety, a request for a time may use sides this much longer than the shortest that fits. */
const SIDE_SPREAD = 4;

/** Every plan that keeps to what was asked, with how badly it fits the goal. Sides and then stars go up. */
function listPlans(goal: Goal, wishes: Wishes, size?: Size, level?: Level): { plan: Plan; misfit: number }[] {
  const sides = Array.from({ length: MAX_SIDE - MIN_SIDE + 1 }, (_, k) => MIN_SIDE + k);
  const rows = USUAL.filter(
    ({ stars }) =>
      stars === (goal.stars ?? stars) &&
      listStarsFor(wishes).includes(stars) &&
      LEVEL_BY_STARS[stars] === (level ?? LEVEL_BY_STARS[stars]) &&
      (stars > 1 || !goal.keys),
  );
  return (size ? [size] : sides.map((side) => ({ width: side, height: side }))).flatMap(({ width, height }) =>
    rows.map(({ stars, minutesACell }) => {
      const [cells, isRoomy] = [width * height, Math.min(width, height) >= ROOMY_SIDE];
      const keys = goal.keys ?? (isRoomy && stars >= STARS_FOR_TWO_KEYS ? 2 : 0);
      const minutes = Math.max(minutesACell * cells, USUAL[0].minutesACell * cells + MINUTES_A_KEY * keys);
      const crowding =
        keys > 1 ? Math.max(0, Math.log((CELLS_A_KEY * keys * Math.max(1, keys / MAX_CLOSE_KEYS)) / cells)) : 0;
      const rarity = stars === 5 && (!isRoomy || width > MAX_EXPERT_SIDE) ? 2 * TOLERANCE : 0;
      return {
        plan: { width, height, level: LEVEL_BY_STARS[stars], goal: { ...goal, keys }, minutes },
        misfit: crowding + rarity + (goal.minutes ? distanceFromRange(minutes, goal.minutes) : 0),
      };
    }),
  );
}

/** Chooses the size and the level that a request leaves open. There is no plan if its parts contradict each other. */
export function choosePlans(goal: Goal, wishes: Wishes, size?: Size, level?: Level): Plan[] {
  const all = listPlans(goal, wishes, size, level).filter(
    ({ plan }) => size || goal.minutes || plan.width >= DEFAULT_SIDE,
  );
  const best = Math.min(...all.map(({ misfit }) => misfit));
  const fitting = all.filter(({ misfit }) => misfit <= (best > 0 ? best + TOLERANCE : 0)).map(({ plan }) => plan);
  // Several plans are mixed for a time, for variety, and for keys on a small board, where any level may succeed.
  if (!goal.minutes && best === 0) return fitting.slice(0, 1);
  return fitting.filter(({ width }) => width <= fitting[0].width + SIDE_SPREAD);
}
