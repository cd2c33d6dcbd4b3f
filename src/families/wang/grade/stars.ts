import type { Tiling } from "../solve/model.ts";
import type { Option, Position } from "../solve/position.ts";
import { withCounts } from "./counts.ts";
import { FORK_SIZES, listNarrowNeeds, proofLength } from "./forks.ts";
import { findSimplestSteps, needsCount, type Steps } from "./steps.ts";

/** What a practised solver's actions take, in seconds. These are a model's constants, and no measurement of people. */
const SECONDS_TO_PLACE = 4;
const SECONDS_TO_LOOK = 1;
const SECONDS_TO_IMAGINE = 2;
/** To find what fits a cell, the eye passes over the kinds that are left. This is for each, if it may not turn. */
const SECONDS_A_KIND = 0.12;
const TURNING_FACTOR = 2;
/** To find a count that helps, the eye passes over the kinds that are left this many times. */
const SCANS_TO_COUNT = 6;
/** Without notes or undo, an imagined placement has to be kept in mind. */
const MENTAL_FACTOR = 1.5;
/** Nobody counts the options of a need that has more than this. */
const MAX_OPTIONS_SEEN = 3;

export interface Rating {
  /** Null if the steps of five stars did not finish. */
  readonly stars: number | null;
  /** The modelled time of the steps that were taken. */
  readonly seconds: number;
  /** How often sides were counted. */
  readonly countedSteps: number;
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

/** All forced moves, or else all forks with the shortest proof, and the seconds that it takes to find and check them. */
function weighSteps(board: Position, { stars, forks }: Steps, scan: number): { moves: Option[]; seconds: number } {
  if (forks.length === 0) {
    const moves = board.listForcedMoves();
    return { moves, seconds: (SECONDS_TO_LOOK + scan) * expectedLooks(board, MAX_OPTIONS_SEEN, moves.length) ** 0.5 };
  }
  const { width, depth } = FORK_SIZES[stars];
  const length = proofLength(forks[0]);
  const moves = [...new Set(forks.filter((fork) => proofLength(fork) === length).map(({ right }) => right))];
  const hits = new Set(forks.map(({ right }) => right)).size;
  // A fruitless trial is given up halfway to the depth, on average.
  const imagined = expectedLooks(board, width, hits) * (1 + depth / 2) + moves.length * length;
  return { moves, seconds: imagined * (SECONDS_TO_IMAGINE + scan) * (board.model.puzzle.mental ? MENTAL_FACTOR : 1) };
}

/**
 * Solves a proper puzzle as far as forced moves, counts and forks go, and adds up a person's time. It takes all the
 * simplest steps at once, so that the order of cells and pieces plays no part.
 */
export function rate(board: Position, answer: Tiling): Rating {
  const isCountNeeded = needsCount(board, answer);
  let [stars, seconds, countedSteps] = [1, 0, 0];
  while (board.emptyCells > 0) {
    const [steps, scan] = [findSimplestSteps(board, answer, isCountNeeded), secondsToScan(board)];
    if (!steps) return { stars: null, seconds, countedSteps };
    const { moves, seconds: thought } = withCounts(board, steps.counts, () => weighSteps(board, steps, scan));
    if (steps.counts.length > 0) {
      seconds += SCANS_TO_COUNT * (SECONDS_TO_LOOK + scan);
      countedSteps++;
    }
    seconds += thought + moves.length * (SECONDS_TO_PLACE + scan);
    stars = Math.max(stars, steps.stars);
    for (const move of moves) board.place(move);
  }
  return { stars, seconds, countedSteps };
}
