import type { Keys } from "../../../core/contract/difficulty.ts";
import type { Budget } from "../../../core/search/budget.ts";
import { EMPTY, type Grid, type Shape } from "../grid.ts";
import { Board } from "../solve/board.ts";

/** The count stops here, which is as far as `--keys` goes. */
const MAX_COUNTED = 8;
/** Up to this many keys the search gets `MAX_LONG_STEPS`, and beyond that `MAX_SHORT_STEPS`. */
const MAX_EXACT = 3;
const MAX_LONG_STEPS = 5_000_000;
const MAX_SHORT_STEPS = 20_000;

/** Empty cells that pairs and gaps cannot enter, even with every other cell given. So one of them must be a key. */
type Fort = readonly number[];

/** Finds the fewest keys as an implicit hitting set: it branches on the cells of a fort, and finds forts as it goes. */
class KeySearch {
  readonly #board: Board;
  readonly #answer: Grid;
  readonly #budget: Budget;
  readonly #start: number;
  /** The forts found so far, the smallest first. */
  readonly #forts: Fort[] = [];
  /** Above 0 for a cell that need not be tried as a key, since a key that implies it has failed in this branch. */
  readonly #dominated: Int32Array;
  /** The cells of the disjoint forts taken so far are stamped here with `#epoch`. */
  readonly #packed: Int32Array;
  #epoch = 0;

  constructor(shape: Shape, position: Grid, answer: Grid, budget: Budget) {
    [this.#answer, this.#budget, this.#start] = [answer, budget, budget.spent];
    [this.#dominated, this.#packed] = [new Int32Array(shape.size), new Int32Array(shape.size)];
    this.#board = new Board(shape, position, budget);
    this.#board.load(position);
  }

  /** Iterative deepening, from the number of disjoint forts. */
  count(most: number): Keys {
    for (let keys = this.#collectDisjointForts(most); keys < most; keys++) {
      const unlocks = this.#unlocks(keys, this.#start + (keys <= MAX_EXACT ? MAX_LONG_STEPS : MAX_SHORT_STEPS));
      if (unlocks !== false) return { keys, keysExact: unlocks === true };
    }
    return { keys: most, keysExact: false };
  }

  #collectDisjointForts(most: number): number {
    const board = this.#board;
    const start = board.placed;
    while (!board.isFull && this.#forts.length < most) for (const place of this.#findFort()) this.#give(place);
    board.undo(start);
    return this.#forts.length;
  }

  /** Whether `left` more keys can finish the board. Undefined if the budget's steps pass `end` first. */
  #unlocks(left: number, end: number): boolean | undefined {
    const [board, dominated] = [this.#board, this.#dominated];
    if (board.isFull || left === 0) return board.isFull;
    if (this.#budget.spent > end) return undefined;
    const untouched = this.#packForts();
    if (untouched.length > left) return false;
    const start = board.placed;
    const failed: number[] = [];
    let unlocks: boolean | undefined = false;
    for (const place of untouched[0] ?? this.#findFort()) {
      if (dominated[place] > 0) continue;
      this.#give(place);
      unlocks = this.#unlocks(left - 1, end);
      for (let at = start; at < board.placed; at++) {
        dominated[board.trail[at]]++;
        failed.push(board.trail[at]);
      }
      board.undo(start);
      if (unlocks !== false) break;
    }
    for (const place of failed) dominated[place]--;
    return unlocks;
  }

  /** Known forts that are still empty and share no cell, taken greedily. Each needs a key of its own. */
  #packForts(): Fort[] {
    const [{ grid }, packed, epoch] = [this.#board, this.#packed, ++this.#epoch];
    this.#budget.spend(this.#forts.length);
    return this.#forts.filter((fort) => {
      for (const place of fort) if (grid[place] !== EMPTY || packed[place] === epoch) return false;
      for (const place of fort) packed[place] = epoch;
      return true;
    });
  }

  /** Fills in every cell that it can without finishing the board. The cells left empty are a minimal fort. */
  #findFort(): Fort {
    const board = this.#board;
    const start = board.placed;
    const fort: number[] = [];
    for (const place of board.shape.places) {
      const before = board.placed;
      this.#give(place);
      if (!board.isFull) continue;
      fort.push(place);
      board.undo(before);
    }
    board.undo(start);
    this.#forts.splice(this.#forts.findLastIndex((other) => other.length <= fort.length) + 1, 0, fort);
    return fort;
  }

  #give(place: number): void {
    if (this.#board.grid[place] === EMPTY) this.#board.assume(place, this.#answer[place]);
  }
}

/** The fewest marks of the answer after which pairs and gaps finish a position. The count stops at `most`. */
export function countKeys(shape: Shape, position: Grid, answer: Grid, budget: Budget, most = MAX_COUNTED): Keys {
  return new KeySearch(shape, position, answer, budget).count(most);
}
