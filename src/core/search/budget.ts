export interface BudgetLimits {
  /** The most steps of search. Unlike a time limit, this gives the same outcome on every machine. */
  readonly steps?: number;
  readonly seconds?: number;
  /** Called now and then with the steps spent so far. */
  readonly onProgress?: (steps: number) => void;
}

/** Unwinds a search whose budget is spent. It never means that a puzzle has no solution. */
export class OutOfBudget extends Error {
  override name = "OutOfBudget";
}

/** The time for one puzzle, wherever no other is given. */
export const DEFAULT_SECONDS = 60;
const STEPS_BETWEEN_POLLS = 4096;

/** The bound that every search polls. With no limit given, it lasts 60 seconds. */
export class Budget {
  #spent = 0;
  #nextPoll = 0;
  readonly #steps: number;
  readonly #seconds: number;
  readonly #deadline: number;
  readonly #onProgress: BudgetLimits["onProgress"];

  constructor({ steps, seconds, onProgress }: BudgetLimits = {}) {
    this.#steps = steps ?? Infinity;
    this.#seconds = seconds ?? (steps === undefined ? DEFAULT_SECONDS : Infinity);
    this.#deadline = performance.now() + this.#seconds * 1000;
    this.#onProgress = onProgress;
  }

  get spent(): number {
    return this.#spent;
  }

  get isLate(): boolean {
    return performance.now() > this.#deadline;
  }

  /** Counts steps, and throws `OutOfBudget` once a limit is passed. */
  spend(steps = 1): void {
    this.#spent += steps;
    if (this.#spent >= this.#nextPoll) this.#poll();
  }

  /** Counts a step that may have been slow, and so looks at the clock at once. */
  check(): void {
    this.#spent++;
    this.#poll();
  }

  #poll(): void {
    if (this.#spent > this.#steps) throw new OutOfBudget(`the search used up its ${this.#steps} steps`);
    if (this.isLate) throw new OutOfBudget(`the search used up its ${this.#seconds} s`);
    this.#nextPoll = Math.min(this.#spent + STEPS_BETWEEN_POLLS, this.#steps + 1);
    this.#onProgress?.(this.#spent);
  }
}

/** The result of `search`, or of `otherwise` if the budget runs out first. */
export function withinBudget<T, U>(search: () => T, otherwise: (reason: string) => U): T | U {
  try {
    return search();
  } catch (error) {
    if (error instanceof OutOfBudget) return otherwise(error.message);
    throw error;
  }
}
