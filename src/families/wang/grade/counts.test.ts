import { expect, test } from "vitest";
import { Budget } from "../../../core/search/budget.ts";
import { Random } from "../../../core/search/random.ts";
import { drawPlan } from "../generate/draw.ts";
import { cutPuzzle } from "../generate/plan.ts";
import { request } from "../generate/request.ts";
import { Model } from "../solve/model.ts";
import { openSolvable } from "../solve/opening.ts";
import { listCounts, withCounts } from "./counts.ts";

test("no count of sides rules out a placement of a solution (slow)", () => {
  const [random, budget, kinds] = [new Random(process.env.TEST_SEED ?? 1), new Budget(), new Set()];
  for (let k = 0; k < 600; k++) {
    const asked = request({
      size: random.pick(["2x2", "3x2", "3x3", "1x4"]),
      mates: random.below(2) === 0,
      rotations: random.below(2) === 0,
      ...random.pick([
        {},
        { frame: true },
        { loop: "x" },
        { loop: "both" },
        { walls: 3 },
        { linked: 1 },
        { wildcards: 1 },
      ]),
    });
    const puzzle = cutPuzzle(asked, drawPlan({ request: asked, palette: [0, 1, 2, 3, 4, 5], random, budget }));
    const model = new Model(puzzle, budget);
    const board = openSolvable(
      model,
      budget,
      puzzle.solution.filter(() => random.below(4) === 0),
    );
    const [answer, counts] = [model.makeTiling(puzzle.solution), listCounts(board)];
    const listLost = () => board.listEmptyCells().filter((cell) => !board.allows(cell, answer[cell]));
    expect(withCounts(board, counts, listLost)).toEqual([]);
    for (const { kind } of counts) kinds.add(kind);
  }
  expect(kinds).toEqual(new Set(["shortage", "border"]));
});
