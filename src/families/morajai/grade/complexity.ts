import { LEVELS, type Level, rounded } from "../../../core/contract/grade.ts";
import { recolors } from "../rules.ts";
import type { MoraJaiGrade } from "../types.ts";
import { encodeEffect, type TracedPress } from "./press-trace.ts";
import { countPresses, type Repeat, span } from "./repeats.ts";

/** The complexity at which each level starts. */
export const LEVEL_FLOORS: Readonly<Record<Level, number>> = { easy: 0, medium: 13, hard: 21, expert: 27 };

/** A press adds 1 to novelty, times this for each earlier press at the same place and with the same effect. */
const REUSE_DECAY = 0.7;
/** After this many presses in a row that recolour nothing, each further one is worth `MOVE_DECAY` times the last. */
const FRESH_MOVES = 8;
const MOVE_DECAY = 0.88;
/** The least that a press adds to novelty. Those in the later rounds of a repeat add only this. */
const MIN_WORTH = 0.25;
/** Eight colours do something, and blue can copy each. */
const MAX_MECHANICS = 16;
const MECHANIC_WEIGHT = 1.5;
const DETOUR_WEIGHT = 1.5;
const TRAP_WEIGHT = 3;
const REPEATS_WEIGHT = 0.25;
const DOUBLING_WEIGHT = 0.03;

/** The parts of a grade that can be measured on one solution. */
export type Shape = Pick<MoraJaiGrade, "depth" | "repeats" | "novelty" | "mechanics">;

export function measureShape(trace: readonly TracedPress[], repeats: readonly Repeat[]): Shape {
  const covered = repeats.reduce((bits, { first, end }) => bits | span(first, end), 0n);
  const folded = repeats.reduce((bits, { first, fresh, end }) => bits | span(first + fresh, end), 0n);
  const worths = new Map<number, number>();
  let moves = 0;
  const novelty = trace.reduce((sum, press, k) => {
    const key = 9 * encodeEffect(press) + press.place;
    const worth = worths.get(key) ?? 1;
    worths.set(key, worth * REUSE_DECAY);
    moves = recolors(press.acting) ? 0 : moves + 1;
    const decayed = worth * MOVE_DECAY ** Math.max(0, moves - FRESH_MOVES);
    return sum + (folded & span(k, k + 1) ? MIN_WORTH : Math.max(MIN_WORTH, decayed));
  }, 0);
  return {
    depth: trace.length,
    repeats: rounded(countPresses(covered) / trace.length, 4),
    novelty: rounded(novelty, 2),
    mechanics: new Set(trace.map(encodeEffect)).size,
  };
}

export function rateComplexity(parts: Shape & Pick<MoraJaiGrade, "detours" | "traps" | "solutions">): number {
  const { depth, repeats, novelty, mechanics, detours, traps, solutions } = parts;
  const worth =
    novelty + MECHANIC_WEIGHT * mechanics + DETOUR_WEIGHT * Math.sqrt(detours) + (TRAP_WEIGHT * traps) / depth;
  return rounded((worth * (1 - REPEATS_WEIGHT * repeats)) / (1 + DOUBLING_WEIGHT * Math.log2(solutions)), 2);
}

/** Bounds on the complexity of any box of this depth, from the least and the most that each part can be. */
export function boundComplexity(depth: number): [least: number, most: number] {
  const solutions = Math.min(9 ** depth, Number.MAX_SAFE_INTEGER);
  // The shortest repeat is one press made three times.
  const dullest = {
    repeats: depth < 3 ? 0 : 1,
    novelty: 1 + MIN_WORTH * (depth - 1),
    mechanics: 1,
    detours: 0,
    traps: 0,
    solutions,
  };
  const mechanics = Math.min(depth, MAX_MECHANICS);
  const richest = { repeats: 0, novelty: depth, mechanics, detours: depth - 1, traps: depth, solutions: 1 };
  return [rateComplexity({ depth, ...dullest }), rateComplexity({ depth, ...richest })];
}

export function rateLevel(complexity: number): Level {
  return LEVELS.findLast((level) => complexity >= LEVEL_FLOORS[level]) ?? "easy";
}
