import { Random } from "../src/core/search/random.ts";

// Requests for rounds, and the terms that their answers must meet, stated apart from the planner.

const FAMILIES = ["marupeke", "wang", "morajai"];

export interface RoundRequest {
  readonly minutes: number;
  readonly count?: number;
  readonly families: readonly string[];
}

type Puzzle = { family: string; stars?: number | null; minutes?: number; points: number };

/** From 30 to 120 minutes. A third have no count, and a quarter leave out some families. */
export function makeRequest(seed: number): RoundRequest {
  const random = new Random("request", seed);
  const minutes = 30 + 5 * random.below(19);
  return {
    minutes,
    count: seed % 3 === 0 ? undefined : 5 + random.below(minutes / 5 - 1),
    families: seed % 4 === 0 ? random.shuffle([...FAMILIES]).slice(1 + random.below(2)) : FAMILIES,
  };
}

/** The terms that a round breaks. */
export function auditRound(round: readonly Puzzle[], { minutes, count, families }: RoundRequest): string[] {
  const sum = (numbers: number[]): number => numbers.reduce((a, b) => a + b, 0);
  const [stars, points] = [round.map((one) => one.stars ?? 0), round.map((one) => one.points)];
  const tenths = sum(round.map((one) => Math.round(10 * (one.minutes ?? 0))));
  const shares = families.map((name) => round.filter(({ family }) => family === name).length);
  const terms = {
    count: round.length === (count ?? round.length),
    fair: stars.every((one) => one >= 1),
    time: tenths <= 10 * minutes && tenths >= 9 * minutes,
    spread: sum(shares) === round.length && Math.max(...shares) - Math.min(...shares) <= 1,
    rise: `${stars}` === `${stars.toSorted()}` && stars[0] < stars[stars.length - 1],
    "round points": points.every((one) => one > 0 && one % 5 === 0),
    quarter: round.length < 6 || 4 * Math.max(...points) <= sum(points),
  };
  return Object.entries(terms).flatMap(([term, isMet]) => (isMet ? [] : term));
}
