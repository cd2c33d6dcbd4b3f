import type { Sat } from "./sat.ts";

const MAX_ROUNDS = 400;
const MAX_BRANCHES = 300_000;

/** Shrinks the assumptions that just failed to a minimal unsatisfiable subset, by trying to delete each in turn. */
function shrinkCore(sat: Sat): number[] {
  let core = sat.solver.failedAssumptions();
  for (const literal of [...core]) {
    if (core.includes(literal) && !sat.isSatisfiable(core.filter((other) => other !== literal)))
      core = sat.solver.failedAssumptions();
  }
  return core;
}

/**
 * A minimal correction set: grows the solver's last solution until it keeps as many assumptions as it can, and returns
 * the others. Every conflict contains at least one of them.
 */
function findCorrectionSet(sat: Sat, assumptions: readonly number[]): number[] {
  let kept = assumptions.filter((literal) => sat.solver.value(literal));
  for (const literal of assumptions) {
    if (!kept.includes(literal) && sat.isSatisfiable([...kept, literal]))
      kept = assumptions.filter((other) => sat.solver.value(other));
  }
  return assumptions.filter((literal) => !kept.includes(literal));
}

/** Adds at most `room` literals to `chosen` so that it has one from every set. It branches on the smallest set missed. */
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
 * A smallest set of assumptions that cannot hold together, by the implicit hitting set method. Call it after a solve
 * with all of them has failed. A conflict contains a literal of every correction set, so each round tests a hitting set
 * that is smaller than the best conflict so far. If there is none, the best is the smallest. The rounds are bounded.
 */
export function smallestConflict(
  sat: Sat,
  assumptions: readonly number[],
): { conflict: number[]; isSmallest: boolean } {
  let conflict = shrinkCore(sat);
  const corrections: number[][] = [];
  const branches = { left: MAX_BRANCHES };
  for (let round = 0; round < MAX_ROUNDS && round * assumptions.length < 10 * MAX_ROUNDS; round++) {
    const smaller = findHittingSet(corrections, [], conflict.length - 1, branches);
    if (!smaller) return { conflict, isSmallest: branches.left >= 0 };
    if (sat.isSatisfiable(smaller)) corrections.push(findCorrectionSet(sat, assumptions));
    else conflict = shrinkCore(sat);
  }
  return { conflict, isSmallest: false };
}
