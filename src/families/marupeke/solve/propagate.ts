import type { Level } from "../../../core/contract/grade.ts";
import { EMPTY, type Grid, O, opposite, X } from "../grid.ts";
import type { Board } from "./board.ts";

// What each level can deduce. More marks never spoil a deduction, so the order of the steps does not matter.

/**
 * Puts every mark that the steps of a level, up to hard, can reach. Only a wrong mark can fail, so knowing the answer
 * halves the suppositions.
 */
export function close(board: Board, answer: Grid, level: Level): void {
  if (level === "easy") return;
  const { grid } = board;
  const { places } = board.shape;
  for (let cell = 0, idle = 0; idle < places.length && !board.isFull; idle++) {
    const place = places[cell];
    cell = cell + 1 < places.length ? cell + 1 : 0;
    if (grid[place] !== EMPTY) continue;
    const wrong = opposite(answer[place]);
    if (level === "medium" ? board.triangle(place, wrong) : board.fails(place, wrong)) {
      board.assume(place, answer[place]);
      idle = 0;
    }
  }
}

/** Where the inner suppositions are tried: in line with a mark that the outer one led to, or anywhere. */
export type Reach = "near" | "anywhere";

/** Called with an inner supposition that fails, before the other mark takes its place. */
type OnLemma = (place: number, mark: number) => void;

function placesNear({ shape, trail, grid, placed }: Board, start: number): Set<number> {
  const near = new Set<number>();
  for (let at = start; at < placed; at++) {
    for (const triple of shape.triples) {
      for (const offset of triple) if (grid[trail[at] + offset] === EMPTY) near.add(trail[at] + offset);
    }
  }
  return near;
}

/** Supposes a mark, and follows it with suppositions inside. True if it fails. The caller takes the marks back. */
export function supposeNested(board: Board, place: number, mark: number, reach: Reach, onLemma?: OnLemma): boolean {
  const start = board.placed;
  if (!board.assume(place, mark)) return true;
  for (let before = start; board.placed > before; ) {
    before = board.placed;
    for (const inner of reach === "near" ? placesNear(board, start) : board.shape.places) {
      if (board.grid[inner] !== EMPTY) continue;
      const wrong = board.fails(inner, O) ? O : board.fails(inner, X) ? X : EMPTY;
      if (wrong === EMPTY) continue;
      onLemma?.(inner, wrong);
      if (!board.assume(inner, opposite(wrong))) return true;
    }
  }
  return false;
}

export function failsNested(board: Board, place: number, mark: number, reach: Reach): boolean {
  const start = board.placed;
  const fails = supposeNested(board, place, mark, reach);
  board.undo(start);
  return fails;
}
