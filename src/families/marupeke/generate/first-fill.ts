import { anneal } from "../../../core/search/anneal.ts";
import type { Budget } from "../../../core/search/budget.ts";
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
  rowOf,
  type Shape,
  X,
} from "../grid.ts";
import { Search } from "../solve/search.ts";

/** A greedy fill puts no blocks in its first rows and columns. So a larger grid is filled, and this margin cut off. */
const MARGIN = 3;

/** Fills greedily in reading order with a random legal mark, and a block where neither fits. It never backtracks. */
export function fillGreedily(shape: Shape, random: Random): Grid {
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

/** A filling of the setter's layout. While it is too like a brick pattern, one more cell is pinned to differ from that. */
export function fillLayout(shape: Shape, layout: Grid, maxBrick: number, random: Random, budget: Budget): Grid {
  const search = new Search(shape, layout, budget);
  const untried = random.shuffle(shape.places.filter((place) => layout[place] === EMPTY));
  search.prefer(fillGreedily(shape, random));
  search.completes(layout);
  const start = { answer: search.filling, pinned: layout };
  const move = ({ answer, pinned }: typeof start): typeof start | undefined => {
    const [place, { form }] = [untried.pop(), nearestBrick(shape, answer)];
    if (!place || answer[place] !== brickMark(form, columnOf(shape, place), rowOf(shape, place))) return undefined;
    search.prefer(answer);
    budget.spend(shape.places.length);
    const next = pinned.with(place, opposite(answer[place]));
    return search.completes(next) ? { answer: search.filling, pinned: next } : undefined;
  };
  const costs = ({ answer }: typeof start): number[] => [Math.max(0, nearestBrick(shape, answer).share - maxBrick)];
  return anneal(start, { move, costs, patience: untried.length }, random, budget).state.answer;
}
