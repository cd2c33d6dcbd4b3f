import { demandsOf, findObstacle, sourcesOf } from "../morajai/obstacles.ts";
import { goalsOf } from "../morajai/rules.ts";
import type { Part } from "./parts.ts";

/** A counter of a part's states that the deductions from their colours rule out for a box. */
export function ruledOutIn({ mixes }: Part): (box: number) => number {
  const sources = mixes.map(({ counts }) => sourcesOf(counts));
  const known = new Map<string, number>();
  return (box) => {
    const goals = goalsOf(box).sort();
    let states = known.get(goals.join(""));
    if (states === undefined) {
      const demands = demandsOf(goals);
      states = mixes.reduce(
        (sum, mix, k) => (findObstacle(demands, mix.counts, sources[k]) ? sum + mix.states : sum),
        0,
      );
      known.set(goals.join(""), states);
    }
    return states;
  };
}
