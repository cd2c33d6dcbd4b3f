import { type Difficulty, describeKeys, type Keys, roundMinutes } from "../../../core/contract/difficulty.ts";
import { type Grading, type Level, makeFingerprint, rounded, tryGrading } from "../../../core/contract/grade.ts";
import { Budget } from "../../../core/search/budget.ts";
import { counted, percent } from "../../../core/words.ts";
import { listCells } from "../geometry.ts";
import { isTiling } from "../rules.ts";
import { Model, type Tiling } from "../solve/model.ts";
import { openPosition } from "../solve/opening.ts";
import { findTilings } from "../solve/solve.ts";
import { whyUnsolvable } from "../solve/unsolvable.ts";
import { canonicalForm } from "../symmetry/canonical.ts";
import type { WangGrade, WangPuzzle } from "../types.ts";
import { FORK_SIZES } from "./forks.ts";
import { findKeys } from "./keys.ts";
import { makeForcedMoves, openNeedBoard } from "./needs.ts";
import { MAX_SHALLOW, type Measure, measure, referenceOpening } from "./reference-solver.ts";
import { rate } from "./stars.ts";

/** The most suppositions that each level holds at once. */
export const MAX_DEPTH: Readonly<Record<Level, number>> = { easy: 0, medium: 1, hard: MAX_SHALLOW, expert: Infinity };

/** With more empty cells than this, the best single placement is sought in a sample, the smaller the more there are. */
const MAX_GIVEN_TRIED = 36;
/** The weight, in the complexity, of the effort that is left once that placement is given. */
const WEIGHT_OF_REST = 0.25;

export function rateLevel(depth: number): Level {
  return depth === 0 ? "easy" : depth === 1 ? "medium" : depth <= MAX_DEPTH.hard ? "hard" : "expert";
}

/** The least effort with one placement of the answer made for free. */
function effortWithHelp(model: Model, answer: Tiling, { effort, depth }: Measure, budget: Budget): number {
  if (depth === 0) return effort;
  const position = referenceOpening(model, budget);
  const then = position.now;
  const open = listCells(model.puzzle).filter((cell) => position.isEmpty(cell));
  const stride = open.length > MAX_GIVEN_TRIED ? Math.ceil((open.length / MAX_GIVEN_TRIED) ** 1.5) : 1;
  return open.reduce((least, cell, k) => {
    if (k % stride !== 0) return least;
    position.undo(then);
    position.place(cell, answer[cell]);
    return Math.min(least, 1 + measure(position, answer).effort);
  }, effort);
}

/** The seconds of trial and error. People prune better than the reference solver, so its effort counts less than in full. */
export function secondsByTrial(emptyCells: number, effort: number): number {
  return 6 * emptyCells + 12 * effort ** 0.8;
}

/** Stars, minutes and keys. Where forks get stuck, the rest of the time is that of trial and error. */
function gradeForPeople(model: Model, answer: Tiling, effort: number, budget: Budget): Difficulty & Keys {
  const board = openNeedBoard(model, model.findMoves(), budget);
  board.save();
  const { stars, seconds } = rate(board, answer);
  const rest = stars === null ? secondsByTrial(board.emptyCells, effort) : 0;
  board.restore();
  makeForcedMoves(board);
  return { stars, minutes: roundMinutes((seconds + rest) / 60), ...findKeys(board, answer) };
}

/** The grade, or why there is none. */
export function findGrade(puzzle: WangPuzzle, budget: Budget): WangGrade | string {
  if (typeof openPosition(new Model(puzzle, budget), budget) === "string")
    return `it has no solution: ${whyUnsolvable(puzzle, budget)}`;
  const form = canonicalForm(puzzle, budget);
  const model = new Model(form.puzzle, budget);
  const [answer, second] = findTilings(model, budget);
  if (!answer) return `it has no solution: ${whyUnsolvable(puzzle, budget)}`;
  if (second) return "it has more than one solution";
  if (isTiling(puzzle, puzzle.start ?? [])) return "it is already solved";
  const whole = measure(referenceOpening(model, budget), answer, puzzle.mental ? MAX_DEPTH.medium : Infinity);
  if (whole.stuck) return "it needs a guess, which Mental play does not allow";
  const { effort, depth, forced, steps } = whole;
  const rest = effortWithHelp(model, answer, whole, budget);
  return {
    level: rateLevel(depth),
    complexity: rounded((1 - WEIGHT_OF_REST) * Math.log2(effort) + WEIGHT_OF_REST * Math.log2(rest), 2),
    fingerprint: makeFingerprint("wang", form.text),
    ...gradeForPeople(model, answer, effort, budget),
    effort,
    forcedShare: rounded(forced / steps, 4),
    guessDepth: depth,
    oneGuessShare: rounded(1 - rest / effort, 4),
  };
}

export function grade(puzzle: WangPuzzle, budget = new Budget()): Grading<WangGrade> {
  return tryGrading(() => findGrade(puzzle, budget));
}

function describeReasoning({ stars, keys, keysExact }: WangGrade): string {
  if (stars === 1) return "Forced moves alone finish it.";
  const size = FORK_SIZES[stars ?? 0];
  const forks = size
    ? `Its forks have up to ${size.width} options, and a wrong one fails within ${counted(size.depth, "forced move")}.`
    : "Forks do not finish it, so it takes trial and error.";
  return `${forks} It has ${describeKeys({ keys, keysExact })}.`;
}

/** A grade that was stored before there were stars has none to describe. */
export function describeGrade(grade: WangGrade): string[] {
  const { effort, forcedShare, guessDepth, oneGuessShare } = grade;
  const guessing = guessDepth === 0 ? "it never guesses" : `it guesses up to ${guessDepth} deep`;
  return [
    ...(grade.stars === undefined ? [] : [describeReasoning(grade)]),
    `The reference solver makes ${counted(effort, "placement")}. ${percent(forcedShare)} of its steps are forced, and ${guessing}.`,
    ...(guessDepth > 0 ? [`${percent(oneGuessShare)} of that effort hangs on one guess.`] : []),
  ];
}
