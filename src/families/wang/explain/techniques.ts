import type { Techniques } from "../../../core/contract/techniques.ts";
import { Budget } from "../../../core/search/budget.ts";
import { needsCount, type Technique } from "../grade/steps.ts";
import { Model } from "../solve/model.ts";
import { openSolvable } from "../solve/opening.ts";
import type { WangPuzzle } from "../types.ts";
import { listReasons } from "./reasons.ts";

/** The techniques of which a solved puzzle's explanation has a step, and those of them that the puzzle is said to use. */
export function findTechniques(puzzle: WangPuzzle, budget: Budget): { shown: Technique[]; used: Technique[] } {
  const [model, solution] = [new Model(puzzle, budget), puzzle.solution ?? []];
  const [board, answer] = [openSolvable(model, budget), model.makeTiling(solution)];
  const isCountNeeded = needsCount(board, answer);
  const shown = new Set<Technique>();
  for (const { technique, counts } of listReasons(board, answer, model.listPlacements(answer, solution))) {
    if (technique === "supposition") shown.add(technique);
    if (counts.length > 0) shown.add("counting");
  }
  return { shown: [...shown], used: [...shown].filter((name) => name !== "counting" || isCountNeeded) };
}

export const techniques: Techniques<WangPuzzle> = {
  texts: {
    supposition:
      "A fork: suppose each of a few options, and follow its forced moves until all but one reach a dead end.",
    counting:
      "Count the sides of one colour on the pieces that are left, and rule out what they cannot supply. Without that, the puzzle would have more stars.",
  } satisfies Record<Technique, string>,
  find: (puzzle, budget = new Budget()) => findTechniques(puzzle, budget).used,
};
