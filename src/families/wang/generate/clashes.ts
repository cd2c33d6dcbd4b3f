import { Budget } from "../../../core/search/budget.ts";
import { counted, listed, nameCell, namePiece } from "../../../core/words.ts";
import { layPiece, SIDE_NAMES, wallColors } from "../geometry.ts";
import { Model } from "../solve/model.ts";
import type { WangPuzzle } from "../types.ts";
import { countWanted, isUnlimited, poseLayout } from "./draft.ts";
import { bind, findFacingSlot } from "./slots.ts";

// What can be seen to be wrong with a draft, without a search.

const MAX_CLASHES_NAMED = 5;

/** Placements that overlap, that pass a count, or whose sides do not match. */
function listClashes(draft: WangPuzzle): string[] {
  const { start = [], width } = draft;
  const [clashes, covered, left] = [[] as string[], new Set<number>(), countWanted(draft)];
  for (const placement of start) {
    const cells = layPiece(draft, placement).map(({ cell }) => cell);
    const shared = cells.filter((cell) => covered.size === covered.add(cell).size);
    if (shared.length > 0) clashes.push(`two tiles lie in ${nameCell(width, shared[0])}`);
    else if (left[placement.piece]-- <= 0)
      clashes.push(`piece ${namePiece(placement.piece)} at ${nameCell(width, cells[0])} is past its count`);
  }
  if (clashes.length > 0) return clashes;
  const [{ clashes: slots, ties }, walls] = [bind(draft, start), wallColors(draft)];
  const nameSlot = (slot: number): string => `the ${SIDE_NAMES[slot & 3]} side of ${nameCell(width, slot >> 2)}`;
  return slots.map((slot) => {
    const facing = findFacingSlot(draft, slot);
    const tied = ties.get(slot) ?? ties.get(facing);
    const other = walls[slot] === undefined ? nameSlot(facing) : "its wall";
    return tied
      ? `${listed(tied.map(nameSlot))} are one side of one piece, and need different colours`
      : `${nameSlot(slot)} does not match ${other}`;
  });
}

/** The pieces that must be laid, and that suit the walls and the board in fewer places than they have copies. */
function listMisfits(draft: WangPuzzle): number[] {
  const counts = countWanted(draft).map((count, k) => (isUnlimited(draft, k) ? undefined : count));
  const { slack, stocks, optionCounts, cells } = new Model(poseLayout(draft, counts), new Budget());
  return stocks
    .filter(({ count }, stock) => slack === 0 && optionCounts[cells + stock] < count)
    .flatMap(({ members }) => members.map(({ index }) => index))
    .filter((piece) => piece < draft.pieces.length);
}

/** Why a draft has no completion, if that is plain. */
export function describeClashes(draft: WangPuzzle): string | undefined {
  const texts = [...new Set(listClashes(draft))];
  const more =
    texts.length > MAX_CLASHES_NAMED
      ? [`${counted(texts.length - MAX_CLASHES_NAMED, "more clash", "more clashes")}`]
      : [];
  if (texts.length > 0) return `the draft clashes: ${[...texts.slice(0, MAX_CLASHES_NAMED), ...more].join("; ")}`;
  const misfits = draft.pieces.length > 0 ? listMisfits(draft).map(namePiece) : [];
  if (misfits.length === 0) return undefined;
  return `the board and its walls have no room for the draft's ${misfits.length > 1 ? "pieces" : "piece"} ${listed(misfits)}`;
}
