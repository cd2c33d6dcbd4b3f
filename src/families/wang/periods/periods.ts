import { pushTo } from "../../../core/lists.ts";
import type { Budget } from "../../../core/search/budget.ts";
import { matches, modulo, WILD } from "../geometry.ts";
import type { Side, Sides } from "../types.ts";

/** The lattice spanned by (w, 0) and (q, H), with 0 ≤ q < w. */
export type Signature = readonly [w: number, H: number, q: number];

/** A tiling of the plane: the tile in each cell of a w × H patch, row by row, as an index into the protoset. */
export interface Period {
  readonly signature: Signature;
  readonly tiles: readonly number[];
}

const [NORTH, EAST, SOUTH, WEST] = [0, 1, 2, 3];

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
  readonly tiles: readonly Sides[];
  readonly #budget: Budget;
  /** By side and colour: the tiles that match it there. */
  readonly #matching = [NORTH, EAST, SOUTH, WEST].map(() => new Map<Side, number[]>());

  constructor(tiles: readonly Sides[], budget: Budget) {
    [this.tiles, this.#budget] = [tiles, budget];
  }

  /** The same set mirrored in the main diagonal, so that its rows are this one's columns. */
  get transposed(): Protoset {
    return new Protoset(
      this.tiles.map(([n, e, s, w]) => [w, s, e, n]),
      this.#budget,
    );
  }

  /** Up to `most` tilings by a lattice. */
  tilings(signature: Signature, most: number): number[][] {
    const [w, H] = signature;
    const around = Array.from({ length: w * H }, (_, cell) => {
      const [x, y] = [cell % w, Math.floor(cell / w)];
      return [
        patchCell(signature, x, y - 1),
        patchCell(signature, x + 1, y),
        patchCell(signature, x, y + 1),
        patchCell(signature, x - 1, y),
      ];
    });
    return this.#fillings(around, most);
  }

  /**
   * A tiling of the plane that repeats every p columns is an endless stack of rings of p tiles. These are the rings
   * that such a stack can hold, each with those that may lie under it.
   */
  stackableRings(p: number): Map<number[], number[][]> {
    const rings = this.#fillings(
      Array.from({ length: p }, (_, x) => [Infinity, (x + 1) % p, Infinity, modulo(x - 1, p)]),
      Infinity,
    );
    const edge = (ring: readonly number[], side: number): Side[] => ring.map((tile) => this.tiles[tile][side]);
    const byTop = new Map<string, number[][]>();
    for (const ring of rings) {
      const key = edge(ring, NORTH).includes(WILD) ? WILD : edge(ring, NORTH).join();
      pushTo(byTop, key, ring);
    }
    const under = (ring: readonly number[]): number[][] => {
      const bottom = edge(ring, SOUTH);
      const likely = bottom.includes(WILD) ? rings : [...(byTop.get(bottom.join()) ?? []), ...(byTop.get(WILD) ?? [])];
      this.#budget.spend(4 + likely.length);
      return likely.filter((other) => other.every((tile, x) => matches(this.tiles[tile][NORTH], bottom[x])));
    };
    const stackable = new Map(rings.map((ring) => [ring, under(ring)]));
    for (let size = Infinity; stackable.size < size; ) {
      size = stackable.size;
      this.#budget.spend(size);
      for (const [ring, below] of stackable) if (!below.some((other) => stackable.has(other))) stackable.delete(ring);
    }
    return stackable;
  }

  /** A tiling that repeats every p columns, if there is one. */
  horizontalPeriod(p: number): Period | undefined {
    const stackable = this.stackableRings(p);
    const stack = new Set<number[]>();
    let [ring]: Iterable<number[] | undefined> = stackable.keys();
    for (; ring && !stack.has(ring); ring = stackable.get(ring)?.find((other) => stackable.has(other))) stack.add(ring);
    const cycle = ring && [...stack].slice([...stack].indexOf(ring));
    return cycle && { signature: [p, cycle.length, 0], tiles: cycle.flat() };
  }

  #tilesMatching(side: number, color: Side): number[] {
    let found = this.#matching[side].get(color);
    if (!found) {
      found = [];
      for (let tile = 0; tile < this.tiles.length; tile++) if (matches(this.tiles[tile][side], color)) found.push(tile);
      this.#matching[side].set(color, found);
      this.#budget.spend(this.tiles.length >> 2);
    }
    return found;
  }

  /** Ways to fill cells in order, given the cell across each side of each. */
  #fillings(around: readonly (readonly number[])[], most: number): number[][] {
    const { tiles } = this;
    const found: number[][] = [];
    const placed: number[] = [];
    const fill = (cell: number): void => {
      if (cell === around.length) {
        this.#budget.spend(100);
        found.push([...placed]);
        return;
      }
      const beyond = around[cell];
      const known = beyond[WEST] < cell ? WEST : NORTH;
      for (const tile of this.#tilesMatching(
        known,
        beyond[known] < cell ? tiles[placed[beyond[known]]][known ^ 2] : WILD,
      )) {
        this.#budget.spend();
        placed[cell] = tile;
        let fits = found.length < most;
        for (let side = 0; side < 4 && fits; side++)
          fits = beyond[side] > cell || matches(tiles[tile][side], tiles[placed[beyond[side]]][side ^ 2]);
        if (fits) fill(cell + 1);
      }
    };
    fill(0);
    return found;
  }
}
