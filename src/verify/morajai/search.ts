import type { Budget } from "../../core/search/budget.ts";
import type { Color } from "../../families/morajai/types.ts";
import { afterPress, type Board, isSolved } from "./rules.ts";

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
const PAGE_BITS = 10;
const PAGE_WORDS = 2 ** PAGE_BITS / 32;
const POWERS = Array.from({ length: 9 }, (_, cell) => 10 ** cell);

function encode(board: Board): number {
  return board.reduce((code, color, cell) => code + ALPHABET.indexOf(color) * POWERS[cell], 0);
}

function decode(code: number): Board {
  const board: Color[] = [];
  for (let rest = code; board.length < 9; rest = (rest / 10) | 0) board.push(ALPHABET[rest % 10]);
  return board;
}

/** The code of `after`, from that of `before`. A press changes few cells, so this is quicker than `encode`. */
function recode(code: number, before: Board, after: Board): number {
  let next = code;
  for (let cell = 0; cell < 9; cell++) {
    if (after[cell] !== before[cell])
      next += (ALPHABET.indexOf(after[cell]) - ALPHABET.indexOf(before[cell])) * POWERS[cell];
  }
  return next | 0;
}

/** The fewest presses that solve a board, or undefined, by breadth-first search. Unlike the solver, it prunes nothing. */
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
  let frontier = [encode(start)].filter(isNew);
  for (let presses = 0; frontier.length > 0; presses++) {
    const next: number[] = [];
    for (const code of frontier) {
      budget.spend();
      const board = decode(code);
      if (isSolved(board, goals)) return presses;
      for (let cell = 0; cell < 9; cell++) {
        const reached = afterPress(board, cell);
        const reachedCode = reached === board ? code : recode(code, board, reached);
        if (reachedCode !== code && isNew(reachedCode)) next.push(reachedCode);
      }
    }
    frontier = next;
  }
  return undefined;
}
