import { Budget, withinBudget } from "../core/budget.ts";
import { Random } from "../core/random.ts";
import { changed, type Workbench } from "./climb.ts";
import { Model } from "./model.ts";
import { freeEdges, type Plan, plainPuzzle } from "./plan.ts";
import { referenceOpening } from "./reference.ts";
import { estimate } from "./search.ts";
import { tilingsOf } from "./solve.ts";

const DIVES = 600;
const MOST_CHANGES = 3;
/** Grading and verifying take time in step with the tree, so its size is held to this share of the climb's steps. */
const TREE_A_STEP = 1 / 40;

/** How many pairs of sides could lie against each other. The more there are, the later a wrong start shows. */
function pairsOf({ colors }: Plan): number {
  const counts = new Map<number, number>();
  for (const [slot, color] of colors.entries())
    counts.set(2 * color + (slot & 1), (counts.get(2 * color + (slot & 1)) ?? 0) + 1);
  return [...counts.values()].reduce((pairs, count) => pairs + count * count, 0);
}

/**
 * The climb for puzzles that may be as hard as they can. The reference solver would take too long over each, so a
 * few changes at a time are judged by an estimate of the search tree, and only a gain is tested for a second solution.
 */
export function steepened(bench: Workbench, start: Plan, steps: number): Plan {
  const { request, random, budget } = bench;
  const [end, edges] = [budget.spent + steps, freeEdges(request)];
  const treeOf = (model: Model): number => estimate(referenceOpening(model, budget), DIVES, new Random("tree"));
  const isProper = (model: Model): boolean => {
    const allowance = new Budget({ steps: Math.ceil(steps / 2) });
    const found = withinBudget(
      () => {
        const [, second] = tilingsOf(model, allowance);
        return !second;
      },
      () => false,
    );
    budget.spend(allowance.spent >> 1);
    return found;
  };
  let [plan, tree] = [start, treeOf(new Model(plainPuzzle(request, start), budget))];
  while (budget.spent < end) {
    let next = plan;
    for (let changes = 1 + random.below(MOST_CHANGES); changes > 0 && budget.spent < end; ) {
      const tried = changed(bench, next, edges);
      if (!tried || (pairsOf(tried) < pairsOf(next) && random.fraction() < 0.9)) continue;
      next = tried;
      changes--;
    }
    const model = new Model(plainPuzzle(request, next), budget);
    const grown = treeOf(model);
    if (grown > tree && grown <= steps * TREE_A_STEP && isProper(model)) [plan, tree] = [next, grown];
  }
  return plan;
}
