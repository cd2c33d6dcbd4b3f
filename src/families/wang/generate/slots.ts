import { pushTo } from "../../../core/lists.ts";
import {
  layPiece,
  listCells,
  listSides,
  mapSides,
  neighbourOf,
  OFF_BOARD,
  SIDES,
  WILD,
  wallColors,
} from "../geometry.ts";
import { makeMeet } from "../mates.ts";
import type { Board, Placement, Placements, WangPuzzle } from "../types.ts";

// A slot is one side of one cell: cell * 4 + side. A plan gives both slots of an edge the same colour. Where colours
// are paired, the tile to the north or west of the edge shows that colour's mate.

/** For each slot under a side of a piece that is laid several times, all the slots under that side. */
export type Ties = ReadonlyMap<number, readonly number[]>;

/** What some placements of a draft's pieces settle, together with its walls and its frame. */
export interface Binding {
  /** By slot, as a plan has them. */
  readonly colors: ReadonlyMap<number, number>;
  readonly ties: Ties;
  readonly wilds: readonly number[];
  /** By piece: the slot under each of its sides, where it is first laid. */
  readonly slotsOf: ReadonlyMap<number, readonly number[]>;
  /** The slots that were asked for a second colour. */
  readonly clashes: readonly number[];
}

/** The slot on the other side of an edge. On the border, that is the slot itself. */
export function findFacingSlot(board: Board, slot: number): number {
  const beyond = neighbourOf(board, slot >> 2, slot & 3);
  return beyond === OFF_BOARD ? slot : 4 * beyond + ((slot & 3) ^ 2);
}

/** One slot of each edge that has no wall and no frame. */
export function listFreeEdges(draft: WangPuzzle): number[] {
  const walls = wallColors(draft);
  const slots = listCells(draft).flatMap((cell) => SIDES.map((side) => 4 * cell + side));
  return slots.filter((slot) => slot <= findFacingSlot(draft, slot) && walls[slot] === undefined);
}

/** The colour that a tile shows for a plan's colour in a slot, and the other way round. */
export function showColor({ mates }: WangPuzzle, slot: number, color: number): number {
  return (slot & 3) === 1 || (slot & 3) === 2 ? makeMeet(mates)(color) : color;
}

/** The slot under each side of a placed piece, in the order of `listSides`. */
function listSlots(draft: WangPuzzle, placement: Placement): number[] {
  const numbered = { ...draft, pieces: [mapSides(draft.pieces[placement.piece], (_, index) => index)] };
  const slots: number[] = [];
  for (const { cell, sides } of layPiece(numbered, { ...placement, piece: 0 }))
    for (const side of SIDES) slots[sides[side] as number] = 4 * cell + side;
  return slots;
}

/** A slot's colour, with those that follow from it across edges and along ties. Undefined if they contradict it. */
export function spreadColor(
  draft: WangPuzzle,
  ties: Ties,
  first: number,
  color: number,
): Map<number, number> | undefined {
  const spread = new Map([[first, color]]);
  for (const [slot, own] of spread) {
    const tied = (ties.get(slot) ?? []).map((other) => [other, showColor(draft, other, showColor(draft, slot, own))]);
    for (const [other, wanted] of [[findFacingSlot(draft, slot), own], ...tied]) {
      if ((spread.get(other) ?? wanted) !== wanted) return undefined;
      spread.set(other, wanted);
    }
  }
  return spread;
}

export function bind(draft: WangPuzzle, placements: Placements): Binding {
  const [ties, slotsOf, wilds] = [new Map<number, number[]>(), new Map<number, number[]>(), [] as number[]];
  const shown = [...wallColors(draft).entries()];
  const layings = new Map<number, number[][]>();
  for (const placement of placements) pushTo(layings, placement.piece, listSlots(draft, placement));
  for (const [piece, all] of layings) {
    slotsOf.set(piece, all[0]);
    listSides(draft.pieces[piece]).forEach((side, index) => {
      const slots = all.map((laying) => laying[index]);
      for (const slot of slots) {
        if (side === WILD) wilds.push(slot);
        else if (typeof side === "number") shown.push([slot, side]);
        else if (slots.length > 1) ties.set(slot, slots);
      }
    });
  }
  const [colors, clashes] = [new Map<number, number>(), [] as number[]];
  for (const [slot, color] of shown) {
    if (color === undefined || colors.get(slot) === showColor(draft, slot, color)) continue;
    const spread = colors.has(slot) ? undefined : spreadColor(draft, ties, slot, showColor(draft, slot, color));
    if (!spread) clashes.push(slot);
    for (const [other, own] of spread ?? []) colors.set(other, own);
  }
  return { colors, ties, wilds, slotsOf, clashes };
}
