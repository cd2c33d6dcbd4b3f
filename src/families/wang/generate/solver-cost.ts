import { MAX_STARS } from "../../../core/contract/difficulty.ts";
import { STEPS_AN_EFFORT } from "../../../core/contract/generator.ts";
import type { Level } from "../../../core/contract/grade.ts";
import { anneal, type Best, type LocalSearch } from "../../../core/search/anneal.ts";
import { Budget, withinBudget } from "../../../core/search/budget.ts";
import { Random } from "../../../core/search/random.ts";
import { listCells } from "../geometry.ts";
import { MAX_DEPTH, rateLevel } from "../grade/grade.ts";
import { measureWork, referenceOpening, type Work } from "../grade/reference-solver.ts";
import { solveFairly } from "../grade/steps.ts";
import { keepBorderColorsOut } from "../solve/opening.ts";
import { estimate } from "../solve/search.ts";
import { findTilings } from "../solve/solve.ts";
import { findViolation, repair } from "./constraints.ts";
import { mutate, paint, recolor } from "./moves.ts";
import { type Objective, openPlan, type Plan, type Workbench } from "./plan.ts";
import type { Request } from "./request.ts";
import { listFreeEdges } from "./slots.ts";

// The cost of a puzzle for solvers: the less work it takes them, the higher.

/** The rivals that suit each level, on a 5×5 with a free border. With more than the most, short periods are too many. */
const RIVALS: Readonly<Record<Level, number>> = { easy: 0.45, medium: 0.55, hard: 0.8, expert: 1.15 };
const MAX_RIVALS = 2.4;
/** A plan that takes the reference solver more steps is too hard to grade and verify in good time. */
const MAX_STEPS = 6_000_000;
const MAX_STEPS_A_CELL_SQUARED = 100;
/** What a plan that is too easy may spend on reaching its level. */
const CLIMB_STEPS = 10_000_000;

const DIVES = 600;
const MAX_CHANGES = 4;
const MAX_MENDS = 6;
/** The share of moves that take a colour away, and how long each is then repaired, in moves for each piece. */
const NARROWING_SHARE = 0.5;
const NARROWING_PATIENCE = 3;
/** Grading and verifying take time in proportion to the search tree, so it is kept below this share of the climb's steps. */
const TREE_A_STEP = 1 / 20;

/** Rules that narrow the search leave room for more rivals, and a larger board for fewer. */
function chooseRivals(
  { width, height, rotations, mode, frame, loop, prototypes = Infinity }: Request,
  level: Level,
): number {
  const isTurning = mode === "rotation-only";
  const framing = frame ? (rotations && level !== "medium" ? 1.4 : 2.4) : 1;
  const rules = level === "easy" ? 1 : framing * (isTurning ? 1.7 : 1) * (loop === "none" ? 1 : 1.2);
  const scale = isTurning ? 1 : (25 / Math.min(width * height, prototypes)) ** (MAX_DEPTH[level] < 2 ? 0.5 : 0.25);
  return Math.min(MAX_RIVALS, RIVALS[level] * rules * Math.min(scale, 1.3));
}

/** The reference solver's work, up to a level. A Mental plan that is not fair counts as stuck. */
function solveAtLevel(bench: Workbench, plan: Plan, level: Level): Pick<Work, "placements" | "depth" | "stuckCells"> {
  const { request } = bench;
  const budget = new Budget({ steps: MAX_STEPS + MAX_STEPS_A_CELL_SQUARED * (request.width * request.height) ** 2 });
  const work = withinBudget(
    () => {
      const { board, answer } = openPlan({ ...bench, budget }, plan);
      const work = measureWork(referenceOpening(board.model, budget), answer, MAX_DEPTH[level]);
      const isUnfair = request.mental && work.stuckCells.length === 0 && !solveFairly(board, answer, MAX_STARS);
      return isUnfair ? { ...work, stuckCells: board.listEmptyCells() } : work;
    },
    () => ({ placements: 0, depth: 0, stuckCells: listCells(request) }),
  );
  bench.budget.spend(budget.spent + 200 * plan.groups.length);
  return work;
}

/** Hill climbing on the reference solver's work, with no more givens. Without effort it stops at the level asked for. */
function climbToLevel(bench: Workbench, start: Plan, level: Level): Best<Plan> {
  const { request, random, budget } = bench;
  const search: LocalSearch<Plan> = {
    move: (plan) => mutate(bench, plan),
    *costs(plan) {
      yield plan.givens.length > start.givens.length || findViolation(bench, plan) ? Infinity : 0;
      const { placements, depth, stuckCells } = solveAtLevel(bench, plan, level);
      const isMet = request.effort === 0 && rateLevel(depth) === (request.level ?? rateLevel(depth));
      yield stuckCells.length > 0 ? Infinity : isMet ? 0 : 1 / placements;
    },
    steps: request.effort * STEPS_AN_EFFORT || CLIMB_STEPS,
  };
  return anneal(start, search, random, budget);
}

/** How many pairs of sides could lie against each other. The more there are, the later a wrong start shows. */
function countPairs({ colors }: Plan): number {
  const counts = new Map<number, number>();
  for (const key of colors.map((color, slot) => 2 * color + (slot & 1))) counts.set(key, (counts.get(key) ?? 0) + 1);
  return [...counts.values()].reduce((pairs, count) => pairs + count * count, 0);
}

/** Takes one colour off all edges of one direction. The rest stay even, so no rare colour gives a solver a foothold. */
function narrowPalette(bench: Workbench, plan: Plan): Plan | undefined {
  const { request, random } = bench;
  const direction = random.below(2);
  const edges = random.shuffle(
    listFreeEdges(request.draft).filter((slot) => (slot & 1) === direction && !plan.locked.has(slot)),
  );
  const [, ...palette] = new Set(edges.map((slot) => plan.colors[slot]));
  const strokes = edges.map((slot, k) => [slot, palette[k % palette.length]] as const);
  const evened = palette.length > 1 && paint(request, plan, strokes);
  return evened ? repair({ ...bench, palette }, evened, NARROWING_PATIENCE) : undefined;
}

/** The cells in which a second solution differs: none if there is none, and all if the search takes more than `steps`. */
function listRivalCells(bench: Workbench, plan: Plan, steps: number): number[] {
  const [budget, cells] = [new Budget({ steps }), listCells(bench.request)];
  const search = (): number[] => {
    const [one, other] = findTilings(openPlan(bench, plan).board.model, budget);
    return cells.filter((cell) => other && one[cell] !== other[cell]);
  };
  const differing = withinBudget(search, () => cells);
  bench.budget.spend(budget.spent >> 2);
  return differing;
}

/**
 * Hill climbing with no ceiling on the level. The reference solver would take too long, so a plan is judged by Knuth's
 * estimate of the search tree, and only a gain is tested for a second solution. That is usually a swap of a few tiles,
 * so the next moves recolour those tiles to break it.
 */
function growSearchTree(bench: Workbench, start: Plan): Best<Plan> {
  const { request, random, budget } = bench;
  const steps = request.effort * STEPS_AN_EFFORT;
  /** Takes a change only if it violates nothing, and seldom if it makes fewer sides match. */
  const change = (plan: Plan, draw: () => Plan | undefined): Plan => {
    for (let tries = 0; tries < plan.colors.length; tries++) {
      const next = draw();
      if (!next || next.givens.length > plan.givens.length) continue;
      if ((countPairs(next) >= countPairs(plan) || random.fraction() < 0.1) && !findViolation(bench, next)) return next;
    }
    return plan;
  };
  let mends = 0;
  let ambiguous: { plan: Plan; cells: readonly number[] } | undefined;
  const search: LocalSearch<Plan> = {
    move(best) {
      const { plan, cells = [] } = ambiguous && mends++ < MAX_MENDS ? ambiguous : { plan: best };
      ambiguous = undefined;
      if (cells.length > 0) return change(plan, () => recolor(bench, plan, random.pick(cells)));
      mends = 0;
      const narrowed = !request.rotations && random.fraction() < NARROWING_SHARE && narrowPalette(bench, plan);
      if (narrowed && !findViolation(bench, narrowed)) return narrowed;
      return [...Array(1 + random.below(MAX_CHANGES))].reduce((so) => change(so, () => mutate(bench, so)), plan);
    },
    *costs(plan) {
      const { board } = openPlan(bench, plan);
      keepBorderColorsOut(board);
      const tree = estimate(board, DIVES, new Random("tree"));
      yield plan !== start && tree > steps * TREE_A_STEP ? Infinity : 1 / tree;
      const cells = plan === start ? [] : listRivalCells(bench, plan, Math.ceil(steps / 2));
      ambiguous = cells.length > 0 ? { plan, cells } : undefined;
      yield ambiguous ? Infinity : 0;
    },
    steps,
  };
  return anneal(start, search, random, budget);
}

export function aimAtLevel(request: Request): Objective {
  const level = request.level ?? (request.mental ? "medium" : "expert");
  return {
    rivals: chooseRivals(request, level),
    runs: 1,
    listStuckCells: (bench, plan) => solveAtLevel(bench, plan, level).stuckCells,
    improve: (bench, plan) =>
      request.effort > 0 && level === "expert" ? growSearchTree(bench, plan) : climbToLevel(bench, plan, level),
  };
}
