import { counted, listed, nameCell } from "../../../core/words.ts";
import { SIDES } from "../geometry.ts";
import type { Count } from "../grade/counts.ts";
import type { Model, Move } from "../solve/model.ts";
import type { Board, Side, Tile } from "../types.ts";

const ON_SIDE = ["on top", "on the right", "at the bottom", "on the left"];
const SIDE_NAMES = ["top", "right", "bottom", "left"];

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
    const isNamed = model.isTurning ? move.cell !== cell : parts.length > 1;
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

export function describeCount(count: Count): string {
  if (count.kind === "border") {
    const [name, opposite] = [SIDE_NAMES[count.side], SIDE_NAMES[count.side ^ 2]];
    const extras = listed([...count.surpluses].map(([color, extra]) => `${extra} of colour ${color}`));
    return `Count the sides that are still unmatched. The ${name} sides outnumber the ${opposite} ones by ${extras}. Those fill the ${name} border, so no other colour lies there.`;
  }
  const { color, partner, side, supply, spare } = count;
  if (side === undefined && supply === 0)
    return `No piece that is left has ${color}. So ${partner} has no partner: it lies on the border, or against a wall or a placed tile.`;
  if (side !== undefined && supply === 0)
    return `No piece that is left has ${describeSide(color, side)}. So ${describeSide(partner, side ^ 2)} has no partner: it lies on the border, or against a wall or a placed tile.`;
  const sides = counted(supply, side === undefined ? "side" : `${SIDE_NAMES[side]} side`);
  const have = `The pieces that are left have ${sides} of colour ${color}`;
  if (spare > 0)
    return `${have}${supply > 1 ? ", and walls or placed tiles need all but one" : ""}. That one has no partner, so it lies on the border.`;
  const barred = side === undefined ? `${color}` : describeSide(color, side);
  const opposite = side === undefined ? `${partner}` : describeSide(partner, side ^ 2);
  const facing = opposite === barred ? "" : `, and ${opposite} cannot face an empty cell`;
  return `${have}, all needed by walls or placed tiles. So ${barred} lies nowhere else${facing}.`;
}
