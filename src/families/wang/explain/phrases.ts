import { listed, nameCell, namePiece } from "../../../core/words.ts";
import { SIDES } from "../geometry.ts";
import type { Model, Move } from "../solve/model.ts";
import type { Board, Side, Tile } from "../types.ts";

const ON_SIDE = ["on top", "on the right", "at the bottom", "on the left"];
export const SIDE_NAMES = ["top", "right", "bottom", "left"];

/** "3 on top". */
export function describeSide(color: Side, side: number): string {
  return `${color === "*" ? "a star" : color} ${ON_SIDE[side]}`;
}

/** "3 on top and 1 on the left", of the sides that have a colour. */
export function describeSides(colors: readonly (Side | undefined)[]): string {
  return listed(colors.flatMap((color, side) => (color === undefined ? [] : describeSide(color, side))));
}

export function nameCells(board: Board, cells: readonly number[]): string {
  return listed(cells.map((cell) => nameCell(board.width, cell)));
}

/** "piece F" or "pieces F and G". */
export function namePieces(pieces: readonly number[]): string {
  return `${pieces.length > 1 ? "pieces" : "piece"} ${listed(pieces.map(namePiece))}`;
}

/** "in r2c3", or for a linked piece "over r2c3 and r2c4". */
export function describeWhere(board: Board, cells: readonly number[]): string {
  return `${cells.length > 1 ? "over" : "in"} ${nameCells(board, cells)}`;
}

/** As few sides as tell one turn of a piece from its others of the same shape, such as "3 on top". It may be empty. */
export function describeTurn(model: Model, { cell, face }: Move): string {
  const { stock, tiles } = model.faces[face];
  let rivals = model.stocks[stock].forms.filter(
    (form) => form !== tiles && form.every(({ x, y }, part) => x === tiles[part].x && y === tiles[part].y),
  );
  const parts = model.spread(cell, face).sort((a, b) => Number(b.cell === cell) - Number(a.cell === cell));
  const clues = parts.flatMap((move) => {
    const { part, sides } = model.faces[move.face];
    const isNamed = parts.length > 1;
    return SIDES.map((side) => ({
      words: describeSide(sides[side], side) + (isNamed ? ` in ${nameCell(model.puzzle.width, move.cell)}` : ""),
      spares: (form: readonly Tile[]): boolean => form[part].sides[side] === sides[side],
    }));
  });
  const words: string[] = [];
  while (rivals.length > 0) {
    const best = clues.reduce((a, b) => (rivals.filter(b.spares).length < rivals.filter(a.spares).length ? b : a));
    words.push(best.words);
    rivals = rivals.filter(best.spares);
  }
  return listed(words);
}
