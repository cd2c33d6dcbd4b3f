import type { Color } from "../../families/morajai/types.ts";

// Mora Jai's rules, written a second time so that a mistake in the family is unlikely to be repeated here. The family
// uses look-up tables and a state packed into a number. This uses rows, columns and compass directions, and an array.

export type Board = readonly Color[];

type Direction = readonly [down: number, right: number];

const COMPASS: readonly Direction[] = [
  [-1, 0],
  [-1, 1],
  [0, 1],
  [1, 1],
  [1, 0],
  [1, -1],
  [0, -1],
  [-1, -1],
];

/** For each cell, its neighbours in these directions that are on the board. */
function listNeighbors(directions: readonly Direction[]): number[][] {
  return Array.from({ length: 9 }, (_, cell) =>
    directions
      .map(([down, right]) => [Math.floor(cell / 3) + down, (cell % 3) + right])
      .filter((point) => point.every((coordinate) => coordinate >= 0 && coordinate < 3))
      .map(([row, column]) => row * 3 + column),
  );
}

const CLOCKWISE = listNeighbors(COMPASS);
const BESIDE = listNeighbors(COMPASS.filter(([down, right]) => down === 0 || right === 0));

function swapCells(board: Board, cell: number, other: number): Board {
  return other >= 0 && other < 9 ? rotateCells(board, [cell, other]) : board;
}

function rotateCells(board: Board, cells: readonly number[]): Board {
  const next = board.slice();
  for (let k = 0; k < cells.length; k++) next[cells[(k + 1) % cells.length]] = board[cells[k]];
  return next;
}

/** White's rule: the pressed tile turns gray, and beside it gray and the pressed colour are exchanged. */
function toggleNeighbors(board: Board, cell: number): Board {
  const next = board.with(cell, "gray");
  for (const side of BESIDE[cell]) {
    if (board[side] === "gray") next[side] = board[cell];
    if (board[side] === board[cell]) next[side] = "gray";
  }
  return next;
}

/** Orange's rule: the tile takes the commonest colour beside it, unless there is a tie. */
function applyMajority(board: Board, cell: number): Board {
  const votes = BESIDE[cell].map((side) => board[side]);
  // With at most four voters, a colour wins if it is the only one that more than one of them has.
  const repeated = votes.filter((vote, k) => votes.indexOf(vote) < k);
  return repeated.length > 0 && repeated.every((vote) => vote === repeated[0]) ? board.with(cell, repeated[0]) : board;
}

export function afterPress(board: Board, cell: number): Board {
  const rowStart = 3 * Math.floor(cell / 3);
  switch (board[cell] === "blue" ? board[4] : board[cell]) {
    case "red":
      return board.map((color) => (color === "white" ? "black" : color === "black" ? board[cell] : color));
    case "green":
      return swapCells(board, cell, 8 - cell);
    case "violet":
      return swapCells(board, cell, cell + 3);
    case "yellow":
      return swapCells(board, cell, cell - 3);
    case "black":
      return rotateCells(board, [rowStart, rowStart + 1, rowStart + 2]);
    case "pink":
      return rotateCells(board, CLOCKWISE[cell]);
    case "white":
      return toggleNeighbors(board, cell);
    case "orange":
      return applyMajority(board, cell);
    default:
      return board;
  }
}

export function isSolved(board: Board, [topLeft, topRight, bottomRight, bottomLeft]: Board): boolean {
  return board[0] === topLeft && board[2] === topRight && board[8] === bottomRight && board[6] === bottomLeft;
}
