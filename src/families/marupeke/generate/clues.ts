import { LEVELS, type Level } from "../../../core/contract/grade.ts";
import type { Budget } from "../../../core/search/budget.ts";
import { BLOCK, EMPTY, type Grid, makeGrid, opposite, type Shape } from "../grid.ts";
import { Board } from "../solve/board.ts";
import { deduceAtLevel } from "../solve/closure.ts";
import { failsNested } from "../solve/nested.ts";

/** Cells that are given together: one cell, or its orbit under the puzzle's symmetry. */
export type Clue = readonly number[];

/** An answer, and clues from which the steps of some level reach it. */
export interface Design {
  readonly answer: Grid;
  readonly clues: readonly Clue[];
  readonly picker: CluePicker;
}

export function makePosition(shape: Shape, { answer, clues }: Design): Grid {
  const position = makeGrid(shape, (place) => (answer[place] === BLOCK ? BLOCK : EMPTY));
  for (const clue of clues) for (const place of clue) position[place] = answer[place];
  return position;
}

export function countMarks(clues: readonly Clue[]): number {
  return clues.reduce((sum, clue) => sum + clue.length, 0);
}

/** Chooses the clues for one answer. */
export class CluePicker {
  readonly #board: Board;
  readonly #answer: Grid;

  constructor(shape: Shape, answer: Grid, budget: Budget) {
    this.#board = new Board(shape, answer, budget);
    this.#answer = answer;
  }

  /**
   * Takes offered clues in turn, passing over those that the level can deduce from `given` and the ones taken.
   * Returns the ones taken, or nothing if more than `most` would be.
   */
  take(given: readonly Clue[], offered: Iterable<Clue>, level: Level, most = Infinity): Clue[] | undefined {
    const taken: Clue[] = [];
    this.#board.undo(0);
    this.#give(given, level);
    for (const clue of offered) {
      if (this.#board.isFull) break;
      if (!this.#isOpen(clue)) continue;
      if (taken.push(clue) > most) return undefined;
      this.#give([clue], level);
    }
    return taken;
  }

  /** Drops in turn each clue that the level can deduce from `given` and the rest. Returns those that stay. */
  thin(given: readonly Clue[], clues: readonly Clue[], level: Level): Clue[] {
    this.#board.undo(0);
    this.#give(given, level);
    return this.#thin(clues, level);
  }

  /** The lowest level that finishes from these clues, given that `highest` does. */
  rateLevel(clues: readonly Clue[], highest: Level): Level {
    this.#board.undo(0);
    const finishes = (level: Level): boolean => {
      this.#give(clues, level);
      return this.#board.isFull;
    };
    return LEVELS.find((level) => level === highest || finishes(level)) ?? highest;
  }

  /**
   * Divide and conquer, as in QuickXplain. A clue is tested against the earlier ones that stayed and all later ones.
   * All tests of one half need the other half, so that is put on the board once. This puts n log n marks, not n².
   */
  #thin(clues: readonly Clue[], level: Level): Clue[] {
    const open = clues.filter((clue) => this.#isOpen(clue));
    if (open.length < 2) return level === "expert" ? open.filter((clue) => !this.#followsByNesting(clue)) : open;
    const start = this.#board.placed;
    const late = open.splice(open.length >> 1);
    this.#give(late, level);
    const kept = this.#thin(open, level);
    this.#board.undo(start);
    this.#give(kept, level);
    kept.push(...this.#thin(late, level));
    this.#board.undo(start);
    return kept;
  }

  /** Whether nested suppositions deduce every cell of a clue. It leaves marks on the board for the caller to undo. */
  #followsByNesting(clue: Clue): boolean {
    return clue.every((place) => {
      if (this.#board.grid[place] !== EMPTY) return true;
      if (!failsNested(this.#board, place, opposite(this.#answer[place]), "near")) return false;
      this.#give([[place]], "hard");
      return true;
    });
  }

  #isOpen(clue: Clue): boolean {
    for (const place of clue) if (this.#board.grid[place] === EMPTY) return true;
    return false;
  }

  #give(clues: readonly Clue[], level: Level): void {
    const board = this.#board;
    for (const clue of clues) {
      for (const place of clue) if (board.grid[place] === EMPTY) board.assume(place, this.#answer[place]);
    }
    deduceAtLevel(board, this.#answer, level);
  }
}
