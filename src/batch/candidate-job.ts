import { type Order, type Outcome, tryCandidate } from "./batch.ts";

/** A run of `count` candidates, numbered from `first`. */
export interface CandidateJob {
  readonly order: Order;
  readonly first: number;
  readonly count: number;
}

export async function tryCandidates({ order, first, count }: CandidateJob): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (let k = first; k < first + count; k++) outcomes.push(await tryCandidate(order, k));
  return outcomes;
}
