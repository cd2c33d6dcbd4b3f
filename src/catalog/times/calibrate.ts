import { linearRegression, mean, median, quantile, sampleRankCorrelation } from "simple-statistics";
import { rounded } from "../../core/contract/grade.ts";
import { Random } from "../../core/search/random.ts";
import { families } from "../../registry.ts";
import { insertRows } from "../../store/queries.ts";
import type { Catalog } from "../catalog.ts";
import { applyFit, type Fit } from "./fit.ts";
import { loadSolveTimes } from "./solve-times.ts";

/** A figure with its 95% interval. */
export interface Estimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

/** How a family's recorded solve times compare with its model. */
export interface Calibration {
  readonly family: string;
  /** How many times are recorded. */
  readonly times: number;
  /** How many puzzles have enough times to count. */
  readonly puzzles: number;
  /** Spearman's, between the model's minutes and the median times. */
  readonly correlation?: Estimate;
  /** The model's mean absolute error, in minutes. */
  readonly error?: Estimate;
  /** `error` is the fit's own, with each puzzle left out of the fit that predicts it. */
  readonly fit?: { readonly scale: Estimate; readonly power: Estimate; readonly error: Estimate };
  /** Why there is no fit. */
  readonly declined?: string;
}

/** One puzzle: the model's minutes, and the median of its times in minutes. */
interface Point {
  readonly model: number;
  readonly actual: number;
}

const MIN_TIMES_A_PUZZLE = 5;
const MIN_PUZZLES_TO_COMPARE = 5;
const MIN_PUZZLES_TO_FIT = 12;
/** The longest puzzle must be this many times the shortest, or the power would be a guess. */
const MIN_SPREAD = 2;
const RESAMPLES = 1000;

/** The percentile bootstrap. Undefined if the statistic has no value, as when all the times are equal. */
function estimate<T>(sample: readonly T[], measure: (sample: readonly T[]) => number): Estimate | undefined {
  const [random, value] = [new Random("bootstrap"), measure(sample)];
  if (!Number.isFinite(value)) return undefined;
  const values = Array.from({ length: RESAMPLES }, () => measure(sample.map(() => random.pick(sample))));
  const [low, high] = quantile(values.filter(Number.isFinite), [0.025, 0.975]);
  return { value: rounded(value, 3), low: rounded(low, 3), high: rounded(high, 3) };
}

/** Least squares on the logarithms. */
function fitPowerLaw(points: readonly Point[]): Fit {
  const { m, b } = linearRegression(points.map(({ model, actual }) => [Math.log(model), Math.log(actual)]));
  return { scale: Math.exp(b), power: m };
}

function correlate(points: readonly Point[]): number {
  return sampleRankCorrelation(
    points.map(({ model }) => model),
    points.map(({ actual }) => actual),
  );
}

function averageError(points: readonly Point[]): number {
  return mean(points.map(({ model, actual }) => Math.abs(model - actual)));
}

function fitFamily(points: readonly Point[]): Pick<Calibration, "fit" | "declined"> {
  if (points.length < MIN_PUZZLES_TO_FIT)
    return {
      declined: `it takes ${MIN_PUZZLES_TO_FIT} puzzles with at least ${MIN_TIMES_A_PUZZLE} times each, and there are ${points.length}`,
    };
  const models = points.map(({ model }) => model);
  if (Math.max(...models) < MIN_SPREAD * Math.min(...models))
    return { declined: `by the model, the longest timed puzzle is not ${MIN_SPREAD} times the shortest` };
  const leftOut = points.map(({ model, actual }, k) => ({
    model: applyFit(fitPowerLaw(points.toSpliced(k, 1)), model),
    actual,
  }));
  const [scale, power, error] = [
    estimate(points, (sample) => fitPowerLaw(sample).scale),
    estimate(points, (sample) => fitPowerLaw(sample).power),
    estimate(leftOut, averageError),
  ];
  return scale && power && error && power.low > 0 && scale.value > 0
    ? { fit: { scale, power, error } }
    : { declined: "the times do not clearly rise with the model's minutes" };
}

/**
 * Compares each family's recorded solve times with its model, and stores a fit where there are enough. From then on the
 * catalog's minutes are the fit's. A family whose fit is declined goes back to the model. `dryRun` stores nothing.
 */
export async function calibrate(catalog: Catalog, options: { readonly dryRun?: boolean } = {}): Promise<Calibration[]> {
  const timed: (Point & { family: string; times: number })[] = [];
  for (const [id, seconds] of await loadSolveTimes(catalog.database)) {
    const { family, minutes, modelMinutes: model = minutes } = await catalog.get(id);
    if (model) timed.push({ family, model, actual: median(seconds) / 60, times: seconds.length });
  }
  const calibrations = families.map(({ name: family }): Calibration => {
    const own = timed.filter((puzzle) => puzzle.family === family);
    // Sorted, so that the resampling does not depend on the entries' random ids.
    const points = own
      .filter(({ times }) => times >= MIN_TIMES_A_PUZZLE)
      .sort((a, b) => a.model - b.model || a.actual - b.actual);
    return {
      family,
      times: own.reduce((sum, { times }) => sum + times, 0),
      puzzles: points.length,
      ...(points.length >= MIN_PUZZLES_TO_COMPARE && {
        correlation: estimate(points, correlate),
        error: estimate(points, averageError),
      }),
      ...fitFamily(points),
    };
  });
  const fits = calibrations.flatMap(({ family, fit }) =>
    fit ? { family, scale: fit.scale.value, power: fit.power.value } : [],
  );
  if (!options.dryRun) await replaceFits(catalog, fits);
  return calibrations;
}

/** With no fits, every family goes back to its model. */
export function replaceFits(catalog: Catalog, fits: readonly (Fit & { family: string })[]): Promise<void> {
  return catalog.write(async (_, transaction) => {
    await transaction.deleteFrom("time_fit").execute();
    await insertRows(transaction, "time_fit", fits);
  });
}
