import { linearRegression, mean, median } from "simple-statistics";
import { families } from "../../registry.ts";
import { insertRows } from "../../store/queries.ts";
import type { Catalog } from "../catalog.ts";
import { applyFit, type Fit } from "./fit.ts";
import { type Estimate, estimate, estimateCorrelation, type Point, summariseTimes } from "./intervals.ts";
import { loadSolveTimes, type SolveTime } from "./solve-times.ts";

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

const MIN_TIMES_A_PUZZLE = 5;
const MIN_PUZZLES_TO_COMPARE = 5;
const MIN_PUZZLES_TO_FIT = 12;
/** The longest puzzle must be this many times the shortest, or the power would be a guess. */
const MIN_SPREAD = 2;
/** A time this many times longer or shorter than its puzzle's median is no solve: a page left open, or a copied answer. */
const OUTLYING = 8;

/** Least squares on the logarithms. */
function fitPowerLaw(points: readonly Point[]): Fit {
  const { m, b } = linearRegression(points.map(({ model, actual }) => [Math.log(model), Math.log(actual)]));
  return { scale: Math.exp(b), power: m };
}

function estimateError(points: readonly Point[]): Estimate | undefined {
  const logError = (sample: readonly Point[]): number =>
    Math.log(mean(sample.map(({ model, actual }) => Math.abs(model - actual))));
  return estimate(points, logError, Math.exp);
}

function fitFamily(points: readonly Point[]): Pick<Calibration, "fit" | "declined"> {
  if (points.length < MIN_PUZZLES_TO_FIT)
    return {
      declined: `it takes ${MIN_PUZZLES_TO_FIT} puzzles with at least ${MIN_TIMES_A_PUZZLE} times each, and there are ${points.length}`,
    };
  const models = points.map(({ model }) => model);
  if (Math.max(...models) < MIN_SPREAD * Math.min(...models))
    return { declined: `by the model, the longest timed puzzle is not ${MIN_SPREAD} times the shortest` };
  const leftOut = points.map((point, k) => ({
    ...point,
    model: applyFit(fitPowerLaw(points.toSpliced(k, 1)), point.model),
  }));
  const [scale, power, error] = [
    estimate(points, (sample) => Math.log(fitPowerLaw(sample).scale), Math.exp),
    estimate(points, (sample) => fitPowerLaw(sample).power),
    estimateError(leftOut),
  ];
  return scale && power && error && power.low > 0 && scale.value > 0
    ? { fit: { scale, power, error } }
    : { declined: "the times do not clearly rise with the model's minutes" };
}

/** A puzzle's recorded times, and its minutes by the model. */
interface Timed {
  readonly model: number;
  readonly times: readonly SolveTime[];
}

/** Compares the times of one family's puzzles with the model, and fits them. */
export function compareTimes(puzzles: readonly Timed[]): Omit<Calibration, "family"> {
  const points = puzzles.flatMap(({ model, times }) => {
    const middle = median(times.map(({ seconds }) => seconds));
    const kept = times.filter(({ seconds }) => seconds < OUTLYING * middle && seconds > middle / OUTLYING);
    return times.length >= MIN_TIMES_A_PUZZLE && kept.length > 1 ? { model, ...summariseTimes(kept) } : [];
  });
  return {
    times: puzzles.reduce((sum, { times }) => sum + times.length, 0),
    puzzles: points.length,
    ...(points.length >= MIN_PUZZLES_TO_COMPARE && {
      correlation: estimateCorrelation(points),
      error: estimateError(points),
    }),
    ...fitFamily(points),
  };
}

/**
 * Compares each family's recorded solve times with its model, and stores a fit where there are enough. From then on the
 * catalog's minutes are the fit's. A family whose fit is declined goes back to the model. `dryRun` stores nothing.
 */
export async function calibrate(catalog: Catalog, options: { readonly dryRun?: boolean } = {}): Promise<Calibration[]> {
  const timed: (Timed & { family: string })[] = [];
  for (const [id, times] of await loadSolveTimes(catalog.database)) {
    const { family, minutes, modelMinutes: model = minutes } = await catalog.get(id);
    if (model) timed.push({ family, model, times });
  }
  const calibrations = families.map(({ name }) => ({
    family: name,
    ...compareTimes(timed.filter(({ family }) => family === name)),
  }));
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
