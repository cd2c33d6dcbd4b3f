import type { Sat } from "./sat.ts";

const MAX_ROUNDS = 400;
const MAX_BRANCHES = 300_000;

/** A part of the assumptions that just failed, from which none can be left out. */
function shrunk(sat: Sat): number[] {
  let core = sat.solver.failedAssumptions();
  for (const literal of [...core]) {
    if (core.includes(literal) && !sat.isSatisfiable(core.filter((other) => other !== literal)))
      core = sat.solver.failedAssumptions();
  }
  return core;
}

/** The assumptions that a solution near to all of them breaks. Every conflict holds one of these. */
function brokenBySolution(sat: Sat, assumptions: readonly number[]): number[] {
  let kept = assumptions.filter((literal) => sat.solver.value(literal));
  for (const literal of assumptions) {
    if (!kept.includes(literal) && sat.isSatisfiable([...kept, literal]))
      kept = assumptions.filter((other) => sat.solver.value(other));
  }
  return assumptions.filter((literal) => !kept.includes(literal));
}

/** At most `room` more literals that, with `chosen`, meet every set. */
function findHittingSet(
  sets: readonly number[][],
  chosen: number[],
  room: number,
  branches: { left: number },
): number[] | undefined {
  const missed = sets.filter((set) => !set.some((literal) => chosen.includes(literal)));
  if (missed.length === 0) return chosen;
  if (room === 0) return undefined;
  for (const literal of missed.reduce((a, b) => (b.length < a.length ? b : a))) {
    const found = branches.left-- > 0 && findHittingSet(missed, [...chosen, literal], room - 1, branches);
    if (found) return found;
  }
  return undefined;
}

/**
 * A smallest set of assumptions that cannot hold together, after they all failed. A smaller conflict than the best so
 * far would have to meet what every solution breaks, so such sets are tried until there is none, or up to a bound.
 */
export function smallestConflict(
  sat: Sat,
  assumptions: readonly number[],
): { conflict: number[]; isSmallest: boolean } {
  let conflict = shrunk(sat);
  const broken: number[][] = [];
  const branches = { left: MAX_BRANCHES };
  for (let round = 0; round < MAX_ROUNDS && round * assumptions.length < 10 * MAX_ROUNDS; round++) {
    const smaller = findHittingSet(broken, [], conflict.length - 1, branches);
    if (!smaller) return { conflict, isSmallest: branches.left >= 0 };
    if (sat.isSatisfiable(smaller)) broken.push(brokenBySolution(sat, assumptions));
    else conflict = shrunk(sat);
  }
  return { conflict, isSmallest: false };
}
