import { bitCount } from "../../../core/search/bits.ts";
import type { Budget } from "../../../core/search/budget.ts";
import type { Layers } from "../solve/search.ts";
import { encodeEffect, type TracedPress, tracePressesInto } from "./press-trace.ts";
import { findRepeatsEndingAt } from "./repeats.ts";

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

/** Writes the `length` presses of a prefix over the start of `trace`. */
function fillTrace(trace: TracedPress[], prefix: Prefix, length: number): void {
  let at = length;
  for (let link: Prefix | undefined = prefix; link?.press; link = link.earlier) trace[--at] = link.press;
}

/** `trace` holds the presses of `earlier`, and then `press`. */
function extendPrefix(earlier: Prefix, press: TracedPress, trace: readonly TracedPress[]): Prefix {
  const end = trace.length;
  let first = end;
  for (const repeat of findRepeatsEndingAt(trace, end)) first = Math.min(first, repeat.first);
  const cover = first < end ? extendCover(earlier.cover, first, end) : earlier.cover;
  let effects = 0;
  for (let at = Math.max(0, end - LATEST_PRESSES); at < end; at++) effects |= 1 << encodeEffect(trace[at]);
  const dullness = (cover?.total ?? 0) * (LATEST_PRESSES + 1) - bitCount(effects);
  return { state: press.state, press, earlier, cover, dullness };
}

/** The shortest solution that repeats cover most, by a beam search of fixed width. Ties go by dictionary order. */
export function findDullestSolution(layers: Layers, budget: Budget): readonly TracedPress[] {
  let prefixes: Prefix[] = [{ state: [...layers[0]][0], dullness: 0 }];
  const trace: TracedPress[] = [];
  for (let depth = 1; depth < layers.length; depth++) {
    const ways = new Map([...layers[depth - 1]].map((state) => [state, tracePressesInto(state, layers[depth])]));
    const longer: Prefix[] = [];
    for (const prefix of prefixes) {
      fillTrace(trace, prefix, depth - 1);
      for (const press of ways.get(prefix.state) ?? []) {
        trace[depth - 1] = press;
        longer.push(extendPrefix(prefix, press, trace));
      }
    }
    budget.spend(2 * longer.length);
    prefixes = longer.length > MAX_READ ? longer.sort((a, b) => b.dullness - a.dullness).slice(0, MAX_READ) : longer;
  }
  const dullest = prefixes.reduce((best, prefix) => (prefix.dullness > best.dullness ? prefix : best));
  fillTrace(trace, dullest, trace.length);
  return trace;
}
