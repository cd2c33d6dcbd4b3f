import type { Color } from "../../families/morajai/types.ts";

// Mora Jai's rules, written a second time so that a mistake in the family is unlikely to be repeated here. The family
// uses look-up tables and a state packed into a number. This uses rows, columns and compass directions, and an array.

export type Board = readonly Color[];

/** A board with each colour as its place in the alphabet, which a search can change without making a new array. */
export type Cells = Uint8Array;

const ALPHABET: readonly Color[] = [
  "black",
  "blue",
  "gray",
  "green",
  "orange",
  "pink",
  "red",
  "violet",
  "white",
  "yellow",
];
const [BLACK, BLUE, GRAY, GREEN, ORANGE, PINK, RED, VIOLET, WHITE, YELLOW] = ALPHABET.keys();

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

const ROWS = Array.from({ length: 9 }, (_, cell) => [0, 1, 2].map((column) => cell - (cell % 3) + column));

function swapCells(before: Cells, after: Cells, cell: number, other: number): void {
  if (other < 0 || other > 8) return;
  after[cell] = before[other];
  after[other] = before[cell];
}

function rotateCells(before: Cells, after: Cells, cells: readonly number[]): void {
  after[cells[0]] = before[cells[cells.length - 1]];
  for (let k = 1; k < cells.length; k++) after[cells[k]] = before[cells[k - 1]];
}

/** Red's rule: white turns black, and black takes the pressed colour. */
function darken(before: Cells, after: Cells, cell: number): void {
  for (let other = 0; other < 9; other++) {
    if (before[other] === WHITE) after[other] = BLACK;
    if (before[other] === BLACK) after[other] = before[cell];
  }
}

/** White's rule: the pressed tile turns gray, and beside it gray and the pressed colour are exchanged. */
function toggleNeighbors(before: Cells, after: Cells, cell: number): void {
  after[cell] = GRAY;
  for (const side of BESIDE[cell]) {
    if (before[side] === GRAY) after[side] = before[cell];
    if (before[side] === before[cell]) after[side] = GRAY;
  }
}

/** Orange's rule. With at most four voters, a colour wins if all the pairs of voters that agree have it. */
function applyMajority(before: Cells, after: Cells, cell: number): void {
  const voters = BESIDE[cell];
  let winner = -1;
  for (let one = 1; one < voters.length; one++) {
    for (let other = 0; other < one; other++) {
      const vote = before[voters[one]];
      if (vote !== before[voters[other]]) continue;
      if (winner >= 0 && winner !== vote) return;
      winner = vote;
    }
  }
  if (winner >= 0) after[cell] = winner;
}

/** Writes the board after a press into `after`. */
export function pressCell(before: Cells, after: Cells, cell: number): void {
  for (let other = 0; other < 9; other++) after[other] = before[other];
  const rule = before[cell] === BLUE ? before[4] : before[cell];
  if (rule === GREEN) swapCells(before, after, cell, 8 - cell);
  else if (rule === VIOLET) swapCells(before, after, cell, cell + 3);
  else if (rule === YELLOW) swapCells(before, after, cell, cell - 3);
  else if (rule === BLACK) rotateCells(before, after, ROWS[cell]);
  else if (rule === PINK) rotateCells(before, after, CLOCKWISE[cell]);
  else if (rule === RED) darken(before, after, cell);
  else if (rule === WHITE) toggleNeighbors(before, after, cell);
  else if (rule === ORANGE) applyMajority(before, after, cell);
}

export function makeCells(board: Board): Cells {
  return new Uint8Array(board.map((color) => ALPHABET.indexOf(color)));
}

export function afterPress(board: Board, cell: number): Board {
  const after = new Uint8Array(9);
  pressCell(makeCells(board), after, cell);
  return board.map((_, other) => ALPHABET[after[other]]);
}

/**
 * A bit for each colour that may ever be on this board. A press only copies colours that are there, but for two: white
 * makes gray, and red makes black out of white. So no press adds to this set.
 */
export function findPossibleColors(cells: Cells): number {
  let colors = 0;
  for (let cell = 0; cell < 9; cell++) colors |= 1 << cells[cell];
  if (!(colors & (1 << WHITE))) return colors;
  return colors | (1 << GRAY) | (colors & (1 << RED) ? 1 << BLACK : 0);
}

export function isSolved<Tile>(board: ArrayLike<Tile>, goals: ArrayLike<Tile>): boolean {
  return board[0] === goals[0] && board[2] === goals[1] && board[8] === goals[2] && board[6] === goals[3];
}
