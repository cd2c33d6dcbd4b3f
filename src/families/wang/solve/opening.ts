import type { Budget } from "../../../core/search/budget.ts";
import { counted, nameCell, namePiece } from "../../../core/words.ts";
import { OFF_BOARD, SIDES, WILD } from "../geometry.ts";
import { countCopies } from "../rules.ts";
import type { Placements, Side } from "../types.ts";
import type { Model } from "./model.ts";
import { Position } from "./position.ts";

/** If every piece is needed and the border's walls take all sides of a colour, that colour lies nowhere else. */
export function keepBorderColorsOut(position: Position): void {
  const { stocks, walls, neighbours, faces, slack } = position.model;
  if (slack !== 0) return;
  const spare = new Map<Side | undefined, number>();
  for (const { count, forms } of stocks) {
    for (const color of forms[0].flatMap(({ sides }) => sides)) spare.set(color, (spare.get(color) ?? 0) + count);
  }
  const onBorder = walls.map((color, at) => (neighbours[at] === OFF_BOARD ? color : undefined));
  for (const color of onBorder) spare.set(color, (spare.get(color) ?? 0) - 1);
  if (spare.has(WILD) || ![...spare.values()].includes(0)) return;
  for (const cell of position.listEmptyCells()) {
    for (const face of position.facesAt(cell)) {
      const { sides } = faces[face];
      if (SIDES.some((side) => spare.get(sides[side]) === 0 && onBorder[4 * cell + side] === undefined))
        position.exclude({ cell, face });
    }
  }
}

/** The position with some placements made, by default the givens, or why they cannot be. */
export function openPosition(model: Model, budget: Budget, placements?: Placements): Position | string {
  const { puzzle, cells, slack } = model;
  const [position, left] = [new Position(model, budget), countCopies(puzzle)];
  if (slack < 0) return `the pieces cover ${counted(cells + slack, "cell")}, and the board has ${cells}`;
  if (model.isTurning && (puzzle.start?.length ?? 0) > cells) return "two givens lie in one cell";
  for (const placement of placements ?? model.givens) {
    const move = model.findMove(placement);
    if (!move || left[placement.piece]-- === 0)
      return `piece ${namePiece(placement.piece)} is given more often than its count allows`;
    if (model.isTurning && position.faceIn(move.cell) === move.face) continue;
    if (!position.allows(move.cell, move.face)) {
      const overlaps = model.spread(move.cell, move.face).some(({ cell }) => !position.isEmpty(cell));
      return `the given at ${nameCell(puzzle.width, move.cell)} ${overlaps ? "overlaps another" : "clashes with a wall, another given or itself"}`;
    }
    position.place(position.optionAt(move.cell, move.face));
  }
  return position;
}

/** The same for placements that are known to be part of a tiling. */
export function openSolvable(model: Model, budget: Budget, placements?: Placements): Position {
  const position = openPosition(model, budget, placements);
  if (typeof position === "string") throw new RangeError(`The puzzle has no solution: ${position}.`);
  return position;
}
