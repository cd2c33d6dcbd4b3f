import { BLOCK, type Grid } from "../grid.ts";
import type { Workbench } from "./workbench.ts";

// Blocks are darker than clues, and can hide the shape that those draw. Costs are measured in clues.

/** A block inside an outline only shades it, and one outside blurs it more with each clue that it touches. */
const INSIDE_COST = 0.25;
const OUTSIDE_COST = 0.5;
const TOUCHING_COST = 0.2;
/** Blocks side by side make a shape of their own. */
const PAIR_COST = 0.1;

/** Whether a draft is a drawing in clues, to which only blocks are added. */
export function isDrawing({ request, draft }: Workbench): boolean {
  return request.add === "blocks" && request.blocks === undefined && draft.blocks === 0;
}

/** A measure of how much an answer's blocks spoil the draft's drawing. */
export function makeClutterMeasure({ shape, draft }: Workbench): (answer: Grid) => number {
  const { places, stride, directions } = shape;
  const [clues, board] = [new Set(draft.clues), new Set(places)];
  const sides = [1, -1, stride, -stride];
  // A flood fill from the edge of the board.
  const outside = new Set(
    places.filter((place) => !clues.has(place) && sides.some((step) => !board.has(place + step))),
  );
  for (const place of outside)
    for (const step of sides) if (board.has(place + step) && !clues.has(place + step)) outside.add(place + step);
  const costs = places.map((place) => {
    if (!outside.has(place)) return INSIDE_COST;
    const touched = directions.flatMap((step) => [place + step, place - step]).filter((other) => clues.has(other));
    return OUTSIDE_COST + TOUCHING_COST * touched.length;
  });
  const countPairs = (answer: Grid, place: number): number =>
    [1, stride].filter((step) => answer[place + step] === BLOCK && draft.isFree[place + step]).length;
  return (answer) =>
    places.reduce(
      (sum, place, cell) => sum + (answer[place] === BLOCK ? costs[cell] + PAIR_COST * countPairs(answer, place) : 0),
      0,
    );
}
