import type { Budget } from "../../core/search/budget.ts";
import { type Board, type Cells, findPossibleColors, isSolved, makeCells, pressCell } from "./rules.ts";

const PAGE_BITS = 10;
const PAGE_WORDS = 2 ** PAGE_BITS / 32;

/** The cells as the digits of a number. */
function encode(cells: Cells): number {
  const top = 100 * cells[0] + 10 * cells[1] + cells[2];
  const middle = 100 * cells[3] + 10 * cells[4] + cells[5];
  return 1_000_000 * top + 1000 * middle + 100 * cells[6] + 10 * cells[7] + cells[8];
}

function decode(code: number, cells: Cells): void {
  for (let cell = 8, rest = code; cell >= 0; cell--, rest = (rest / 10) | 0) cells[cell] = rest % 10;
}

/**
 * The fewest presses that solve a board, or undefined, by breadth-first search. It uses none of the solver's deductions,
 * and drops only the boards on which a goal's colour can never be again.
 */
export function fewestPresses(start: Board, goals: Board, budget: Budget): number | undefined {
  // The visited set is a paged bitmap with a bit for each code. A page is allocated when it is first written.
  const pageOf = new Int32Array(Math.ceil(10 ** 9 / 2 ** PAGE_BITS));
  let [bits, pages] = [new Int32Array(64 * PAGE_WORDS), 0];
  const isNew = (code: number): boolean => {
    pageOf[code >> PAGE_BITS] ||= ++pages;
    if ((pages + 1) * PAGE_WORDS > bits.length) {
      const full = bits;
      bits = new Int32Array(2 * full.length);
      bits.set(full);
    }
    const word = pageOf[code >> PAGE_BITS] * PAGE_WORDS + ((code >> 5) & (PAGE_WORDS - 1));
    const before = bits[word];
    bits[word] |= 1 << code;
    return bits[word] !== before;
  };
  const [board, after, wanted] = [makeCells(start), new Uint8Array(9), makeCells(goals)];
  const goalColors = wanted.reduce((colors, goal) => colors | (1 << goal), 0);
  let frontier = Int32Array.from([encode(board)].filter(isNew));
  for (let presses = 0; frontier.length > 0; presses++) {
    const next: number[] = [];
    for (let at = 0; at < frontier.length; at++) {
      budget.spend();
      decode(frontier[at], board);
      if (isSolved(board, wanted)) return presses;
      if (goalColors & ~findPossibleColors(board)) continue;
      for (let cell = 0; cell < 9; cell++) {
        pressCell(board, after, cell);
        const code = encode(after);
        if (code !== frontier[at] && isNew(code)) next.push(code);
      }
    }
    // In order, the codes reach the bitmap a page at a time.
    frontier = Int32Array.from(next).sort();
  }
  return undefined;
}
