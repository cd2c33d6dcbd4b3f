import {
  type Difficulty,
  describeKeys,
  type Keys,
  MAX_STARS,
  roundMinutes,
} from "../../../core/contract/difficulty.ts";
import {
  type Grade,
  type Grading,
  type Level,
  makeFingerprint,
  rounded,
  tryGrading,
} from "../../../core/contract/grade.ts";
import { Budget } from "../../../core/search/budget.ts";
import { counted, percent } from "../../../core/words.ts";
import { countCopies, isTiling } from "../rules.ts";
import { Model, type Tiling } from "../solve/model.ts";
import { openPosition, openSolvable } from "../solve/opening.ts";
import { findTilings } from "../solve/solve.ts";
import { whyUnsolvable } from "../solve/unsolvable.ts";
import { canonicalForm } from "../symmetry/canonical.ts";
import type { WangGrade, WangPuzzle } from "../types.ts";
import { COUNTING_STARS, hasWildcard } from "./counts.ts";
import { FORK_SIZES } from "./forks.ts";
import { findKeys } from "./keys.ts";
import { MAX_SHALLOW, measureWork, referenceOpening, type Work } from "./reference-solver.ts";
import { rate } from "./stars.ts";
import { solveFairly } from "./steps.ts";

/** The most suppositions that each level holds at once. */
export const MAX_DEPTH: Readonly<Record<Level, number>> = { easy: 0, medium: 1, hard: MAX_SHALLOW, expert: Infinity };

/** With more empty cells than this, the best single placement is sought in a sample, the smaller the more there are. */
const MAX_GIVEN_TRIED = 36;
/** The weight, in the complexity, of the work that is left once that placement is given. */
const WEIGHT_OF_REST = 0.25;

export function rateLevel(depth: number): Level {
  return depth === 0 ? "easy" : depth === 1 ? "medium" : depth <= MAX_DEPTH.hard ? "hard" : "expert";
}

/** The fewest placements that the reference solver makes when one of the answer's is made for it. */
function countWithHelp(model: Model, answer: Tiling, { placements, depth }: Work, budget: Budget): number {
  if (depth === 0) return placements;
  const position = referenceOpening(model, budget);
  const empty = position.listEmptyCells();
  const stride = empty.length > MAX_GIVEN_TRIED ? Math.ceil((empty.length / MAX_GIVEN_TRIED) ** 1.5) : 1;
  let least = placements;
  for (const cell of empty.filter((_, k) => k % stride === 0)) {
    const rest = position.suppose(position.optionAt(cell, answer[cell]), () =>
      measureWork(position, answer, Infinity, least),
    );
    least = Math.min(least, 1 + rest.placements);
  }
  return least;
}

/** The seconds of trial and error. People prune better than the reference solver, so its work counts less than in full. */
function secondsByTrial(emptyCells: number, placements: number): number {
  return 6 * emptyCells + 12 * placements ** 0.8;
}

/** Stars, minutes and keys. Where fair steps get stuck, the rest of the time is that of trial and error. */
function gradeForPeople(model: Model, answer: Tiling, placements: number, budget: Budget): Difficulty & Keys {
  const board = openSolvable(model, budget);
  board.save();
  const { stars, seconds } = rate(board, answer);
  const rest = stars === null ? secondsByTrial(board.emptyCells, placements) : 0;
  board.restore();
  board.makeForcedMoves();
  return { stars, minutes: roundMinutes((seconds + rest) / 60), ...findKeys(board, answer) };
}

/** The grade, or why there is none. */
export function findGrade(puzzle: WangPuzzle, budget: Budget): WangGrade | string {
  if (typeof openPosition(new Model(puzzle, budget), budget) === "string")
    return `it has no solution: ${whyUnsolvable(puzzle, budget)}`;
  const form = canonicalForm(puzzle, budget);
  // The canonical form leaves out a piece without copies, but a wildcard on it still bars counts.
  const copies = countCopies(puzzle);
  const idle = puzzle.pieces.filter((piece, k) => copies[k] === 0 && hasWildcard(piece));
  const pieces = [...form.puzzle.pieces, ...idle.map((piece) => ({ ...piece, count: 0 }))];
  const model = new Model({ ...form.puzzle, pieces }, budget);
  const [answer, second] = findTilings(model, budget);
  if (!answer) return `it has no solution: ${whyUnsolvable(puzzle, budget)}`;
  if (second) return "it has more than one solution";
  if (isTiling(puzzle, puzzle.start ?? [])) return "it is already solved";
  const whole = measureWork(referenceOpening(model, budget), answer, puzzle.mental ? MAX_DEPTH.medium : Infinity);
  if (whole.stuckCells.length > 0) return "it needs a guess, which Mental play does not allow";
  const { placements, depth, forced, steps } = whole;
  const rest = countWithHelp(model, answer, whole, budget);
  return {
    level: rateLevel(depth),
    complexity: rounded((1 - WEIGHT_OF_REST) * Math.log2(placements) + WEIGHT_OF_REST * Math.log2(rest), 2),
    fingerprint: makeFingerprint("wang", form.text),
    ...gradeForPeople(model, answer, placements, budget),
    placements,
    forcedShare: rounded(forced / steps, 4),
    guessDepth: depth,
    oneGuessShare: rounded(1 - rest / placements, 4),
  };
}

export function grade(puzzle: WangPuzzle, budget = new Budget()): Grading<WangGrade> {
  return tryGrading(() => findGrade(puzzle, budget));
}

/** Up to version 0.4, whose grades have an `effort`, stars were those of forks alone. */
export function hasFormerStars(puzzle: WangPuzzle, claimed: Partial<Grade>, budget: Budget): boolean {
  if (!("effort" in claimed)) return false;
  const model = new Model(puzzle, budget);
  const [board, answer] = [openSolvable(model, budget), model.makeTiling(puzzle.solution ?? [])];
  for (let stars = 1; stars <= MAX_STARS; stars++)
    if (solveFairly(board, answer, stars, ["counting"])) return claimed.stars === stars;
  return claimed.stars === null;
}

function describeReasoning({ stars, keys, keysExact }: WangGrade): string {
  if (stars === 1) return "Forced moves alone finish it.";
  const size = FORK_SIZES[stars ?? 0];
  const steps = (stars ?? 0) < COUNTING_STARS ? "Forks" : "Counts and forks";
  const forks = size
    ? `${steps} finish it. No fork needs more than ${size.width} options, and a wrong one fails within ${counted(size.depth, "forced move")}.`
    : "Counts and forks do not finish it, so it takes trial and error.";
  return `${forks} It has ${describeKeys({ keys, keysExact })}.`;
}

/** Stored grades are described too. The oldest have no stars, and up to version 0.4 their placements are `effort`. */
export function describeGrade(grade: WangGrade & { readonly effort?: number }): string[] {
  const { forcedShare, guessDepth, oneGuessShare } = grade;
  const guessing = guessDepth === 0 ? "it never guesses" : `it guesses up to ${guessDepth} deep`;
  return [
    ...(grade.stars === undefined ? [] : [describeReasoning(grade)]),
    `The reference solver makes ${counted(grade.effort ?? grade.placements, "placement")}. ${percent(forcedShare)} of its steps are forced, and ${guessing}.`,
    ...(guessDepth > 0 ? [`${percent(oneGuessShare)} of that work hangs on one guess.`] : []),
  ];
}
