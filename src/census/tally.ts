/** What is known of one box, from some of the parts or from all. Tallies of different parts add up, in any order. */
export interface Tally {
  readonly box: number;
  /** The states at each depth, up to the greatest. */
  readonly depths: number[];
  readonly leaves: number[];
  /** In a census that samples: by depth, one leaf. */
  picks?: Record<number, Pick>;
}

/** A sampled leaf, with its hash as its ticket. Of all the leaves of a box and a depth, the lowest ticket is kept. */
export type Pick = readonly [ticket: number, state: number];

/** The leaves of one box at one depth, in no order. */
export interface LeafList {
  readonly box: number;
  readonly depth: number;
  readonly states: Uint32Array;
}

/** A job's result. It lists the leaves of each box and depth that has fewer than the limit within the job's part. */
export interface Findings {
  readonly tallies: Tally[];
  readonly lists: LeafList[];
}

export function addTally(totals: Map<number, Tally>, tally: Tally): void {
  const total = totals.get(tally.box) ?? { box: tally.box, depths: [], leaves: [] };
  totals.set(tally.box, total);
  for (let depth = 0; depth < tally.depths.length; depth++) {
    total.depths[depth] = (total.depths[depth] ?? 0) + tally.depths[depth];
    total.leaves[depth] = (total.leaves[depth] ?? 0) + tally.leaves[depth];
    if (!tally.picks) continue;
    const [pick, held] = [tally.picks[depth], total.picks?.[depth]];
    if (!pick || (held && (held[0] - pick[0] || held[1] - pick[1]) <= 0)) continue;
    total.picks ??= {};
    total.picks[depth] = pick;
  }
}
