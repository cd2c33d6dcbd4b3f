import { distanceFromRange, MAX_STARS, type MinuteRange } from "../../../core/contract/difficulty.ts";
import type { Size } from "../../../core/contract/options.ts";
import type { WangGrade } from "../types.ts";

/** What a fair puzzle is to be: its exact stars, its fewest keys, and its time. */
export interface Goal {
  readonly stars: number;
  /** Whether fewer stars will do as well. */
  readonly orFewer?: boolean;
  readonly keys: number;
  readonly minutes?: MinuteRange;
}

/** The parts of a goal that a setter has stated. */
export type Wishes = Partial<Omit<Goal, "orFewer">>;

const USUAL_STARS = 3;
const USUAL_SIDE = 5;
const SIDES_FOR_MINUTES = [2, 3, 4, 5, 6, 7, 8, 9, 10, 12];
/** By stars, the typical minutes of a 5×5 with free borders and no rotations. */
const TYPICAL_MINUTES = [0, 3, 4.2, 5.5, 8, 14];
/** Minutes grow with this power of the area. */
const AREA_POWER = 1.4;
/** On a board with more cells than this, a search can prove no more keys than that. */
const PROVABLE_KEYS: readonly (readonly [cells: number, keys: number])[] = [
  [400, 2],
  [81, 3],
];

/** One fewer than the stars, and one fewer again on a small board. */
function usualKeys(stars: number, { width, height }: Size): number {
  const [, provable] = PROVABLE_KEYS.find(([cells]) => width * height > cells) ?? [0, Infinity];
  return stars === 1 ? 0 : Math.min(provable, Math.max(1, stars - (width * height < USUAL_SIDE ** 2 ? 2 : 1)));
}

/** Among the stars and sizes that are left open, those nearest to the usual whose typical time suits the range. */
function suitMinutes(minutes: MinuteRange, { stars, keys = 0 }: Wishes, size?: Size): { stars: number; size: Size } {
  const middle = (minutes[0] + minutes[1]) / 2;
  const allStars = Array.from({ length: MAX_STARS }, (_, k) => k + 1).slice(keys > 0 ? 1 : 0);
  const sizes = size
    ? [size]
    : SIDES_FOR_MINUTES.filter((side) => side > keys).map((side) => ({ width: side, height: side }));
  const choices = (stars ? [stars] : allStars).flatMap((stars) =>
    sizes.map((size) => {
      const area = (size.width * size.height) / USUAL_SIDE ** 2;
      const miss = distanceFromRange(TYPICAL_MINUTES[stars] * area ** AREA_POWER, [middle, middle]);
      return { stars, size, cost: miss + 0.1 * Math.abs(stars - USUAL_STARS) + 0.3 * Math.abs(Math.log(area)) };
    }),
  );
  return choices.reduce((best, choice) => (choice.cost < best.cost ? choice : best));
}

/** Fills in what a setter has left open, the size of the board included. */
export function chooseGoal(wishes: Wishes, askedSize?: Size): { goal: Goal; size: Size } {
  const { stars, size } = wishes.minutes
    ? suitMinutes(wishes.minutes, wishes, askedSize)
    : { stars: wishes.stars ?? USUAL_STARS, size: askedSize ?? { width: USUAL_SIDE, height: USUAL_SIDE } };
  return { goal: { stars, keys: wishes.keys ?? usualKeys(stars, size), minutes: wishes.minutes }, size };
}

/** The first wish that a grade does not meet. */
export function findUnmetWish({ stars, keys = 0, minutes }: Wishes, grade: WangGrade): keyof Wishes | undefined {
  if (stars !== undefined && grade.stars !== stars) return "stars";
  if (grade.keys < keys) return "keys";
  return minutes && distanceFromRange(grade.minutes, minutes) > 0 ? "minutes" : undefined;
}
