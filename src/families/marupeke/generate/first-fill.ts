import { anneal } from "../../../core/search/anneal.ts";
import type { Random } from "../../../core/search/random.ts";
import { brickMark, nearestBrick } from "../grade/brick.ts";
import {
  BLOCK,
  columnOf,
  countRuns,
  EMPTY,
  type Grid,
  makeGrid,
  makeShape,
  O,
  opposite,
  parseGrid,
  rowOf,
  type Shape,
  X,
} from "../grid.ts";
import { Search } from "../solve/search.ts";
import { isDrawing } from "./clutter.ts";
import { Filling } from "./filling.ts";
import { isSmall } from "./request.ts";
import type { Workbench } from "./workbench.ts";

/** A greedy fill puts no blocks in its first rows and columns. So a larger grid is filled, and this margin cut off. */
const MARGIN = 3;
const SETTLING_MOVES_A_CELL = 200;
/** The greedy fill makes about this share of blocks. Any more are opened. */
const USUAL_BLOCKS = 0.18;
/** Expert puzzles get fewer blocks, since nested suppositions are seldom needed where many runs are broken. */
const EXPERT_BLOCKS = 0.12;
/** Blocks hide a drawing, so it starts with few. A hard one is found sooner from the usual share. */
const DRAWING_BLOCKS = 0.08;

/** Fills greedily in reading order with a random legal mark, and a block where neither fits. It never backtracks. */
function fillGreedily(shape: Shape, random: Random): Grid {
  const larger = makeShape(shape.width + MARGIN + 1, shape.height + MARGIN);
  const grid = makeGrid(larger, () => EMPTY);
  for (const place of larger.places) {
    const mark = random.fraction() < 0.5 ? O : X;
    if (countRuns(larger, grid, place, mark) === 0) grid[place] = mark;
    else grid[place] = countRuns(larger, grid, place, opposite(mark)) === 0 ? opposite(mark) : BLOCK;
  }
  return makeGrid(
    shape,
    (place) => grid[larger.places[(rowOf(shape, place) + MARGIN) * larger.width + columnOf(shape, place) + MARGIN]],
  );
}

/** A filling of a draft's own blocks. While it is too like a brick pattern, one more cell is pinned to differ from that. */
function fillLayout({ request, shape, draft, random, budget }: Workbench, search: Search): Grid | undefined {
  const untried = random.shuffle(shape.places.filter((place) => draft.stated[place] === EMPTY));
  search.prefer(fillGreedily(shape, random));
  if (!search.completes(draft.stated)) return undefined;
  const start = { answer: search.filling, pinned: draft.stated };
  const move = ({ answer, pinned }: typeof start): typeof start | undefined => {
    const [place, { form }] = [untried.pop(), nearestBrick(shape, answer)];
    if (!place || answer[place] !== brickMark(form, columnOf(shape, place), rowOf(shape, place))) return undefined;
    search.prefer(answer);
    budget.spend(shape.places.length);
    const next = pinned.with(place, opposite(answer[place]));
    return search.completes(next) ? { answer: search.filling, pinned: next } : undefined;
  };
  const costs = ({ answer }: typeof start): number[] => [
    Math.max(0, nearestBrick(shape, answer).share - request.maxBrick),
  ];
  return anneal(start, { move, costs, patience: untried.length }, random, budget).state.answer;
}

function chooseBlockCount(bench: Workbench, made: number): number {
  const { request, shape, level, random } = bench;
  const cells = shape.places.length;
  if (request.blocks !== undefined) return Math.round(request.blocks * cells);
  if (isDrawing(bench) && level !== "hard") return Math.round(DRAWING_BLOCKS * cells);
  if (request.level !== "expert") return Math.min(made, Math.round(USUAL_BLOCKS * cells));
  return Math.round(EXPERT_BLOCKS * cells * (isSmall(shape) ? random.fraction() : 1));
}

/**
 * For a draft too tight for a random walk: every free cell is blocked, which leaves an answer if any layout does. Then
 * blocks are opened while an answer remains.
 */
function fillTightly({ shape, draft, orbits, random, budget }: Workbench, wanted: number): Grid | undefined {
  const fill = (position: Grid): Grid | undefined => {
    const search = new Search(shape, position, budget);
    search.prefer(fillGreedily(shape, random));
    return search.completes(position) ? search.filling : undefined;
  };
  let position = draft.stated.map((value, place) => (draft.isFree[place] ? BLOCK : value));
  let [answer, blocks] = [fill(position), draft.blocks + draft.free.length];
  for (const place of answer ? random.shuffle([...draft.free]) : []) {
    const orbit = orbits[place];
    if (orbit[0] !== place || blocks - orbit.length / 2 < wanted) continue;
    const opened = position.map((value, other) => (orbit.includes(other) ? EMPTY : value));
    const filled = fill(opened);
    if (filled) [position, answer, blocks] = [opened, filled, blocks - orbit.length];
  }
  return answer;
}

/** A full grid without runs that keeps the draft, if one is found. */
export function makeAnswer(bench: Workbench): Grid | undefined {
  const { request, shape, draft, search, random, budget } = bench;
  if (request.solution && request.add === "both" && request.blocks === undefined) return parseGrid(request.solution);
  if (search) return fillLayout(bench, search);
  const filling = new Filling(bench, fillGreedily(shape, random));
  const wanted = chooseBlockCount(bench, filling.blocks);
  if (request.draft) filling.impose();
  filling.resize(wanted);
  if (filling.settle(SETTLING_MOVES_A_CELL * shape.places.length, budget)) return filling.grid;
  return draft.bindsClues ? fillTightly(bench, wanted) : undefined;
}
