import { roundMinutes } from "../../../core/contract/difficulty.ts";
import type { MoraJaiGrade } from "../types.ts";
import { LEVEL_FLOORS } from "./complexity.ts";

/** The complexity at which each star starts. One and two stars divide the easy level, and the others are a level each. */
export const STAR_FLOORS: readonly number[] = [0, 9, LEVEL_FLOORS.medium, LEVEL_FLOORS.hard, LEVEL_FLOORS.expert];

const MINUTES_TO_READ = 0.5;
/** Thinking grows with the square of complexity, since each new idea must be fitted to the others. */
const MINUTES_A_SQUARED_POINT = 0.03;
const PRESSES_A_MINUTE = 20;

/** Stars and minutes, from parts that every stored grade has. A box hides nothing, so it always has stars. */
export function rateDifficulty({
  complexity,
  depth,
}: Pick<MoraJaiGrade, "complexity" | "depth">): Pick<MoraJaiGrade, "stars" | "minutes"> {
  return {
    stars: 1 + STAR_FLOORS.findLastIndex((floor) => complexity >= floor),
    minutes: roundMinutes(MINUTES_TO_READ + MINUTES_A_SQUARED_POINT * complexity ** 2 + depth / PRESSES_A_MINUTE),
  };
}

/** The complexity at which a box of this depth takes this long: the inverse of the model of minutes. */
export function findComplexityFor(minutes: number, depth: number): number {
  return Math.sqrt(Math.max(0, minutes - MINUTES_TO_READ - depth / PRESSES_A_MINUTE) / MINUTES_A_SQUARED_POINT);
}
