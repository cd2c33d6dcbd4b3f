import { countBits } from "../count/counters.ts";
import { WILD } from "../geometry.ts";
import { unpair } from "../mates.ts";
import type { Side } from "../types.ts";
import type { Model } from "./model.ts";

/** The faces' sides as numbers that match by being equal, with 0 for a wildcard. */
export interface Palette {
  readonly sides: readonly (readonly number[])[];
  readonly size: number;
  readonly bits: number;
  readonly hasWilds: boolean;
}

export function numberColors({ faces, puzzle }: Model): Palette {
  const numbers = new Map<Side, number>([[WILD, 0]]);
  const sides = faces.map((face) =>
    unpair(face.sides, puzzle.mates).map((color) => numbers.get(color) ?? numbers.set(color, numbers.size).size - 1),
  );
  return {
    sides,
    size: numbers.size,
    bits: countBits(numbers.size - 1),
    hasWilds: sides.some((own) => own.includes(0)),
  };
}
