import { makeClaims } from "../../core/contract/claims.ts";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import { attempt, InputError } from "../../core/errors.ts";
import { familyNamed, verifierNamed } from "../../registry.ts";
import { readDepth, scaleForLength } from "../sets/points.ts";

/** One answer that changed an entrant's score. `points` is the change: a gain, or the cost of a wrong answer. */
export interface ScoredAnswer {
  readonly position: number;
  readonly points: number;
  /** Since the entrant's start. */
  readonly milliseconds: number;
}

export interface Score {
  readonly solved: number;
  readonly points: number;
  /** From the entrant's start to their last gain. */
  readonly milliseconds: number;
}

/** What a wrong answer costs. */
export function findCost(worth: number): number {
  return Math.ceil(worth / 10);
}

/** What a solution is worth by the rules: less if it is longer than the shortest, and a negative number if it is wrong. */
export async function judge(puzzle: Puzzle, worth: number, typed: unknown): Promise<number> {
  const [family, verifier] = [familyNamed(puzzle.family), await verifierNamed(puzzle.family)];
  const answered = attempt(() => family.notation.fromJson({ ...puzzle, solution: typed }));
  if (answered instanceof InputError || !answered.solution || !verifier.isSolution?.(answered, answered.solution))
    return -findCost(worth);
  const [shortest, length] = [readDepth(puzzle), readDepth(makeClaims(family, answered.solution))];
  return shortest && length ? scaleForLength(worth, shortest, length) : worth;
}

/** The points that a puzzle has given so far, before any cost. */
export function sumGains(answers: readonly ScoredAnswer[], position: number): number {
  return answers.reduce((sum, answer) => sum + (answer.position === position ? Math.max(0, answer.points) : 0), 0);
}

export function sumScore(answers: readonly ScoredAnswer[]): Score {
  const gains = answers.filter(({ points }) => points > 0);
  return {
    solved: new Set(gains.map(({ position }) => position)).size,
    points: answers.reduce((sum, { points }) => sum + points, 0),
    milliseconds: Math.max(0, ...gains.map(({ milliseconds }) => milliseconds)),
  };
}
