import type { Tiling } from "../solve/model.ts";
import { NONE, type Position } from "../solve/position.ts";
import { COUNTING_STARS, type Count, listCounts, strikeOut, withCounts } from "./counts.ts";
import { FORK_SIZES, type Fork, findAnyFork, listForks } from "./forks.ts";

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
 * The first of these that there is: forced moves, forks of two stars, moves that a count forces, and forks of three,
 * four and five stars, each without counts if it can be. Undefined if only trial and error is left.
 */
export function findSimplestSteps(board: Position, answer: Tiling): Steps | undefined {
  const isForced = (): boolean => board.findForcedNeed() !== NONE;
  if (isForced()) return { stars: 1, forks: [], counts: [] };
  let counts: readonly Count[] = [];
  for (const stars of Object.keys(FORK_SIZES).map(Number)) {
    if (stars === COUNTING_STARS) {
      counts = listCounts(board);
      if (withCounts(board, counts, isForced)) return { stars, forks: [], counts };
    }
    const forks = listForks(board, answer, stars);
    if (forks.length > 0) return { stars, forks, counts: [] };
    const counted = counts.length > 0 ? withCounts(board, counts, () => listForks(board, answer, stars)) : [];
    if (counted.length > 0) return { stars, forks: counted, counts };
  }
  return undefined;
}

/** Takes the steps that some stars allow until the board is full or none is left. True if it is full. */
export function solveFairly(board: Position, answer: Tiling, stars: number, mayCount = true): boolean {
  for (board.makeForcedMoves(); board.emptyCells > 0 && stars > 1; board.makeForcedMoves()) {
    if (mayCount && stars >= COUNTING_STARS) strikeOut(board, listCounts(board));
    if (board.findForcedNeed() !== NONE) continue;
    const fork = findAnyFork(board, answer, stars);
    if (!fork) break;
    board.place(fork.right);
  }
  return board.emptyCells === 0;
}
