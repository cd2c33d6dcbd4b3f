import { mean, median, sampleRankCorrelation } from "simple-statistics";
import { expect, test } from "vitest";
import { Random } from "../../core/search/random.ts";
import { compareTimes } from "./calibrate.ts";

// Every player here is simulated. The true law is 2.5 × model^0.7 minutes, and all the noise is log-normal.

const CATALOGS = 400;

/** Each `field` of players solves `shared` puzzles, each player at a pace of their own. Anonymous ones solve one each. */
function simulate(random, { puzzles, field, shared, leavesOpen }) {
  const normal = () => Math.sqrt(-2 * Math.log(1 - random.fraction())) * Math.cos(2 * Math.PI * random.fraction());
  let players = [];
  return Array.from({ length: puzzles }, (_, k) => {
    if (k % shared === 0)
      players = Array.from({ length: field }, (_, p) => [shared > 1 ? `${k} ${p}` : undefined, 0.4 * normal()]);
    const model = 27 ** random.fraction();
    const usual = 150 * model ** 0.7 * Math.exp(0.15 * normal());
    const times = players.map(([player, pace]) => ({ player, seconds: usual * Math.exp(pace + 0.35 * normal()) }));
    return { model, times: leavesOpen ? [...times, { seconds: 20_000 }] : times };
  });
}

test.each([
  ["the fewest dailies that give a fit", { puzzles: 12, field: 5, shared: 1 }],
  ["dailies, with a page left open for hours", { puzzles: 24, field: 14, shared: 1, leavesOpen: true }],
  ["one contest", { puzzles: 12, field: 8, shared: 12 }],
  ["four contests", { puzzles: 20, field: 10, shared: 5 }],
])("for %s, each interval holds the truth in about 95% of simulated catalogs (slow)", (name, design) => {
  const random = new Random(name);
  // The true correlation and errors are those of very many puzzles, each with players of its own.
  const population = simulate(random, { puzzles: 3000, field: design.field, shared: 1 });
  const models = population.map(({ model }) => model);
  const actuals = population.map(({ times }) => median(times.map(({ seconds }) => seconds)) / 60);
  const logs = models.map(Math.log);
  const findError = (scale, power) => mean(logs.map((log, k) => Math.abs(scale * Math.exp(power * log) - actuals[k])));
  const truths = {
    scale: 2.5,
    power: 0.7,
    error: findError(1, 1),
    correlation: sampleRankCorrelation(models, actuals),
  };
  const held = { scale: 0, power: 0, error: 0, correlation: 0, fitError: 0 };
  for (let fitted = 0; fitted < CATALOGS; ) {
    const { fit, error, correlation } = compareTimes(simulate(random, design));
    if (!fit) continue;
    fitted++;
    const fitError = findError(fit.scale.value, fit.power.value);
    for (const [figure, { low, high }] of Object.entries({ ...fit, error, correlation, fitError: fit.error })) {
      const truth = truths[figure] ?? fitError;
      if (low <= truth && truth <= high) held[figure] += 1 / CATALOGS;
    }
  }
  // The mean errors have long tails, which a few puzzles often miss.
  const { error, fitError, ...others } = held;
  expect(Math.min(error, fitError)).toBeGreaterThan(design.puzzles * design.field < 90 ? 0.88 : 0.92);
  expect(Math.min(...Object.values(others))).toBeGreaterThan(0.93);
  expect(Math.max(...Object.values(held))).toBeLessThan(0.98);
});
