import { countBits } from "../../../core/search/bits.ts";
import { WILD } from "../geometry.ts";
import { unpair } from "../mates.ts";
import type { Mates, Side, Sides } from "../types.ts";

/** Some tiles' colours as small numbers, for the tables of a search. Mates get one number, and a wildcard gets 0. */
export interface Palette {
  /** By tile and side. */
  readonly sides: readonly (readonly number[])[];
  /** How many numbers there are, 0 included, and the bits that one takes. */
  readonly size: number;
  readonly bits: number;
  readonly hasWilds: boolean;
}

export function numberColors(tiles: readonly Sides[], mates?: Mates): Palette {
  const numbers = new Map<Side, number>().set(WILD, 0);
  const numberOf = (color: Side): number => numbers.get(color) ?? numbers.set(color, numbers.size).size - 1;
  const sides = tiles.map((own) => (mates ? unpair(own, mates) : own).map(numberOf));
  return {
    sides,
    size: numbers.size,
    bits: countBits(numbers.size - 1),
    hasWilds: sides.some((own) => own.includes(0)),
  };
}

/** Whether two numbered colours may touch. */
export function meets(one: number, other: number): boolean {
  return one === other || one === 0 || other === 0;
}

/** The keys under which a table lists a tile: each row of colours that meets `colors`, packed `bits` apart. */
export function listKeys(colors: readonly number[], { size, hasWilds }: Palette, bits: number): number[] {
  let keys = [0];
  for (const [k, own] of colors.entries()) {
    if (hasWilds) {
      const meeting = own === 0 ? [...Array(size).keys()] : [0, own];
      keys = keys.flatMap((key) => meeting.map((color) => key | (color << (k * bits))));
    } else keys[0] |= own << (k * bits);
  }
  return keys;
}
