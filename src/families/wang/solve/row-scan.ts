import { pushTo } from "../../../core/lists.ts";
import type { Random } from "../../../core/search/random.ts";
import { SIDES } from "../geometry.ts";
import type { Tiling } from "./model.ts";
import { listKeys, meets } from "./palette.ts";
import type { Position } from "./position.ts";

const BITS = 5;
const COLOR = (1 << BITS) - 1;
const STOCK_SHIFT = 4 * BITS;
const MAX_STOCKS = 1 << (31 - STOCK_SHIFT);
const MAX_CELLS = 100;
const END = -1;
const POLL = 1 << 16;

export function canScan({ model: { isLinked, isTurning, stocks, cells, palette } }: Position): boolean {
  return !isLinked && !isTurning && stocks.length <= MAX_STOCKS && cells <= MAX_CELLS && palette.size <= COLOR + 1;
}

/** Fills the empty cells row by row, or in growing squares, from each corner. */
export function scanOrders(position: Position): number[][] {
  const { width, height } = position.model.puzzle;
  const empty = position.listEmptyCells();
  const ranks = [
    (x: number, y: number): number => (width > height ? x * height + y : y * width + x),
    (x: number, y: number): number => Math.max(x, y) ** 2 + (x > y ? y : y + x),
  ];
  return ranks.flatMap((rank) =>
    [0, 1, 2, 3].map((corner) => {
      const rankOf = (cell: number): number => {
        const [x, y] = [cell % width, Math.floor(cell / width)];
        return rank(corner & 1 ? width - 1 - x : x, corner & 2 ? height - 1 - y : y);
      };
      return empty.toSorted((a, b) => rankOf(a) - rankOf(b));
    }),
  );
}

/**
 * Backtracking over single tiles in a fixed order of cells. Each step looks its candidates up by the colours of two
 * earlier neighbours. It sees dead ends later than `explore` does, but places a tile dozens of times as fast.
 */
export class Scan {
  readonly #position: Position;
  readonly #order: readonly number[];
  /** Lists of tiles, each a stock and four colours in one word, and beside it the same lists as faces. */
  readonly #tiles: Int32Array;
  readonly #faces: Int32Array;
  /** By step and two colours: where its list starts. */
  readonly #lists: Int32Array;
  /** Four entries for each step, one for each earlier neighbour: its step * 32 + the shift of the side that faces this cell. */
  readonly #contacts: Int32Array;
  /** By step: the sides of its third and fourth contact, as shifts, or END. */
  readonly #extraSides: Int32Array;
  readonly #left: Int32Array;
  readonly #placed: Int32Array;
  readonly #cursors: Int32Array;
  #step = 0;

  constructor(position: Position, order: readonly number[]) {
    const { faces, neighbours, stocks, palette } = position.model;
    const packed = faces.map(({ stock }, face) =>
      palette.sides[face].reduce((word, color, side) => word | (color << (BITS * side)), stock << STOCK_SHIFT),
    );
    const listed = [END];
    [this.#position, this.#order] = [position, order];
    this.#lists = new Int32Array(order.length << (2 * BITS));
    this.#contacts = new Int32Array(4 * order.length).fill(32 * order.length);
    this.#extraSides = new Int32Array(2 * order.length).fill(END);
    order.forEach((cell, step) => {
      const stepBeyond = (side: number): number => order.indexOf(neighbours[4 * cell + side]);
      const sides = SIDES.filter((side) => stepBeyond(side) >= 0 && stepBeyond(side) < step);
      for (const [k, side] of sides.entries()) {
        this.#contacts[4 * step + k] = 32 * stepBeyond(side) + BITS * (side ^ 2);
        if (k >= 2) this.#extraSides[2 * step + k - 2] = BITS * side;
      }
      const byKey = new Map<number, number[]>();
      for (const face of position.facesAt(cell)) {
        const keys = listKeys(
          sides.slice(0, 2).map((side) => palette.sides[face][side]),
          palette,
          BITS,
        );
        for (const key of keys) pushTo(byKey, key, face);
        position.budget.spend(8 * keys.length);
      }
      for (const [key, list] of byKey)
        this.#lists[(step << (2 * BITS)) | key] = listed.push(...list, END) - list.length - 1;
    });
    this.#faces = Int32Array.from(listed);
    this.#tiles = this.#faces.map((face) => packed[face] ?? END);
    this.#left = Int32Array.from(stocks.keys(), (stock) => position.copiesLeft(stock));
    this.#placed = new Int32Array(order.length + 1);
    this.#cursors = new Int32Array(order.length + 1).fill(this.#lists[0]);
  }

  get tiling(): Tiling {
    const { tiling } = this.#position;
    for (const [step, cell] of this.#order.entries()) tiling[cell] = this.#faces[this.#cursors[step] - 1];
    return tiling;
  }

  /** Knuth's estimate of the placements in the whole search: random dives, each weighted by the choices that it had. */
  estimate(dives: number, random: Random): number {
    let total = 0;
    for (let dive = 0; dive < dives; dive++) {
      const left = this.#left.slice();
      for (let step = 0, weight = 1; step < this.#order.length && weight > 0; step++) {
        let choices = 0;
        for (let at = this.#listFor(step); this.#tiles[at] !== END; at++) {
          const tile = this.#tiles[at];
          if (left[tile >> STOCK_SHIFT] > 0 && this.#meetsExtras(step, tile) && random.below(++choices) === 0)
            this.#placed[step] = tile;
        }
        left[this.#placed[step] >> STOCK_SHIFT]--;
        weight *= choices;
        total += weight;
      }
    }
    return total / dives;
  }

  /** Starts again from the empty board, with each list of candidates in a new random order. */
  restart(random: Random): void {
    const [tiles, faces] = [this.#tiles, this.#faces];
    for (let at = 1, first = 1; at < tiles.length; at++) {
      if (tiles[at] === END) first = at + 1;
      else {
        const other = first + random.below(at + 1 - first);
        [tiles[at], tiles[other], faces[at], faces[other]] = [tiles[other], tiles[at], faces[other], faces[at]];
      }
    }
    for (const stock of this.#left.keys()) this.#left[stock] = this.#position.copiesLeft(stock);
    this.#step = 0;
    this.#cursors[0] = this.#lists[0];
  }

  /**
   * Goes on to the next tiling, or pauses after some placements. The steps before `step` hold tiles, and each cursor
   * is just past its tile.
   */
  advance(most = POLL): "found" | "paused" | "done" {
    const [tiles, extraSides] = [this.#tiles, this.#extraSides];
    const [left, placed, cursors] = [this.#left, this.#placed, this.#cursors];
    const last = this.#order.length;
    let step = this.#step;
    let at = step === last ? 0 : cursors[step];
    let placements = 0;
    for (;;) {
      const tile = tiles[at++];
      if (tile === END) {
        if (--step < 0) return "done";
        left[placed[step] >> STOCK_SHIFT]++;
        at = cursors[step];
      } else if (left[tile >> STOCK_SHIFT] > 0 && (extraSides[2 * step] === END || this.#meetsExtras(step, tile))) {
        left[tile >> STOCK_SHIFT]--;
        placed[step] = tile;
        cursors[step++] = at;
        if (step === last) break;
        at = this.#listFor(step);
        if (++placements === most) break;
      }
    }
    this.#position.budget.spend(placements);
    this.#step = step;
    cursors[step] = at;
    return step === last ? "found" : "paused";
  }

  #shown(contact: number): number {
    return (this.#placed[this.#contacts[contact] >> 5] >> this.#contacts[contact]) & COLOR;
  }

  #listFor(step: number): number {
    return this.#lists[(step << (2 * BITS)) | (this.#shown(4 * step + 1) << BITS) | this.#shown(4 * step)];
  }

  #meetsExtras(step: number, tile: number): boolean {
    for (let k = 0; k < 2 && this.#extraSides[2 * step + k] !== END; k++) {
      if (!meets((tile >> this.#extraSides[2 * step + k]) & COLOR, this.#shown(4 * step + 2 + k))) return false;
    }
    return true;
  }
}
