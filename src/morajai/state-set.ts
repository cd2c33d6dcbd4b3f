/** States in the order in which they were reached, each with the state that led to it. It takes 20 to 40 bytes each. */
export class StateSet {
  size = 0;
  states = new Int32Array(256);
  /** A hash table, at most half full, of pairs: a state plus one (0 is a free slot), and its parent. */
  #slots = new Int32Array(1024);
  #shift = 32 - 9;

  #slotOf(state: number): number {
    const slots = this.#slots;
    let slot = (Math.imul(state, 0x9e3779b1) >>> this.#shift) << 1;
    while (slots[slot] !== 0 && slots[slot] !== state + 1) slot = (slot + 2) & (slots.length - 1);
    return slot;
  }

  has(state: number): boolean {
    return this.#slots[this.#slotOf(state)] !== 0;
  }

  parentOf(state: number): number {
    return this.#slots[this.#slotOf(state) + 1];
  }

  /** Adds a state that is not yet here. */
  add(state: number, parent: number): void {
    if (this.size === this.states.length) this.#grow();
    this.#place(state, parent);
    this.states[this.size++] = state;
  }

  #place(state: number, parent: number): void {
    const slot = this.#slotOf(state);
    this.#slots[slot] = state + 1;
    this.#slots[slot + 1] = parent;
  }

  #grow(): void {
    const [states, slots] = [this.states, this.#slots];
    this.states = new Int32Array(states.length * 2);
    this.states.set(states);
    this.#slots = new Int32Array(slots.length * 2);
    this.#shift--;
    for (let slot = 0; slot < slots.length; slot += 2)
      if (slots[slot] !== 0) this.#place(slots[slot] - 1, slots[slot + 1]);
  }
}
