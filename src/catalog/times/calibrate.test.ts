import { expect, test } from "vitest";
import { ANN, added, made } from "../../../test/stock.ts";
import { dayAfter } from "../../core/days.ts";
import { Random } from "../../core/search/random.ts";
import { examine } from "../examine.ts";
import { Catalog, calibrate, competitionSet, PublicView, recordSolveTime } from "../index.ts";
import { replaceFits } from "./calibrate.ts";

// Every player here is simulated. No test has a time from a person.

const TODAY = "2030-01-07";
const LAW = { scale: 2.5, power: 0.7 };
const byLaw = (minutes) => LAW.scale * minutes ** LAW.power;
const passed = await examine({ puzzle: (await made("marupeke", { size: 4 }))[0] });

/** Published puzzles with given minutes, each timed by simulated players whose speeds are log-normal around a law. */
async function simulate({ puzzles = 30, players = 15, law = byLaw, model = (k) => 1.12 ** k }) {
  const [catalog, random] = [new Catalog(":memory:", { clock: () => new Date(TODAY) }), new Random("simulated")];
  const normal = () => Math.sqrt(-2 * Math.log(1 - random.fraction())) * Math.cos(2 * Math.PI * random.fraction());
  async function add(minutes, fingerprint) {
    const puzzle = { ...passed.puzzle, grade: { ...passed.puzzle.grade, fingerprint, minutes } };
    const [id] = await added(catalog, [puzzle], () => ({ ...passed, puzzle }));
    return (await catalog.accept(id, ANN)).id;
  }
  for (let k = 0; k < puzzles; k++) {
    const id = await add(model(k), `${k}`);
    await catalog.schedule(id, { ...ANN, date: dayAfter(TODAY, -k), backdate: true });
    const usual = 60 * law(model(k)) * Math.exp(0.1 * normal());
    // The first player leaves the page open for hours.
    for (let player = 0; player < players; player++)
      await recordSolveTime(catalog, id, player === 0 ? 20_000 : Math.ceil(usual * Math.exp(0.4 * normal())));
  }
  return { catalog, add };
}

test("a known law is recovered from simulated players, and then sets and the calendar use it", async () => {
  const { catalog, add } = await simulate({});
  const spare = await add(100, "spare");
  await calibrate(catalog, { dryRun: true });
  expect((await competitionSet(catalog, { minutes: 90 })).entries).toEqual([]);

  const [{ times, puzzles, correlation, error, fit }, wang] = await calibrate(catalog);
  expect({ times, puzzles }).toEqual({ times: 450, puzzles: 30 });
  for (const part of ["scale", "power"]) {
    expect(fit[part].low).toBeLessThan(LAW[part]);
    expect(fit[part].high).toBeGreaterThan(LAW[part]);
    expect(fit[part].value / LAW[part]).toBeCloseTo(1, 0.7);
  }
  expect(correlation.low).toBeGreaterThan(0.85);
  expect(fit.error.value).toBeLessThan(error.value);
  expect(wang).toEqual({ family: "wang", times: 0, puzzles: 0, declined: expect.stringMatching(/there are 0/) });

  const minutes = (model) => expect.closeTo(fit.scale.value * model ** fit.power.value, 0.9);
  expect((await competitionSet(catalog, { minutes: 90 })).entries).toMatchObject([
    { id: spare, minutes: minutes(100), modelMinutes: 100 },
  ]);
  expect(await catalog.calendar(TODAY, TODAY)).toMatchObject([{ minutes: minutes(1) }]);
  expect(await new PublicView(catalog).on(TODAY)).toMatchObject([{ minutes: minutes(1) }]);
  expect((await calibrate(catalog))[0].fit).toEqual(fit);
  await replaceFits(catalog, []);
  expect(await catalog.get(spare)).toMatchObject({ minutes: 100 });
});

test.each([
  ["too few puzzles", { puzzles: 11, players: 5 }, /takes 12 puzzles .* are 11/],
  ["too few players", { puzzles: 12, players: 4 }, /are 0/],
  ["puzzles of one length", { puzzles: 12, players: 5, model: (k) => 5 + k / 10 }, /not 2 times the shortest/],
  [
    "times that fall as the model rises",
    { puzzles: 12, players: 5, law: (minutes) => 9 / minutes },
    /not clearly rise/,
  ],
])("with %s, there is no fit", async (_, simulation, says) => {
  const { catalog } = await simulate(simulation);
  const [calibration] = await calibrate(catalog);
  expect(calibration.declined).toMatch(says);
  expect(calibration).not.toHaveProperty("fit");
  expect((await catalog.list()).filter(({ modelMinutes }) => modelMinutes)).toEqual([]);
});
