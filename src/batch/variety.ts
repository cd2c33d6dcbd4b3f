/** After this many near twins in a row, a request is taken to have no more variety in it. */
const MAX_TWINS_IN_A_ROW = 8;

/**
 * Keeps near twins out of a run of puzzles for as long as others can be found. A near twin waits, and is given out after
 * all once variety has run out, so that no request fails for it.
 */
export class Variety<Item> {
  readonly #seen = new Set<string>();
  readonly #waiting: Item[] = [];
  #twinsInARow = 0;

  /** The items to give out now that this one has come. `traits` are its family's. */
  offer(item: Item, traits: readonly string[]): Item[] {
    if (this.#twinsInARow >= MAX_TWINS_IN_A_ROW) return [item];
    if (traits.some((trait) => this.#seen.has(trait))) {
      this.#waiting.push(item);
      return ++this.#twinsInARow < MAX_TWINS_IN_A_ROW ? [] : this.release();
    }
    this.#twinsInARow = 0;
    for (const trait of traits) this.#seen.add(trait);
    return [item];
  }

  /** The near twins that wait, in the order of their coming. */
  release(): Item[] {
    return this.#waiting.splice(0);
  }
}
