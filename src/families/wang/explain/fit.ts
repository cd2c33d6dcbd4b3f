import { listed, nameCell } from "../../../core/words.ts";
import { isSeam, matches, OFF_BOARD, SIDES } from "../geometry.ts";
import type { Model } from "../solve/model.ts";
import type { Position } from "../solve/position.ts";
import { describeSide, nameCells } from "./phrases.ts";

// Says all that decides what fits an empty cell: its neighbours and walls, and also mates, loops and links.

/** In Rotation Only, a cell and then the others of its link. Otherwise the cell alone. */
export function listLinkedCells(model: Model, cell: number): number[] {
  const link = model.isTurning ? model.spread(cell, model.firstFace[cell]).map((move) => move.cell) : [];
  return [...new Set([cell, ...link])];
}

/** "r2c3 needs 3 on top (the mate of 2, across the loop)", or nothing if it needs nothing. */
function describeNeeds(board: Position, cell: number): string {
  const { puzzle, neighbours, walls, meet } = board.model;
  const sides = SIDES.flatMap((side) => {
    const color = board.askedColor(cell, side);
    if (color === undefined) return [];
    const isWall = walls[4 * cell + side] !== undefined || neighbours[4 * cell + side] === OFF_BOARD;
    const notes = [meet(color) !== color && `mate of ${meet(color)}`, isSeam(puzzle, cell, side) && "across the loop"];
    const note = isWall ? "" : notes.filter(Boolean).join(", ");
    return describeSide(color, side) + (note && ` (${note})`);
  });
  return sides.length > 0 ? `${nameCell(puzzle.width, cell)} needs ${listed(sides)}` : "";
}

/** "r2c3 needs 3 on top, and only piece F fits", with the cell named at the end if it needs nothing. */
export function describeFit(board: Position, cell: number, fit: string): string {
  const { puzzle, neighbours } = board.model;
  const [name, link] = [nameCell(puzzle.width, cell), listLinkedCells(board.model, cell)];
  const touches = link.some((one) => SIDES.some((side) => link.includes(neighbours[4 * one + side])));
  const touching =
    link.length > 1 ? "they must match where they touch" : `a tile in ${name} must match itself across the loop`;
  const needs = [...link.map((one) => describeNeeds(board, one)), touches && touching].filter(Boolean).join(", ");
  if (link.length === 1) return needs ? `${needs}, and ${fit}` : `${fit} in ${name}`;
  return `${nameCells(puzzle, link)} are linked, and turn together: ${needs && `${needs}, and `}${fit} the link`;
}

/** The linked kinds that have a tile which matches an empty cell, and yet no way to lie over it. */
export function listNearMisses(board: Position, cell: number): number[] {
  const { faces, isTurning } = board.model;
  const asked = SIDES.map((side) => board.askedColor(cell, side));
  const fitting = board.facesAt(cell).map((face) => faces[face].stock);
  const misses = (isTurning ? [] : faces).filter(
    ({ tiles, stock, sides }) =>
      tiles.length > 1 &&
      board.copiesLeft(stock) > 0 &&
      !fitting.includes(stock) &&
      sides.every((color, side) => matches(color, asked[side])),
  );
  return [...new Set(misses.map(({ stock }) => stock))];
}
