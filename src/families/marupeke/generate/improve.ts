import { anneal, type Best, type LocalSearch } from "../../../core/search/anneal.ts";
import { nearestBrick } from "../grade/brick.ts";
import { measureReasoning } from "../grade/grade.ts";
import { BLOCK, columnOf, type Grid, rowOf } from "../grid.ts";
import { type Clue, CluePicker, countMarks, type Design } from "./clues.ts";
import { findMiss, makeDesignForm, type Workbench, weighRequest } from "./costs.ts";
import { Filling } from "./filling.ts";

/** The usual range of the share of blocks in published puzzles. */
const MIN_BLOCKS = 0.1;
const MAX_BLOCKS = 0.24;

const SETTLING_MOVES = 40;
/** After a change, only clues this near to it are tested again. */
const NEARBY = 4;
/** Costs are measured in clues, and so is the temperature. It stays constant. */
const TEMPERATURE = 0.2;
/** When the aim is complexity, this many points of it are worth one clue. */
const POINTS_A_CLUE = 8;
/** No puzzle is this complex. The cost of a complexity is its distance from here. */
const UTMOST_COMPLEXITY = 1_000_000;

/** Flips, blocks or opens one cell, and mends the runs that this makes. */
function mutateAnswer(
  { request, shape, orbits, random, budget }: Workbench,
  answer: Grid,
  place: number,
): Grid | undefined {
  const filling = new Filling(shape, orbits, answer, random);
  const blocks = filling.blocks;
  if (answer[place] === BLOCK) {
    if (request.layout) return undefined;
    filling.open(place);
  } else if (request.layout || random.fraction() < 0.6) filling.flip(place);
  else filling.block(place);
  const share = filling.blocks / shape.places.length;
  if (request.blocks !== undefined || share < MIN_BLOCKS || share > MAX_BLOCKS) filling.resize(blocks);
  if (request.blocks !== undefined && filling.blocks !== blocks) return undefined;
  const settled = filling.settle(SETTLING_MOVES, !request.layout, budget);
  return settled && nearestBrick(shape, filling.grid).share <= request.maxBrick ? filling.grid : undefined;
}

/** A design that differs around one cell: in its answer and blocks, or in its clues alone. */
function mutate(bench: Workbench, design: Design): Design | undefined {
  const { shape, orbits, level, random, budget } = bench;
  budget.spend(shape.places.length);
  const movesClue = random.fraction() < 0.3;
  const place = movesClue ? random.pick(design.clues)[0] : random.pick(shape.places);
  const answer = movesClue ? design.answer : mutateAnswer(bench, design.answer, place);
  if (!answer) return undefined;
  const isNear = (clue: Clue): boolean =>
    clue.some(
      (other) =>
        Math.abs(rowOf(shape, other) - rowOf(shape, place)) <= NEARBY &&
        Math.abs(columnOf(shape, other) - columnOf(shape, place)) <= NEARBY,
    );
  const kept = design.clues.filter(([first]) => answer[first] !== BLOCK && !(movesClue && first === place));
  const everyClue = random.shuffle([...shape.places]).map((other) => orbits[other]);
  const picker = new CluePicker(shape, answer, budget);
  const added = picker.take(kept, everyClue, level, 2);
  if (!added) return undefined;
  const far = kept.filter((clue) => !isNear(clue));
  const near = picker.thin(far, [...random.shuffle(kept.filter(isNear)), ...added], level);
  return far.length + near.length > 0 ? { answer, clues: [...far, ...near], picker } : undefined;
}

/** Simulated annealing over blocks, answer and clues. A symmetric puzzle changes by whole orbits, so it runs hotter. */
function improve(bench: Workbench, start: Design, steps: number, costs: LocalSearch<Design>["costs"]): Best<Design> {
  const { shape, orbits, random, budget } = bench;
  const temperature = TEMPERATURE * orbits[shape.places[1]].length;
  return anneal(start, { move: (design) => mutate(bench, design), costs, temperature, steps }, random, budget);
}

/** The design nearest to the request that some steps find. It costs 0 if it meets it. */
export function meetRequest(bench: Workbench, start: Design, steps: number): Best<Design> {
  return improve(bench, start, steps, function* (design) {
    for (const [, cost] of weighRequest(bench, design)) yield cost;
  });
}

/** Spends steps on fewer clues or a higher complexity, among the designs that meet the request. */
export function pursueAim(bench: Workbench, start: Design, steps: number): Design {
  const measureComplexity = (design: Design): number =>
    measureReasoning(makeDesignForm(bench, design), bench.budget).complexity;
  return improve(bench, start, steps, function* (design) {
    if (bench.request.aim === "clues") yield countMarks(design.clues);
    yield findMiss(bench, design) ? Infinity : 0;
    if (bench.request.aim === "complexity") yield (UTMOST_COMPLEXITY - measureComplexity(design)) / POINTS_A_CLUE;
  }).state;
}
