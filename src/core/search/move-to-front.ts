/**
 * The variable move-to-front (VMTF) decision heuristic: a clause solver decides the variables of the latest conflicts
 * first. The queue is a doubly linked list, in which a variable nearer the front has a higher stamp. Every variable in
 * front of `#cursor` has a value.
 */
export class MoveToFront {
  readonly #behind: Int32Array;
  readonly #ahead: Int32Array;
  readonly #stamps: Float64Array;
  #front = 0;
  #cursor = 0;
  #clock = 0;

  constructor(variables: number) {
    this.#behind = new Int32Array(variables).map((_, variable) => (variable + 1 < variables ? variable + 1 : -1));
    this.#ahead = new Int32Array(variables).map((_, variable) => variable - 1);
    this.#stamps = new Float64Array(variables).map((_, variable) => -variable);
    if (variables === 0) this.#cursor = -1;
  }

  /** Moves variables that have values to the front, keeping their order. */
  bump(variables: number[]): void {
    const [behind, ahead, stamps] = [this.#behind, this.#ahead, this.#stamps];
    for (const variable of variables.sort((a, b) => stamps[a] - stamps[b])) {
      if (variable === this.#front) continue;
      behind[ahead[variable]] = behind[variable];
      if (behind[variable] >= 0) ahead[behind[variable]] = ahead[variable];
      behind[variable] = this.#front;
      ahead[this.#front] = variable;
      this.#front = variable;
      stamps[variable] = ++this.#clock;
    }
  }

  /** Called when backtracking takes a variable's value away, so that the cursor does not stay behind it. */
  release(variable: number): void {
    if (this.#cursor < 0 || this.#stamps[variable] > this.#stamps[this.#cursor]) this.#cursor = variable;
  }

  /** The foremost variable without a value, or -1. `values` is indexed by literal. */
  next(values: Int8Array): number {
    let cursor = this.#cursor;
    while (cursor >= 0 && values[2 * cursor] !== 0) cursor = this.#behind[cursor];
    this.#cursor = cursor;
    return cursor;
  }
}
