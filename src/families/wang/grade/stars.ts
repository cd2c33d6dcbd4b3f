import type { Tiling } from "../solve/model.ts";
import type { Position } from "../solve/position.ts";
import { FORK_SIZES, findSmallestForks, listNarrowNeeds, proofLength } from "./forks.ts";

/** What a practised solver's actions take, in seconds. These are a model's constants, and no measurement of people. */
const SECONDS_TO_PLACE = 4;
const SECONDS_TO_LOOK = 1;
const SECONDS_TO_IMAGINE = 2;
/** To find what fits a cell, the eye passes over the kinds that are left. This is for each, if it may not turn. */
const SECONDS_A_KIND = 0.12;
const TURNING_FACTOR = 2;
/** Without notes or undo, an imagined placement has to be kept in mind. */
const MENTAL_FACTOR = 1.5;
/** Nobody counts the options of a need that has more than this. */
const MAX_OPTIONS_SEEN = 3;

export interface Rating {
  /** Null if forks did not finish. */
  readonly stars: number | null;
  /** The modelled time of the steps that were taken. */
  readonly seconds: number;
}

function secondsToScan(board: Position): number {
  const { stocks, isTurning, puzzle } = board.model;
  const kinds = isTurning ? 4 : stocks.filter((_, stock) => board.copiesLeft(stock) > 0).length;
  return SECONDS_A_KIND * kinds * (puzzle.rotations || isTurning ? TURNING_FACTOR : 1);
}

/** The options that are looked at, in a random order, before the first of `hits` that lead somewhere. */
function expectedLooks(board: Position, width: number, hits: number): number {
  const options = listNarrowNeeds(board, width).reduce((sum, need) => sum + board.optionCount(need), 0);
  return (options + 1) / (hits + 1);
}

/**
 * Solves a proper puzzle as far as forced moves and forks go, and adds up a person's time. It takes all forced moves
 * at once, or else all forks with the shortest proof, so that the order of cells and pieces plays no part.
 */
export function rate(board: Position, answer: Tiling): Rating {
  let [stars, seconds] = [1, 0];
  while (board.emptyCells > 0) {
    const scan = secondsToScan(board);
    let moves = board.listForcedMoves();
    if (moves.length > 0) {
      seconds += (SECONDS_TO_LOOK + scan) * expectedLooks(board, MAX_OPTIONS_SEEN, moves.length) ** 0.5;
    } else {
      const found = findSmallestForks(board, answer);
      if (!found) return { stars: null, seconds };
      const { width, depth } = FORK_SIZES[found.stars];
      const length = proofLength(found.forks[0]);
      moves = [...new Set(found.forks.filter((fork) => proofLength(fork) === length).map(({ right }) => right))];
      const hits = new Set(found.forks.map(({ right }) => right)).size;
      // A fruitless trial is given up halfway to the depth, on average.
      const imagined = expectedLooks(board, width, hits) * (1 + depth / 2) + moves.length * length;
      seconds += imagined * (SECONDS_TO_IMAGINE + scan) * (board.model.puzzle.mental ? MENTAL_FACTOR : 1);
      stars = Math.max(stars, found.stars);
    }
    seconds += moves.length * (SECONDS_TO_PLACE + scan);
    for (const move of moves) board.place(move);
  }
  return { stars, seconds };
}
