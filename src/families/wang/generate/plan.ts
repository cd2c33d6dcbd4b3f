import type { Best } from "../../../core/search/anneal.ts";
import type { Budget } from "../../../core/search/budget.ts";
import type { Random } from "../../../core/search/random.ts";
import {
  cellAt,
  DX,
  DY,
  listCells,
  modulo,
  neighbourOf,
  OFF_BOARD,
  pointOf,
  SIDE_LETTERS,
  SIDES,
  turnedSides,
  WILD,
} from "../geometry.ts";
import { keepUsedMates, makeMeet, unpair } from "../mates.ts";
import { makePuzzle } from "../rules.ts";
import { Model, type Tiling } from "../solve/model.ts";
import { openSolvable } from "../solve/opening.ts";
import type { Position } from "../solve/position.ts";
import { solutions } from "../solve/solve.ts";
import type { Piece, Placements, Side, Sides, WangPuzzle } from "../types.ts";
import type { Request } from "./request.ts";

type Group = readonly { readonly x: number; readonly y: number }[];

/** A solved board, with the groups, walls, wildcards and givens that make it a puzzle. A slot is cell * 4 + side. */
export interface Plan {
  /** By slot. The two slots of an edge agree, and where colours are paired, the tile to its north or west shows the mate. */
  readonly colors: readonly number[];
  /** The slots whose colours no move may change: the frame's, or all where the tiles are the setter's. */
  readonly locked: ReadonlySet<number>;
  /** The cells of each piece or link, as points that may lie past a seam. */
  readonly groups: readonly Group[];
  readonly walls: readonly number[];
  readonly wilds: ReadonlySet<number>;
  /** Indexes into `groups`. */
  readonly givens: readonly number[];
}

/** What the steps that make one plan share. */
export interface Workbench {
  readonly request: Request;
  /** The colours that a free edge may have. */
  readonly palette: readonly number[];
  readonly random: Random;
  readonly budget: Budget;
}

/** What a puzzle is made for: to be fair, or to be hard for a solver. */
export interface Objective {
  /** How many of the other tiles should fit a cell that has two neighbours. The number of colours follows from it. */
  readonly rivals: number;
  /** How many boards to try, at most, for one that meets it. */
  readonly runs: number;
  /** The cells where the reasoning that it allows gets stuck, and a given would help. */
  listStuckCells(bench: Workbench, plan: Plan): readonly number[];
  /** The best plan that a local search finds, from one that is not stuck. It costs 0 if it meets the objective. */
  improve(bench: Workbench, plan: Plan): Best<Plan>;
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
export function listFreeEdges(request: Request): number[] {
  const slots = listCells(request).flatMap((cell) => SIDES.map((side) => 4 * cell + side));
  return slots.filter(
    (slot) => slot < findFacingSlot(request, slot) || (slot === findFacingSlot(request, slot) && !request.frame),
  );
}

/** The colour that a tile shows in a slot. */
function showColor({ pairs }: Request, colors: Plan["colors"], slot: number): number {
  const isEastOrSouth = (slot & 3) === 1 || (slot & 3) === 2;
  return isEastOrSouth ? makeMeet(pairs)(colors[slot]) : colors[slot];
}

/** The index of each cell's group. */
export function indexGroups(request: Request, groups: Plan["groups"]): Map<number, number> {
  return new Map(groups.flatMap((group, k) => group.map(({ x, y }) => [cellAt(request, x, y), k])));
}

/** Groups of two or three cells, then the other cells alone. A link's tiles need not touch. */
function drawGroups(request: Request, random: Random): Plan["groups"] | undefined {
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

/** Some way to cover the request's board with pieces in any number, if there is one. */
function cover(
  request: Request,
  tiles: readonly Sides[],
  rules: Partial<WangPuzzle>,
  budget: Budget,
): Sides[] | undefined {
  const { width, height, loop, pairs: mates } = request;
  const [pieces, frame] = [tiles.map((sides) => ({ sides })), request.frame ? FRAME_COLOR : undefined];
  const [solution] = solutions(makePuzzle({ width, height, loop, pieces, mates, frame, ...rules }), budget);
  return solution?.map(({ piece, turns = 0 }) => turnedSides(tiles[piece], turns));
}

/** Whether the request's protoset covers its board at all. */
export function canTile(request: Request, budget: Budget): boolean {
  return cover(request, request.protoset ?? [], { rotations: request.rotations }, budget) !== undefined;
}

/** A tiling by the setter's own tiles. They are shuffled, and one is pinned, so that it differs from draw to draw. */
function tileWithProtoset({ request, random, budget }: Workbench): number[] | undefined {
  const { width, height, rotations, pairs, protoset = [] } = request;
  const tiles = random.shuffle([...protoset]);
  const start = [{ piece: 0, x: random.below(width), y: random.below(height), fixed: true }];
  budget.spend(STEPS_TO_SET_UP_A_CELL * width * height);
  // Turned tiles soon make a short period, so they are used only if the board needs them.
  const tiling =
    cover(request, tiles, { start }, budget) ??
    (rotations ? cover(request, tiles, { start, rotations }, budget) : undefined);
  return tiling?.flatMap((sides) => unpair(sides, pairs) as number[]);
}

/** A solved board with the request's rules and no givens, in which the palette's colours are equally common. */
export function drawPlan(bench: Workbench): Plan | undefined {
  const { request, palette, random } = bench;
  const { width, height, protoset, frame } = request;
  const edges = listFreeEdges(request);
  const colors = protoset ? tileWithProtoset(bench) : new Array(4 * width * height).fill(FRAME_COLOR);
  const groups = drawGroups(request, random);
  if (!groups || !colors) return undefined;
  for (const [k, slot] of protoset ? [] : random.shuffle(edges).entries())
    colors[slot] = colors[findFacingSlot(request, slot)] = palette[k % palette.length];
  const locked = new Set(
    [...colors.keys()].filter((slot) => protoset || (frame && findFacingSlot(request, slot) === slot)),
  );
  // A wildcard inside a linked piece would change nothing.
  const groupAt = indexGroups(request, groups);
  const isInside = (slot: number): boolean =>
    request.mode !== "rotation-only" &&
    findFacingSlot(request, slot) >> 2 !== slot >> 2 &&
    groupAt.get(findFacingSlot(request, slot) >> 2) === groupAt.get(slot >> 2);
  const wilds = random.shuffle([...colors.keys()].filter((slot) => !isInside(slot))).slice(0, request.wildcards);
  const walls = random.shuffle(edges).slice(0, request.walls);
  return { colors, locked, groups, walls: walls.sort((a, b) => a - b), wilds: new Set(wilds), givens: [] };
}

/** The cells of each piece. In Rotation Only, each tile of a link is a piece. */
export function listPieceCells({ mode }: Request, { groups }: Plan): readonly Group[] {
  return mode === "rotation-only" ? groups.flat().map((point) => [point]) : groups;
}

/** The puzzle of a plan, with its start solved. It lists every piece as it lies, even where two are equal. */
export function cutPuzzle(request: Request, plan: Plan): WangPuzzle & { solution: Placements } {
  const { width, height, loop, mode, rotations, mental, frame, pairs, inventory, protoset = [] } = request;
  const sideAt = (slot: number): Side => (plan.wilds.has(slot) ? WILD : showColor(request, plan.colors, slot));
  const sidesAt = (x: number, y: number): Sides => SIDES.map((side) => sideAt(4 * cellAt(request, x, y) + side));
  const parts = listPieceCells(request, plan);
  const count = mode === "place" && inventory === "finite" ? 1 : undefined;
  const pieces = parts.map((part): Piece => {
    const cells = part.map(({ x, y }) => ({ x, y, sides: sidesAt(x, y) }));
    return cells.length > 1 ? { cells, count } : { sides: cells[0].sides, count };
  });
  const solution = parts.map((part, piece) => {
    const { x, y } = part.reduce((least, { x, y }) => ({ x: Math.min(least.x, x), y: Math.min(least.y, y) }));
    return { piece, x: modulo(x, width), y: modulo(y, height), turns: 0 };
  });
  let next = 0;
  const members = plan.groups.map((group) => (mode === "rotation-only" ? group.map(() => next++) : [next++]));
  const givens = new Set(plan.givens.flatMap((group) => members[group]));
  const start = (mode === "place" ? [...givens].map((piece) => solution[piece]) : solution).map((placement) =>
    givens.has(placement.piece) ? { ...placement, fixed: true } : placement,
  );
  const links = members.filter(({ length }) => length > 1);
  const walls = plan.walls.map((slot) => ({
    ...pointOf(request, slot >> 2),
    side: SIDE_LETTERS[slot & 3],
    color: showColor(request, plan.colors, slot),
  }));
  const puzzle = makePuzzle({
    width,
    height,
    ...(loop === "none" ? {} : { loop }),
    ...(mode === "place" ? {} : { mode }),
    ...(rotations ? { rotations } : {}),
    ...(mental ? { mental } : {}),
    ...(frame ? { frame: FRAME_COLOR } : {}),
    ...(pairs ? { mates: keepUsedMates(pairs, [...plan.colors, ...protoset.flat()]) } : {}),
    pieces: inventory === "unlimited" ? [...pieces, ...protoset.map((sides) => ({ sides }))] : pieces,
    ...(walls.length > 0 ? { walls } : {}),
    ...(start.length > 0 ? { start } : {}),
    ...(links.length > 0 ? { links } : {}),
  });
  return { ...puzzle, solution };
}

/** A plan as the solvers take it: the board with its givens, and the face that belongs in each cell. */
export function openPlan({ request, budget }: Workbench, plan: Plan): { board: Position; answer: Tiling } {
  const puzzle = cutPuzzle(request, plan);
  const model = new Model(puzzle, budget);
  return { board: openSolvable(model, budget), answer: model.makeTiling(puzzle.solution) };
}
