import { Budget } from "../../src/core/search/budget.ts";
import type { Random } from "../../src/core/search/random.ts";
import { GRAY } from "../../src/families/morajai/colors.ts";
import { morajai } from "../../src/families/morajai/family.ts";
import { measureShape, rateComplexity } from "../../src/families/morajai/grade/complexity.ts";
import { givesUpCorner } from "../../src/families/morajai/grade/hazards.ts";
import { tracePresses } from "../../src/families/morajai/grade/press-trace.ts";
import { findRepeats } from "../../src/families/morajai/grade/repeats.ts";
import { decodeGoals, makePuzzle, pack } from "../../src/families/morajai/rules.ts";
import { countColors, findObstacle, listDemands, listSources } from "../../src/families/morajai/solve/obstacles.ts";
import { listReachableBoxes, type ReachedBox } from "../../src/families/morajai/solve/reachable.ts";
import type { MoraJaiPuzzle } from "../../src/families/morajai/types.ts";
import { type Chapter, countMisfits, listPalette } from "./chapters.ts";

export const MAX_SOLUTIONS = 6;
export const MAX_REPEATS = 0.2;
/** Two starts are near copies if fewer tiles than this tell them apart, under some symmetry. */
const MIN_TILES_APART = 4;

const MAX_CLIMBS = 400;
/** So many climbs avoid the goals that the chapter already has. */
const CLIMBS_FOR_NEW_GOALS = 6;
/** Some ranges of complexity hold few boxes, so each failed climb widens the range by this at both ends. */
const SLACK_A_CLIMB = 0.03;
const MAX_IDLE_CHANGES = 80;
const MAX_BOXES_READ = 10;
/** What each fault adds to a shortfall, in points of complexity. */
const MISFIT_COST = 5;
const IDLE_COLOR_COST = 2;

/** A place in the course, and what a box needs to fill it. */
export interface Slot {
  readonly chapter: Chapter;
  readonly complexity: readonly [least: number, most: number];
  /** The least complexity that keeps the course rising. */
  readonly floor: number;
  /** Otherwise the goals are two pairs. */
  readonly hasEqualGoals: boolean;
  /** The goals that the chapter already has. */
  readonly usedBoxes: readonly number[];
  /** The boxes of which it must be no near copy. */
  readonly taken: readonly MoraJaiPuzzle[];
}

interface Draft {
  readonly tiles: readonly number[];
  readonly box: number;
  /** How far it is from filling the slot. */
  readonly shortfall: number;
}

export function isNearCopy(puzzle: MoraJaiPuzzle, others: readonly MoraJaiPuzzle[]): boolean {
  return morajai
    .symmetries(puzzle)
    .some(({ tiles }) =>
      others.some((other) => tiles.filter((color, place) => color !== other.tiles[place]).length < MIN_TILES_APART),
    );
}

/** The cap on depth makes a box earn its complexity by variety, and the floor keeps it from being a few presses. */
function boundDepth({ complexity: [least, most] }: Slot): [least: number, most: number] {
  return [Math.floor(0.47 * least), Math.ceil(0.62 * most)];
}

function listBoxes({ chapter, hasEqualGoals }: Slot): number[] {
  const palette = listPalette(chapter);
  if (hasEqualGoals) return palette.map((color) => 1111 * color);
  return palette.flatMap((one) =>
    palette.flatMap((other) => (one === other ? [] : [1100, 1010, 1001].map((at) => at * one + (1111 - at) * other))),
  );
}

function measureShortfall(
  parts: Record<"complexity" | "depth" | "repeats" | "solutions" | "idleColors" | "misfits", number>,
  slot: Slot,
): number {
  return [
    slot.complexity[0] - parts.complexity,
    parts.complexity - slot.complexity[1],
    boundDepth(slot)[0] - parts.depth,
    (parts.repeats - MAX_REPEATS) * parts.depth,
    Math.log2(parts.solutions / MAX_SOLUTIONS),
    IDLE_COLOR_COST * parts.idleColors,
    MISFIT_COST * parts.misfits,
  ].reduce((sum, part) => sum + Math.max(0, part), 0);
}

/** Judges a choice of goals by one of its shortest solutions. */
function estimate(tiles: readonly number[], { box, depth, solutions, solution }: ReachedBox, slot: Slot): Draft {
  const [trace, goals] = [tracePresses(pack(tiles), solution()), decodeGoals(box)];
  const shape = measureShape(trace, findRepeats(trace));
  const detours = trace.filter((press) => givesUpCorner(press, goals)).length;
  const used = [GRAY, ...goals, ...trace.flatMap(({ before, place, acting }) => [before[place], acting])];
  // Counting traps is slow, so the estimate assumes as many as suit the slot.
  const [least, most] = [0, depth].map((traps) => rateComplexity({ ...shape, solutions, detours, traps }));
  const parts = {
    ...shape,
    solutions,
    complexity: Math.min(Math.max(slot.complexity[0], least), most),
    idleColors: new Set(tiles.filter((color) => !used.includes(color))).size,
    misfits: countMisfits(slot.chapter, trace, goals),
  };
  return { tiles, box, shortfall: measureShortfall(parts, slot) };
}

/** Judges a draft by its grade and by all of its shortest solutions. */
function examine({ tiles, box }: Draft, slot: Slot): Draft {
  const puzzle = makePuzzle(box, pack(tiles));
  const grading = morajai.grader.grade(puzzle);
  if (grading.status !== "graded" || isNearCopy(puzzle, slot.taken)) return { tiles, box, shortfall: MISFIT_COST };
  const misfits = [...morajai.solutions(puzzle)].map((solution) =>
    countMisfits(slot.chapter, tracePresses(pack(tiles), solution), decodeGoals(box)),
  );
  return { tiles, box, shortfall: measureShortfall({ ...grading.grade, misfits: Math.max(...misfits) }, slot) };
}

/** The best of a start's deepest choices of goals. */
function chooseGoals(tiles: readonly number[], boxes: readonly number[], slot: Slot): Draft {
  const counts = countColors(tiles);
  const sources = listSources(counts);
  // The search ends as soon as it has reached all of its goals, so it is given none that the colours rule out.
  const possible = boxes.filter((box) => !findObstacle(listDemands(decodeGoals(box)), counts, sources));
  const [best] = listReachableBoxes(pack(tiles), possible, boundDepth(slot)[1], new Budget())
    .flat()
    .filter(({ depth }) => depth > 0)
    .slice(-MAX_BOXES_READ)
    .map((end) => estimate(tiles, end, slot))
    .sort((a, b) => a.shortfall - b.shortfall);
  if (!best) return { tiles, box: boxes[0], shortfall: Infinity };
  return best.shortfall === 0 ? examine(best, slot) : best;
}

/** Hill climbing: a step recolours one tile or swaps two, and is kept unless the shortfall grows. */
function climb(slot: Slot, boxes: readonly number[], random: Random): Draft {
  const palette = listPalette(slot.chapter);
  const drawn = Array.from({ length: 9 }, () => random.pick(palette));
  const start = [...decodeGoals(random.pick(boxes)).slice(random.below(2)), ...slot.chapter.brings, ...drawn].slice(
    0,
    9,
  );
  let best = chooseGoals(random.shuffle(start), boxes, slot);
  for (let idle = 0; idle < MAX_IDLE_CHANGES && best.shortfall > 0; idle++) {
    const [{ tiles }, one, other] = [best, random.below(9), random.below(9)];
    const changed = random.below(2)
      ? tiles.with(one, random.pick(palette))
      : tiles.with(one, tiles[other]).with(other, tiles[one]);
    if (pack(changed) === pack(tiles)) continue;
    const draft = chooseGoals(changed, boxes, slot);
    if (draft.shortfall < best.shortfall) idle = 0;
    if (draft.shortfall <= best.shortfall) best = draft;
  }
  return best;
}

export function fillSlot(slot: Slot, random: Random): MoraJaiPuzzle {
  const [boxes, [least, most]] = [listBoxes(slot), slot.complexity];
  const unused = boxes.filter((box) => !slot.usedBoxes.includes(box));
  for (let climbs = 0; climbs < MAX_CLIMBS; climbs++) {
    const slack = SLACK_A_CLIMB * climbs;
    const wider: Slot = { ...slot, complexity: [Math.max(slot.floor, least - slack), most + slack] };
    const { tiles, box, shortfall } = climb(wider, climbs < CLIMBS_FOR_NEW_GOALS ? unused : boxes, random);
    if (shortfall === 0) return makePuzzle(box, pack(tiles));
  }
  throw new Error(`No box of complexity ${least.toFixed(1)} was found for "${slot.chapter.title}". Try another seed.`);
}
