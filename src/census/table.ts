import { COLORS } from "../families/morajai/colors.ts";
import { boxId, decodeGoals } from "../families/morajai/rules.ts";

/** The census of one box. */
export interface BoxTable {
  readonly box: string;
  readonly solvable: number;
  readonly maxDepth: number;
  /** The states at each depth, from 0. */
  readonly depths: readonly number[];
  readonly leaves: readonly number[];
  /** By depth, the leaves' state numbers, ascending. */
  readonly listed?: Readonly<Record<string, readonly number[]>>;
  /** By depth, the state number of one leaf, drawn at random but the same on every run. */
  readonly sampled?: Readonly<Record<string, number>>;
  /** The share of all states that deductions from their colours rule out. */
  readonly ruledOut?: number;
}

export function makeTable(box: number, depths: readonly number[], leaves: readonly number[]): BoxTable {
  const solvable = depths.reduce((sum, states) => sum + states, 0);
  return { box: boxId(box), solvable, maxDepth: depths.length - 1, depths, leaves };
}

export function countLeaves({ leaves }: BoxTable): number {
  return leaves.reduce((sum, count) => sum + count, 0);
}

/** The mean depth of the solvable states, those that start solved included. */
export function findMeanDepth({ depths, solvable }: BoxTable): number {
  return depths.reduce((sum, states, depth) => sum + states * depth, 0) / solvable;
}

/** "all yellow", or the four colours clockwise. */
export function nameGoals(box: string): string {
  const goals = decodeGoals(Number(box)).map((goal) => COLORS[goal]);
  return new Set(goals).size === 1 ? `all ${goals[0]}` : goals.join(", ");
}

/** "7777 (all yellow)". */
export function boxName(box: string): string {
  return `${box} (${nameGoals(box)})`;
}
