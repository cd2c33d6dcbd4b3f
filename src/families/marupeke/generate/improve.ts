import { anneal, type Best, type LocalSearch } from "../../../core/search/anneal.ts";
import { nearestBrick } from "../grade/brick.ts";
import { measureReasoning } from "../grade/grade.ts";
import { BLOCK, columnOf, EMPTY, type Grid, opposite, rowOf } from "../grid.ts";
import { findTwoFillings } from "../solve/search.ts";
import { type Clue, CluePicker, countMarks, type Design, makePosition, offerClues } from "./clues.ts";
import { isDrawing, makeClutterMeasure } from "./clutter.ts";
import { findMiss, makeDesignForm, weighRequest } from "./costs.ts";
import { Filling } from "./filling.ts";
import type { Workbench } from "./workbench.ts";

/** The usual least share of blocks in published puzzles. */
const MIN_BLOCKS = 0.1;
/** The share of changes that are made where they are most likely to help. */
const FOCUS = 0.6;

const SETTLING_MOVES = 40;
/** Taking a block from a drawing moves the border between two patterns, which is a longer walk. */
const CLEARING_MOVES = 150;
/** After a change, only clues this near to it are tested again. */
const NEARBY = 4;
/** Costs are measured in clues, and so is the temperature. It stays constant. */
const TEMPERATURE = 0.2;
/** When the aim is complexity, this many points of it are worth one clue. */
const POINTS_A_CLUE = 8;
/** No puzzle is this complex. The cost of a complexity is its distance from here. */
const UTMOST_COMPLEXITY = 1_000_000;

/** Flips, blocks or opens one cell, and mends the runs that this makes. */
export function mutateAnswer(bench: Workbench, answer: Grid, place: number, moves = SETTLING_MOVES): Grid | undefined {
  const { request, shape, draft, maxBlocks, search, random, budget } = bench;
  if (draft.stated[place] !== EMPTY) return undefined;
  const filling = new Filling(bench, answer);
  const blocks = filling.blocks;
  if (answer[place] === BLOCK) filling.open(place);
  else if (!draft.addsBlocks || !draft.isFree[place] || random.fraction() < 0.6) filling.flip(place);
  else filling.block(place);
  const [least, most] =
    request.blocks === undefined
      ? [isDrawing(bench) ? 0 : MIN_BLOCKS * shape.places.length, Math.max(blocks, maxBlocks)]
      : [Math.min(blocks, Math.round(request.blocks * shape.places.length)), blocks];
  if (filling.blocks < Math.min(least, blocks) || filling.blocks > most) filling.resize(blocks);
  if (request.blocks !== undefined && (filling.blocks < least || filling.blocks > most)) return undefined;
  if (filling.settle(moves, budget)) return filling.grid;
  // Among fixed blocks, the nearest other answer may be too far for a random walk.
  if (!search || !draft.bindsClues) return undefined;
  search.prefer(answer);
  return search.allows(draft.stated, place, opposite(answer[place])) ? search.filling : undefined;
}

/** A place to change: often a block, while clearing a drawing, or one in line with an unsolved cell. */
function choosePlace({ shape, random }: Workbench, { answer, unsolved }: Design, isClearing: boolean): number {
  if (isClearing && random.fraction() < FOCUS)
    return random.pick(shape.places.filter((place) => answer[place] === BLOCK)) ?? 0;
  if (unsolved.length === 0 || random.fraction() >= FOCUS) return random.pick(shape.places);
  return random.pick(unsolved) + (random.below(5) - 2) * random.pick(shape.directions);
}

/** A design that differs around one cell: in its answer and blocks, or in its clues alone. */
function mutate(bench: Workbench, design: Design, isClearing: boolean): Design | undefined {
  const { request, shape, draft, level, random, budget } = bench;
  budget.spend(shape.places.length);
  const movesClue = design.clues.length > 0 && random.fraction() < 0.3;
  const place = movesClue ? random.pick(design.clues)[0] : choosePlace(bench, design, isClearing);
  const answer = movesClue
    ? design.answer
    : mutateAnswer(bench, design.answer, place, isClearing ? CLEARING_MOVES : SETTLING_MOVES);
  if (!answer || (!draft.bindsClues && nearestBrick(shape, answer).share > request.maxBrick)) return undefined;
  // A walk often leads back, and with no clues to choose, the same answer is the same design.
  if (!draft.addsClues && answer.every((value, at) => value === design.answer[at])) return undefined;
  const isNear = (clue: Clue): boolean =>
    clue.some(
      (other) =>
        Math.abs(rowOf(shape, other) - rowOf(shape, place)) <= NEARBY &&
        Math.abs(columnOf(shape, other) - columnOf(shape, place)) <= NEARBY,
    );
  const kept = design.clues.filter(([first]) => answer[first] !== BLOCK && !(movesClue && first === place));
  const picker = new CluePicker(bench, answer);
  const added = picker.take(kept, offerClues(bench, answer), level, 2);
  if (!added) return undefined;
  const unsolved = picker.listUnsolved(level);
  const far = kept.filter((clue) => !isNear(clue));
  const near = picker.thin(far, [...random.shuffle(kept.filter(isNear)), ...added], level);
  return { answer, clues: [...far, ...near], unsolved, picker };
}

/** Simulated annealing over blocks, answer and clues. A symmetric puzzle changes by whole orbits, so it runs hotter. */
function improve(
  bench: Workbench,
  start: Design,
  steps: number,
  costs: LocalSearch<Design>["costs"],
  isClearing = false,
): Best<Design> {
  const { shape, orbits, random, budget } = bench;
  const temperature = TEMPERATURE * orbits[shape.places[1]].length;
  return anneal(
    start,
    { move: (design) => mutate(bench, design, isClearing), costs, temperature, steps },
    random,
    budget,
  );
}

/** The design nearest to the request that some steps find. It costs 0 if it meets it. */
export function meetRequest(bench: Workbench, start: Design, steps: number): Best<Design> {
  return improve(bench, start, steps, function* (design) {
    for (const [, cost] of weighRequest(bench, design)) yield cost;
  });
}

/** Spends steps on fewer clues, a clearer drawing or a higher complexity, among the designs that meet the request. */
export function pursueAim(bench: Workbench, start: Design, steps: number): Design {
  const measureComplexity = (design: Design): number =>
    measureReasoning(makeDesignForm(bench, design), bench.budget).complexity;
  const measureClutter = isDrawing(bench) ? makeClutterMeasure(bench) : (): number => 0;
  function* costs(design: Design): Generator<number> {
    if (bench.request.aim === "clues") yield countMarks(design.clues) + measureClutter(design.answer);
    yield findMiss(bench, design) ? Infinity : 0;
    if (bench.request.aim === "complexity") yield (UTMOST_COMPLEXITY - measureComplexity(design)) / POINTS_A_CLUE;
  }
  return improve(bench, start, steps, costs, isDrawing(bench)).state;
}

/** Leaves out added clues until the request needs each. Annealing tests only those near a change. */
export function dropSpareClues(bench: Workbench, design: Design): Design {
  const { shape, level, budget } = bench;
  const { clues, picker } = design;
  const isFair = (fewer: Design): boolean => {
    picker.take(fewer.clues, [], level);
    if (picker.listUnsolved(level).length === 0) return true;
    // The grader's nested suppositions reach further than the generator's.
    if (level !== "expert" || findTwoFillings(shape, makePosition(bench, fewer), budget).length > 1) return false;
    return measureReasoning(makeDesignForm(bench, fewer), budget).stars !== null;
  };
  if (level !== "expert" && picker.thin([], clues, level).length === clues.length) return design;
  for (const spare of clues) {
    const fewer = { ...design, clues: clues.filter((clue) => clue !== spare) };
    if (isFair(fewer) && !findMiss(bench, fewer)) return dropSpareClues(bench, fewer);
  }
  return design;
}
