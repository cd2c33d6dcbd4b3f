import { listPlayedDays, type RatedResult, readResults } from "./records/results.ts";
import { awardMedals } from "./share.ts";
import type { Store } from "./store.ts";

export interface Summary {
  readonly solved: number;
  readonly unaided: number;
  /** How many beat their estimate without hints. */
  readonly quick: number;
  /** In seconds, among the results without hints, since a hint can make any move. Missing if there are none. */
  readonly best?: number;
  readonly median?: number;
}

/** The result of every daily that was solved, on its day or later. */
export function listResults(store: Store): (RatedResult & { readonly day: string; readonly family: string })[] {
  return listPlayedDays(store).flatMap((day) =>
    Object.entries(readResults(store, day)).map(([family, result]) => ({ ...result, day, family })),
  );
}

export function summarise(results: readonly RatedResult[]): Summary {
  const times = results.flatMap(({ hints, seconds }) => (hints === 0 ? seconds : [])).sort((a, b) => a - b);
  const [lower, upper] = [times[(times.length - 1) >> 1], times[times.length >> 1]];
  return {
    solved: results.length,
    unaided: times.length,
    quick: results.filter((result) => awardMedals(result)[2]).length,
    ...(times.length > 0 && { best: times[0], median: Math.round((lower + upper) / 2) }),
  };
}
