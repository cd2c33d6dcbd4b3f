import type { Level } from "../../../core/contract/grade.ts";
import { EMPTY, type Grid, opposite } from "../grid.ts";
import type { Board } from "./board.ts";

/**
 * Puts every mark that the steps of a level, up to hard, can deduce. This is failed-literal probing: a mark that leads
 * to a run of three is wrong, so the other is put. More marks never spoil a deduction, so the order does not matter,
 * and since the answer is known, only the wrong mark of each cell is tried.
 */
export function deduceAtLevel(board: Board, answer: Grid, level: Level): void {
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
