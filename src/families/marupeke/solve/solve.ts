import type { Answer, Count, CountOptions } from "../../../core/contract/puzzle.ts";
import { firstAnswer } from "../../../core/search/answer.ts";
import { Budget } from "../../../core/search/budget.ts";
import { countUpTo } from "../../../core/search/counting.ts";
import { whyUnsolvable } from "../explain/explain.ts";
import { formatRows, parseGrid, shapeOfRows } from "../grid.ts";
import { SYMMETRIES } from "../symmetry/canonical.ts";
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
  const isRepresentative = upToSymmetry && SYMMETRIES.representatives(rows);
  if (!isRepresentative)
    return countUpTo(() => new Search(shapeOfRows(rows), parseGrid(rows), budget).fillings(), limit);
  return countUpTo(function* () {
    for (const solution of solutions(puzzle, budget)) {
      if (isRepresentative(solution)) yield solution;
    }
  }, limit);
}
