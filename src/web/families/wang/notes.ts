import { listSides, SIDES, WILD } from "../../../families/wang/geometry.ts";
import { countCopies, usesTray } from "../../../families/wang/rules.ts";
import type { Placements, Side, WangPuzzle } from "../../../families/wang/types.ts";
import type { Notes } from "../view.ts";

// A cell's note lists the pieces that the player has ruled out there, as in "3 17". In Rotation Only, where a tile keeps
// its cell, it lists the tile's turns.

export function listRuledOut(notes: Notes | undefined, cell: number): number[] {
  return notes?.[cell]?.match(/\d+/g)?.map(Number) ?? [];
}

/** The change that rules a piece out of a cell, or lets it back in. */
export function toggleNote(notes: Notes | undefined, cell: number, piece: number): Notes {
  const pieces = listRuledOut(notes, cell);
  return { [cell]: (pieces.includes(piece) ? pieces.filter((one) => one !== piece) : [...pieces, piece]).join(" ") };
}

/** The copies of each piece that are not among these placements. */
export function countCopiesLeft(puzzle: WangPuzzle, placements: Placements): number[] {
  const left = countCopies(puzzle);
  for (const { piece } of placements) left[piece]--;
  return left;
}

/**
 * For each colour, how often it is on the top, right, bottom and left of the tiles that are left. In Shuffle, those are
 * the pieces that are not locked.
 */
export function countSidesLeft(puzzle: WangPuzzle, placements: Placements): [color: Side, counts: number[]][] {
  const settled = placements.filter(({ fixed }) => fixed || usesTray(puzzle));
  const left = countCopiesLeft(puzzle, settled);
  const counts = new Map<Side, number[]>();
  for (const [piece, copies] of left.entries())
    for (const [k, color] of listSides(puzzle.pieces[piece]).entries()) {
      const row = counts.get(color) ?? SIDES.map(() => 0);
      row[k % 4] += Math.max(0, copies);
      counts.set(color, row);
    }
  const rank = (color: Side): number => (color === WILD ? Infinity : color);
  return [...counts].sort(([one], [other]) => rank(one) - rank(other));
}
