import type { Answer } from "../../../core/contract/puzzle.ts";
import { firstAnswer } from "../../../core/search/answer.ts";
import { Budget } from "../../../core/search/budget.ts";
import type { Placements, WangPuzzle } from "../types.ts";
import { Model, type Tiling } from "./model.ts";
import { openPosition } from "./opening.ts";
import { findOneTiling } from "./restarts.ts";
import { searchWithPauses } from "./search.ts";
import { whyUnsolvable } from "./unsolvable.ts";

export function* findTilings(model: Model, budget: Budget, placements?: Placements): Generator<Tiling> {
  const position = openPosition(model, budget, placements);
  if (typeof position !== "string") for (const read of searchWithPauses(position)) if (read) yield read();
}

export function* solutions(puzzle: WangPuzzle, budget = new Budget()): Generator<Placements> {
  const model = new Model(puzzle, budget);
  for (const tiling of findTilings(model, budget)) {
    budget.spend(10 * model.cells);
    yield model.makeSolution(tiling);
  }
}

export function solve(puzzle: WangPuzzle, budget = new Budget()): Answer<Placements> {
  const search = (): Placements[] => {
    const model = new Model(puzzle, budget);
    const tiling = findOneTiling(model, budget);
    return tiling ? [model.makeSolution(tiling)] : [];
  };
  return firstAnswer(search, () => whyUnsolvable(puzzle, budget));
}
