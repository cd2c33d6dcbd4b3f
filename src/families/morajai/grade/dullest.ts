import { bitCount } from "../../../core/search/bits.ts";
import type { Budget } from "../../../core/search/budget.ts";
import { PLACES } from "../rules.ts";
import type { Layers } from "../solve/search.ts";
import { encodeEffect, type TracedPress, tracePress } from "./press-trace.ts";
import { countPresses, findRepeatsEndingAt, span } from "./repeats.ts";

/** The width of the beam. With no more shortest solutions than this, the search is exact. */
export const MAX_READ = 512;
const LATEST_PRESSES = 12;

/** The start of a shortest solution. */
interface Prefix {
  readonly state: number;
  readonly trace: readonly TracedPress[];
  /** A bit for each press that lies in a repeat. */
  readonly covered: bigint;
  /** Ranks prefixes: by the presses in repeats, and then by how little the latest presses vary. */
  readonly dullness: number;
}

function extendPrefix(prefix: Prefix, press: TracedPress): Prefix {
  const trace = [...prefix.trace, press];
  const covered = findRepeatsEndingAt(trace, trace.length).reduce(
    (bits, { first, end }) => bits | span(first, end),
    prefix.covered,
  );
  const variety = bitCount(
    trace.slice(-LATEST_PRESSES).reduce((effects, one) => effects | (1 << encodeEffect(one)), 0),
  );
  return { state: press.state, trace, covered, dullness: countPresses(covered) * (LATEST_PRESSES + 1) - variety };
}

/** The shortest solution that repeats cover most, by a beam search of fixed width. Ties go by dictionary order. */
export function findDullestSolution(layers: Layers, budget: Budget): readonly TracedPress[] {
  let prefixes: Prefix[] = [{ state: [...layers[0]][0], trace: [], covered: 0n, dullness: 0 }];
  for (const layer of layers.slice(1)) {
    const ways = new Map<number, TracedPress[]>();
    for (const { state } of prefixes) {
      if (ways.has(state)) continue;
      const presses = PLACES.map((place) => tracePress(state, place));
      ways.set(
        state,
        presses.filter((press) => layer.has(press.state)),
      );
    }
    prefixes = prefixes.flatMap((prefix) => (ways.get(prefix.state) ?? []).map((press) => extendPrefix(prefix, press)));
    budget.spend(2 * prefixes.length);
    if (prefixes.length > MAX_READ) prefixes = prefixes.sort((a, b) => b.dullness - a.dullness).slice(0, MAX_READ);
  }
  return prefixes.reduce((dullest, prefix) => (prefix.dullness > dullest.dullness ? prefix : dullest)).trace;
}
