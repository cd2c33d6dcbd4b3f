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

/** A filling of the setter's layout. While it is too like a brick pattern, cells are forced to differ from that. */
export function fillLayout(shape: Shape, layout: Grid, maxBrick: number, random: Random, budget: Budget): Grid {
  const search = new Search(shape, layout, budget);
  const turned = layout.slice();
  search.prefer(fillGreedily(shape, random));
  search.completes(turned);
  let answer = search.filling;
  let brick = nearestBrick(shape, answer);
  for (const place of random.shuffle(shape.places.filter((place) => layout[place] === EMPTY))) {
    if (brick.share <= maxBrick) break;
    if (answer[place] !== brickMark(brick.form, columnOf(shape, place), rowOf(shape, place))) continue;
    search.prefer(answer);
    budget.spend(shape.places.length);
    if (!search.allows(turned, place, opposite(answer[place]))) continue;
    const next = search.filling;
    const nextBrick = nearestBrick(shape, next);
    if (nextBrick.share > brick.share) continue;
    [answer, brick] = [next, nextBrick];
    turned[place] = answer[place];
  }
  return answer;
}
