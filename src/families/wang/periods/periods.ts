import { pushTo } from "../../../core/lists.ts";
import type { Budget } from "../../../core/search/budget.ts";
import { DX, DY, modulo } from "../geometry.ts";
import { meets, numberColors } from "../solve/palette.ts";
import type { Mates, Sides } from "../types.ts";

/** The lattice spanned by (w, 0) and (q, H), with 0 ≤ q < w. */
export type Signature = readonly [w: number, H: number, q: number];

/** A tiling of the plane: the tile in each cell of a w × H patch, row by row, as an index into the protoset. */
export interface Period {
  readonly signature: Signature;
  readonly tiles: readonly number[];
}

export type Direction = "across" | "down";

const [NORTH, WEST] = [0, 3];

/** Ordered by area, w, then q. */
export function signaturesUpTo(mostArea: number): Signature[] {
  const signatures: Signature[] = [];
  for (let area = 1; area <= mostArea; area++) {
    for (let w = 1; w <= area; w++) for (let q = 0; q < w && area % w === 0; q++) signatures.push([w, area / w, q]);
  }
  return signatures;
}

/** The cell of the patch that a point of the plane repeats. */
export function patchCell([w, H, q]: Signature, x: number, y: number): number {
  return modulo(y, H) * w + modulo(x - Math.floor(y / H) * q, w);
}

/** Tiles that may be used any number of times, unturned. */
export class Protoset {
  /** By tile and side, the numbered colours. */
  readonly #sides: readonly (readonly number[])[];
  readonly #budget: Budget;
  /** By colour * 4 + side: the tiles that meet it there. */
  readonly #meeting: number[][] = [];

  constructor(tiles: readonly Sides[], budget: Budget, mates?: Mates) {
    [this.#sides, this.#budget] = [numberColors(tiles, mates).sides, budget];
  }

  /** Up to `most` tilings by a lattice. */
  tilings(signature: Signature, most: number): number[][] {
    const [w, H] = signature;
    const around: number[] = [];
    for (let at = 0; at < 4 * w * H; at++)
      around.push(patchCell(signature, ((at >> 2) % w) + DX[at & 3], Math.floor((at >> 2) / w) + DY[at & 3]));
    return this.#listFillings(around, most);
  }

  /**
   * A ring is a row of p tiles whose ends meet. A tiling of the plane that repeats every p columns is an endless stack
   * of rings. These are the rings that such a stack can hold, each with those that may follow it. For a tiling that
   * repeats down, the rings are columns.
   */
  stackableRings(p: number, direction: Direction): Map<number[], number[][]> {
    const [front, back] = direction === "across" ? [NORTH, WEST] : [WEST, NORTH];
    const around = Array(4 * p).fill(p);
    for (let k = 0; k < p; k++) [around[4 * k + back], around[4 * k + (back ^ 2)]] = [(k + p - 1) % p, (k + 1) % p];
    const [rings, sides] = [this.#listFillings(around, Infinity), this.#sides];
    /** A hash of the colours along one side of a ring, or 0 if one is a wildcard. */
    const hash = (ring: readonly number[], side: number): number =>
      ring.reduce((so, tile) => so && sides[tile][side] && ((so * 61 + sides[tile][side]) % 999_983) + 1, 1);
    const byFront = new Map<number, number[][]>();
    for (const ring of rings) pushTo(byFront, hash(ring, front), ring);
    const stackable = new Map<number[], number[][]>();
    for (const ring of rings) {
      const key = hash(ring, front ^ 2);
      const likely = key === 0 ? rings : (byFront.get(key) ?? []).concat(byFront.get(0) ?? []);
      const next = likely.filter((other) =>
        other.every((tile, k) => meets(sides[tile][front], sides[ring[k]][front ^ 2])),
      );
      this.#budget.spend(4 + likely.length);
      if (next.length > 0) stackable.set(ring, next);
    }
    for (let size = Infinity; stackable.size < size; ) {
      size = stackable.size;
      this.#budget.spend(size);
      for (const [ring, next] of stackable) if (!next.some((other) => stackable.has(other))) stackable.delete(ring);
    }
    return stackable;
  }

  /** A tiling that repeats every p columns or rows, if there is one. */
  findPeriod(p: number, direction: Direction): Period | undefined {
    const stackable = this.stackableRings(p, direction);
    const stack = new Set<number[]>();
    let [ring]: Iterable<number[] | undefined> = stackable.keys();
    for (; ring && !stack.has(ring); ring = stackable.get(ring)?.find((other) => stackable.has(other))) stack.add(ring);
    if (!ring) return undefined;
    const cycle = [...stack].slice([...stack].indexOf(ring));
    if (direction === "across") return { signature: [p, cycle.length, 0], tiles: cycle.flat() };
    return { signature: [cycle.length, p, 0], tiles: ring.flatMap((_, y) => cycle.map((column) => column[y])) };
  }

  #listMeeting(side: number, color: number): number[] {
    const tiles: number[] = [];
    for (let tile = 0; tile < this.#sides.length; tile++) if (meets(this.#sides[tile][side], color)) tiles.push(tile);
    this.#budget.spend(this.#sides.length >> 2);
    this.#meeting[4 * color + side] = tiles;
    return tiles;
  }

  /** Ways to fill cells in order, by backtracking. `around` has, by cell * 4 + side, the cell across that side. */
  #listFillings(around: readonly number[], most: number): number[][] {
    const [sides, found, placed] = [this.#sides, [] as number[][], [] as number[]];
    const fill = (cell: number): void => {
      if (4 * cell === around.length) {
        this.#budget.spend(100);
        found.push(placed.slice());
        return;
      }
      const known = around[4 * cell + WEST] < cell ? WEST : NORTH;
      const color = around[4 * cell + known] < cell ? sides[placed[around[4 * cell + known]]][known ^ 2] : 0;
      const tiles = this.#meeting[4 * color + known] ?? this.#listMeeting(known, color);
      this.#budget.spend(tiles.length);
      for (const tile of tiles) {
        placed[cell] = tile;
        let fits = found.length < most;
        for (let side = 0; side < 4 && fits; side++) {
          const beyond = around[4 * cell + side];
          fits = beyond > cell || meets(sides[tile][side], sides[placed[beyond]][side ^ 2]);
        }
        if (fits) fill(cell + 1);
      }
    };
    fill(0);
    return found;
  }
}
