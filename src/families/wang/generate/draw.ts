import type { Budget } from "../../../core/search/budget.ts";
import type { Random } from "../../../core/search/random.ts";
import {
  BLANK,
  cellAt,
  DX,
  DY,
  listCells,
  listSides,
  listTiles,
  pointOf,
  SIDE_LETTERS,
  SIDES,
  WILD,
} from "../geometry.ts";
import { cellsUnder } from "../play.ts";
import { layAll } from "../rules.ts";
import { solutions } from "../solve/solve.ts";
import type { Placements, Side, Sides, WangPuzzle } from "../types.ts";
import { excusePeriods } from "./constraints.ts";
import { countGroups, countWildcards } from "./draft.ts";
import { type Group, indexGroups, type Plan, type Workbench } from "./plan.ts";
import type { Request } from "./request.ts";
import { type Binding, bind, findFacingSlot, listFreeEdges, showColor, spreadColor } from "./slots.ts";

// Draws the first plan of a run, around the places of the draft's pieces.

/** What compiling a protoset for a search costs a budget. */
const STEPS_TO_SET_UP_A_CELL = 8000;

/** The draft's own groups: its links in Rotation Only, and otherwise its pieces. */
function listStatedGroups({ draft, mode }: Request, stated: Placements): Group[] {
  const pieces = stated.map(({ piece, x, y, turns }) =>
    listTiles(draft.pieces[piece], turns).map((tile) => ({ x: x + tile.x, y: y + tile.y })),
  );
  if (mode !== "rotation-only") return pieces;
  return (draft.links ?? []).filter(({ length }) => length > 0).map((link) => link.flatMap((k) => pieces[k]));
}

/** The draft's groups, new ones of two or three cells, and then the other cells alone. A link's tiles need not touch. */
function drawGroups(request: Request, stated: Placements, random: Random): Plan["groups"] | undefined {
  const own = listStatedGroups(request, stated);
  const taken = indexGroups(request, own);
  const free = new Set(random.shuffle(listCells(request).filter((cell) => !taken.has(cell))));
  const groups: Group[] = [];
  const linked = request.linked - countGroups(request.draft);
  for (const first of free) {
    if (groups.length === linked) break;
    const group = [pointOf(request, first)];
    const size = free.size > 4 * (linked - groups.length) && random.fraction() < 0.35 ? 3 : 2;
    const isFree = ({ x, y }: { x: number; y: number }): boolean =>
      free.has(cellAt(request, x, y)) && group.every((own) => cellAt(request, own.x, own.y) !== cellAt(request, x, y));
    while (group.length < size) {
      const near =
        request.mode === "rotation-only"
          ? Array.from(free, (cell) => pointOf(request, cell))
          : group.flatMap(({ x, y }) => SIDES.map((side) => ({ x: x + DX[side], y: y + DY[side] })));
      if (!near.some(isFree)) break;
      group.push(random.pick(near.filter(isFree)));
    }
    if (group.length === 1) continue;
    groups.push(group);
    for (const { x, y } of group) free.delete(cellAt(request, x, y));
  }
  return groups.length < linked
    ? undefined
    : [...own, ...groups, ...[...free].sort((a, b) => a - b).map((cell) => [pointOf(request, cell)])];
}

/** The side in each slot, for some way to cover the request's board under other rules. */
function cover({ draft }: Request, rules: Partial<WangPuzzle>, budget: Budget): Side[] | undefined {
  const puzzle: WangPuzzle = { ...draft, mode: "place", links: [], start: [], ...rules };
  const [solution] = solutions(puzzle, budget);
  return solution && layAll(puzzle, solution).flatMap((tile) => tile?.sides ?? []);
}

/** Whether the request's protoset covers its board at all. */
export function canTile(request: Request, budget: Budget): boolean {
  return cover(request, { pieces: request.protoset?.map((sides) => ({ sides })) }, budget) !== undefined;
}

/**
 * The sides of a tiling by the protoset. Its tiles are shuffled, and one is pinned, so that it differs from draw to
 * draw. A joker stands in each cell of the draft's pieces, between walls of their colours.
 */
function tileWithProtoset(
  { request, random, budget }: Workbench,
  taken: number[],
  { colors }: Binding,
): Side[] | undefined {
  const { draft, width, height, rotations, protoset = [] } = request;
  const tiles: Sides[] = random.shuffle([...protoset]);
  const pieces = [...tiles.map((sides) => ({ sides })), { sides: SIDES.map((): Side => WILD), count: taken.length }];
  const start =
    taken.length > 0
      ? taken.map((cell) => ({ piece: tiles.length, ...pointOf(request, cell), fixed: true }))
      : [{ piece: 0, x: random.below(width), y: random.below(height), fixed: true }];
  const walls = Array.from(colors, ([slot, color]) => ({
    ...pointOf(request, slot >> 2),
    side: SIDE_LETTERS[slot & 3],
    color: showColor(draft, slot, color),
  }));
  budget.spend(STEPS_TO_SET_UP_A_CELL * width * height);
  // Turned tiles soon make a short period, so they are used only if the board needs them.
  return (
    cover(request, { pieces, start, walls, rotations: false }, budget) ??
    (rotations ? cover(request, { pieces, start, walls }, budget) : undefined)
  );
}

/** Colours the edges that are not settled: as a protoset's tiling has them, or else with equally many of each colour. */
function drawColors(bench: Workbench, taken: number[], binding: Binding): Pick<Plan, "colors" | "locked"> | undefined {
  const { request, palette, random } = bench;
  const { draft, protoset } = request;
  const colors = new Map(binding.colors);
  const paint = (slot: number, color: number): boolean => {
    const spread = spreadColor(draft, binding.ties, slot, color);
    for (const [other, own] of spread ?? []) colors.set(other, own);
    return spread !== undefined;
  };
  const shown = protoset ? tileWithProtoset(bench, taken, binding) : [];
  const isKept = (side: Side, slot: number): boolean =>
    side === WILD ||
    (colors.has(slot) ? colors.get(slot) === showColor(draft, slot, side) : paint(slot, showColor(draft, slot, side)));
  if (!shown?.every(isKept)) return undefined;
  const locked = new Set(colors.keys());
  const edges = random.shuffle(listFreeEdges(draft).filter((slot) => !locked.has(slot)));
  if (!edges.every((slot, k) => colors.has(slot) || paint(slot, palette[k % palette.length]))) return undefined;
  return { colors: Array.from({ length: colors.size }, (_, slot) => colors.get(slot) ?? 0), locked };
}

/** The slots that may become wildcards. One inside a linked piece would change nothing. */
function listTameSlots(request: Request, plan: Omit<Plan, "wilds" | "walls">): number[] {
  const { draft, mode } = request;
  const groupAt = indexGroups(request, plan.groups);
  const isInside = (slot: number): boolean =>
    mode !== "rotation-only" &&
    findFacingSlot(request, slot) >> 2 !== slot >> 2 &&
    groupAt.get(findFacingSlot(request, slot) >> 2) === groupAt.get(slot >> 2);
  const blanks = [...plan.slotsOf].flatMap(([piece, slots]) =>
    slots.filter((slot, index) => listSides(draft.pieces[piece])[index] === BLANK && !plan.ties.has(slot)),
  );
  return [...plan.colors.keys()].filter(
    (slot) => !isInside(slot) && (!plan.statedAt.has(slot >> 2) || blanks.includes(slot)),
  );
}

/** A solved board with the request's rules and no added givens. `stated` places the draft's pieces. */
export function drawPlan(bench: Workbench, stated: Placements = []): Plan | undefined {
  const { request, random } = bench;
  const { draft } = request;
  const binding = bind(draft, stated);
  const statedAt = new Map(stated.flatMap((one, k) => cellsUnder(draft, one).map((cell) => [cell, k])));
  const groups = drawGroups(request, stated, random);
  const coloring = binding.clashes.length === 0 && drawColors(bench, [...statedAt.keys()], binding);
  if (!groups || !coloring) return undefined;
  const { ties, slotsOf } = binding;
  const plain = { ...coloring, ties, slotsOf, stated, statedAt, groups, excused: new Set<number>(), givens: [] };
  const wilds = random.shuffle(listTameSlots(request, plain)).slice(0, request.wildcards - countWildcards(draft));
  const walls = random.shuffle(listFreeEdges(draft)).slice(0, request.walls - (draft.walls?.length ?? 0));
  return excusePeriods(bench, {
    ...plain,
    walls: walls.sort((a, b) => a - b),
    wilds: new Set([...binding.wilds, ...wilds]),
  });
}
