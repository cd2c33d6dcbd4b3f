import { bitCount, lowestBit } from "../../../core/search/bits.ts";
import type { Budget } from "../../../core/search/budget.ts";
import { OFF_BOARD } from "../geometry.ts";
import type { Model, Tiling } from "./model.ts";

/**
 * What a look at the board finds. `cell` and `piece` are forced moves: one face is left for a cell, or one place for
 * a piece that must be used. `no-face` and `no-place` are their dead ends. `open` names the cell with fewest faces.
 */
export type Finding = "full" | "open" | "cell" | "piece" | "no-face" | "no-place";

const EMPTY = -1;

/** A board being solved, with the faces that each empty cell still allows. Every change can be taken back. */
export class Position {
  readonly model: Model;
  /** What the last finding is about. */
  cell = 0;
  face = 0;
  /** How many pieces were ever placed. */
  placements = 0;
  /** The cells' faces, then the faces still in stock, then each stock's count, then each cell's tile. */
  readonly #memory: Int32Array;
  readonly #inStockAt: number;
  readonly #leftAt: number;
  readonly #tilingAt: number;
  /** The faces that at least one empty cell allows, and those that at least two do. */
  readonly #once: Int32Array;
  readonly #twice: Int32Array;
  readonly #budget: Budget;
  /** The undo trail: pairs of an index into the memory and what it held. */
  #trail = new Int32Array(1024);
  #changes = 0;
  #latest = 0;

  constructor(model: Model, budget: Budget) {
    [this.model, this.#budget] = [model, budget];
    this.#inStockAt = model.domains.length;
    this.#leftAt = this.#inStockAt + model.words;
    this.#tilingAt = this.#leftAt + model.stocks.length;
    this.#memory = new Int32Array(this.#tilingAt + model.cells).fill(-1);
    this.#memory.set(model.domains);
    this.#memory.set(
      model.stocks.map(({ count }) => Math.min(count, 2 ** 30)),
      this.#leftAt,
    );
    [this.#once, this.#twice] = [new Int32Array(model.words), new Int32Array(model.words)];
  }

  /** A point in time, for `undo`. */
  get now(): number {
    return this.#changes;
  }

  get tiling(): Tiling {
    return this.#memory.slice(this.#tilingAt);
  }

  faceIn(cell: number): number {
    return this.#memory[this.#tilingAt + cell];
  }

  leftOf(stock: number): number {
    return this.#memory[this.#leftAt + stock];
  }

  isEmpty(cell: number): boolean {
    return this.faceIn(cell) === EMPTY;
  }

  undo(then: number): void {
    const [memory, trail] = [this.#memory, this.#trail];
    for (let at = this.#changes - 2; at >= then; at -= 2) memory[trail[at]] = trail[at + 1];
    this.#changes = then;
  }

  /** Whether a whole form can be laid by this face. */
  allows(cell: number, face: number): boolean {
    if (cell === OFF_BOARD || !this.#hasFace(cell, face)) return false;
    return (
      this.model.faces[face].tiles.length === 1 ||
      this.model.spread(cell, face).every((move) => this.#hasFace(move.cell, move.face))
    );
  }

  /** The first face after `face` that an empty cell has, or -1. Linked tiles are sure to fit only after a `look`. */
  nextFace(cell: number, face = -1): number {
    const { words, firstFace } = this.model;
    const start = face < 0 ? 0 : face - firstFace[cell] + 1;
    for (let word = start >> 5, mask = -1 << start; word < words; word++, mask = -1) {
      const bits = this.#memory[cell * words + word] & this.#memory[this.#inStockAt + word] & mask;
      if (bits !== 0) return firstFace[cell] + 32 * word + lowestBit(bits);
    }
    return -1;
  }

  facesAt(cell: number): number[] {
    const faces: number[] = [];
    for (let face = this.nextFace(cell); face >= 0; face = this.nextFace(cell, face)) faces.push(face);
    return faces;
  }

  countAt(cell: number): number {
    const { words } = this.model;
    let count = 0;
    for (let word = 0; word < words; word++)
      count += bitCount(this.#memory[cell * words + word] & this.#memory[this.#inStockAt + word]);
    return count;
  }

  exclude(cell: number, face: number): void {
    const bit = face - this.model.firstFace[cell];
    this.#narrow(cell * this.model.words + (bit >> 5), ~(1 << bit));
  }

  /** Lays a face that is allowed, and the rest of its form. */
  place(cell: number, face: number): void {
    const { model } = this;
    const { stock, tiles } = model.faces[face];
    this.placements++;
    if (tiles.length === 1) this.#lay(cell, face);
    else for (const move of model.spread(cell, face)) this.#lay(move.cell, move.face);
    const left = this.#memory[this.#leftAt + stock] - 1;
    this.#set(this.#leftAt + stock, left);
    if (left > 0) return;
    for (let own = model.stockFaces[stock]; own < model.stockFaces[stock + 1]; own++)
      this.#narrow(this.#inStockAt + (own >> 5), ~(1 << own));
  }

  /** Makes forced moves until none is left. */
  settle(): Finding {
    for (;;) {
      const finding = this.look();
      if (finding !== "cell" && finding !== "piece") return finding;
      this.place(this.cell, this.face);
    }
  }

  look(): Finding {
    const { cells, words, neighbours, linked, slack } = this.model;
    const [memory, once, twice] = [this.#memory, this.#once, this.#twice];
    if (linked) this.#dropBrokenForms(linked);
    this.#budget.spend(4 * words);
    // Most findings are next to the latest tile.
    let fewest = 2;
    for (let side = 0; side < 4; side++) {
      const cell = neighbours[4 * this.#latest + side];
      const count = cell !== OFF_BOARD && this.isEmpty(cell) ? this.countAt(cell) : 2;
      if (count >= fewest) continue;
      fewest = count;
      this.cell = cell;
    }
    if (fewest === 2) {
      this.#budget.spend((cells * words) >> 2);
      fewest = Infinity;
      for (let word = 0; word < words; word++) once[word] = twice[word] = 0;
      for (let cell = 0; cell < cells && fewest > 0; cell++) {
        if (memory[this.#tilingAt + cell] !== EMPTY) continue;
        let count = 0;
        for (let word = 0; word < words; word++) {
          const bits = memory[cell * words + word] & memory[this.#inStockAt + word];
          twice[word] |= once[word] & bits;
          once[word] |= bits;
          count += bitCount(bits);
        }
        if (count >= fewest) continue;
        fewest = count;
        this.cell = cell;
      }
    }
    if (fewest === 0) return "no-face";
    if (fewest === Infinity) return "full";
    this.face = this.nextFace(this.cell);
    if (fewest === 1) return "cell";
    return slack === Infinity ? "open" : this.#lookAtPieces();
  }

  /** Finds a stock that must be used and has one place or none. It must be used if its remaining tiles exceed the slack. */
  #lookAtPieces(): Finding {
    const { stocks, stockFaces, slack } = this.model;
    let forced = -1;
    for (let stock = 0; stock < stocks.length; stock++) {
      const { forms } = stocks[stock];
      if (this.#memory[this.#leftAt + stock] * forms[0].length <= slack) continue;
      let places = 0;
      let only = 0;
      for (let face = stockFaces[stock], end = face + forms.length; face < end && places < 2; face++) {
        if (((this.#once[face >> 5] >>> face) & 1) === 0) continue;
        places += 1 + ((this.#twice[face >> 5] >>> face) & 1);
        only = face;
      }
      if (places === 1 && forced < 0) forced = only;
      if (places > 0) continue;
      this.face = stockFaces[stock];
      return "no-place";
    }
    if (forced < 0) return "open";
    this.face = forced;
    for (this.cell = 0; !this.#hasFace(this.cell, forced); ) this.cell++;
    return "piece";
  }

  #dropBrokenForms(linked: Int32Array): void {
    const { cells, words, firstFace } = this.model;
    for (let cell = 0; cell < cells; cell++) {
      for (let word = 0; word < words && this.isEmpty(cell); word++) {
        const at = cell * words + word;
        for (
          let bits = this.#memory[at] & linked[at] & this.#memory[this.#inStockAt + word];
          bits !== 0;
          bits &= bits - 1
        ) {
          const face = firstFace[cell] + 32 * word + lowestBit(bits);
          this.#budget.spend(2);
          if (!this.allows(cell, face)) this.exclude(cell, face);
        }
      }
    }
  }

  #hasFace(cell: number, face: number): boolean {
    const bit = face - this.model.firstFace[cell];
    const bits = this.#memory[cell * this.model.words + (bit >> 5)] & this.#memory[this.#inStockAt + (bit >> 5)];
    return this.isEmpty(cell) && ((bits >>> bit) & 1) === 1;
  }

  #lay(cell: number, face: number): void {
    const { words, neighbours, accepts, acceptsAt } = this.model;
    this.#set(this.#tilingAt + cell, face);
    this.#latest = cell;
    for (let side = 0; side < 4; side++) {
      const beyond = neighbours[4 * cell + side];
      if (beyond === OFF_BOARD || !this.isEmpty(beyond)) continue;
      const from = acceptsAt[4 * face + side];
      for (let word = 0; word < words; word++) this.#narrow(beyond * words + word, accepts[from + word]);
    }
  }

  #narrow(at: number, mask: number): void {
    if ((this.#memory[at] & ~mask) !== 0) this.#set(at, this.#memory[at] & mask);
  }

  #set(at: number, value: number): void {
    if (this.#changes === this.#trail.length) {
      const longer = new Int32Array(2 * this.#changes);
      longer.set(this.#trail);
      this.#trail = longer;
    }
    this.#trail[this.#changes++] = at;
    this.#trail[this.#changes++] = this.#memory[at];
    this.#memory[at] = value;
  }
}
