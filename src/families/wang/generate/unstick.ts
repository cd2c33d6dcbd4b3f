import { anneal, type LocalSearch } from "../../../core/search/anneal.ts";
import { listCells, SIDES } from "../geometry.ts";
import { weighViolations } from "./constraints.ts";
import { listColors } from "./draft.ts";
import { mutate, paint } from "./moves.ts";
import { indexGroups, type Objective, type Plan, type Workbench } from "./plan.ts";
import { findFacingSlot } from "./slots.ts";

// Two ways to make a plan one that an objective's reasoning can finish.

/** Each try adds a given for this many pieces that are stuck, and only the first givens are tested for being needless. */
const STUCK_PIECES_A_GIVEN = 50;
const MAX_GIVENS_TESTED = 24;
/** Where no given may be added, recolouring gives up after this many moves without a gain, for each free slot. */
const UNSTICKING_PATIENCE = 20;
const UNSTICKING_TEMPERATURE = 0.3;
const CORNER_SHARE = 0.1;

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

/**
 * Gives a corner's outer sides a colour that no side on the board could meet. A count then puts that tile in its place,
 * which is the only way to begin on a board without givens and walls.
 */
function markCorner({ request, palette, random }: Workbench, plan: Plan): Plan | undefined {
  const listOuterSlots = (cell: number): number[] =>
    SIDES.map((side) => 4 * cell + side).filter((slot) => findFacingSlot(request, slot) === slot);
  const slots =
    random.pick(
      listCells(request)
        .map(listOuterSlots)
        .filter(({ length }) => length > 1),
    ) ?? [];
  const colors = listColors({ ...request.draft, mates: request.stated?.mates }, request.colors ?? palette.length + 2);
  const strokes = slots.flatMap((slot) => {
    const met = new Set(plan.colors.filter((_, other) => (other & 3) === ((slot & 3) ^ 2)));
    const color = colors.find((one) => !met.has(one));
    return color === undefined ? [] : [[slot, color] as const];
  });
  return paint(request, plan, strokes);
}

/** Where givens are barred: changes colours until the objective's reasoning finishes the puzzle. */
export function unstick(bench: Workbench, objective: Objective, start: Plan): Plan | undefined {
  const search: LocalSearch<Plan> = {
    move: (plan) => (bench.random.fraction() < CORNER_SHARE ? markCorner : mutate)(bench, plan),
    *costs(plan, room) {
      yield* weighViolations(bench, plan, room);
      // The first step counts for much, or it would soon be lost again.
      const [stuck, cells] = [objective.listStuckCells(bench, plan).length, plan.colors.length / 4];
      yield stuck === cells ? 6 : (4 * stuck) / cells;
    },
    temperature: UNSTICKING_TEMPERATURE,
    patience: UNSTICKING_PATIENCE * (start.colors.length - start.locked.size + start.walls.length),
  };
  const { state, cost } = anneal(start, search, bench.random, bench.budget);
  return cost === 0 ? state : undefined;
}
