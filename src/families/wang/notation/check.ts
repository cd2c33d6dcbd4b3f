import { refuseDraftMark } from "../../../core/contract/draft.ts";
import { InputError, LimitError } from "../../../core/errors.ts";
import { grouped, nameCell } from "../../../core/words.ts";
import {
  BLANK,
  cellAt,
  DX,
  DY,
  layPiece,
  listSides,
  makeBlanksWild,
  matches,
  OFF_BOARD,
  SIDE_LETTERS,
  SIDES,
  wallColors,
} from "../geometry.ts";
import { type Meet, makeMeet } from "../mates.ts";
import { MAX_COLORS, MAX_PIECES, MAX_SIDE, mayTurn, usesTray } from "../rules.ts";
import type { Tile, WangPuzzle } from "../types.ts";

/** Every colour of the pieces, the walls, the frame and the mates. */
export function collectColors({ pieces, walls = [], frame, mates = [] }: WangPuzzle): Set<number> {
  const sides = [...pieces.flatMap(listSides), ...walls.map(({ color }) => color), frame, ...mates.flat()];
  return new Set(sides.filter((side) => typeof side === "number"));
}

function checkLimits(puzzle: WangPuzzle): void {
  const { width, height, pieces, start = [] } = puzzle;
  if (Math.max(width, height) > MAX_SIDE)
    throw new LimitError(`the board is ${width}x${height}, past the limit of ${MAX_SIDE}x${MAX_SIDE}.`);
  const past = (count: number, what: string, most: number): void => {
    if (count > most)
      throw new LimitError(`the puzzle has ${grouped(count)} ${what}, past the limit of ${grouped(most)}.`);
  };
  past(pieces.length, "pieces", MAX_PIECES);
  past(collectColors(puzzle).size, "colours", MAX_COLORS);
  const areaOf = (piece: number): number =>
    pieces[piece] && "cells" in pieces[piece] ? pieces[piece].cells.length : 1;
  for (const placements of [start, puzzle.solution ?? []]) {
    past(
      placements.reduce((sum, { piece }) => sum + areaOf(piece), 0),
      "placed tiles",
      MAX_PIECES,
    );
  }
}

function checkLinkedTiles(what: string, tiles: readonly Tile[], meet: Meet): void {
  const byPoint = new Map(tiles.map((tile) => [`${tile.x},${tile.y}`, tile]));
  if (tiles.length === 0) throw new InputError(`${what} has no cells.`);
  if (byPoint.size < tiles.length) throw new InputError(`${what} has two cells at one x and y.`);
  const reached = new Set([tiles[0]]);
  for (const { x, y, sides } of reached) {
    for (const side of SIDES) {
      const next = byPoint.get(`${x + DX[side]},${y + DY[side]}`);
      if (next) reached.add(next);
      if (matches(meet(sides[side]), next?.sides[side ^ 2])) continue;
      throw new InputError(
        `the inner sides of ${what} do not match, on side ${SIDE_LETTERS[side]} of its cell with "x": ${x} and "y": ${y}.`,
      );
    }
  }
  if (reached.size < tiles.length)
    throw new InputError(`the cells of ${what} are not connected. Linked Tiles must touch along their sides.`);
}

function isOnBoard({ width, height }: WangPuzzle, { x, y }: { x: number; y: number }): boolean {
  return x >= 0 && x < width && y >= 0 && y < height;
}

function offBoard(what: string, { width, height }: WangPuzzle): InputError {
  return new InputError(`${what} is off the board, where x runs from 0 to ${width - 1} and y from 0 to ${height - 1}.`);
}

function checkWalls(puzzle: WangPuzzle): void {
  const { walls = [] } = puzzle;
  if (walls.length === 0) return;
  const stray = walls.findIndex((wall) => !isOnBoard(puzzle, wall));
  if (stray >= 0) throw offBoard(`the wall walls[${stray}]`, puzzle);
  const colors = wallColors(puzzle);
  const clash = walls.find(
    ({ x, y, side, color }) => colors[4 * cellAt(puzzle, x, y) + SIDE_LETTERS.indexOf(side)] !== color,
  );
  if (clash)
    throw new InputError(
      `two walls of different colours lie on side ${clash.side} of ${nameCell(puzzle.width, cellAt(puzzle, clash.x, clash.y))}. Keep one.`,
    );
}

function checkStart(puzzle: WangPuzzle): void {
  const { start = [], pieces, mode } = puzzle;
  start.forEach((placement, k) => {
    const what = `the placement start[${k}]`;
    if (placement.piece >= pieces.length)
      throw new InputError(
        `${what} has "piece": ${placement.piece}, and the indexes run from 0 to ${pieces.length - 1}.`,
      );
    if (placement.turns && !mayTurn(puzzle))
      throw new InputError(`${what} is turned. Add "rotations": true, or leave "turns" out.`);
    const tiles = layPiece(puzzle, placement);
    if (!isOnBoard(puzzle, placement) || tiles.some(({ cell }) => cell === OFF_BOARD)) throw offBoard(what, puzzle);
    if (mode === "rotation-only" && tiles.length > 1) {
      throw new InputError(`${what} has several tiles, and Rotation Only takes single ones. Join them with "links".`);
    }
  });
}

/** Without a tray, the start covers each cell once. */
function checkCover(puzzle: WangPuzzle): void {
  const { start = [], mode } = puzzle;
  const covering = new Map<number, number>();
  start.forEach((placement, k) => {
    for (const { cell } of layPiece(puzzle, placement)) {
      const other = covering.get(cell);
      // Givens that overlap are not malformed: they make the puzzle unsolvable.
      if (other !== undefined && !(placement.fixed && start[other].fixed))
        throw new InputError(`the placement start[${k}] overlaps start[${other}] at ${nameCell(puzzle.width, cell)}.`);
      covering.set(cell, k);
    }
  });
  for (let cell = 0; cell < puzzle.width * puzzle.height; cell++) {
    if (!covering.has(cell))
      throw new InputError(
        `in the mode "${mode}", "start" must cover the board, and ${nameCell(puzzle.width, cell)} is empty.`,
      );
  }
}

function checkMates({ mates = [] }: WangPuzzle): void {
  const seen = new Set<number>();
  const twice = mates.flat().find((color) => seen.size === seen.add(color).size);
  if (twice !== undefined) throw new InputError(`the colour ${twice} is in "mates" twice. A colour may have one mate.`);
}

function checkLinks({ links = [], start = [], mode }: WangPuzzle): void {
  if (links.length > 0 && mode !== "rotation-only") {
    throw new InputError('"links" belong to the mode "rotation-only". In the others, give a piece "cells".');
  }
  const seen = new Set<number>();
  for (const index of links.flat()) {
    if (index >= start.length)
      throw new InputError(`a link names start[${index}], and "start" has ${start.length} placements.`);
    if (seen.has(index)) throw new InputError(`start[${index}] is in the links twice. A tile may have one link.`);
    seen.add(index);
  }
}

/** Refuses a malformed puzzle. One that merely cannot be solved passes. A draft may have blanks, and may lack pieces. */
export function checkPuzzle(puzzle: WangPuzzle, isDraft = false): WangPuzzle {
  checkLimits(puzzle);
  if (!isDraft && puzzle.pieces.length === 0) throw new InputError("the puzzle has no pieces.");
  if (!isDraft && puzzle.pieces.some((piece) => listSides(piece).includes(BLANK))) throw refuseDraftMark(`${BLANK}`);
  checkMates(puzzle);
  (isDraft ? makeBlanksWild(puzzle) : puzzle).pieces.forEach((piece, k) => {
    if ("cells" in piece) checkLinkedTiles(`pieces[${k}]`, piece.cells, makeMeet(puzzle.mates));
  });
  checkWalls(puzzle);
  checkStart(puzzle);
  if (!isDraft && !usesTray(puzzle)) checkCover(puzzle);
  checkLinks(puzzle);
  return puzzle;
}
