import { anneal, type LocalSearch } from "../../../core/search/anneal.ts";
import { cellAt, loopsAcross, loopsDown, WILD } from "../geometry.ts";
import { Protoset, signaturesUpTo } from "../periods/periods.ts";
import { MAX_COLORS, mayTurn } from "../rules.ts";
import { gatherPieces, type Stock } from "../solve/stock.ts";
import { copyTile, recolor } from "./moves.ts";
import { cutPuzzle, listPieceCells, type Plan, type Workbench } from "./plan.ts";
import type { Request } from "./request.ts";

// What a request asks of the pieces themselves, however hard the puzzle is to be.

const MAX_PERIODS_COUNTED = 30;
/** The cost of short periods grows with this power of their number. */
const PERIOD_POWER = 0.8;
const PERIOD_COST = 0.5;
const REPAIR_TEMPERATURE = 0.2;
/** A repair gives up after this many moves without a gain, for each piece. */
const REPAIR_PATIENCE = 20;

/**
 * A cell of each period that is too short. On a loop only those smaller than the board count. The search may stop once
 * it has found more than `tolerated`.
 */
function listPeriodicCells({ request, budget }: Workbench, { colors }: Plan, tolerated = Infinity): number[] {
  const { width, height, minPeriod, minArea, loop } = request;
  const cellsByTile = new Map<number, number>();
  for (let slot = 0; slot < colors.length; slot += 4)
    cellsByTile.set(
      colors.slice(slot, slot + 4).reduce((key, color) => key * MAX_COLORS + color),
      slot / 4,
    );
  const cells = [...cellsByTile.values()];
  const protoset = new Protoset(
    cells.map((cell) => colors.slice(4 * cell, 4 * cell + 4)),
    budget,
  );
  const across = Math.min(minPeriod, loopsAcross(request) ? width : Infinity);
  const down = Math.min(minPeriod, loopsDown(request) ? height : Infinity);
  const periodic: number[] = [];
  budget.spend(5 * colors.length);
  for (const [direction, bound] of [
    ["across", across],
    ["down", down],
  ] as const) {
    for (let p = 1; p < bound && periodic.length <= tolerated; p++) {
      const stackable = protoset.stackableRings(p, direction);
      // A ring with no ring before it cannot be on a cycle of the stacking graph, so it is part of no period.
      const following = new Set([...stackable.values()].flat());
      for (const ring of stackable.keys()) if (following.has(ring)) periodic.push(ring[0]);
    }
  }
  for (const signature of signaturesUpTo(Math.min(minArea, loop === "both" ? width * height : Infinity) - 1)) {
    if (signature[0] >= across && periodic.length <= tolerated)
      for (const [tile] of protoset.tilings(signature, MAX_PERIODS_COUNTED)) periodic.push(tile);
  }
  return periodic.map((tile) => cells[tile]);
}

/** The pieces as the finished puzzle lists them, with equal ones together. */
function listPrototypes(request: Request, plan: Plan): Stock[] {
  const puzzle = cutPuzzle(request, plan);
  return gatherPieces(puzzle, mayTurn(puzzle));
}

/** The cells of pieces that are not among the commonest that the limit on prototypes allows. */
function listSurplusCells({ request }: Workbench, plan: Plan): number[] {
  if (request.prototypes === undefined) return [];
  const pieces = listPieceCells(request, plan);
  return listPrototypes(request, plan)
    .map(({ members }) => members.flatMap(({ index }) => pieces[index].map(({ x, y }) => cellAt(request, x, y))))
    .sort((a, b) => b.length - a.length)
    .slice(request.prototypes)
    .flat();
}

/** Equal pieces are listed once, which can hide wildcards and groups that were asked for. */
function countMerged({ request }: Workbench, plan: Plan): number {
  const { wildcards, linked, mode } = request;
  if (wildcards < 2 && linked < 2) return 0;
  const pieces = listPrototypes(request, plan).map(({ forms }) => forms[0]);
  const wilds = pieces.flat().flatMap(({ sides }) => sides.filter((side) => side === WILD)).length;
  const groups = mode === "rotation-only" ? linked : pieces.filter(({ length }) => length > 1).length;
  return wildcards - wilds + linked - groups;
}

/** The costs of the constraints that a plan violates. Its return value says whether it violates none. */
export function* weighViolations(bench: Workbench, plan: Plan, room: () => number): Generator<number, boolean> {
  const surplus = listSurplusCells(bench, plan).length;
  yield surplus;
  const periodic = listPeriodicCells(bench, plan, (room() / PERIOD_COST) ** (1 / PERIOD_POWER)).length;
  yield PERIOD_COST * periodic ** PERIOD_POWER;
  const merged = countMerged(bench, plan);
  yield merged;
  return surplus + periodic + merged === 0;
}

/** The generator's stage for the first constraint that a plan violates. */
export function findViolation(bench: Workbench, plan: Plan): string | undefined {
  if (listSurplusCells(bench, plan).length > 0) return "prototypes";
  if (listPeriodicCells(bench, plan, 0).length > 0) return "period";
  return countMerged(bench, plan) > 0 ? "merged" : undefined;
}

/** Removes short periods and surplus prototypes as far as it can, by changing the cells at fault (min-conflicts). */
export function repair(bench: Workbench, start: Plan, patience = REPAIR_PATIENCE): Plan {
  const { request, random, budget } = bench;
  const examine = (plan: Plan): { plan: Plan; periodic: number[]; surplus: number[] } => ({
    plan,
    periodic: listPeriodicCells(bench, plan),
    surplus: listSurplusCells(bench, plan),
  });
  const search: LocalSearch<ReturnType<typeof examine>> = {
    move({ plan, periodic, surplus }) {
      const isSurplus = random.below(periodic.length + surplus.length) < surplus.length;
      const isAnywhere = request.prototypes !== undefined && random.fraction() < 0.3;
      const cell = isAnywhere ? random.below(plan.colors.length / 4) : random.pick(isSurplus ? surplus : periodic);
      const next = (isSurplus ? copyTile : recolor)(bench, plan, cell);
      return next && examine(next);
    },
    costs: ({ periodic, surplus }) => [PERIOD_COST * periodic.length ** PERIOD_POWER, surplus.length],
    temperature: REPAIR_TEMPERATURE,
    patience: patience * start.groups.length * (request.prototypes ? 4 : 1),
  };
  return anneal(examine(start), search, random, budget).state.plan;
}
