import { anneal, type LocalSearch } from "../../../core/search/anneal.ts";
import { weighViolations } from "./constraints.ts";
import { mutate } from "./moves.ts";
import { indexGroups, type Objective, type Plan, type Workbench } from "./plan.ts";

// Two ways to make a plan one that an objective's reasoning can finish.

/** Each try adds a given for this many pieces that are stuck, and only the first givens are tested for being needless. */
const STUCK_PIECES_A_GIVEN = 50;
const MAX_GIVENS_TESTED = 24;
/** Where no given may be added, recolouring gives up after this many moves without a gain, for each free slot. */
const UNSTICKING_PATIENCE = 20;
const UNSTICKING_TEMPERATURE = 0.5;

/** Adds givens until the objective's reasoning finishes the puzzle, and takes back those that later ones made needless. */
export function addGivens(bench: Workbench, objective: Objective, start: Plan): Plan | undefined {
  const groupAt = indexGroups(bench.request, start.groups);
  const listStuck = (givens: readonly number[]): readonly number[] =>
    objective.listStuckCells(bench, { ...start, givens });
  // Without a given, a solver would try every piece in every cell, which is too slow on a large board.
  const isBare = start.givens.length === 0 && !bench.request.draft.start?.some(({ fixed }) => fixed);
  let givens =
    isBare && start.groups.length > STUCK_PIECES_A_GIVEN
      ? [bench.random.below(start.groups.length)]
      : [...start.givens];
  for (let cells = listStuck(givens); cells.length > 0; cells = listStuck(givens)) {
    const groups = [...new Set(cells.map((cell) => groupAt.get(cell) ?? 0))].filter((group) => !givens.includes(group));
    if (groups.length === 0) return undefined;
    givens.push(...bench.random.shuffle(groups).slice(0, 1 + Math.floor(groups.length / STUCK_PIECES_A_GIVEN)));
  }
  for (const given of givens.length > 1 ? givens.slice(start.givens.length).slice(0, MAX_GIVENS_TESTED) : []) {
    const fewer = givens.filter((other) => other !== given);
    if (listStuck(fewer).length === 0) givens = fewer;
  }
  return givens.length < start.groups.length ? { ...start, givens } : undefined;
}

/** Where givens are barred: changes colours until the objective's reasoning finishes the puzzle. */
export function unstick(bench: Workbench, objective: Objective, start: Plan): Plan | undefined {
  const search: LocalSearch<Plan> = {
    move: (plan) => mutate(bench, plan),
    *costs(plan, room) {
      yield* weighViolations(bench, plan, room);
      yield 2 * Math.log1p(objective.listStuckCells(bench, plan).length);
    },
    temperature: UNSTICKING_TEMPERATURE,
    patience: UNSTICKING_PATIENCE * (start.colors.length - start.locked.size + start.walls.length),
  };
  const { state, cost } = anneal(start, search, bench.random, bench.budget);
  return cost === 0 ? state : undefined;
}
