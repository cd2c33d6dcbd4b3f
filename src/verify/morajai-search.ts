import type { Budget } from "../core/budget.ts";
import type { Color } from "../morajai/types.ts";
import { afterPress, type Board, isSolved } from "./morajai-rules.ts";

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
const PAGE_BITS = 12;

function encode(board: Board): number {
  let code = 0;
  for (const color of board) code = code * 10 + ALPHABET.indexOf(color);
  return code;
}

function decode(code: number): Board {
  const board: Color[] = [];
  for (let rest = code; board.length < 9; rest = Math.floor(rest / 10)) board.push(ALPHABET[rest % 10]);
  return board.reverse();
}

/** The fewest presses that solve a board, or undefined. It prunes nothing, so it shares no deduction with the solver. */
export function fewestPresses(start: Board, goals: Board, budget: Budget): number | undefined {
  const pages = new Map<number, Uint8Array>();
  const isNew = (code: number): boolean => {
    let page = pages.get(code >> PAGE_BITS);
    if (!page) {
      page = new Uint8Array(2 ** PAGE_BITS / 8);
      pages.set(code >> PAGE_BITS, page);
    }
    const [byte, bit] = [(code >> 3) % page.length, 1 << (code & 7)];
    const fresh = (page[byte] & bit) === 0;
    page[byte] |= bit;
    return fresh;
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
        const reachedCode = reached === board ? code : encode(reached);
        if (isNew(reachedCode)) next.push(reachedCode);
      }
    }
    frontier = next;
  }
  return undefined;
}
