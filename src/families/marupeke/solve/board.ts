import { lowestBit } from "../../../core/search/bits.ts";
import type { Budget } from "../../../core/search/budget.ts";
import { BLOCK, EMPTY, type Grid, isMark, makeGrid, opposite, type Shape } from "../grid.ts";

/** The bit of an effect that says that the mark lies in a run of three. */
const CLASH = 16;
/** The four neighbours of a place along one line, in steps. */
const REACH = Int8Array.of(-2, -1, 1, 2);

/**
 * A lookup table for unit propagation along one line. Its index is a mark and its four neighbours, two bits each. Its
 * value has a bit for each neighbour that must take the other mark, and `CLASH`.
 */
const EFFECTS = Uint8Array.from({ length: 3 * 256 }, (_, code) => {
  const holds = (k: number, value: number): boolean => ((code >> (2 * k)) & 3) === value;
  const mark = code >> 8;
  let effect = 0;
  for (let k = 0; k < 3; k++) {
    if (holds(k, mark) && holds(k + 1, mark)) effect |= CLASH;
    if (holds(k, mark) && holds(k + 1, EMPTY)) effect |= 2 << k;
    if (holds(k, EMPTY) && holds(k + 1, mark)) effect |= 1 << k;
  }
  return effect;
});

/** A board being solved, with unit propagation. As in a SAT solver, marks go on a trail, so they can be taken back. */
export class Board {
  readonly shape: Shape;
  readonly grid: Grid;
  /** The places of the marks, in the order in which they were put. */
  readonly trail: Int32Array;
  /** Each mark's index in the trail. */
  readonly order: Int32Array;
  /** The length of the trail. */
  placed = 0;
  /** After a failure: a place in a run of three. */
  clash = 0;
  readonly #open: number;
  readonly #budget: Budget;
  /**
   * A mark that was forced by a supposition which did not fail cannot fail itself. Such marks are stamped here with
   * `#epoch`, which goes up whenever the board changes.
   */
  readonly #harmless: Int32Array;
  #epoch = 1;

  /** An empty board with the blocks of `layout`. */
  constructor(shape: Shape, layout: Grid, budget: Budget) {
    this.shape = shape;
    this.grid = makeGrid(shape, (place) => (layout[place] === BLOCK ? BLOCK : EMPTY));
    const memory = new Int32Array(4 * shape.size);
    this.trail = memory.subarray(0, shape.size);
    this.order = memory.subarray(shape.size, 2 * shape.size);
    this.#harmless = memory.subarray(2 * shape.size);
    this.#open = shape.places.reduce((open, place) => open + (layout[place] === BLOCK ? 0 : 1), 0);
    this.#budget = budget;
  }

  get isFull(): boolean {
    return this.placed === this.#open;
  }

  /** Puts a grid's marks on an empty board, and then all that they force. Returns how many the grid had. */
  load(position: Grid): number {
    for (const place of this.shape.places) if (isMark(position[place])) this.#put(place, position[place]);
    const given = this.placed;
    this.#propagate(0, this.#open);
    return given;
  }

  /** Puts a mark in an empty cell, and all that pairs and gaps then force. False if that makes a run of three. */
  assume(place: number, mark: number): boolean {
    this.#epoch++;
    this.#put(place, mark);
    return this.#propagate(this.placed - 1, this.#open);
  }

  undo(placed: number): void {
    this.#epoch++;
    this.#takeBack(placed);
  }

  /** Whether a mark here leads to a run of three through pairs and gaps. The board stays as it was. */
  fails(place: number, mark: number): boolean {
    const harmless = this.#harmless;
    if (harmless[2 * place + (mark & 1)] === this.#epoch) return false;
    const start = this.placed;
    this.#put(place, mark);
    const holds = this.#propagate(start, this.#open);
    for (let at = start; holds && at < this.placed; at++) {
      harmless[2 * this.trail[at] + (this.grid[this.trail[at]] & 1)] = this.#epoch;
    }
    this.#takeBack(start);
    return !holds;
  }

  /**
   * Finds a triangle: a mark here forces two cells, which make a run with a mark already on the board. It returns
   * the two forced places and then the third. If no pair or gap is open, any failure after two forced cells is one.
   */
  triangle(place: number, mark: number): [number, number, number] | undefined {
    const { grid, order, trail } = this;
    const { triples } = this.shape;
    const start = this.placed;
    const other = opposite(mark);
    let found: [number, number, number] | undefined;
    this.#put(place, mark);
    this.#propagate(start, start + 1);
    for (let at = start + 2; at < this.placed && !found; at++) {
      for (let k = 0; k < triples.length && !found; k++) {
        const a = trail[at] + triples[k][0];
        const b = trail[at] + triples[k][1];
        if (grid[a] !== other || grid[b] !== other || (order[a] > start && order[b] > start)) continue;
        found = order[a] > start ? [a, trail[at], b] : [b, trail[at], a];
      }
    }
    this.#takeBack(start);
    return found;
  }

  /** The two marks that first forced this one, as an index into the shape's triples, or -1 if none did. */
  findCause(place: number): number {
    const { grid, order } = this;
    const { triples } = this.shape;
    const other = opposite(grid[place]);
    let cause = -1;
    for (let k = 0, earliest = order[place]; k < triples.length; k++) {
      const a = place + triples[k][0];
      const b = place + triples[k][1];
      if (grid[a] !== other || grid[b] !== other || order[a] >= earliest || order[b] >= earliest) continue;
      earliest = Math.max(order[a], order[b]);
      cause = k;
    }
    return cause;
  }

  #put(place: number, mark: number): void {
    this.grid[place] = mark;
    this.order[place] = this.placed;
    this.trail[this.placed++] = place;
  }

  #takeBack(placed: number): void {
    for (let at = placed; at < this.placed; at++) this.grid[this.trail[at]] = EMPTY;
    this.placed = placed;
  }

  /** Unit propagation, breadth first, from the marks at `start` up to `end` in the trail. False on a run of three. */
  #propagate(start: number, end: number): boolean {
    const { grid, trail } = this;
    const { directions } = this.shape;
    let at = start;
    let holds = true;
    for (; holds && at < this.placed && at < end; at++) {
      const place = trail[at];
      const mark = grid[place];
      for (let k = 0; k < 4; k++) {
        const step = directions[k];
        const before = grid[place - 2 * step] | (grid[place - step] << 2);
        let effect = EFFECTS[(mark << 8) | before | (grid[place + step] << 4) | (grid[place + 2 * step] << 6)];
        if (effect >= CLASH) {
          this.clash = place;
          holds = false;
          break;
        }
        for (; effect !== 0; effect &= effect - 1) this.#put(place + REACH[lowestBit(effect)] * step, opposite(mark));
      }
    }
    this.#budget.spend(at - start);
    return holds;
  }
}
