import { mean, median, sampleRankCorrelation, sum, sumNthPowerDeviations } from "simple-statistics";
import { rounded } from "../../core/contract/grade.ts";
import { pushTo } from "../../core/lists.ts";
import type { SolveTime } from "./solve-times.ts";

// 95% intervals for figures that are worked out from timed puzzles. Chance enters twice: other puzzles would have given
// other figures, and so would other players. A quick field of entrants is quick on every puzzle of its contest, which no
// comparison between those puzzles can show. So the variance is clustered both ways, after Cameron, Gelbach and Miller
// (2011), "Robust inference with multiway clustering".

/** A figure with its 95% interval. */
export interface Estimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

/** One puzzle. */
export interface Point {
  /** Its minutes by the model. */
  readonly model: number;
  /** The median of its times, in minutes. */
  readonly actual: number;
  /** For each known player, about how far their time moves the logarithm of `actual`. */
  readonly pulls: readonly { readonly player: string; readonly pull: number }[];
}

/** A variance, with the degrees of freedom on which it rests. */
interface Spread {
  readonly variance: number;
  readonly freedom: number;
}

type Statistic = (points: readonly Point[]) => number;

/** The normal distribution's 97.5th percentile. */
const Z = 1.96;
/** The step of a numerical derivative. */
const STEP = 1e-6;

/** The same percentile of Student's t, by its Cornish-Fisher series. */
function findT(freedom: number): number {
  return Z + 2.372 / freedom + 2.823 / freedom ** 2 + 2.556 / freedom ** 3 + 1.59 / freedom ** 4;
}

/** Takes at least two times of one puzzle. */
export function summariseTimes(times: readonly SolveTime[]): Omit<Point, "model"> {
  const centre = mean(times.map(({ seconds }) => Math.log(seconds)));
  const divisor = Math.sqrt(times.length * (times.length - 1));
  return {
    actual: median(times.map(({ seconds }) => seconds)) / 60,
    pulls: times.flatMap(({ player, seconds }) =>
      player === undefined ? [] : { player, pull: (Math.log(seconds) - centre) / divisor },
    ),
  };
}

/** The variance that comes from the choice of puzzles, by the jackknife. It includes the noise in each one's times. */
function findPuzzleVariance(points: readonly Point[], statistic: Statistic): Spread {
  const leftOut = points.map((_, k) => statistic(points.toSpliced(k, 1)));
  const [count, squares, fourths] = [
    points.length,
    sumNthPowerDeviations(leftOut, 2),
    sumNthPowerDeviations(leftOut, 4),
  ];
  // Where a few puzzles carry most of it, it is as uncertain as if there were only those.
  const freedom = Math.min(count - 2, (2 * squares ** 2) / Math.abs(fourths - squares ** 2 / count) || count);
  return { variance: (1 - 1 / count) * squares, freedom };
}

/** The variance that is added by players who have times on several puzzles. */
function findPlayerVariance(points: readonly Point[], statistic: Statistic): Spread {
  const [value, effects] = [statistic(points), new Map<string, number[]>()];
  for (const [k, point] of points.entries()) {
    if (point.pulls.length === 0) continue;
    const slope = (statistic(points.with(k, { ...point, actual: point.actual * (1 + STEP) })) - value) / STEP;
    for (const { player, pull } of point.pulls) pushTo(effects, player, slope * pull);
  }
  // Only the products of a player's effects through different puzzles are new: the jackknife has the squares.
  const shared = [...effects.values()].map((own) => sum(own) ** 2 - sum(own.map((effect) => effect ** 2)));
  const players = [...effects.values()].filter(({ length }) => length > 1).length;
  return { variance: Math.max(0, sum(shared)), freedom: Math.max(1, players - 1) };
}

function makeEstimate(centre: number, reach: number, restore: (value: number) => number): Estimate | undefined {
  const [value, low, high] = [centre, centre - reach, centre + reach].map((one) => rounded(restore(one), 3));
  return [value, low, high].every(Number.isFinite) ? { value, low, high } : undefined;
}

/**
 * A smooth statistic with its interval. One that is skewed gives its logarithm, and `restore` undoes that. Undefined if
 * the statistic has no value.
 */
export function estimate(
  points: readonly Point[],
  statistic: Statistic,
  restore = (value: number): number => value,
): Estimate | undefined {
  const value = statistic(points);
  const [ofPuzzles, shared] = [findPuzzleVariance(points, statistic), findPlayerVariance(points, statistic)];
  // An absolute error has a corner, where its slope says nothing. So the pace of the whole field is also moved to each
  // end of its own interval, to see how far the statistic goes.
  const pace = findPlayerVariance(points, (sample) => mean(sample.map(({ actual }) => Math.log(actual))));
  const swings = [-Z, Z].map((steps) => {
    const factor = Math.exp(steps * Math.sqrt(pace.variance));
    return (statistic(points.map((point) => ({ ...point, actual: factor * point.actual }))) - value) / Z;
  });
  const ofPlayers = Math.max(shared.variance, ...swings.map((swing) => swing ** 2));
  const variance = ofPuzzles.variance + ofPlayers;
  // Satterthwaite's degrees of freedom. With few puzzles or players, the variance is itself uncertain.
  const uncertainty = ofPuzzles.variance ** 2 / ofPuzzles.freedom + ofPlayers ** 2 / shared.freedom;
  const reach = variance && findT(variance ** 2 / uncertainty) * Math.sqrt(variance);
  return makeEstimate(value, reach, restore);
}

/** Spearman's correlation, with the interval of Bonett and Wright (2000). Undefined if all the times are equal. */
export function estimateCorrelation(points: readonly Point[]): Estimate | undefined {
  const count = points.length;
  const correlation = sampleRankCorrelation(
    points.map(({ model }) => model),
    points.map(({ actual }) => actual),
  );
  // A perfect order proves no perfect correlation, so it gets the interval of an order with one pair of neighbours swapped.
  const nearest = 1 - 12 / (count ** 3 - count);
  const centre = Math.atanh(Math.max(-nearest, Math.min(nearest, correlation)));
  const interval = makeEstimate(centre, Z * Math.sqrt((1 + correlation ** 2 / 2) / (count - 3)), Math.tanh);
  const value = rounded(correlation, 3);
  return interval && { value, low: Math.min(value, interval.low), high: Math.max(value, interval.high) };
}
