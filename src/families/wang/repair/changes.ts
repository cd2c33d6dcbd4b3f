import type { Random } from "../../../core/search/random.ts";
import { nameCell, namePiece } from "../../../core/words.ts";
import { mixStart } from "../generate/scramble.ts";
import { cellAt, listSides, listTiles, makeLookKey, SIDE_NAMES } from "../geometry.ts";
import { cellsUnder } from "../play.ts";
import { isTiling, usesTray } from "../rules.ts";
import type { Placement, Placements, WangPuzzle } from "../types.ts";

// Compares a puzzle with a repair of it, whose pieces have the same indexes.

function free({ fixed: _, ...placement }: Placement): Placement {
  return placement;
}

/** A repair's start. In Rotation Only one given holds its link still, so the other members need not be givens. */
function fixFewest({ start: old = [] }: WangPuzzle, { start = [], links = [] }: WangPuzzle): Placements {
  const followers = links.flatMap((link) =>
    link.some((k) => old[k].fixed) ? link.filter((k) => !old[k].fixed) : link.slice(1),
  );
  return start.map((one, k) => (followers.includes(k) ? free(one) : one));
}

/** The givens that a repair drops, and those that it adds. */
function compareGivens(before: WangPuzzle, after: WangPuzzle): { dropped: Placements; added: Placements } {
  const [dropped, added] = [[] as Placement[], fixFewest(before, after).filter(({ fixed }) => fixed)];
  for (const given of (before.start ?? []).filter(({ fixed }) => fixed)) {
    const at = added.findIndex((other) => makeLookKey(after, other) === makeLookKey(after, given));
    if (at < 0) dropped.push(given);
    else added.splice(at, 1);
  }
  return { dropped, added };
}

/** The changes in words. */
export function listChanges(before: WangPuzzle, after: WangPuzzle): string[] {
  const { dropped, added } = compareGivens(before, after);
  const nameSpot = ({ x, y }: Placement): string => nameCell(after.width, cellAt(after, x, y));
  const recolored = after.pieces.flatMap((piece, k) => {
    const sides = listSides(piece);
    if (k >= before.pieces.length) return `add piece ${namePiece(k)} with the sides ${sides.join(" ")}`;
    return listSides(before.pieces[k]).flatMap((old, index) => {
      if (old === sides[index]) return [];
      const tile = listTiles(piece).length > 1 ? `tile ${(index >> 2) + 1} of ` : "";
      return `change the ${SIDE_NAMES[index & 3]} side of ${tile}piece ${namePiece(k)} from ${old} to ${sides[index]}`;
    });
  });
  return [
    ...recolored,
    ...dropped.map((given) => `free the given at ${nameSpot(given)}`),
    ...added.map((given) => `give piece ${namePiece(given.piece)} at ${nameSpot(given)}`),
  ];
}

/** The puzzle's own start, as far as a repair's givens allow it. In Shuffle, other givens need another start. */
function keepStart(before: WangPuzzle, after: WangPuzzle): Placements {
  const [{ start: old = [] }, { start: solved = [] }] = [before, after];
  if (after.mode === "rotation-only")
    return fixFewest(before, after).map((one, k) => (solved[k].fixed ? one : free(old[k])));
  const { dropped, added } = compareGivens(before, after);
  if (after.mode === "shuffle") return dropped.length + added.length === 0 ? old : solved;
  const taken = new Set(added.flatMap((given) => cellsUnder(after, given)));
  const isInTheWay = (one: Placement): boolean =>
    added.some(({ piece }) => piece === one.piece) || cellsUnder(after, one).some((cell) => taken.has(cell));
  return [...old.filter((one) => (one.fixed ? !dropped.includes(one) : !isInTheWay(one))), ...added];
}

/** Takes a repair whose start is solved, and gives it one that is not. */
export function restoreStart(before: WangPuzzle, after: WangPuzzle, random: Random): WangPuzzle {
  const kept = keepStart(before, after);
  const undo = (): Placements => (usesTray(after) ? kept.filter(({ fixed }) => fixed) : mixStart(after, kept, random));
  const start = isTiling(after, kept) ? undo() : kept;
  return start.length > 0 ? { ...after, start } : after;
}
