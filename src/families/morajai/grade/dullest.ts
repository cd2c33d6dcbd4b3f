import { bitCount } from "../../../core/search/bits.ts";
import type { Budget } from "../../../core/search/budget.ts";
import { PLACES } from "../rules.ts";
import type { Layers } from "../solve/search.ts";
import { effectOf, type Moment, momentOf } from "./press-trace.ts";
import { pressesIn, repeatsEndingAt, span } from "./repeats.ts";

/** With no more shortest solutions than this, every one is read. */
export const MOST_READ = 512;
const LATEST_PRESSES = 12;

/** The start of a shortest solution. */
interface Trail {
  readonly state: number;
  readonly moments: readonly Moment[];
  /** A bit for each press that lies in a repeat. */
  readonly covered: bigint;
  /** Ranks trails: by the presses in repeats, and then by how little the latest presses vary. */
  readonly dullness: number;
}

function extended(trail: Trail, moment: Moment): Trail {
  const moments = [...trail.moments, moment];
  const covered = repeatsEndingAt(moments, moments.length).reduce(
    (bits, { first, end }) => bits | span(first, end),
    trail.covered,
  );
  const variety = bitCount(moments.slice(-LATEST_PRESSES).reduce((effects, one) => effects | (1 << effectOf(one)), 0));
  return { state: moment.state, moments, covered, dullness: pressesIn(covered) * (LATEST_PRESSES + 1) - variety };
}

/** The shortest solution that repeats cover most, by a beam search of fixed width. Ties go by dictionary order. */
export function dullestSolution(layers: Layers, budget: Budget): readonly Moment[] {
  let trails: Trail[] = [{ state: [...layers[0]][0], moments: [], covered: 0n, dullness: 0 }];
  for (const layer of layers.slice(1)) {
    const ways = new Map<number, Moment[]>();
    for (const { state } of trails) {
      if (ways.has(state)) continue;
      const moments = PLACES.map((place) => momentOf(state, place));
      ways.set(
        state,
        moments.filter((moment) => layer.has(moment.state)),
      );
    }
    trails = trails.flatMap((trail) => (ways.get(trail.state) ?? []).map((moment) => extended(trail, moment)));
    budget.spend(2 * trails.length);
    if (trails.length > MOST_READ) trails = trails.sort((a, b) => b.dullness - a.dullness).slice(0, MOST_READ);
  }
  return trails.reduce((dullest, trail) => (trail.dullness > dullest.dullness ? trail : dullest)).moments;
}
