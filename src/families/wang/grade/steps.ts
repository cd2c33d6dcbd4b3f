import { MAX_STARS } from "../../../core/contract/difficulty.ts";
import type { Tiling } from "../solve/model.ts";
import { NONE, type Position } from "../solve/position.ts";
import { COUNTING_STARS, type Count, hasCounts, listCounts, strikeOut, withCounts } from "./counts.ts";
import { FORK_SIZES, type Fork, findAnyFork, listForks } from "./forks.ts";

export const TECHNIQUES = ["supposition", "counting"] as const;
export type Technique = (typeof TECHNIQUES)[number];

/** The simplest steps that a board offers. */
export interface Steps {
  /** The fewest stars that allow them. */
  readonly stars: number;
  /** The shortest proofs come first. It is empty where the steps are forced moves. */
  readonly forks: readonly Fork[];
  /** Empty, or all counts of the board, if the steps hold only once sides are counted. */
  readonly counts: readonly Count[];
}

/**
 * The steps of the fewest stars that have any. Of those, a plain fork comes first, then a move that a count forces,
 * and then a fork that rests on a count. In a puzzle that needs a count the solver is counting anyway, so there a move
 * that a count forces comes before any fork. Undefined if only trial and error is left.
 */
export function findSimplestSteps(board: Position, answer: Tiling, isCountNeeded: boolean): Steps | undefined {
  const isForced = (): boolean => board.findForcedNeed() !== NONE;
  if (isForced()) return { stars: 1, forks: [], counts: [] };
  const counts = listCounts(board);
  const forced = withCounts(board, counts, isForced) ? { stars: COUNTING_STARS, forks: [], counts } : undefined;
  if (forced && isCountNeeded) return forced;
  for (const stars of Object.keys(FORK_SIZES).map(Number)) {
    const forks = listForks(board, answer, stars);
    if (forks.length > 0) return { stars, forks, counts: [] };
    if (stars < COUNTING_STARS || counts.length === 0) continue;
    if (forced) return forced;
    const counted = withCounts(board, counts, () => listForks(board, answer, stars));
    if (counted.length > 0) return { stars, forks: counted, counts };
  }
  return undefined;
}

/** Takes the steps that some stars allow until the board is full or none is left. True if it is full. */
export function solveFairly(
  board: Position,
  answer: Tiling,
  stars: number,
  barred: readonly Technique[] = [],
): boolean {
  for (board.makeForcedMoves(); board.emptyCells > 0 && stars > 1; board.makeForcedMoves()) {
    if (stars >= COUNTING_STARS && !barred.includes("counting")) strikeOut(board, listCounts(board));
    if (board.findForcedNeed() !== NONE) continue;
    const fork = barred.includes("supposition") ? undefined : findAnyFork(board, answer, stars);
    if (!fork) break;
    board.place(fork.right);
  }
  return board.emptyCells === 0;
}

/** The same, with the position left as it was. */
export function canFinish(board: Position, answer: Tiling, stars: number, barred?: readonly Technique[]): boolean {
  board.save();
  const isFull = solveFairly(board, answer, stars, barred);
  board.restore();
  return isFull;
}

/** Whether a board is fair, and forks alone would give it more stars, or none. */
export function needsCount(board: Position, answer: Tiling): boolean {
  for (let stars = COUNTING_STARS; stars <= MAX_STARS && hasCounts(board.model); stars++) {
    if (canFinish(board, answer, stars, ["counting"])) return false;
    if (canFinish(board, answer, stars)) return true;
  }
  return false;
}
