import { findObstacle, listSources } from "../../families/morajai/solve/obstacles.ts";
import { colorKeyOf, demandsOf } from "./box-facts.ts";
import type { Part } from "./parts.ts";

/** For a box, the indexes of a part's mixes whose colours do not already show that they cannot solve it. */
export function hopefulMixes({ mixes }: Part): (box: number) => readonly number[] {
  const sources = mixes.map(({ counts }) => listSources(counts));
  const indexes = [...mixes.keys()];
  const known = new Map<number, readonly number[]>();
  return (box) => {
    let hopeful = known.get(colorKeyOf(box));
    if (!hopeful) {
      const demands = demandsOf(box);
      hopeful = indexes.filter((k) => !findObstacle(demands, mixes[k].counts, sources[k]));
      known.set(colorKeyOf(box), hopeful);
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
