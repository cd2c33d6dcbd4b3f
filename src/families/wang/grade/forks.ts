import type { Tiling } from "../solve/model.ts";
import { type Need, NONE, type Option, type Position } from "../solve/position.ts";

/** The most options that a fork has, and the most forced moves from a wrong one to its dead end. */
export interface ForkSize {
  readonly width: number;
  readonly depth: number;
}

/** The forks that each number of stars allows. One star allows none. */
export const FORK_SIZES: Readonly<Record<number, ForkSize>> = {
  2: { width: 2, depth: 1 },
  3: { width: 3, depth: 2 },
  4: { width: 4, depth: 4 },
  5: { width: 6, depth: 6 },
};

/** A wrong option, and the forced moves that lead from it to a dead end. */
export interface Refutation {
  readonly option: Option;
  readonly chain: readonly Option[];
}

/** A need with one right option, and a refutation of each of the others. */
export interface Fork {
  readonly need: Need;
  readonly right: Option;
  readonly refutations: readonly Refutation[];
}

/**
 * Makes all forced moves but the banned ones, in rounds, and returns those made if a dead end comes. No order of
 * moves reaches a dead end in fewer moves than this takes rounds.
 */
function runRounds(board: Position, rounds: number, banned: readonly Option[]): Option[] | undefined {
  const made: Option[] = [];
  for (let round = 0; round < rounds; round++) {
    const before = made.length;
    for (const move of board.listForcedMoves()) {
      if (banned.includes(move)) continue;
      board.place(move);
      made.push(move);
      if (board.findDeadEnd() !== NONE) return made;
    }
    if (made.length === before) break;
  }
  return undefined;
}

/**
 * At most `depth` forced moves that reach a dead end, by branch and bound: the first forced move is either made, or
 * banned from the rest of the chain. A forced move stays forced, so the order of a chain's moves does not matter.
 */
function findChain(board: Position, depth: number, banned: readonly Option[]): Option[] | undefined {
  if (board.findDeadEnd() !== NONE) return [];
  if (depth === 0 || board.findForcedNeed() === NONE) return undefined;
  board.save();
  const moves = runRounds(board, depth, banned);
  board.restore();
  if (!moves || moves.length <= depth) return moves;
  const rest = board.suppose(moves[0], () => findChain(board, depth - 1, banned));
  return rest ? [moves[0], ...rest] : findChain(board, depth, [...banned, moves[0]]);
}

/** Some chain of at most `depth` forced moves from an open option to a dead end. */
function refute(board: Position, option: Option, depth: number): Option[] | undefined {
  return board.suppose(option, () => findChain(board, depth, []));
}

/** The shortest such chain. */
export function refuteBriefly(board: Position, option: Option, depth: number): Option[] | undefined {
  const chain = refute(board, option, depth);
  return (chain && chain.length > 0 && refuteBriefly(board, option, chain.length - 1)) || chain;
}

/** The needs for one option that have at most `width`, the narrowest first. */
export function listNarrowNeeds(board: Position, width: number): Need[] {
  const needs: Need[] = [];
  for (let need = 0; need < board.needs; need++)
    if (board.wanted(need) === 1 && board.optionCount(need) <= width) needs.push(need);
  return needs.sort((a, b) => board.optionCount(a) - board.optionCount(b));
}

/** The forks of a size, the narrowest first. `findRefutation` is asked once for each wrong option that matters. */
function* findForks(
  board: Position,
  answer: Tiling,
  { width, depth }: ForkSize,
  findRefutation: typeof refute,
): Generator<Fork> {
  const chains = new Map<Option, Option[] | undefined>();
  for (const need of listNarrowNeeds(board, width)) {
    const options = board.listOptions(need);
    const refutations: Refutation[] = [];
    let right = NONE;
    const isFork = options.every((option) => {
      if (board.isPartOf(option, answer)) right = option;
      if (option === right) return true;
      if (!chains.has(option)) chains.set(option, findRefutation(board, option, depth));
      const chain = chains.get(option);
      return chain && refutations.push({ option, chain });
    });
    if (isFork) yield { need, right, refutations };
  }
}

export function countForks(board: Position, answer: Tiling, stars: number): number {
  return [...findForks(board, answer, FORK_SIZES[stars], refute)].length;
}

/** The placements that a fork's proof supposes. */
export function proofLength({ refutations }: Fork): number {
  return refutations.reduce((sum, { chain }) => sum + 1 + chain.length, 0);
}

/** All forks that some stars allow, the shortest proofs first. */
export function listForks(board: Position, answer: Tiling, stars: number): Fork[] {
  return [...findForks(board, answer, FORK_SIZES[stars], refuteBriefly)].sort(
    (a, b) => proofLength(a) - proofLength(b),
  );
}

export function findAnyFork(board: Position, answer: Tiling, stars: number): Fork | undefined {
  const [fork] = findForks(board, answer, FORK_SIZES[stars], refute);
  return fork;
}
