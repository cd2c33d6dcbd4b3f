/** Up to this size a table is at most half full and grows fourfold, for speed. Beyond it, memory matters more. */
const MAX_SPARSE_SIZE = 2 ** 18;

/** These numbers, in a larger array if theirs is shorter than `length`. */
export function withRoom(numbers: Int32Array<ArrayBuffer>, length: number): Int32Array<ArrayBuffer> {
  if (length <= numbers.length) return numbers;
  const larger = new Int32Array(Math.max(length, 2 * numbers.length));
  larger.set(numbers);
  return larger;
}

/** States in the order in which they were reached, each with the index of its parent. A large set takes 19 to 37 bytes each. */
export class StateSet {
  size = 0;
  states = new Int32Array(256);
  parents = new Int32Array(256);
  /** Fibonacci hashing with linear probing. A slot is a state plus one (0 if it is free), then its index plus one. */
  #slots = new Int32Array(1024);
  #shift = 32 - 9;
  /** The size at which the table grows. */
  #limit = 256;

  #firstSlotOf(state: number): number {
    return (Math.imul(state, 0x9e3779b1) >>> this.#shift) << 1;
  }

  #slotOf(state: number): number {
    const slots = this.#slots;
    let slot = this.#firstSlotOf(state);
    while (slots[slot] !== 0 && slots[slot] !== state + 1) slot = (slot + 2) & (slots.length - 1);
    return slot;
  }

  /** -1 for a state that is not here. */
  indexOf(state: number): number {
    return this.#slots[this.#slotOf(state) + 1] - 1;
  }

  /**
   * A bit for each of `states` that may not be among the first `end` here. It reads one slot for each and never
   * branches on it, so the processor waits for all those reads at once.
   */
  flagPossiblyNew(states: Int32Array, end: number): number {
    const slots = this.#slots;
    let bits = 0;
    for (let k = 0; k < states.length; k++) {
      const slot = this.#firstSlotOf(states[k]);
      bits |= (Number(slots[slot] !== states[k] + 1) | Number(slots[slot + 1] > end)) << k;
    }
    return bits;
  }

  /** Adds a state that is not yet here. */
  add(state: number, parent: number): void {
    if (this.size === this.states.length)
      [this.states, this.parents] = [withRoom(this.states, this.size + 1), withRoom(this.parents, this.size + 1)];
    if (this.size === this.#limit) this.#grow();
    this.states[this.size] = state;
    this.parents[this.size] = parent;
    this.#place(this.size++);
  }

  clear(): void {
    this.size = 0;
    this.#slots.fill(0);
  }

  #place(index: number): void {
    const slot = this.#slotOf(this.states[index]);
    this.#slots[slot] = this.states[index] + 1;
    this.#slots[slot + 1] = index + 1;
  }

  #grow(): void {
    const doublings = this.size < MAX_SPARSE_SIZE ? 2 : 1;
    this.#slots = new Int32Array(this.#slots.length << doublings);
    this.#shift -= doublings;
    const slots = this.#slots.length / 2;
    this.#limit = slots / 2 <= MAX_SPARSE_SIZE ? slots / 2 : (3 * slots) / 4;
    for (let index = 0; index < this.size; index++) this.#place(index);
  }
}
