// The published way to make a Marupeke puzzle, written plainly: fill, remove marks at random, keep a sparse result.
import type { Random } from "../../src/core/search/random.ts";

type Cells = string[][];

const DIRECTIONS = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
];
const PARTNERS = [
  [-2, -1],
  [-1, 1],
  [1, 2],
];
const FAILED_TRIES = 2500;
const MAX_BOARDS = 10_000;
const MAX_FILLED = 0.25;

function isLegal(cells: Cells, y: number, x: number, mark: string): boolean {
  for (const [dy, dx] of DIRECTIONS) {
    for (const [a, b] of PARTNERS) {
      if (cells[y + a * dy]?.[x + a * dx] === mark && cells[y + b * dy]?.[x + b * dx] === mark) return false;
    }
  }
  return true;
}

function legalMarks(cells: Cells, y: number, x: number): string[] {
  return ["O", "X"].filter((mark) => isLegal(cells, y, x, mark));
}

/** Whether filling the cells that have one legal mark, again and again, finishes the board. */
function isSolvable(puzzle: Cells): boolean {
  const cells = puzzle.map((row) => [...row]);
  for (let progress = true; progress; ) {
    progress = false;
    for (let y = 0; y < cells.length; y++) {
      for (let x = 0; x < cells.length; x++) {
        const marks = cells[y][x] === "." ? legalMarks(cells, y, x) : [];
        if (marks.length === 1) [cells[y][x], progress] = [marks[0], true];
      }
    }
  }
  return cells.every((row) => !row.includes("."));
}

export function plainPuzzle(size: number, random: Random): string[] | undefined {
  for (let board = 0; board < MAX_BOARDS; board++) {
    const cells: Cells = Array.from({ length: size }, () => new Array(size).fill("."));
    for (let y = 0; y < size; y++) {
      for (let x = 0; x < size; x++) cells[y][x] = random.pick(legalMarks(cells, y, x)) ?? "#";
    }
    for (let tries = 0; tries < FAILED_TRIES; tries++) {
      const [y, x] = [random.below(size), random.below(size)];
      const mark = cells[y][x];
      if (mark !== "O" && mark !== "X") continue;
      cells[y][x] = ".";
      if (isSolvable(cells)) tries = -1;
      else cells[y][x] = mark;
    }
    const rows = cells.map((row) => row.join(""));
    if (rows.join("").replace(/[.#]/g, "").length <= MAX_FILLED * size * size) return rows;
  }
  return undefined;
}
