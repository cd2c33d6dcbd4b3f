import { counted, listed } from "../../../core/words.ts";
import { SIDES } from "../geometry.ts";
import { bars, type Count, type FullBorder, listFreeBorder, type Shortage, tallySides } from "../grade/counts.ts";
import type { CellSide } from "../render/count-marks.ts";
import type { Option, Position } from "../solve/position.ts";
import type { Side } from "../types.ts";
import type { Page } from "./page.ts";
import { describeSide, nameCells, SIDE_NAMES } from "./phrases.ts";

// Puts counts of sides into words, so that a reader can count along.

/** The options that some counts rule out, each with a side that it may not show. */
export function findStruckOptions(board: Position, counts: readonly Count[]): Map<Option, CellSide> {
  const struck = new Map<Option, CellSide>();
  for (const cell of counts.length > 0 ? board.listEmptyCells() : []) {
    board.budget.spend(counts.length * board.optionCount(cell));
    for (const face of board.facesAt(cell)) {
      const { sides } = board.model.faces[face];
      const side = sides.findIndex((color, side) => counts.some((count) => bars(board, count, cell, side, color)));
      if (side >= 0) struck.set(board.optionAt(cell, face), { cell, side, color: sides[side] });
    }
  }
  return struck;
}

/** What `attempt` finds with one count if it can, and otherwise with each count dropped that it can do without. */
export function findWithFewCounts<T>(
  counts: readonly Count[],
  attempt: (counts: readonly Count[]) => T | undefined,
): { found: T; counts: readonly Count[] } | undefined {
  const tryWith = (some: readonly Count[]): { found: T; counts: readonly Count[] } | undefined => {
    const found = attempt(some);
    return found && { found, counts: some };
  };
  const withAll = tryWith(counts);
  if (!withAll) return undefined;
  for (const count of counts) {
    const withOne = tryWith([count]);
    if (withOne) return withOne;
  }
  // A full border takes longer to check than a shortage, and comes later in the list.
  return counts.reduceRight(
    (least, count) => tryWith(least.counts.filter((other) => other !== count)) ?? least,
    withAll,
  );
}

/** "0 or 3 on top, or 1 on the left". */
export function describeBarred(barred: readonly CellSide[]): string {
  const bySide = SIDES.flatMap((side) => {
    const colors = [...new Set(barred.flatMap((one) => (one.side === side ? Number(one.color) : [])))].sort(
      (a, b) => a - b,
    );
    return colors.length > 0
      ? [...colors.slice(0, -1), describeSide(colors[colors.length - 1], side)].join(" or ")
      : [];
  });
  return bySide.join(", or ");
}

function listAsked(board: Position, color: Side, only?: number): CellSide[] {
  return board
    .listEmptyCells()
    .flatMap((cell) =>
      SIDES.flatMap((side) =>
        (only ?? side) === side && board.askedColor(cell, side) === color ? { cell, side, color } : [],
      ),
    );
}

/** "3 on top", or "3" where all four sides count. */
function nameSide(color: Side, side?: number): string {
  return side === undefined ? `${color}` : describeSide(color, side);
}

function tellShortage(board: Position, { color, partner, side, supply, spare }: Shortage): Page {
  const [own, facing] = [nameSide(color, side), nameSide(partner, side === undefined ? side : side ^ 2)];
  const asked = listAsked(board, color, side);
  const sketch = { cells: [], counted: [{ color, side }], asked };
  const alone = `${facing} cannot face an empty cell`;
  if (supply === 0) {
    const text = `No piece that is left has ${own}. So ${alone}: it would have no partner.`;
    return { ...sketch, text, counted: [{ color: partner, side: side === undefined ? side : side ^ 2 }] };
  }
  const have = `The pieces that are left have ${counted(supply, side === undefined ? "side" : `${SIDE_NAMES[side]} side`)} of colour ${color}`;
  const cells = [...new Set(asked.map(({ cell }) => cell))];
  const where = cells.length > 4 ? "by walls or placed tiles" : `in ${nameCells(board.model.puzzle, cells)}`;
  const needed = `${spare > 0 ? `${asked.length} ${asked.length > 1 ? "are" : "is"}` : ["it is", "both are", "all are"][Math.min(supply, 3) - 1]} needed ${where}`;
  const text =
    spare > 0
      ? `${have}${asked.length > 0 ? `, and ${needed}` : ""}. One alone has no partner, so ${alone}.`
      : `${have}, and ${needed}. So ${own} lies nowhere else${own === facing ? "" : `, and ${alone}`}.`;
  return { ...sketch, text };
}

/** A page for each colour with a surplus, and one for the border that they fill. */
function tellFullBorder(board: Position, { side, surpluses }: FullBorder): Page[] {
  const [tallies, border, name] = [tallySides(board), listFreeBorder(board, side), SIDE_NAMES[side]];
  const describeSpare = (color: Side, facing: number): string => {
    const [supply, spare] = [tallies.get(color)?.supply[facing] ?? 0, tallies.get(color)?.spare[facing] ?? 0];
    const noun = `${SIDE_NAMES[facing]} side`;
    const sides = `${supply > 0 ? counted(supply, noun) : `no ${noun}`} of colour ${color}`;
    return spare < supply ? `${sides} (${supply - spare} needed, ${spare} to spare)` : sides;
  };
  const pages = [...surpluses].map(([color, surplus]): Page => {
    const partner = board.model.meet(color);
    const rest = surplus > 1 ? `${surplus} have no partner, and lie` : "1 has no partner, and lies";
    return {
      text: `The pieces that are left have ${describeSpare(color, side)} and ${describeSpare(partner, side ^ 2)}. So ${rest} on the ${name} border.`,
      cells: [],
      counted: [
        { color, side },
        { color: partner, side: side ^ 2 },
      ],
      asked: [...listAsked(board, color, side), ...listAsked(board, partner, side ^ 2)],
    };
  });
  const text = `The ${name} border has just ${counted(border.length, "free side")}, so it shows no colour but ${listed([...surpluses.keys()].map(String))}.`;
  return [...pages, { text, cells: border }];
}

export function tellCount(board: Position, count: Count): Page[] {
  return count.kind === "border" ? tellFullBorder(board, count) : [tellShortage(board, count)];
}
