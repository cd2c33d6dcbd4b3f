import type { Keys } from "../../../core/contract/difficulty.ts";
import type { Tiling } from "../solve/model.ts";
import type { Option, Position } from "../solve/position.ts";

/** What the search for key sets of one size may spend: about two seconds. Past it, `keys` is a lower bound. */
const MAX_SEARCH_STEPS = 40_000_000;
/** Sets of this size and more are searched only while that is cheap. */
const FIRST_OPTIONAL_SIZE = 4;
const MAX_OPTIONAL_STEPS = 12_000_000;
/** Pruning seldom saves more than this factor. A search that could not end even so gets only a glance. */
const PRUNING_GAIN = 4;
const GLANCE_STEPS = 500_000;

/** The placements of the answer that are not on the board. */
function listMissing(board: Position, answer: Tiling): Option[] {
  return board
    .listEmptyCells()
    .filter((cell) => board.model.faces[answer[cell]].part === 0)
    .map((cell) => board.optionAt(cell, answer[cell]));
}

function allowSteps(board: Position, candidates: number, size: number): number {
  let sets = 1;
  for (let k = 0; k < size; k++) sets *= (candidates - k) / (k + 1);
  const steps = size < FIRST_OPTIONAL_SIZE ? MAX_SEARCH_STEPS : MAX_OPTIONAL_STEPS;
  return sets * board.stepsToPlace > PRUNING_GAIN * steps ? GLANCE_STEPS : steps;
}

/**
 * How many sets of `size` placements let forced moves fill the board, up to `enough`, where no smaller set does.
 * Undefined if the search is too long. It is a depth-first search over combinations. A placement that a fruitless
 * one forces can do no better, and is passed over.
 */
export function countKeySets(board: Position, answer: Tiling, size: number, enough: number): number | undefined {
  const missing = listMissing(board, answer);
  const end = board.budget.spent + allowSteps(board, missing.length, size);
  let [found, isCutShort] = [0, false];
  const extend = (candidates: readonly Option[], left: number): void => {
    let waiting = candidates;
    for (let next = 0; next + left <= waiting.length && found < enough; ) {
      isCutShort ||= board.budget.spent > end;
      if (isCutShort) return;
      const [foundBefore, option] = [found, waiting[next++]];
      board.save();
      board.place(option);
      const emptyCells = board.emptyCells;
      board.makeForcedMoves();
      if (board.emptyCells === 0) found++;
      else if (left > 1 || board.emptyCells < emptyCells) {
        const unforced = waiting.slice(next).filter((other) => board.isOpen(other));
        if (left > 1) extend(unforced, left - 1);
        if (found === foundBefore) [waiting, next] = [unforced, 0];
      }
      board.restore();
    }
  };
  extend(missing, size);
  return isCutShort && found === 0 ? undefined : found;
}

/** The keys of a board on which no move is forced, by iterative deepening. */
export function findKeys(board: Position, answer: Tiling): Keys {
  if (board.emptyCells === 0) return { keys: 0, keysExact: true };
  for (let keys = 1; ; keys++) {
    const sets = countKeySets(board, answer, keys, 1);
    if (sets !== 0) return { keys, keysExact: sets !== undefined };
  }
}
