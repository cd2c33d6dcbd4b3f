import { anneal, type LocalSearch } from "../../../core/search/anneal.ts";
import { listCells, loopsAcross, loopsDown, makePiece, SIDES } from "../geometry.ts";
import { Protoset, signaturesUpTo } from "../periods/periods.ts";
import { cellsUnder } from "../play.ts";
import { MAX_COLORS, mayTurn } from "../rules.ts";
import { gatherPieces } from "../solve/stock.ts";
import { countGroups, countWildcards } from "./draft.ts";
import { copyTile, recolor } from "./moves.ts";
import { cutPuzzle, type Plan, type Workbench } from "./plan.ts";
import { listAddedStocks } from "./scramble.ts";
import { bind, spreadColor } from "./slots.ts";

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
function listPeriodicCells({ request, budget }: Workbench, plan: Plan, tolerated = Infinity): number[] {
  const { colors, locked, excused } = plan;
  const { width, height, minPeriod, minArea, loop } = request;
  const cellsByTile = new Map<number, number>();
  for (let slot = 0; slot < colors.length; slot += 4) {
    const key = colors.slice(slot, slot + 4).reduce((so, color) => so * MAX_COLORS + color);
    if (!excused.has(slot / 4)) cellsByTile.set(key, slot / 4);
  }
  const cells = [...cellsByTile.values()];
  const protoset = new Protoset(
    cells.map((cell) => colors.slice(4 * cell, 4 * cell + 4)),
    budget,
  );
  const across = Math.min(minPeriod, loopsAcross(request) ? width : Infinity);
  const down = Math.min(minPeriod, loopsDown(request) ? height : Infinity);
  const periodic: number[][] = [];
  budget.spend(5 * colors.length);
  for (const [direction, bound] of [
    ["across", across],
    ["down", down],
  ] as const) {
    for (let p = 1; p < bound && periodic.length <= tolerated; p++) {
      const stackable = protoset.stackableRings(p, direction);
      // A ring with no ring before it cannot be on a cycle of the stacking graph, so it is part of no period.
      const following = new Set([...stackable.values()].flat());
      for (const ring of stackable.keys()) if (following.has(ring)) periodic.push(ring);
    }
  }
  for (const signature of signaturesUpTo(Math.min(minArea, loop === "both" ? width * height : Infinity) - 1)) {
    if (signature[0] >= across && periodic.length <= tolerated)
      periodic.push(...protoset.tilings(signature, MAX_PERIODS_COUNTED));
  }
  const isFree = (tile: number): boolean => SIDES.some((side) => !locked.has(4 * cells[tile] + side));
  return periodic.map((tiles) => cells[tiles.find(isFree) ?? tiles[0]]);
}

/** If the draft's tiles have a short period whatever colours their free sides get, the filter tests only the others. */
export function excusePeriods(bench: Workbench, plan: Plan): Plan {
  const { request } = bench;
  if (plan.stated.length + (request.draft.walls?.length ?? 0) === 0) return plan;
  // An added tile is settled only by what the draft places itself. Another run may lay the other pieces elsewhere.
  const { colors: pinned } = bind(request.draft, request.draft.start ?? []);
  const isSettled = (cell: number): boolean =>
    plan.statedAt.has(cell) || SIDES.every((side) => pinned.has(4 * cell + side));
  const others = new Set(listCells(request).filter((cell) => !isSettled(cell)));
  // Each free edge gets a colour of its own, which no real colour is.
  const colors = [...plan.colors];
  for (const slot of colors.keys()) {
    if (plan.locked.has(slot) || colors[slot] < 0) continue;
    for (const [other, color] of spreadColor(request.draft, plan.ties, slot, -1 - slot) ?? []) colors[other] = color;
  }
  const isPeriodic = listPeriodicCells(bench, { ...plan, colors, excused: others }, 0).length > 0;
  return isPeriodic ? { ...plan, excused: new Set(listCells(request).filter(isSettled)) } : plan;
}

/** The cells of pieces that are not among the draft's and the commonest, as many as the limit on prototypes allows. */
function listSurplusCells({ request }: Workbench, plan: Plan): number[] {
  if (request.prototypes === undefined) return [];
  const puzzle = cutPuzzle(request, plan);
  const cellsOf = puzzle.pieces.map((): number[] => []);
  for (const placement of puzzle.solution) cellsOf[placement.piece].push(...cellsUnder(puzzle, placement));
  return gatherPieces(puzzle, mayTurn(puzzle))
    .map(({ members }) => ({
      isStated: members[0].index < request.draft.pieces.length,
      cells: members.flatMap(({ index }) => cellsOf[index]),
    }))
    .sort((a, b) => Number(b.isStated) - Number(a.isStated) || b.cells.length - a.cells.length)
    .slice(request.prototypes)
    .flatMap(({ cells }) => cells);
}

/** Equal pieces are listed once, which can hide wildcards and groups that were asked for. */
function countMerged({ request }: Workbench, plan: Plan): number {
  const { wildcards, linked, draft } = request;
  if (wildcards < 2 && linked < 2 && draft.pieces.length === 0) return 0;
  if (wildcards === countWildcards(draft) && linked === countGroups(draft)) return 0;
  const puzzle = cutPuzzle(request, plan);
  const added = listAddedStocks(puzzle, draft.pieces.length).filter(({ host }) => !host);
  const pieces = [...puzzle.pieces.slice(0, draft.pieces.length), ...added.map(({ forms }) => makePiece(forms[0]))];
  return wildcards - countWildcards({ pieces }) + linked - countGroups({ ...puzzle, pieces });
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
