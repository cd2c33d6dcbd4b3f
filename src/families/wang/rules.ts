import { FORMAT } from "../../core/contract/puzzle.ts";
import { type Laid, layPiece, listCells, matches, neighbourOf, SIDES, wallColors } from "./geometry.ts";
import { makeMeet } from "./mates.ts";
import type { Placements, WangPuzzle } from "./types.ts";

export const MAX_SIDE = 32;
export const MAX_PIECES = 4096;
export const MAX_COLORS = 1024;
export const LOOPS = ["none", "x", "y", "both"] as const;
export const MODES = ["place", "shuffle", "rotation-only"] as const;

export const RULES = [
  "Cover the board with square tiles so that sides which touch have the same colour. Pieces have letters, and a cell is named by its row and column: r2c3 is in row 2, column 3.",
  "A piece may be used as often as its count allows. It may be turned only if the puzzle says so, and is never flipped. Linked Tiles are placed and turned as one.",
  "A tile must match each wall that it touches. A wildcard (a star) matches anything. A given stays where it is.",
  "Where colours are paired as mates, like heads and tails, each meets its mate and not itself.",
  "On a loop, opposite borders are joined, so the tiles along them touch.",
  "In Shuffle the pieces start on the board and are swapped. In Rotation Only each tile stays in its cell and turns, together with those linked to it.",
  "In Mental play a placement from the tray, or else a lock, is final, and a wrong one ends the attempt.",
];

export function makePuzzle(fields: Omit<WangPuzzle, "format" | "family">): WangPuzzle {
  return { format: FORMAT, family: "wang", ...fields };
}

/** Whether a piece may lie in another orientation than the one listed. */
export function mayTurn({ rotations, mode }: WangPuzzle): boolean {
  return rotations === true || mode === "rotation-only";
}

export function usesTray({ mode = "place" }: WangPuzzle): boolean {
  return mode === "place";
}

/** How often each piece may be used. */
export function countCopies(puzzle: WangPuzzle): number[] {
  if (usesTray(puzzle)) return puzzle.pieces.map(({ count }) => count ?? Infinity);
  const counts = puzzle.pieces.map(() => 0);
  for (const { piece } of puzzle.start ?? []) counts[piece]++;
  return counts;
}

/** The indexes into `start` that turn together in Rotation Only. A tile without a link is a group of one. */
export function turningGroups({ start = [], links = [] }: WangPuzzle): (readonly number[])[] {
  const linked = new Set(links.flat());
  const lone = [...start.keys()].filter((k) => !linked.has(k)).map((k) => [k]);
  return [...links.filter((link) => link.length > 0), ...lone];
}

/** What each cell shows. */
export function layAll(puzzle: WangPuzzle, placements: Placements): (Laid | undefined)[] {
  const cells: (Laid | undefined)[] = listCells(puzzle).map(() => undefined);
  for (const placement of placements) for (const tile of layPiece(puzzle, placement)) cells[tile.cell] = tile;
  return cells;
}

/** The sides, as cell * 4 + side, that do not match their neighbour or their wall. */
export function mismatches(puzzle: WangPuzzle, placements: Placements): number[] {
  const [cells, walls] = [layAll(puzzle, placements), wallColors(puzzle)];
  return cells.flatMap((tile, cell) =>
    SIDES.filter((side) => {
      const facing = makeMeet(puzzle.mates)(cells[neighbourOf(puzzle, cell, side)]?.sides[side ^ 2]);
      return !matches(tile?.sides[side], facing) || !matches(tile?.sides[side], walls[4 * cell + side]);
    }).map((side) => 4 * cell + side),
  );
}

/** Whether the placements cover each cell once, keep to the counts, and match everywhere. */
export function isTiling(puzzle: WangPuzzle, placements: Placements): boolean {
  const left = countCopies(puzzle);
  const area = placements.reduce((sum, placement) => sum + layPiece(puzzle, placement).length, 0);
  const covers = area === puzzle.width * puzzle.height && layAll(puzzle, placements).every(Boolean);
  return covers && placements.every(({ piece }) => left[piece]-- > 0) && mismatches(puzzle, placements).length === 0;
}
