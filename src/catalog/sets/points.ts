// A puzzle's points, which are the same on paper and on the server.

/** A round of an hour has about 600 points, which a marker can add up by hand. */
const POINTS_A_MINUTE = 10;
const POINTS_STEP = 5;
export const MAX_POINTS = 100_000;

/** From this many puzzles up, none should have more than `MAX_SHARE` of a round's points. */
const LEAST_TO_SHARE = 6;
const MAX_SHARE = 0.25;

/** The points of a puzzle that takes this long, unless an editor sets others. */
export function findPoints(minutes: number): number {
  return POINTS_STEP * Math.max(1, Math.round((POINTS_A_MINUTE * minutes) / POINTS_STEP));
}

/** The fewest moves that solve a puzzle, in a family whose solutions differ in length. */
export function readDepth(claims: object): number | undefined {
  return "depth" in claims ? Number(claims.depth) : undefined;
}

/**
 * A solution that is longer than the shortest keeps half of the points, and of the other half the ratio of the lengths.
 * It keeps one point at least, since an answer that earns none does not count as right.
 */
export function scaleForLength(points: number, shortest: number, length: number): number {
  return Math.max(1, Math.floor((points * (length + shortest)) / (2 * length)));
}

export function sumPoints(puzzles: readonly { readonly points: number }[]): number {
  return puzzles.reduce((sum, { points }) => sum + points, 0);
}

/** The share of the points by which the puzzles that are worth too much pass their limit. It is 0 if none does. */
export function measureExcess(points: readonly number[]): number {
  if (points.length < LEAST_TO_SHARE) return 0;
  const total = points.reduce((sum, one) => sum + one, 0);
  return points.reduce((sum, one) => sum + Math.max(0, one / total - MAX_SHARE), 0);
}

/** A sentence about the puzzle that is worth too much of a round, if one is. */
export function describeExcess(points: readonly number[]): string[] {
  if (measureExcess(points) === 0) return [];
  const [most, total] = [Math.max(...points), points.reduce((sum, one) => sum + one, 0)];
  return [`Puzzle ${points.indexOf(most) + 1} has ${most} of the ${total} points, which is over a quarter.`];
}
