import { EMPTY, O, opposite, X } from "../grid.ts";
import type { Board } from "./board.ts";

// Nested suppositions are failed-literal probing to a depth of two: inside one supposition, others are tried.

/** Where the inner suppositions are tried: in line with a mark that the outer one led to, or anywhere. */
export type Reach = "near" | "anywhere";

/** Called with an inner supposition that fails, before the other mark takes its place. */
type OnLemma = (place: number, mark: number) => void;

function listPlacesNear({ shape, trail, grid, placed }: Board, start: number): Set<number> {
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
    for (const inner of reach === "near" ? listPlacesNear(board, start) : board.shape.places) {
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
