import { distanceFromRange } from "../../../core/contract/difficulty.ts";
import type { Candidate } from "../../../core/contract/generator.ts";
import type { Budget } from "../../../core/search/budget.ts";
import { gradeWithSolution } from "../grade/grade.ts";
import { makePuzzle, pack } from "../rules.ts";
import type { MoraJaiGrade, MoraJaiPuzzle } from "../types.ts";
import type { Request } from "./request.ts";

/** Starting tiles, with the goals that suit the request best. */
export interface Draft {
  readonly tiles: readonly number[];
  readonly box: number;
  readonly solution: readonly number[];
  /** How far it falls short of the request, in presses and points of complexity. */
  readonly shortfall: number;
}

export const NO_DRAFT: Omit<Draft, "tiles"> = { box: 0, solution: [], shortfall: Infinity };

type Graded = MoraJaiPuzzle & { readonly grade: MoraJaiGrade };

export function gradeDraft({ tiles, box, solution }: Draft, budget: Budget): Graded {
  const puzzle = makePuzzle(box, pack(tiles));
  const found = gradeWithSolution(puzzle, budget);
  if (typeof found === "string") throw new Error(`box ${box} was reached, and yet ${found}`);
  return { ...puzzle, solution, depth: found.grade.depth, grade: found.grade };
}

/** The puzzle, or the first part of the request that its grade fails. */
export function judge(puzzle: Graded, { maxRepeats, level, stars, minutes }: Request): Candidate<MoraJaiPuzzle> {
  const { grade } = puzzle;
  if (grade.repeats > maxRepeats) return { dropped: "repeats" };
  if (level && grade.level !== level) return { dropped: "level" };
  if (stars && grade.stars !== stars) return { dropped: "stars" };
  if (minutes && distanceFromRange(grade.minutes, minutes) > 0) return { dropped: "minutes" };
  return { puzzle };
}
