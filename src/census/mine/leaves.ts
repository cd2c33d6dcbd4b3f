import type { Random } from "../../core/search/random.ts";
import { BLACK, GRAY, RED, WHITE } from "../../families/morajai/colors.ts";
import { safeMemory } from "../../jobs/machine.ts";
import { type JobRunner, runInOrder, runJobs } from "../../jobs/runner.ts";
import { CENSUS_JOB } from "../job.ts";
import { listParts } from "../plan/parts.ts";
import { planJobs } from "../plan/plan.ts";
import { unpackTallies } from "../result.ts";
import type { BoxTable } from "../table.ts";
import { type Filter, type Leaf, listStartColors, startFits } from "./filter.ts";
import { HUNT_LEAVES_JOB, type LeafHunt } from "./shallow-leaves.ts";

/** The leaves of one part, box and depth are all taken if there are fewer than this, and otherwise one is drawn. */
const LIST_BELOW = 8;
/** The most states times boxes in one fresh census: two boxes over all ten colours. */
const MAX_FRESH_PAIRS = 2e9;
const MAX_FRESH_BOXES = 64;
/** The shipped atlas has leaves from this depth on. Shallower ones are searched for directly. */
export const ATLAS_DEPTH = 15;
/** A round of hunts has at least this many, and is the last if it finds fewer new leaves than `MIN_YIELD` for each. */
const MIN_HUNTS = 20;
const MIN_YIELD = 0.1;

export function nameLeaf({ box, state }: Leaf): string {
  return `${box} ${state}`;
}

/** The leaves that pass the tests which need no search. */
export function keepFitting<L extends Leaf>(leaves: readonly L[], filter: Filter): L[] {
  const boxes = new Set(filter.boxes);
  return leaves.filter((leaf) => boxes.has(leaf.box) && startFits(filter, leaf));
}

/** Each press past this depth multiplies a leaf's odds of passing a limit on repeats by `ODDS_PER_PRESS`. */
const MAX_DEPTH_AT_FULL_ODDS = 32;
const ODDS_PER_PRESS = 0.85;

/** A weighted shuffle, in which leaves that are unlikely to pass the limit on repeats tend to come late. */
export function shuffleByOdds<L extends Leaf>(leaves: readonly L[], { maxRepeats }: Filter, random: Random): L[] {
  const odds = ({ depth }: Leaf): number =>
    maxRepeats < 0.5 ? ODDS_PER_PRESS ** Math.max(0, depth - MAX_DEPTH_AT_FULL_ODDS) : 1;
  const turns = leaves.map((leaf) => ({ leaf, turn: random.fraction() / odds(leaf) }));
  return turns.sort((a, b) => a.turn - b.turn).map(({ leaf }) => leaf);
}

/** Lists of different leaves that are shallower than the atlas's: `size` of them, and then a quarter as many at a time. */
export async function* findShallowLeaves(
  runner: JobRunner,
  filter: Filter,
  size: number,
  random: Random,
  signal?: AbortSignal,
): AsyncGenerator<Leaf[]> {
  const { minDepth, palette, boxes } = filter;
  const [maxDepth, needed] = [Math.min(filter.maxDepth, ATLAS_DEPTH - 1), listStartColors(filter)];
  const drawHunt = (): LeafHunt => ({ seed: random.below(2 ** 30), boxes, minDepth, maxDepth, needed, palette });
  const known = new Set<string>();
  let [leaves, wanted]: [Leaf[], number] = [[], size];
  // The first round is small, so that little is lost if such leaves are rare.
  for (let length = MIN_HUNTS; minDepth <= maxDepth; length = Math.max(MIN_HUNTS, wanted - leaves.length)) {
    const before = known.size;
    for await (const { output } of runInOrder(runner, HUNT_LEAVES_JOB, Array.from({ length }, drawHunt), signal)) {
      leaves.push(...output.filter((leaf) => !known.has(nameLeaf(leaf))));
      for (const leaf of output) known.add(nameLeaf(leaf));
    }
    if (known.size - before < MIN_YIELD * length) break;
    if (leaves.length < wanted) continue;
    yield leaves;
    [leaves, wanted] = [[], Math.ceil(size / 4)];
  }
  yield leaves;
}

/** These colours and those that presses can make from them: gray from white, and black from red with white. */
function closeColorSet(colors: readonly number[]): number[] {
  const made = colors.includes(WHITE) ? [GRAY, ...(colors.includes(RED) ? [BLACK] : [])] : [];
  return [...new Set([...colors, ...made])].sort();
}

/** The filter's boxes that may be deep enough, in a seeded order, cut into groups for `findFreshLeaves`. */
export function groupBoxes(tables: readonly BoxTable[], filter: Filter, random: Random): number[][] {
  const shallow = new Set(tables.filter(({ maxDepth }) => maxDepth < filter.minDepth).map(({ box }) => Number(box)));
  const boxes = random.shuffle(filter.boxes.filter((box) => !shallow.has(box)));
  const size = Math.min(MAX_FRESH_BOXES, Math.floor(MAX_FRESH_PAIRS / closeColorSet(filter.palette).length ** 9));
  return Array.from({ length: Math.ceil(boxes.length / size) }, (_, k) => boxes.slice(k * size, (k + 1) * size));
}

/** Runs the census of some boxes, in the parts that have the needed colours, and draws leaves from each part. */
export async function findFreshLeaves(
  runner: JobRunner,
  boxes: readonly number[],
  filter: Filter,
  signal?: AbortSignal,
): Promise<Leaf[]> {
  const scope = {
    palette: closeColorSet(filter.palette),
    boxes: boxes.toSorted((a, b) => a - b),
    listBelow: LIST_BELOW,
    sampleFrom: filter.minDepth,
  };
  const parts = listParts(scope.palette).filter(({ mixes }) =>
    mixes.some(({ counts }) => filter.needed.every((color) => counts[color] > 0)),
  );
  const leaves = new Map<string, Leaf>();
  const keep = (leaf: Leaf): unknown => startFits(filter, leaf) && leaves.set(nameLeaf(leaf), leaf);
  const jobs = planJobs(scope, parts, undefined, safeMemory() / runner.slots);
  for await (const { output } of runJobs(runner, CENSUS_JOB, jobs, signal)) {
    for (const { box, depth, states } of output.lists) for (const state of states) keep({ box, state, depth });
    for (const { box, picks = {} } of unpackTallies(output.tallies)) {
      for (const [depth, [, state]] of Object.entries(picks)) keep({ box, state, depth: Number(depth) });
    }
  }
  return [...leaves.values()].sort((a, b) => a.box - b.box || a.state - b.state);
}
