import { decodeGoals } from "../../families/morajai/rules.ts";
import { findObstacle, listDemands, listSources } from "../../families/morajai/solve/obstacles.ts";
import type { Part } from "./parts.ts";

/** For a box, the indexes of a part's mixes whose colours do not already show that they cannot solve it. */
export function hopefulMixes({ mixes }: Part): (box: number) => readonly number[] {
  const sources = mixes.map(({ counts }) => listSources(counts));
  const known = new Map<string, readonly number[]>();
  return (box) => {
    const goals = decodeGoals(box).sort();
    let hopeful = known.get(goals.join(""));
    if (!hopeful) {
      const demands = listDemands(goals);
      hopeful = [...mixes.keys()].filter((k) => !findObstacle(demands, mixes[k].counts, sources[k]));
      known.set(goals.join(""), hopeful);
    }
    return hopeful;
  };
}

/** Returns a function that counts, for a box, the part's states whose colours alone show that they cannot solve it. */
export function ruledOutIn(part: Part): (box: number) => number {
  const mixesOf = hopefulMixes(part);
  // Boxes with the same colours share one list, so each list is added up once.
  const known = new Map<readonly number[], number>();
  return (box) => {
    const hopeful = mixesOf(box);
    const states = known.get(hopeful) ?? hopeful.reduce((left, mix) => left - part.mixes[mix].states, part.states);
    known.set(hopeful, states);
    return states;
  };
}
