import type { Budget } from "../../../core/search/budget.ts";
import { makePuzzle } from "../rules.ts";
import { solutions } from "../solve/solve.ts";
import type { Sides } from "../types.ts";
import { type Period, Protoset, patchCell, signaturesUpTo } from "./periods.ts";

export interface Bounds {
  readonly maxPeriod: number;
  readonly maxArea: number;
  readonly maxSquare?: number;
}

function transposePeriod({ signature, tiles }: Period): Period {
  const [w, H] = signature;
  return {
    signature: [H, w, 0],
    tiles: tiles.map((_, cell) => tiles[patchCell(signature, Math.floor(cell / H), cell % H)]),
  };
}

/** The periods of a protoset, sought from small to large. If the budget ends the search, what it has found still holds. */
export class PeriodSearch {
  /** The tilings that repeat after the fewest columns, and after the fewest rows. */
  across?: Period;
  down?: Period;
  readonly lattices: Period[] = [];
  largestSquare = 0;
  /** The bounds up to which the search is complete. */
  readonly reached: { maxPeriod: number; maxArea: number; maxSquare?: number } = { maxPeriod: 0, maxArea: 0 };
  readonly #protoset: Protoset;
  readonly #budget: Budget;

  constructor(tiles: readonly Sides[], budget: Budget) {
    [this.#protoset, this.#budget] = [new Protoset(tiles, budget), budget];
  }

  /** Throws `OutOfBudget`. */
  run({ maxPeriod, maxArea, maxSquare }: Bounds): void {
    const [protoset, signatures] = [this.#protoset, signaturesUpTo(maxArea)];
    const { transposed } = protoset;
    for (let size = 1; size <= Math.max(maxPeriod, maxArea); size++) {
      const sized = signatures.filter(([w, H]) => w * H === size);
      this.lattices.push(
        ...sized.flatMap((signature) => protoset.tilings(signature, 1).map((tiles) => ({ signature, tiles }))),
      );
      this.reached.maxArea = Math.min(size, maxArea);
      if (size > maxPeriod) continue;
      this.across ??= protoset.horizontalPeriod(size);
      const down = this.down ? undefined : transposed.horizontalPeriod(size);
      this.down ??= down && transposePeriod(down);
      this.reached.maxPeriod = size;
    }
    if (maxSquare) this.#findLargestSquare(maxSquare);
  }

  /** A set that tiles a square tiles every smaller one, so a binary search finds the largest. It climbs in short strides. */
  #findLargestSquare(most: number): void {
    const pieces = this.#protoset.tiles.map((sides) => ({ sides }));
    for (let untiled = most + 1; untiled - this.largestSquare > 1; ) {
      const side = Math.min((this.largestSquare + untiled) >> 1, this.largestSquare + 4);
      const [solution] = solutions(makePuzzle({ width: side, height: side, pieces }), this.#budget);
      if (solution) this.largestSquare = this.reached.maxSquare = side;
      else untiled = side;
    }
    this.reached.maxSquare = most;
  }
}
