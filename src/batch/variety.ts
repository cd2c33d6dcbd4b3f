/** Whether a puzzle with these traits is a near twin of one whose traits are `taken`. */
export function isNearTwin(traits: readonly string[], taken: ReadonlySet<string>): boolean {
  return traits.some((trait) => taken.has(trait));
}

/**
 * Keeps near twins out of a run of puzzles for as long as others can be found. A near twin waits, and can be given out
 * after all once variety has run out, so that no request fails for it.
 */
export class Variety<Item extends { readonly traits: readonly string[] }> {
  /** The near twins, in the order of their coming. */
  readonly waiting: Item[] = [];
  readonly #patience: number;
  readonly #taken: Set<string>;
  #twinsInARow = 0;

  /** Variety has run out after `patience` near twins in a row. The traits of what is admitted are added to `taken`. */
  constructor(patience: number, taken: Set<string> = new Set()) {
    [this.#patience, this.#taken] = [patience, taken];
  }

  get hasRunOut(): boolean {
    return this.#twinsInARow >= this.#patience;
  }

  /** False for a near twin, which then waits. */
  admit(item: Item): boolean {
    if (isNearTwin(item.traits, this.#taken)) {
      this.waiting.push(item);
      this.#twinsInARow++;
      return false;
    }
    for (const trait of item.traits) this.#taken.add(trait);
    this.#twinsInARow = 0;
    return true;
  }
}
