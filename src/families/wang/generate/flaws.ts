import { pushTo } from "../../../core/lists.ts";
import type { Budget } from "../../../core/search/budget.ts";
import type { Random } from "../../../core/search/random.ts";
import { cellAt, listTiles, loopsAcross, loopsDown, makeTilesKey, SIDES, WILD } from "../geometry.ts";
import { Protoset, signaturesUpTo } from "../periods/periods.ts";
import { findFacingSlot, freeEdges, type Plan, plainPuzzle, recolor, tilesOfGroup, trueTiles } from "./plan.ts";
import type { Request } from "./request.ts";

const MAX_COUNTED = 30;
const TEMPERATURE = 0.35;

/**
 * The cells whose tiles take part in periods that are too short. On a loop only those smaller than the board count.
 * The search may stop once it has found more than `tolerated`.
 */
export function periodicCells(request: Request, plan: Plan, budget: Budget, tolerated = Infinity): number[] {
  const { width, height, minPeriod, minArea, loop } = request;
  const tiles = trueTiles(plan);
  const keys = tiles.map(String);
  const cells = [...new Map(keys.map((key, cell) => [key, cell])).values()];
  const protoset = new Protoset(
    cells.map((cell) => tiles[cell]),
    budget,
  );
  const ways = [
    [protoset, Math.min(minPeriod, loopsAcross(request) ? width : Infinity)],
    [protoset.transposed, Math.min(minPeriod, loopsDown(request) ? height : Infinity)],
  ] as const;
  const periodic: number[] = [];
  budget.spend(20 * tiles.length);
  for (const [set, bound] of ways) {
    for (let p = 1; p < bound && periodic.length <= tolerated; p++) {
      const stackable = set.stackableRings(p);
      // A ring with no ring above it cannot be on a cycle of the stacking graph, so it is part of no period.
      const lying = new Set([...stackable.values()].flat());
      for (const ring of stackable.keys()) if (lying.has(ring)) periodic.push(ring[0]);
    }
  }
  for (const signature of signaturesUpTo(Math.min(minArea, loop === "both" ? width * height : Infinity) - 1)) {
    if (signature[0] >= ways[0][1] && periodic.length <= tolerated)
      periodic.push(...protoset.tilings(signature, MAX_COUNTED).map(([tile]) => tile));
  }
  return periodic.map((tile) => cells[tile]);
}

/** The cells of pieces that are not among the commonest that the limit on prototypes allows. */
export function surplusCells(request: Request, plan: Plan): number[] {
  if (request.prototypes === undefined) return [];
  const groups = request.mode === "rotation-only" ? plan.groups.flat().map((point) => [point]) : plan.groups;
  const copies = new Map<string, number[]>();
  for (const group of groups) {
    const key = makeTilesKey(tilesOfGroup(request, plan, group));
    for (const { x, y } of group) pushTo(copies, key, cellAt(request, x, y));
  }
  return [...copies.values()]
    .sort((a, b) => b.length - a.length)
    .slice(request.prototypes)
    .flat();
}

/** Equal pieces are listed once, which can hide wildcards and groups that were asked for. */
export function countLostFeatures(request: Request, plan: Plan): number {
  const { wildcards, linked, mode } = request;
  if (wildcards < 2 && linked < 2) return 0;
  const pieces = plainPuzzle(request, plan).pieces.map((piece) => listTiles(piece));
  const wilds = pieces.flat().flatMap(({ sides }) => sides.filter((side) => side === WILD)).length;
  const groups = mode === "rotation-only" ? linked : pieces.filter(({ length }) => length > 1).length;
  return wildcards - wilds + linked - groups;
}

/**
 * Simulated annealing. It recolours edges of flawed cells until the plan has no short period and no prototype too many, or the tries run out.
 * A surplus cell takes the colours of another, which reuses that prototype.
 */
export function removeFlaws(
  request: Request,
  start: Plan,
  palette: readonly number[],
  tries: number,
  random: Random,
  budget: Budget,
): Plan {
  const free = new Set(freeEdges(request).flatMap((slot) => [slot, findFacingSlot(request, slot)]));
  const flawsOf = (plan: Plan): [periodic: number[], surplus: number[]] => [
    periodicCells(request, plan, budget),
    surplusCells(request, plan),
  ];
  const costOf = ([periodic, surplus]: number[][]): number =>
    (request.prototypes ? Math.sqrt(periodic.length) : periodic.length) + surplus.length;
  let [plan, flaws] = [start, flawsOf(start)];
  for (let left = tries; left > 0 && costOf(flaws) > 0; left--) {
    const isSurplus = random.fraction() * costOf(flaws) < flaws[1].length;
    const cell =
      request.prototypes && random.fraction() < 0.3
        ? random.below(plan.colors.length / 4)
        : random.pick(flaws[isSurplus ? 1 : 0]);
    let next = recolor(request, plan, 4 * cell + random.below(4), random.pick(palette));
    if (isSurplus) {
      const tiles = trueTiles(plan);
      const distance = (other: number): number =>
        SIDES.filter((side) => tiles[other][side] !== tiles[cell][side]).length || Infinity;
      const model = Array.from({ length: 8 }, () => random.below(tiles.length)).reduce((a, b) =>
        distance(b) < distance(a) ? b : a,
      );
      next = SIDES.reduce((so, side) => recolor(request, so, 4 * cell + side, plan.colors[4 * model + side]), plan);
    }
    if (next.colors.some((color, slot) => color !== plan.colors[slot] && !(free.has(slot) && palette.includes(color))))
      continue;
    const nextFlaws = flawsOf(next);
    if (random.fraction() < Math.exp((costOf(flaws) - costOf(nextFlaws)) / TEMPERATURE))
      [plan, flaws] = [next, nextFlaws];
  }
  return plan;
}
