import { KEYS_OPTION, MAX_STARS, STARS_OPTION } from "../../../core/contract/difficulty.ts";
import type { Repair } from "../../../core/contract/family.ts";
import { readSettings, type Settings } from "../../../core/contract/options.ts";
import { anneal, type LocalSearch } from "../../../core/search/anneal.ts";
import { Budget } from "../../../core/search/budget.ts";
import { Random } from "../../../core/search/random.ts";
import { listColors } from "../generate/draft.ts";
import { drawPlan } from "../generate/draw.ts";
import { aimAtGoal, weighDifficulty } from "../generate/fair-cost.ts";
import { findUnmetWish, type Goal, type Wishes } from "../generate/goal.ts";
import { changeGivens, paint, recolor } from "../generate/moves.ts";
import { cutPuzzle, indexGroups, type Plan, type Workbench } from "../generate/plan.ts";
import { request } from "../generate/request.ts";
import { showColor, spreadColor } from "../generate/slots.ts";
import { addGivens } from "../generate/unstick.ts";
import { BLANK, cellAt, listSides, makeLookKey, mapSides, WILD } from "../geometry.ts";
import { findGrade } from "../grade/grade.ts";
import { cellsUnder } from "../play.ts";
import { isTiling } from "../rules.ts";
import { solutions } from "../solve/solve.ts";
import type { WangPuzzle } from "../types.ts";
import { listChanges, restoreStart } from "./changes.ts";
import { fillArea, listNearTilings, type NearTiling } from "./loosen.ts";

// A repair is a generator's run that starts from the puzzle itself, and pays for each change.

export const REPAIR_OPTIONS = [STARS_OPTION, KEYS_OPTION] as const;

const MIN_COLORS = 3;
const MAX_STARTS = 6;
const STEPS_TO_PLAN_A_CELL = 1000;
const ROUND_STEPS = 2_000_000;
/** The rounds that look for a repair at all, and those that then look for a smaller one. */
const [MAX_ROUNDS, ROUNDS_TO_SHRINK] = [100, 12];
const TEMPERATURE = 0.2;
/** What a change costs in the first round. While no repair is found, it falls to a half in this many rounds. */
const [CHANGE_COST, HALVING_ROUNDS] = [0.6, 6];

interface Start {
  readonly bench: Workbench;
  readonly plan: Plan;
  readonly changes: number;
}

/** A plan's colours, with each side as the puzzle has it. Where two disagree, the loose one gives way. */
function keepColors(puzzle: WangPuzzle, plan: Plan, isLoose: NearTiling["isLoose"]): number[] {
  const [colors, settled] = [[...plan.colors], new Set(plan.locked)];
  const sides = [...plan.slotsOf].flatMap(([piece, slots]) =>
    listSides(puzzle.pieces[piece]).map((side, k) => ({ side, slot: slots[k], rank: Number(isLoose(piece, k)) })),
  );
  for (const { side, slot } of sides.sort((a, b) => a.rank - b.rank)) {
    if (typeof side !== "number" || settled.has(slot)) continue;
    for (const [other, color] of spreadColor(puzzle, plan.ties, slot, showColor(puzzle, slot, side)) ?? []) {
      colors[other] = color;
      settled.add(other);
    }
  }
  return colors;
}

/** The plan that lays a puzzle as a tiling does, with all of its own colours and givens that the tiling allows. */
function planTiling(
  puzzle: WangPuzzle,
  { solution, isLoose }: NearTiling,
  random: Random,
  budget: Budget,
): Omit<Start, "changes"> | undefined {
  const { start = [], mode } = puzzle;
  const used = new Set(solution.map(({ piece }) => piece));
  const byCell = new Map(solution.map((one) => [cellAt(puzzle, one.x, one.y), one]));
  const stated =
    mode === "rotation-only" ? start.flatMap(({ x, y }) => byCell.get(cellAt(puzzle, x, y)) ?? []) : solution;
  const pieces = puzzle.pieces.map((piece, k) =>
    mapSides(piece, (side) => (used.has(k) && side !== WILD ? BLANK : side)),
  );
  const asked = request({ draft: { ...puzzle, pieces, start: stated }, minPeriod: 1, minArea: 1 });
  const bench = { request: asked, palette: listColors(puzzle, MIN_COLORS), random, budget };
  budget.spend(STEPS_TO_PLAN_A_CELL * puzzle.width * puzzle.height);
  const drawn = drawPlan(bench, stated);
  if (!drawn) return undefined;
  const groupAt = indexGroups(asked, drawn.groups);
  const fixed = new Set(start.filter((one) => one.fixed).map((one) => makeLookKey(puzzle, one)));
  const givens = stated
    .filter((one) => fixed.has(makeLookKey(puzzle, one)))
    .map((one) => groupAt.get(cellsUnder(puzzle, one)[0]) ?? 0);
  return { bench, plan: { ...drawn, colors: keepColors(puzzle, drawn, isLoose), givens: [...new Set(givens)] } };
}

/** The plans nearest to a puzzle. Where it has a solution, they have no changes. */
function listStarts(puzzle: WangPuzzle, random: Random, budget: Budget): Start[] {
  const filled = fillArea(puzzle);
  const tilings = listNearTilings(filled, random, budget);
  const starts = tilings.flatMap((tiling) => {
    const start = planTiling(filled, tiling, random, budget);
    return start ? { ...start, changes: listChanges(puzzle, cutPuzzle(start.bench.request, start.plan)).length } : [];
  });
  starts.sort((a, b) => a.changes - b.changes);
  const nearest = starts.filter(({ changes }) => changes === starts[0].changes);
  return [...new Map(nearest.map((start) => [`${start.plan.colors}`, start])).values()].slice(0, MAX_STARTS);
}

/** Changes the givens, recolours an edge, or gives one its first colour back. */
function move({ bench, plan: first }: Start, plan: Plan): Plan | undefined {
  const { request, random, budget } = bench;
  budget.spend(4 * plan.colors.length);
  const draw = random.below(6);
  if (draw < 2) return changeGivens(plan, random);
  if (draw < 5) return recolor(bench, plan, random.below(plan.colors.length / 4));
  const slot = random.pick([...plan.colors.keys()].filter((at) => plan.colors[at] !== first.colors[at]));
  return slot === undefined ? undefined : paint(request, plan, [[slot, first.colors[slot]]]);
}

/** The repair that a plan makes, if it is proper and meets the wishes. */
function finish(puzzle: WangPuzzle, bench: Workbench, plan: Plan, wishes: Wishes): Repair<WangPuzzle> | undefined {
  const cut = cutPuzzle(bench.request, plan);
  const repaired = restoreStart(puzzle, cut, bench.random);
  const grade = findGrade(repaired, bench.budget);
  if (typeof grade === "string" || findUnmetWish(wishes, grade)) return undefined;
  const mixed = isTiling(puzzle, puzzle.start ?? []) ? ["undo the start, which was solved"] : [];
  return { puzzle: repaired, changes: [...listChanges(puzzle, cut), ...mixed] };
}

/** The nearest puzzle found that is proper and meets the settings. It is fair, unless it needed no change. */
export function repair(
  given: WangPuzzle,
  budget = new Budget(),
  settings: Settings = {},
): Repair<WangPuzzle> | undefined {
  const wishes = readSettings(REPAIR_OPTIONS, settings);
  const { solution: _, grade: __, seed, ...puzzle } = given;
  // A request refuses wishes that contradict each other.
  request(wishes);
  const grade = findGrade(puzzle, budget);
  if (typeof grade !== "string" && !findUnmetWish(wishes, grade)) {
    const [solution] = solutions(puzzle, budget);
    return { puzzle: { ...puzzle, solution }, changes: [] };
  }
  const goal: Goal = { stars: wishes.stars ?? MAX_STARS, keys: wishes.keys ?? 0, orFewer: wishes.stars === undefined };
  const starts = listStarts(puzzle, new Random("repair"), budget);
  if (starts.length === 0) return undefined;
  const fewest = Math.max(isTiling(puzzle, puzzle.start ?? []) ? 0 : 1, starts[0].changes);
  let best: { repair?: Repair<WangPuzzle>; changes: number; round: number } = { changes: Infinity, round: Infinity };
  for (let round = 0; best.changes > fewest && round < Math.min(MAX_ROUNDS, best.round + ROUNDS_TO_SHRINK); round++) {
    const start = starts[round % starts.length];
    const { bench } = start;
    const changeCost = CHANGE_COST / (1 + Math.min(round, best.round) / HALVING_ROUNDS);
    const search: LocalSearch<Plan> = {
      move: (plan) => move(start, plan),
      *costs(plan, room) {
        const changes = listChanges(puzzle, cutPuzzle(bench.request, plan)).length;
        yield changeCost * Math.max(0, changes - fewest);
        if ((yield* weighDifficulty(bench, plan, goal, room)) > 0 || changes >= best.changes) return;
        const found = finish(puzzle, bench, plan, wishes);
        if (found) best = { repair: found, changes, round: Math.min(round, best.round) };
        else yield changeCost;
      },
      temperature: TEMPERATURE,
      steps: ROUND_STEPS,
    };
    anneal(addGivens(bench, aimAtGoal(bench.request, goal), start.plan) ?? start.plan, search, bench.random, budget);
  }
  return best.repair;
}
