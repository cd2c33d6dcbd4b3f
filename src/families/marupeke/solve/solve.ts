import type { Answer, Count, CountOptions } from "../../../core/contract/puzzle.ts";
import { firstAnswer } from "../../../core/search/answer.ts";
import { Budget } from "../../../core/search/budget.ts";
import { countUpTo } from "../../../core/search/counting.ts";
import { whyUnsolvable } from "../explain/explain.ts";
import { formatRows, parseGrid, shapeOfRows } from "../grid.ts";
import { compareImages, SYMMETRIES } from "../symmetry/canonical.ts";
import type { MarupekePuzzle, Rows } from "../types.ts";
import { Search } from "./search.ts";

export function* solutions({ rows }: MarupekePuzzle, budget = new Budget()): Generator<Rows> {
  const shape = shapeOfRows(rows);
  const search = new Search(shape, parseGrid(rows), budget);
  for (const _ of search.fillings()) {
    budget.spend(shape.places.length);
    yield formatRows(shape, search.filling);
  }
}

export function solve(puzzle: MarupekePuzzle, budget = new Budget()): Answer<Rows> {
  return firstAnswer(
    () => solutions(puzzle, budget),
    () => whyUnsolvable(puzzle, budget),
  );
}

export function count(
  puzzle: MarupekePuzzle,
  { limit, upToSymmetry }: CountOptions = {},
  budget = new Budget(),
): Count {
  const { rows } = puzzle;
  const own = upToSymmetry ? SYMMETRIES.filter((symmetry) => compareImages(rows, symmetry, 0) === 0).slice(1) : [];
  if (own.length === 0)
    return countUpTo(() => new Search(shapeOfRows(rows), parseGrid(rows), budget).fillings(), limit);
  return countUpTo(function* () {
    for (const solution of solutions(puzzle, budget)) {
      if (own.every((symmetry) => compareImages(solution, 0, symmetry) <= 0)) yield solution;
    }
  }, limit);
}
