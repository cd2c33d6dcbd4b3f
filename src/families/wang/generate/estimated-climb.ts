import { Budget, withinBudget } from "../../../core/search/budget.ts";
import { Random } from "../../../core/search/random.ts";
import { listCells } from "../geometry.ts";
import { referenceOpening } from "../grade/reference-solver.ts";
import { Model } from "../solve/model.ts";
import { estimate } from "../solve/search.ts";
import { findTilings } from "../solve/solve.ts";
import { periodicCells, removeFlaws, surplusCells } from "./flaws.ts";
import { mutateFlawlessly, type Workbench } from "./hill-climb.ts";
import { findFacingSlot, freeEdges, type Plan, plainPuzzle, recolor } from "./plan.ts";

const DIVES = 600;
const MAX_CHANGES = 4;
const MAX_MENDS = 6;
const [NARROWING_SHARE, NARROWING_TRIES] = [0.5, 300];
/** Grading and verifying take time in proportion to the search tree, so it is kept below this share of the climb's steps. */
const TREE_A_STEP = 1 / 20;

/** How many pairs of sides could lie against each other. The more there are, the later a wrong start shows. */
function countPairs({ colors }: Plan): number {
  const counts = new Map<number, number>();
  for (const [slot, color] of colors.entries())
    counts.set(2 * color + (slot & 1), (counts.get(2 * color + (slot & 1)) ?? 0) + 1);
  return [...counts.values()].reduce((pairs, count) => pairs + count * count, 0);
}

/** Takes one colour off all edges of one direction. The rest stay even, so no rare colour gives a solver a foothold. */
function narrowPlan(
  { request, palette, random, budget }: Workbench,
  plan: Plan,
  edges: readonly number[],
): Plan | undefined {
  const { colors } = plan;
  const gone = random.pick(edges);
  const along = edges.filter((slot) => (slot & 1) === (gone & 1));
  const others = random.shuffle(
    [...new Set(along.map((slot) => colors[slot]))].filter((color) => color !== colors[gone]),
  );
  if (others.length < 2) return undefined;
  const evened = random
    .shuffle(along)
    .reduce((so, slot, k) => recolor(request, so, slot, others[k % others.length]), plan);
  const next = removeFlaws(request, evened, others, NARROWING_TRIES, random, budget);
  const keepsColors = palette.every((color) => next.colors.includes(color) || !colors.includes(color));
  return keepsColors && periodicCells(request, next, budget).length + surplusCells(request, next).length === 0
    ? next
    : undefined;
}

/**
 * Hill climbing with no ceiling on the level. The reference solver would take too long, so changes are judged by
 * Knuth's estimate of the search tree, and only a gain is tested for a second solution. A second solution is usually
 * a swap of a few tiles, so an edge beside them is recoloured to break it.
 */
export function climbByEstimate(bench: Workbench, start: Plan, steps: number): Plan {
  const { request, random, budget } = bench;
  const [end, edges] = [budget.spent + steps, freeEdges(request)];
  const treeOf = (plan: Plan): number =>
    estimate(referenceOpening(new Model(plainPuzzle(request, plan), budget), budget), DIVES, new Random("tree"));
  /** The cells in which a second solution differs: none if there is none, and all if the search is too long. */
  const rivalCells = (plan: Plan): number[] => {
    const allowance = new Budget({ steps: Math.ceil(steps / 2) });
    const cells = withinBudget(
      () => {
        const [one, other] = findTilings(new Model(plainPuzzle(request, plan), allowance), allowance);
        return listCells(request).filter((cell) => other && one[cell] !== other[cell]);
      },
      () => listCells(request),
    );
    budget.spend(allowance.spent >> 2);
    return cells;
  };
  let [plan, tree] = [start, treeOf(start)];
  while (budget.spent < end) {
    const narrows = !request.protoset && !request.rotations && edges.length > 0 && random.fraction() < NARROWING_SHARE;
    let next = (narrows && narrowPlan(bench, plan, edges)) || plan;
    for (let changes = next === plan ? 1 + random.below(MAX_CHANGES) : 0; changes > 0 && budget.spent < end; ) {
      const tried = mutateFlawlessly(bench, next, edges);
      if (!tried || (countPairs(tried) < countPairs(next) && random.fraction() < 0.9)) continue;
      next = tried;
      changes--;
    }
    for (let mends = 0; mends <= MAX_MENDS && budget.spent < end; mends++) {
      const grown = treeOf(next);
      if (grown <= tree || grown > steps * TREE_A_STEP) break;
      const cells = rivalCells(next);
      if (cells.length === 0) [plan, tree] = [next, grown];
      const beside = edges.filter(
        (slot) => cells.includes(slot >> 2) || cells.includes(findFacingSlot(request, slot) >> 2),
      );
      if (beside.length === 0) break;
      let mended: Plan | undefined;
      while (!mended && budget.spent < end) mended = mutateFlawlessly(bench, next, beside);
      next = mended ?? next;
    }
  }
  return plan;
}
