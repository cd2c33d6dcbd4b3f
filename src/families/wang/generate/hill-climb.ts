import { MAX_STARS } from "../../../core/contract/difficulty.ts";
import type { Level } from "../../../core/contract/grade.ts";
import { Budget, withinBudget } from "../../../core/search/budget.ts";
import type { Random } from "../../../core/search/random.ts";
import { listCells } from "../geometry.ts";
import { solveWithForks } from "../grade/forks.ts";
import { MAX_DEPTH, rateLevel } from "../grade/grade.ts";
import { openNeedBoard } from "../grade/needs.ts";
import { type Measure, measure, referenceOpening } from "../grade/reference-solver.ts";
import { Model } from "../solve/model.ts";
import { periodicCells, surplusCells } from "./flaws.ts";
import { freeEdges, groupsByCell, type Plan, plainPuzzle, recolor } from "./plan.ts";
import type { Request } from "./request.ts";

/** What the steps that make one candidate share. */
export interface Workbench {
  readonly request: Request;
  readonly palette: readonly number[];
  /** The highest level that the puzzle may have. */
  readonly level: Level;
  readonly random: Random;
  readonly budget: Budget;
}

/** A plan that takes the reference solver more steps is too hard to grade and verify in good time. */
const MAX_STEPS = 6_000_000;
const MAX_STEPS_A_CELL_SQUARED = 100;
const MAX_WITHOUT_GIVENS = 50;

/** How the reference solver fares. Where the puzzle has to be fair, a plan that is not counts as stuck. */
function trial({ request, level, budget }: Workbench, plan: Plan): Measure {
  const puzzle = plainPuzzle(request, plan);
  const allowance = new Budget({
    steps: MAX_STEPS + MAX_STEPS_A_CELL_SQUARED * (request.width * request.height) ** 2,
  });
  const outcome = withinBudget(
    () => {
      const model = new Model(puzzle, allowance);
      const answer = model.makeTiling(puzzle.solution);
      const measured = measure(referenceOpening(model, allowance), answer, MAX_DEPTH[level]);
      if (!(request.mental || request.goal) || measured.stuck) return measured;
      const board = openNeedBoard(model, model.findMoves(), allowance);
      const isFair = solveWithForks(board, answer, MAX_STARS);
      return isFair ? measured : { ...measured, stuck: listCells(request).filter((cell) => board.isEmpty(cell)) };
    },
    (): Measure => ({ effort: 0, depth: 0, steps: 0, forced: 0, stuck: listCells(request) }),
  );
  budget.spend(allowance.spent + 200 * plan.groups.length);
  return outcome;
}

/** Adds givens until the puzzle is proper and no harder than the level, and takes back those that later ones made needless. */
export function withGivens(bench: Workbench, start: Plan): Plan | undefined {
  const { request, random } = bench;
  const groupAt = groupsByCell(request, start.groups);
  // As the last resort for a fair puzzle, any number will do.
  const mostGivens = request.goal ? Infinity : start.groups.length / 2;
  // Without a given, every piece would be tried in every cell, which is too slow on a large board.
  let plan =
    start.groups.length > MAX_WITHOUT_GIVENS ? { ...start, givens: [random.below(start.groups.length)] } : start;
  for (let { stuck } = trial(bench, plan); stuck; { stuck } = trial(bench, plan)) {
    const groups = [...new Set(stuck.map((cell) => groupAt.get(cell) ?? 0))].filter(
      (group) => !plan.givens.includes(group),
    );
    if (groups.length === 0 || plan.givens.length > mostGivens) return undefined;
    plan = {
      ...plan,
      givens: [...plan.givens, ...random.shuffle(groups).slice(0, 1 + Math.floor(groups.length / 50))],
    };
  }
  for (const given of plan.givens.length > 1 ? plan.givens.slice(0, 24) : []) {
    const fewer = { ...plan, givens: plan.givens.filter((other) => other !== given) };
    if (!trial(bench, fewer).stuck) plan = fewer;
  }
  return plan.givens.length < plan.groups.length ? plan : undefined;
}

export function mutateFlawlessly(
  { request, palette, random, budget }: Workbench,
  plan: Plan,
  edges: readonly number[],
): Plan | undefined {
  budget.spend(plan.colors.length);
  if (plan.givens.length > 0 && (request.protoset || random.fraction() < 0.15)) {
    const others = random.shuffle([...plan.givens]).slice(1);
    return {
      ...plan,
      givens: [...new Set(random.fraction() < 0.5 ? others : [...others, random.below(plan.groups.length)])],
    };
  }
  if (request.protoset || edges.length === 0) return undefined;
  // A colour is drawn as often as it occurs, since a few common colours make more pieces fit.
  const slot = random.pick(edges);
  const color = random.fraction() < 0.7 ? plan.colors[random.pick(edges)] : random.pick(palette);
  const next = recolor(request, plan, slot, color);
  const losesColor = !next.colors.includes(plan.colors[slot]);
  if (color === plan.colors[slot] || losesColor || surplusCells(request, next).length > 0) return undefined;
  return periodicCells(request, next, budget).length === 0 ? next : undefined;
}

/**
 * Hill climbing: it recolours an edge or moves a given, and keeps the change if the puzzle gets no easier and still fits the request.
 * Without effort it stops as soon as the level is reached.
 */
export function hillClimb(bench: Workbench, start: Plan, steps: number): Plan {
  const { request, budget } = bench;
  const [end, edges] = [budget.spent + steps, freeEdges(request)];
  let [plan, best] = [start, trial(bench, start)];
  while (budget.spent < end && (request.effort > 0 || (request.level && rateLevel(best.depth) !== request.level))) {
    const next = mutateFlawlessly(bench, plan, edges);
    const reached = next && trial(bench, next);
    if (next && reached && !reached.stuck && reached.effort >= best.effort) [plan, best] = [next, reached];
  }
  return plan;
}
