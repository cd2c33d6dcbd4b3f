import { bitCount } from "../../../core/search/bits.ts";
import type { Budget } from "../../../core/search/budget.ts";
import type { Layers } from "../solve/search.ts";
import { type TracedPress, tracePressesInto } from "./press-trace.ts";
import { decodeEffect, encodeKey, findRepeatsEndingAt, type Keys } from "./repeats.ts";

/** The width of the beam. With no more shortest solutions than this, the search is exact. */
export const MAX_READ = 512;
const LATEST_PRESSES = 12;

/** The last of the separate stretches of presses that repeats cover, as a linked list. */
interface Cover {
  readonly first: number;
  readonly end: number;
  /** The presses in this stretch and in all earlier ones. */
  readonly total: number;
  readonly earlier?: Cover;
}

/** The start of a shortest solution, as a linked list from its last press. */
interface Prefix {
  readonly state: number;
  readonly press?: TracedPress;
  readonly earlier?: Prefix;
  readonly cover?: Cover;
  /** Ranks prefixes: by the presses in repeats, and then by how little the latest presses vary. */
  readonly dullness: number;
}

/** Adds a stretch that ends after all the others, and merges it with those that it meets. */
function extendCover(cover: Cover | undefined, first: number, end: number): Cover {
  if (cover && cover.end >= first) return extendCover(cover.earlier, Math.min(first, cover.first), end);
  return { first, end, total: (cover?.total ?? 0) + end - first, earlier: cover };
}

/** The presses of one prefix at a time, as keys. Going to another writes only those after the start that they share. */
class Reader {
  readonly keys: Keys;
  readonly #prefixes: Prefix[] = [];

  constructor(length: number) {
    this.keys = new Int32Array(length);
  }

  goTo(prefix: Prefix, length: number): void {
    let link: Prefix | undefined = prefix;
    for (let at = length - 1; link?.press && this.#prefixes[at] !== link; link = link.earlier, at--) {
      this.#prefixes[at] = link;
      this.keys[at] = encodeKey(link.press);
    }
  }
}

/** `keys` starts with the presses of `earlier`. With `press` they are `end` in all. */
function extendPrefix(earlier: Prefix, press: TracedPress, keys: Keys, end: number): Prefix {
  keys[end - 1] = encodeKey(press);
  let first = end;
  for (const repeat of findRepeatsEndingAt(keys, end)) first = Math.min(first, repeat.first);
  const cover = first < end ? extendCover(earlier.cover, first, end) : earlier.cover;
  let effects = 0;
  for (let at = Math.max(0, end - LATEST_PRESSES); at < end; at++) effects |= 1 << decodeEffect(keys[at]);
  const dullness = (cover?.total ?? 0) * (LATEST_PRESSES + 1) - bitCount(effects);
  return { state: press.state, press, earlier, cover, dullness };
}

/** The dullest that fit in the beam, by a bucket sort, which keeps the order of ties. */
function keepDullest(prefixes: readonly Prefix[]): Prefix[] {
  const most = prefixes.reduce((dullness, prefix) => Math.max(dullness, prefix.dullness), -Infinity);
  const buckets: Prefix[][] = [];
  for (const prefix of prefixes) {
    buckets[most - prefix.dullness] ??= [];
    buckets[most - prefix.dullness].push(prefix);
  }
  const kept: Prefix[] = [];
  for (const bucket of buckets) if (bucket) kept.push(...bucket.slice(0, MAX_READ - kept.length));
  return kept;
}

function listPresses({ earlier, press }: Prefix): TracedPress[] {
  return earlier && press ? [...listPresses(earlier), press] : [];
}

/** The shortest solution that repeats cover most, by a beam search of fixed width. Ties go by dictionary order. */
export function findDullestSolution(layers: Layers, budget: Budget): readonly TracedPress[] {
  const [state] = layers[0];
  let prefixes: Prefix[] = [{ state, press: undefined, earlier: undefined, cover: undefined, dullness: 0 }];
  const reader = new Reader(layers.length);
  for (let depth = 1; depth < layers.length; depth++) {
    const ways = new Map<number, TracedPress[]>();
    const longer: Prefix[] = [];
    for (const prefix of prefixes) {
      const presses = ways.get(prefix.state) ?? tracePressesInto(prefix.state, layers[depth]);
      ways.set(prefix.state, presses);
      reader.goTo(prefix, depth - 1);
      for (const press of presses) longer.push(extendPrefix(prefix, press, reader.keys, depth));
    }
    budget.spend(2 * longer.length);
    prefixes = longer.length > MAX_READ ? keepDullest(longer) : longer;
  }
  return listPresses(prefixes.reduce((best, prefix) => (prefix.dullness > best.dullness ? prefix : best)));
}
