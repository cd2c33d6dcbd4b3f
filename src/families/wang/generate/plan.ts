import type { Best } from "../../../core/search/anneal.ts";
import type { Budget } from "../../../core/search/budget.ts";
import type { Random } from "../../../core/search/random.ts";
import { BLANK, cellAt, listSides, mapSides, modulo, pointOf, SIDE_LETTERS, SIDES, WILD } from "../geometry.ts";
import { keepUsedMates } from "../mates.ts";
import { Model, type Tiling } from "../solve/model.ts";
import { openSolvable } from "../solve/opening.ts";
import type { Position } from "../solve/position.ts";
import type { Piece, Placement, Placements, Side, Sides, WangPuzzle } from "../types.ts";
import type { Request } from "./request.ts";
import { type Binding, showColor } from "./slots.ts";

export type Group = readonly { readonly x: number; readonly y: number }[];

/** A solved board, with the groups, walls, wildcards and givens that make it a puzzle. */
export interface Plan extends Pick<Binding, "ties" | "slotsOf"> {
  /** By slot. */
  readonly colors: readonly number[];
  /** The slots whose colours no move may change: those that the draft settles, or all with a protoset. */
  readonly locked: ReadonlySet<number>;
  /** Where the draft's pieces lie. The draft's own `start` comes first. */
  readonly stated: Placements;
  /** For each cell under one of those, its index. */
  readonly statedAt: ReadonlyMap<number, number>;
  /** The cells that the period filter passes over, since the draft leaves them no way to pass it. */
  readonly excused: ReadonlySet<number>;
  /** The cells of each piece or link, as points that may lie past a seam. */
  readonly groups: readonly Group[];
  readonly wilds: ReadonlySet<number>;
  /** The walls and givens that are added to the draft's: slots, and indexes into `groups`. */
  readonly walls: readonly number[];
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

/** The index of each cell's group. */
export function indexGroups(request: Request, groups: Plan["groups"]): Map<number, number> {
  return new Map(groups.flatMap((group, k) => group.map(({ x, y }) => [cellAt(request, x, y), k])));
}

/** The draft's pieces with their blanks filled in. A piece that is left over takes the colours of the first cell. */
function fillBlanks({ draft }: Request, plan: Plan, sideAt: (slot: number) => Side): Piece[] {
  return draft.pieces.map((piece, k) =>
    mapSides(piece, (side, index) => {
      const slot = plan.slotsOf.get(k)?.[index];
      return side !== BLANK ? side : slot === undefined ? plan.colors[index & 3] : sideAt(slot);
    }),
  );
}

/**
 * The puzzle of a plan, with its start solved. After the draft's pieces, it lists every other as it lies, even where
 * two are equal.
 */
export function cutPuzzle(request: Request, plan: Plan): WangPuzzle & { solution: Placements } {
  const { draft, width, height, mode, inventory, protoset = [] } = request;
  const colorAt = (slot: number): number => showColor(draft, slot, plan.colors[slot]);
  const sideAt = (slot: number): Side => (plan.wilds.has(slot) ? WILD : colorAt(slot));
  const sidesAt = (x: number, y: number): Sides => SIDES.map((side) => sideAt(4 * cellAt(request, x, y) + side));
  const count = mode === "place" && inventory === "finite" ? 1 : undefined;
  const pieces = fillBlanks(request, plan, sideAt);
  const solution: Placement[] = plan.stated.map(({ piece, x, y, turns = 0 }) => ({ piece, x, y, turns }));
  /** The index in `solution` of the piece on some cells, which is added unless it is the draft's. */
  const cut = (part: Group): number => {
    const stated = plan.statedAt.get(cellAt(request, part[0].x, part[0].y));
    if (stated !== undefined) return stated;
    const cells = part.map(({ x, y }) => ({ x, y, sides: sidesAt(x, y) }));
    const { x, y } = part.reduce((least, { x, y }) => ({ x: Math.min(least.x, x), y: Math.min(least.y, y) }));
    const piece = pieces.push(cells.length > 1 ? { cells, count } : { sides: cells[0].sides, count }) - 1;
    return solution.push({ piece, x: modulo(x, width), y: modulo(y, height), turns: 0 }) - 1;
  };
  const members = plan.groups.map((group) =>
    mode === "rotation-only" ? group.map((one) => cut([one])) : [cut(group)],
  );
  const givens = new Set([
    ...(draft.start ?? []).flatMap(({ fixed }, k) => (fixed ? k : [])),
    ...plan.givens.flatMap((group) => members[group]),
  ]);
  const start = (mode === "place" ? [...givens] : [...solution.keys()]).map((k) =>
    givens.has(k) ? { ...solution[k], fixed: true } : solution[k],
  );
  const { pieces: _pieces, start: _start, walls: ownWalls = [], links: ownLinks = [], ...rules } = draft;
  const links = [
    ...ownLinks,
    ...members.slice(ownLinks.filter(({ length }) => length > 0).length).filter(({ length }) => length > 1),
  ];
  const walls = ownWalls.concat(
    plan.walls.map((slot) => ({ ...pointOf(request, slot >> 2), side: SIDE_LETTERS[slot & 3], color: colorAt(slot) })),
  );
  const used = (): Side[] => [...plan.colors, ...protoset.flat(), ...draft.pieces.flatMap(listSides)];
  return {
    ...rules,
    ...(draft.mates && !request.stated?.mates ? { mates: keepUsedMates(draft.mates, used()) } : {}),
    pieces: inventory === "unlimited" ? [...pieces, ...protoset.map((sides) => ({ sides }))] : pieces,
    ...(walls.length > 0 ? { walls } : {}),
    ...(start.length > 0 ? { start } : {}),
    ...(links.length > 0 ? { links } : {}),
    solution,
  };
}

/** A plan as the solvers take it: the board with its givens, and the face that belongs in each cell. */
export function openPlan({ request, budget }: Workbench, plan: Plan): { board: Position; answer: Tiling } {
  const puzzle = cutPuzzle(request, plan);
  const model = new Model(puzzle, budget);
  return { board: openSolvable(model, budget), answer: model.makeTiling(puzzle.solution) };
}
