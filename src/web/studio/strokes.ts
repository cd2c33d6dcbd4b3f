import type { Size } from "../../core/contract/options.ts";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import { listOrbits, type PatternSymmetry } from "../../families/marupeke/generate/orbits.ts";
import { cellOf, makeShape } from "../../families/marupeke/grid.ts";
import { DX, DY } from "../../families/wang/geometry.ts";
import type { Drawing, Editor, Sheet, Spot } from "../families/editor.ts";

// What a stroke of a brush does to the board, in any family.

/** The brush that turns what was added into part of the draft. */
export const KEEP = "keep";

export const MIRRORS: Readonly<Record<PatternSymmetry, string>> = {
  none: "No symmetry",
  mirror: "Left and right",
  flip: "Top and bottom",
  "both-mirrors": "Both ways",
  "half-turn": "Half turn",
  "quarter-turn": "Quarter turn",
  diagonal: "Diagonal",
};

export function listMirrors({ width, height }: Size): PatternSymmetry[] {
  const all = Object.keys(MIRRORS) as PatternSymmetry[];
  return all.filter((name) => width === height || (name !== "quarter-turn" && name !== "diagonal"));
}

/** A spot and its images. Each cell is taken as 3×3 points, of which the spot is the middle or the middle of a side. */
export function mirrorSpot(spot: Spot, { width, height }: Size, symmetry: PatternSymmetry): Spot[] {
  const { cell, side = -1 } = spot;
  if (symmetry === "none" || cell >= width * height) return [spot];
  const shape = makeShape(3 * width, 3 * height);
  const [x, y] = [3 * (cell % width) + 1 + (DX[side] ?? 0), 3 * Math.floor(cell / width) + 1 + (DY[side] ?? 0)];
  return listOrbits(shape, symmetry)[shape.places[y * shape.width + x]].map((place) => {
    const [across, down] = [cellOf(shape, place) % shape.width, Math.floor(cellOf(shape, place) / shape.width)];
    const side = DX.findIndex((dx, k) => dx === (across % 3) - 1 && DY[k] === (down % 3) - 1);
    return { cell: Math.floor(down / 3) * width + Math.floor(across / 3), side: side < 0 ? undefined : side };
  });
}

/** The cells of the rectangle that has these two at its corners. */
export function spanCells({ cells }: Drawing, first: number, last: number): number[] {
  const isBetween = (cell: number, axis: "x" | "y"): boolean =>
    (cells[cell][axis] - cells[first][axis]) * (cells[cell][axis] - cells[last][axis]) <= 0;
  return [...cells.keys()].filter((cell) => isBetween(cell, "x") && isBetween(cell, "y"));
}

export function canPaint(editor: Editor, puzzle: Puzzle): boolean {
  return editor.canPaint?.(puzzle) ?? true;
}

/**
 * Painting on a completion also changes its draft, so that the next completions keep the change. A puzzle that was made
 * from nothing has no such parts to tell apart, and becomes the setter's own.
 */
export function applyStroke(editor: Editor, { puzzle, draft }: Sheet, spots: readonly Spot[], brush: string): Sheet {
  const cells = spots.map(({ cell }) => cell);
  if (brush === KEEP) return { puzzle, draft: draft && editor.keep(draft, puzzle, cells) };
  const stated = draft && editor.paint(draft, spots, brush);
  if (!canPaint(editor, puzzle)) return stated && canPaint(editor, stated) ? { puzzle: stated } : { puzzle, draft };
  return { puzzle: editor.paint(puzzle, spots, brush), draft: draft && !editor.isBlank(draft) ? stated : undefined };
}

/** As the board shows it. A blank draft is left out, since everything would be drawn as added. */
export function drawSheet(editor: Editor, { puzzle, draft }: Sheet, steps?: Parameters<Editor["draw"]>[1]): Drawing {
  return editor.draw({ puzzle, draft: draft && !editor.isBlank(draft) ? draft : undefined }, steps);
}

/** The cells in which two drawings of a board differ. */
export function listChangedCells(before: Drawing, after: Drawing): number[] {
  return [...after.cells.keys()].filter((cell) => before.cells[cell]?.content !== after.cells[cell].content);
}
