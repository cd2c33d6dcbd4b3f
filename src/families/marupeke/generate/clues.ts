import { LEVELS, type Level } from "../../../core/contract/grade.ts";
import { BLOCK, EMPTY, type Grid, makeGrid, opposite } from "../grid.ts";
import { Board } from "../solve/board.ts";
import { deduceAtLevel } from "../solve/closure.ts";
import { failsNested } from "../solve/nested.ts";
import type { Workbench } from "./workbench.ts";

/** Cells that are given together: one cell, or its orbit under the puzzle's symmetry. */
export type Clue = readonly number[];

/** An answer, and the clues that are added to the draft's to reach it. */
export interface Design {
  readonly answer: Grid;
  readonly clues: readonly Clue[];
  /** The places that the steps of its level leave empty. There are none unless the draft bars the clues for them. */
  readonly unsolved: readonly number[];
  readonly picker: CluePicker;
}

export function makePosition({ shape, draft }: Workbench, { answer, clues }: Design): Grid {
  const position = makeGrid(shape, (place) => (answer[place] === BLOCK ? BLOCK : EMPTY));
  for (const clue of [draft.clues, ...clues]) for (const place of clue) position[place] = answer[place];
  return position;
}

export function countMarks(clues: readonly Clue[]): number {
  return clues.reduce((sum, clue) => sum + clue.length, 0);
}

/** The clues that may be added to the draft, in a random order. */
export function offerClues({ draft, orbits, random }: Workbench, answer: Grid): Clue[] {
  const places = draft.addsClues ? draft.free.filter((place) => answer[place] !== BLOCK) : [];
  return random.shuffle(places).map((place) => orbits[place]);
}

/** Adds clues for an answer, none of which the level's steps can do without. */
export function chooseClues(bench: Workbench, answer: Grid): Design {
  const picker = new CluePicker(bench, answer);
  // A clue that pairs and gaps deduce from the ones before it would be thinned away anyhow, at greater cost.
  const taken = picker.take([], offerClues(bench, answer), "easy") ?? [];
  const unsolved = picker.listUnsolved(bench.level);
  return { answer, clues: picker.thin([], taken, bench.level), unsolved, picker };
}

/** Chooses the clues for one answer. The draft's own are always given. */
export class CluePicker {
  readonly #board: Board;
  readonly #answer: Grid;
  /** How many marks follow from the draft's clues by pairs and gaps. They stay on the board. */
  readonly #start: number;

  constructor({ shape, draft, budget }: Workbench, answer: Grid) {
    this.#board = new Board(shape, answer, budget);
    this.#answer = answer;
    this.#give([draft.clues], "easy");
    this.#start = this.#board.placed;
  }

  /**
   * Takes offered clues in turn, passing over those that the level can deduce from `given` and the ones taken.
   * Returns the ones taken, or nothing if more than `most` would be.
   */
  take(given: readonly Clue[], offered: Iterable<Clue>, level: Level, most = Infinity): Clue[] | undefined {
    const taken: Clue[] = [];
    this.#board.undo(this.#start);
    this.#give(given, level);
    for (const clue of offered) {
      if (this.#board.isFull) break;
      if (!this.#isOpen(clue)) continue;
      if (taken.push(clue) > most) return undefined;
      this.#give([clue], level);
    }
    return taken;
  }

  /** The places that the level cannot deduce from the clues of the last `take`. */
  listUnsolved(level: Level): number[] {
    const { shape, grid } = this.#board;
    if (this.#board.isFull) return [];
    this.#give([], level);
    for (let before = -1; level === "expert" && before < this.#board.placed; ) {
      before = this.#board.placed;
      for (const place of shape.places) this.#followsByNesting([place]);
    }
    return shape.places.filter((place) => grid[place] === EMPTY);
  }

  /** Drops in turn each clue that the level can deduce from `given` and the rest. Returns those that stay. */
  thin(given: readonly Clue[], clues: readonly Clue[], level: Level): Clue[] {
    if (clues.length === 0) return [];
    this.#board.undo(this.#start);
    this.#give(given, level);
    return this.#thin(clues, level);
  }

  /** The lowest level that finishes from these clues, given that `highest` does. */
  rateLevel(clues: readonly Clue[], highest: Level): Level {
    this.#board.undo(this.#start);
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
