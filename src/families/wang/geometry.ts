import { makeMeet } from "./mates.ts";
import type { Board, Piece, Placement, Side, Sides, Tile, WangPuzzle } from "./types.ts";

export const WILD = "*";
/** In a draft, a side whose colour the generator chooses. No finished puzzle has one, so `Side` leaves it out. */
export const BLANK = "?" as Side;
export const SIDE_LETTERS = ["n", "e", "s", "w"] as const;
export const SIDE_NAMES = ["north", "east", "south", "west"];
export const SIDES = [0, 1, 2, 3];
export const DX = [0, 1, 0, -1];
export const DY = [-1, 0, 1, 0];
export const OFF_BOARD = -1;

/** A tile as it lies on the board. */
export interface Laid {
  readonly cell: number;
  readonly sides: Sides;
  /** A bit for each side across which it is joined to its piece. */
  readonly joined: number;
}

export function matches(one: Side | undefined, other: Side | undefined): boolean {
  return one === other || one === WILD || other === WILD || one === undefined || other === undefined;
}

export function loopsAcross({ loop }: Board): boolean {
  return loop === "x" || loop === "both";
}

export function loopsDown({ loop }: Board): boolean {
  return loop === "y" || loop === "both";
}

export function modulo(value: number, size: number): number {
  return ((value % size) + size) % size;
}

/** Cells are numbered row by row. A point past a border that loops comes round. */
export function cellAt(board: Board, x: number, y: number): number {
  const { width, height } = board;
  if (x >= 0 && x < width && y >= 0 && y < height) return y * width + x;
  const isOn = (loopsAcross(board) || (x >= 0 && x < width)) && (loopsDown(board) || (y >= 0 && y < height));
  return isOn ? modulo(y, height) * width + modulo(x, width) : OFF_BOARD;
}

export function pointOf({ width }: Board, cell: number): { x: number; y: number } {
  return { x: cell % width, y: Math.floor(cell / width) };
}

export function neighbourOf(board: Board, cell: number, side: number): number {
  return cellAt(board, (cell % board.width) + DX[side], Math.floor(cell / board.width) + DY[side]);
}

/** Whether a side lies along the rectangle's outline, be that a loop's seam or not. */
export function isBorder({ width, height }: Board, cell: number, side: number): boolean {
  return neighbourOf({ width, height }, cell, side) === OFF_BOARD;
}

export function isSeam(board: Board, cell: number, side: number): boolean {
  return isBorder(board, cell, side) && neighbourOf(board, cell, side) !== OFF_BOARD;
}

export function inReadingOrder(a: { x: number; y: number }, b: { x: number; y: number }): number {
  return a.y - b.y || a.x - b.x;
}

export function listCells({ width, height }: Board): number[] {
  return Array.from({ length: width * height }, (_, cell) => cell);
}

export function turnedSides(sides: Sides, turns: number): Sides {
  return SIDES.map((side) => sides[(side - turns) & 3]);
}

/** Moves tiles so that their bounding box starts at 0, 0. */
function normalise(tiles: readonly Tile[]): Tile[] {
  const left = tiles.reduce((least, { x }) => Math.min(least, x), Infinity);
  const top = tiles.reduce((least, { y }) => Math.min(least, y), Infinity);
  return tiles.map(({ x, y, sides }) => ({ x: x - left, y: y - top, sides }));
}

/** A piece's tiles after some clockwise turns, in reading order. */
export function listTiles(piece: Piece, turns = 0): Tile[] {
  if ("sides" in piece) return [{ x: 0, y: 0, sides: turnedSides(piece.sides, turns) }];
  const [cos, sin] = [DX[(turns + 1) & 3], DY[(turns + 1) & 3]];
  const turned = piece.cells.map(({ x, y, sides }) => ({
    x: x * cos - y * sin,
    y: x * sin + y * cos,
    sides: turnedSides(sides, turns),
  }));
  return normalise(turned).sort(inReadingOrder);
}

export function makePiece(tiles: readonly Tile[]): Piece {
  return tiles.length === 1 ? { sides: tiles[0].sides } : { cells: tiles };
}

/** The sides of all of a piece's tiles, in the order in which they are written. */
export function listSides(piece: Piece): Sides {
  return "sides" in piece ? piece.sides : piece.cells.flatMap(({ sides }) => sides);
}

/** A piece with other sides. `change` is told each side's index in `listSides`. */
export function mapSides(piece: Piece, change: (side: Side, index: number) => Side): Piece {
  if ("sides" in piece) return { ...piece, sides: piece.sides.map(change) };
  const cells = piece.cells.map((tile, k) => ({
    ...tile,
    sides: tile.sides.map((one, at) => change(one, 4 * k + at)),
  }));
  return { ...piece, cells };
}

/** A draft as the rules can judge it, with a wildcard for each blank. */
export function makeBlanksWild(draft: WangPuzzle): WangPuzzle {
  return { ...draft, pieces: draft.pieces.map((piece) => mapSides(piece, (side) => (side === BLANK ? WILD : side))) };
}

/** A text that two lists of tiles in reading order share exactly when they look the same. */
export function makeTilesKey(tiles: readonly Tile[]): string {
  return tiles.map(({ x, y, sides }) => `${x},${y}:${sides}`).join(" ");
}

export function measureExtent(tiles: readonly Tile[]): Board {
  return { width: Math.max(...tiles.map(({ x }) => x)) + 1, height: Math.max(...tiles.map(({ y }) => y)) + 1 };
}

/** A bit for each side of each tile across which another of the tiles lies. */
export function findJoints(tiles: readonly Tile[]): number[] {
  if (tiles.length === 1) return [0];
  const points = new Set(tiles.map(({ x, y }) => `${x},${y}`));
  return tiles.map(({ x, y }) =>
    SIDES.reduce((bits, side) => bits | (points.has(`${x + DX[side]},${y + DY[side]}`) ? 1 << side : 0), 0),
  );
}

export function layPiece(puzzle: WangPuzzle, { piece, x, y, turns }: Placement): Laid[] {
  const tiles = listTiles(puzzle.pieces[piece], turns);
  const joints = findJoints(tiles);
  return tiles.map((tile, k) => ({
    cell: cellAt(puzzle, x + tile.x, y + tile.y),
    sides: tile.sides,
    joined: joints[k],
  }));
}

/** A text that two placements share exactly when they look the same. */
export function makeLookKey(puzzle: WangPuzzle, placement: Placement): string {
  return `${placement.x},${placement.y} ${makeTilesKey(listTiles(puzzle.pieces[placement.piece], placement.turns))}`;
}

/** By cell * 4 + side: the colour that a wall or the frame asks of a tile there. */
export function wallColors(puzzle: WangPuzzle): (number | undefined)[] {
  const colors = Array.from({ length: 4 * puzzle.width * puzzle.height }, (_, at) =>
    neighbourOf(puzzle, at >> 2, at & 3) === OFF_BOARD ? puzzle.frame : undefined,
  );
  for (const { x, y, side: letter, color } of puzzle.walls ?? []) {
    const [cell, side] = [cellAt(puzzle, x, y), SIDE_LETTERS.indexOf(letter)];
    const beyond = neighbourOf(puzzle, cell, side);
    colors[4 * cell + side] = color;
    if (beyond !== OFF_BOARD) colors[4 * beyond + (side ^ 2)] = makeMeet(puzzle.mates)(color);
  }
  return colors;
}
