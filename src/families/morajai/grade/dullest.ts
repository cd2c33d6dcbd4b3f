import { bitCount } from "../../../core/search/bits.ts";
import type { Budget } from "../../../core/search/budget.ts";
import { PLACES } from "../rules.ts";
import type { Layers } from "../solve/search.ts";
import { encodeEffect, type TracedPress, tracePress } from "./press-trace.ts";
import { pressesIn, repeatsEndingAt, span } from "./repeats.ts";

/** With no more shortest solutions than this, every one is read. */
export const MAX_READ = 512;
const LATEST_PRESSES = 12;

/** The start of a shortest solution. */
interface Trail {
  readonly state: number;
  readonly trace: readonly TracedPress[];
  /** A bit for each press that lies in a repeat. */
  readonly covered: bigint;
  /** Ranks trails: by the presses in repeats, and then by how little the latest presses vary. */
  readonly dullness: number;
}

function extendTrail(trail: Trail, traced: TracedPress): Trail {
  const trace = [...trail.trace, traced];
  const covered = repeatsEndingAt(trace, trace.length).reduce(
    (bits, { first, end }) => bits | span(first, end),
    trail.covered,
  );
  const variety = bitCount(
    trace.slice(-LATEST_PRESSES).reduce((effects, one) => effects | (1 << encodeEffect(one)), 0),
  );
  return { state: traced.state, trace, covered, dullness: pressesIn(covered) * (LATEST_PRESSES + 1) - variety };
}

/** The shortest solution that repeats cover most, by a beam search of fixed width. Ties go by dictionary order. */
export function dullestSolution(layers: Layers, budget: Budget): readonly TracedPress[] {
  let trails: Trail[] = [{ state: [...layers[0]][0], trace: [], covered: 0n, dullness: 0 }];
  for (const layer of layers.slice(1)) {
    const ways = new Map<number, TracedPress[]>();
    for (const { state } of trails) {
      if (ways.has(state)) continue;
      const trace = PLACES.map((place) => tracePress(state, place));
      ways.set(
        state,
        trace.filter((traced) => layer.has(traced.state)),
      );
    }
    trails = trails.flatMap((trail) => (ways.get(trail.state) ?? []).map((traced) => extendTrail(trail, traced)));
    budget.spend(2 * trails.length);
    if (trails.length > MAX_READ) trails = trails.sort((a, b) => b.dullness - a.dullness).slice(0, MAX_READ);
  }
  return trails.reduce((dullest, trail) => (trail.dullness > dullest.dullness ? trail : dullest)).trace;
}
