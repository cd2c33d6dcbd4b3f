import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { RandomGenerator } from "pure-rand/types/RandomGenerator";

/** MurmurHash3's 32-bit finaliser. */
export function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** 128 well-mixed bits, since the generator gives neighbouring draws for neighbouring seeds. */
function hashSeed(text: string): number[] {
  const words = [0x243f6a88, 0x13198a2e, 0x299f31d0, 0x082efa98];
  for (let at = 0; at < text.length + 2; at++) {
    const code = at < text.length ? text.charCodeAt(at) : 0x10000;
    for (let k = 0; k < 4; k++) words[k] = scramble((words[k] ^ code) + words[(k + 3) % 4]);
  }
  return words;
}

/** A xoroshiro128+ stream that depends on its keys alone, such as a seed and a candidate's number. */
export class Random {
  readonly #generator: RandomGenerator;

  constructor(...keys: readonly (string | number)[]) {
    this.#generator = xoroshiro128plusFromState(hashSeed(JSON.stringify(keys.map(String))));
  }

  /** In [0, 1), in steps of 2⁻³². */
  fraction(): number {
    return (this.#generator.next() >>> 0) / 2 ** 32;
  }

  /** A whole number in [0, bound), for a bound far below 2³². */
  below(bound: number): number {
    return Math.floor(this.fraction() * bound);
  }

  pick<T>(items: ArrayLike<T>): T {
    return items[this.below(items.length)];
  }

  /** The Fisher-Yates shuffle, in place. */
  shuffle<T extends { length: number; [index: number]: unknown }>(items: T): T {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      const item = items[last];
      items[last] = items[other];
      items[other] = item;
    }
    return items;
  }
}
