import { type Count, withCounts } from "../grade/counts.ts";
import { type Fork, listForks } from "../grade/forks.ts";
import { findSimplestSteps, needsCount } from "../grade/steps.ts";
import type { Tiling } from "../solve/model.ts";
import { openSolvable } from "../solve/opening.ts";
import { NONE, type Position } from "../solve/position.ts";
import { findTilings } from "../solve/solve.ts";
import type { Placement } from "../types.ts";
import { findWithFewCounts } from "./counting.ts";

/** Why a placement is right. A forced move is a fork without wrong options. */
export interface Reason extends Fork {
  /** A `guess` rests on a search. A `choice` is no deduction: another option leads to a tiling too. */
  readonly technique: "forced-cell" | "forced-piece" | "supposition" | "guess" | "choice";
  /** The counts of sides that it rests on. */
  readonly counts: readonly Count[];
}

/** The answer's placements by cell, as `Model.listPlacements` gives them. */
export type PlacementsByCell = readonly (Placement | undefined)[];

function findForcedMove(board: Position): Reason | undefined {
  const need = board.findForcedNeed();
  if (need === NONE) return undefined;
  const technique = need < board.model.cells ? "forced-cell" : "forced-piece";
  return { technique, need, right: board.listOptions(need)[0], refutations: [], counts: [] };
}

/** The simplest step where no move is forced. */
function findFairReason(board: Position, answer: Tiling, isCountNeeded: boolean): Reason | undefined {
  const steps = findSimplestSteps(board, answer, isCountNeeded);
  if (!steps) return undefined;
  const makeReason = (fork?: Fork): Reason | undefined => fork && { ...fork, technique: "supposition", counts: [] };
  if (steps.counts.length === 0) return makeReason(steps.forks[0]);
  const least = findWithFewCounts(steps.counts, (counts) =>
    withCounts(board, counts, () =>
      steps.forks.length === 0 ? findForcedMove(board) : makeReason(listForks(board, answer, steps.stars)[0]),
    ),
  );
  return least && { ...least.found, counts: least.counts };
}

/** Another tiling that has all that is on the board. */
function findRival(board: Position, answer: Tiling, placements: PlacementsByCell): Tiling | undefined {
  const laid = placements.flatMap((placement, cell) => (placement && !board.isEmpty(cell) ? placement : []));
  for (const tiling of findTilings(board.model, board.budget, laid))
    if (tiling.some((face, cell) => face !== answer[cell])) return tiling;
  return undefined;
}

/**
 * The reasons that lead from a board to an answer, always the simplest at hand: forced moves, counts and forks,
 * and last trial and error. Each is given before its placement is made.
 */
export function* listReasons(board: Position, answer: Tiling, placements: PlacementsByCell): Generator<Reason> {
  let isUnique = false;
  let isCountNeeded: boolean | undefined;
  const giveUp = (): Reason => {
    const rival = isUnique ? undefined : findRival(board, answer, placements);
    isUnique = !rival;
    const need = board
      .listEmptyCells()
      .filter((cell) => rival?.[cell] !== answer[cell])
      .reduce((best, cell) => (board.optionCount(cell) < board.optionCount(best) ? cell : best));
    const right = board.optionAt(need, answer[need]);
    return { technique: rival ? "choice" : "guess", need, right, refutations: [], counts: [] };
  };
  while (board.emptyCells > 0) {
    let reason = findForcedMove(board);
    if (!reason) {
      isCountNeeded ??= needsCount(openSolvable(board.model, board.budget), answer);
      reason = findFairReason(board, answer, isCountNeeded) ?? giveUp();
    }
    yield reason;
    board.place(reason.right);
  }
}
