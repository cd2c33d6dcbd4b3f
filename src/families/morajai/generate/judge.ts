import { distanceFromRange } from "../../../core/contract/difficulty.ts";
import type { Candidate } from "../../../core/contract/generator.ts";
import { countUnmetWishes } from "../../../core/contract/techniques.ts";
import type { Budget } from "../../../core/search/budget.ts";
import { gradeWithSolution } from "../grade/grade.ts";
import { isTrope, techniques } from "../grade/techniques.ts";
import { makePuzzle } from "../rules.ts";
import type { ReachedBox } from "../solve/reachable.ts";
import type { MoraJaiGrade, MoraJaiPuzzle } from "../types.ts";
import type { Request } from "./request.ts";

interface Judgement {
  readonly grade: MoraJaiGrade;
  readonly unmetWishes: number;
  readonly verdict: Candidate<MoraJaiPuzzle>;
}

/** The first part of a request that a grade fails. */
function findMiss(grade: MoraJaiGrade, { maxRepeats, level, stars, minutes }: Request): string | undefined {
  if (grade.repeats > maxRepeats) return "repeats";
  if (level && grade.level !== level) return "level";
  if (stars && grade.stars !== stars) return "stars";
  return minutes && distanceFromRange(grade.minutes, minutes) > 0 ? "minutes" : undefined;
}

/** Grades in full a box that was reached at a depth that suits the request, and tells whether it meets the rest. */
export function judge(
  start: number,
  { box, solution }: Pick<ReachedBox, "box" | "solution">,
  request: Request,
  budget: Budget,
): Judgement {
  const puzzle = makePuzzle(box, start);
  const found = gradeWithSolution(puzzle, budget);
  if (typeof found === "string") throw new Error(`box ${box} was reached, and yet ${found}`);
  const { grade } = found;
  const graded = { ...puzzle, solution: solution(), depth: grade.depth, grade };
  const namesColors = ![...request.uses, ...request.avoids].every(isTrope);
  const unmetWishes = countUnmetWishes(request, namesColors ? techniques.find(graded, budget) : grade.tropes);
  const miss = findMiss(grade, request) ?? (unmetWishes > 0 ? "techniques" : undefined);
  return { grade, unmetWishes, verdict: miss ? { dropped: miss } : { puzzle: graded } };
}
