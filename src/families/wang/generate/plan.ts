import type { Budget } from "../../../core/search/budget.ts";
import type { Random } from "../../../core/search/random.ts";
import {
  cellAt,
  DX,
  DY,
  listCells,
  listTiles,
  makePiece,
  makeTilesKey,
  neighbourOf,
  normalise,
  OFF_BOARD,
  pointOf,
  SIDE_LETTERS,
  SIDES,
  WILD,
} from "../geometry.ts";
import { keepUsedMates, makeMeet, unpair } from "../mates.ts";
import { makePuzzle } from "../rules.ts";
import { solutions } from "../solve/solve.ts";
import type { Piece, Placement, Sides, Tile, WangPuzzle } from "../types.ts";
import type { Request } from "./request.ts";

/** A solved board, with the groups, walls, wildcards and givens that make it a puzzle. A slot is cell * 4 + side. */
export interface Plan {
  /** By slot. The two slots of an edge agree, and where colours are paired, the tile to its north or west shows the mate. */
  readonly colors: readonly number[];
  /** The cells of each piece or link, as points that may lie past a seam. */
  readonly groups: readonly (readonly { readonly x: number; readonly y: number }[])[];
  readonly walls: readonly number[];
  readonly wilds: ReadonlySet<number>;
  /** Indexes into `groups`. */
  readonly givens: readonly number[];
}

const FRAME_COLOR = 0;
/** What compiling a protoset for a search costs a budget. */
const STEPS_TO_SET_UP_A_CELL = 8000;

/** The slot on the other side of an edge. On the border, that is the slot itself. */
export function findFacingSlot(request: Request, slot: number): number {
  const beyond = neighbourOf(request, slot >> 2, slot & 3);
  return beyond === OFF_BOARD ? slot : 4 * beyond + ((slot & 3) ^ 2);
}

/** One slot of each edge whose colour is free. */
export function freeEdges(request: Request): number[] {
  const slots = listCells(request).flatMap((cell) => SIDES.map((side) => 4 * cell + side));
  return slots.filter(
    (slot) => slot < findFacingSlot(request, slot) || (slot === findFacingSlot(request, slot) && !request.frame),
  );
}

export function recolor(request: Request, plan: Plan, slot: number, color: number): Plan {
  const colors = [...plan.colors];
  colors[slot] = colors[findFacingSlot(request, slot)] = color;
  return { ...plan, colors };
}

/** The tiles as they lie, with wildcards as the colours that they stand for, and matching by equal colours. */
export function trueTiles({ colors }: Plan): Sides[] {
  return Array.from({ length: colors.length / 4 }, (_, cell) => colors.slice(4 * cell, 4 * cell + 4));
}

/** The colour that a tile shows in a slot. */
function showColor({ pairs }: Request, colors: Plan["colors"], slot: number): number {
  const isEastOrSouth = (slot & 3) === 1 || (slot & 3) === 2;
  return isEastOrSouth ? makeMeet(pairs)(colors[slot]) : colors[slot];
}

export function tilesOfGroup(request: Request, { colors, wilds }: Plan, group: Plan["groups"][number]): Tile[] {
  const tiles = group.map(({ x, y }) => {
    const cell = cellAt(request, x, y);
    return {
      x,
      y,
      sides: SIDES.map((side) => (wilds.has(4 * cell + side) ? WILD : showColor(request, colors, 4 * cell + side))),
    };
  });
  return tiles.length === 1 ? normalise(tiles) : listTiles({ cells: tiles });
}

/** The index of each cell's group. */
export function groupsByCell(request: Request, groups: Plan["groups"]): Map<number, number> {
  return new Map(groups.flatMap((group, k) => group.map(({ x, y }) => [cellAt(request, x, y), k])));
}

/** Groups of two or three cells, then the other cells alone. A link's tiles need not touch. */
function randomGroups(request: Request, random: Random): Plan["groups"] | undefined {
  const free = new Set(random.shuffle(listCells(request)));
  const groups: { x: number; y: number }[][] = [];
  for (const first of free) {
    if (groups.length === request.linked) break;
    const group = [pointOf(request, first)];
    const size = free.size > 4 * (request.linked - groups.length) && random.fraction() < 0.35 ? 3 : 2;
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
  return groups.length < request.linked
    ? undefined
    : [...groups, ...[...free].sort((a, b) => a - b).map((cell) => [pointOf(request, cell)])];
}

function makeProtosetBoard({ width, height, loop, frame, pairs, protoset = [] }: Request): WangPuzzle {
  const pieces = protoset.map((sides) => ({ sides }));
  return makePuzzle({ width, height, loop, pieces, mates: pairs, ...(frame ? { frame: FRAME_COLOR } : {}) });
}

/** Whether the request's protoset covers its board at all. */
export function canTile(request: Request, budget: Budget): boolean {
  const [solution] = solutions({ ...makeProtosetBoard(request), rotations: request.rotations }, budget);
  return solution !== undefined;
}

/** A tiling by the setter's own tiles. They are shuffled, and one is pinned, so that it differs from draw to draw. */
function protosetColors(
  request: Request,
  tiles: readonly Sides[],
  random: Random,
  budget: Budget,
): number[] | undefined {
  const { width, height, rotations } = request;
  const pieces = random.shuffle(tiles.map((sides) => ({ sides })));
  const start = [{ piece: 0, x: random.below(width), y: random.below(height), fixed: true }];
  const puzzle = { ...makeProtosetBoard(request), pieces, start };
  budget.spend(STEPS_TO_SET_UP_A_CELL * width * height);
  // Turned tiles soon make a short period, so they are used only if the board needs them.
  let [solution] = solutions(puzzle, budget);
  if (!solution && rotations) [solution] = solutions({ ...puzzle, rotations }, budget);
  return solution?.flatMap(
    ({ piece, turns }) => unpair(listTiles(pieces[piece], turns)[0].sides, request.pairs) as number[],
  );
}

export function randomPlan(
  request: Request,
  palette: readonly number[],
  random: Random,
  budget: Budget,
): Plan | undefined {
  const edges = freeEdges(request);
  const own = request.protoset && protosetColors(request, request.protoset, random, budget);
  const colors: number[] = own ?? new Array(4 * request.width * request.height).fill(FRAME_COLOR);
  for (const [k, slot] of own ? [] : random.shuffle(edges).entries())
    colors[slot] = colors[findFacingSlot(request, slot)] = palette[k % palette.length];
  const groups = randomGroups(request, random);
  if (!groups || (request.protoset && !own)) return undefined;
  // A wildcard inside a linked piece would change nothing.
  const groupAt = groupsByCell(request, groups);
  const isInside = (slot: number): boolean =>
    request.mode !== "rotation-only" &&
    findFacingSlot(request, slot) >> 2 !== slot >> 2 &&
    groupAt.get(findFacingSlot(request, slot) >> 2) === groupAt.get(slot >> 2);
  const wilds = new Set(
    random.shuffle([...colors.keys()].filter((slot) => !isInside(slot))).slice(0, request.wildcards),
  );
  return {
    colors,
    groups,
    walls: random
      .shuffle(edges)
      .slice(0, request.walls)
      .sort((a, b) => a - b),
    wilds,
    givens: [],
  };
}

/** A plan's board, walls and rules, as a puzzle without pieces. */
export function rulesOfPlan(request: Request, plan: Plan): WangPuzzle {
  const { width, height, loop, mode, rotations, mental, frame } = request;
  const walls = plan.walls.map((slot) => ({
    ...pointOf(request, slot >> 2),
    side: SIDE_LETTERS[slot & 3],
    color: showColor(request, plan.colors, slot),
  }));
  return makePuzzle({
    width,
    height,
    ...(loop === "none" ? {} : { loop }),
    ...(mode === "place" ? {} : { mode }),
    ...(rotations ? { rotations } : {}),
    ...(mental ? { mental } : {}),
    ...(frame ? { frame: FRAME_COLOR } : {}),
    ...(request.pairs
      ? { mates: keepUsedMates(request.pairs, [...plan.colors, ...(request.protoset ?? []).flat()]) }
      : {}),
    pieces: [],
    ...(walls.length > 0 ? { walls } : {}),
  });
}

/** The puzzle of a plan, with its pieces listed as they lie, and its start solved. */
export function plainPuzzle(request: Request, plan: Plan): WangPuzzle & { solution: readonly Placement[] } {
  const { mode, rotations, inventory, protoset } = request;
  const pieces: { piece: Piece; count: number }[] = [];
  const ways = new Map<string, { piece: number; turns: number }>();
  const wayOf = (tiles: readonly Tile[]): { piece: number; turns: number } => {
    const known = ways.get(makeTilesKey(tiles));
    if (known) return known;
    const piece = pieces.push({ piece: makePiece(tiles), count: 0 }) - 1;
    for (const turns of rotations || mode === "rotation-only" ? [3, 2, 1, 0] : [0])
      ways.set(makeTilesKey(listTiles(makePiece(tiles), turns)), { piece, turns });
    return { piece, turns: 0 };
  };
  for (const sides of inventory === "unlimited" ? (protoset ?? []) : []) wayOf([{ x: 0, y: 0, sides }]);
  const [solution, start, links]: [Placement[], Placement[], number[][]] = [[], [], []];
  plan.groups.forEach((group, k) => {
    const parts = mode === "rotation-only" ? group.map((point) => [point]) : [group];
    if (parts.length > 1) links.push(parts.map((_, part) => start.length + part));
    for (const part of parts) {
      const { piece, turns } = wayOf(tilesOfGroup(request, plan, part));
      const corner = cellAt(request, Math.min(...part.map(({ x }) => x)), Math.min(...part.map(({ y }) => y)));
      const placement = { piece, ...pointOf(request, corner), turns };
      pieces[piece].count++;
      solution.push(placement);
      if (plan.givens.includes(k)) start.push({ ...placement, fixed: true });
      else if (mode !== "place") start.push(placement);
    }
  });
  return {
    ...rulesOfPlan(request, plan),
    pieces: pieces.map(({ piece, count }) =>
      mode === "place" && inventory === "finite" ? { ...piece, count } : piece,
    ),
    ...(start.length > 0 ? { start } : {}),
    ...(links.length > 0 ? { links } : {}),
    solution,
  };
}
