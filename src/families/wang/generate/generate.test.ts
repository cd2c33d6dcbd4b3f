import { expect, test } from "vitest";
import { generate, InputError, parsePuzzle, UnmetRequest } from "../../../index.ts";
import { wang } from "../family.ts";
import { listTiles, neighbourOf } from "../geometry.ts";
import { makeMeet } from "../mates.ts";
import { collectColors } from "../notation/check.ts";
import { periods } from "../periods/analysis.ts";
import { layAll } from "../rules.ts";

async function make(options) {
  const puzzles = [];
  const onProgress = ({ dropped }) => expect(dropped.unverified).toBeUndefined();
  for await (const puzzle of generate("wang", { size: 4, seed: process.env.TEST_SEED ?? 1, onProgress, ...options }))
    puzzles.push(puzzle);
  return puzzles;
}

const sidesOf = ({ pieces }) => pieces.flatMap((piece) => listTiles(piece).flatMap(({ sides }) => sides));
const protoset = parsePuzzle("Culik 13");
const isFrom = (puzzle) =>
  layAll(puzzle, puzzle.solution).every(({ sides }) =>
    [0, 1, 2, 3].some((turns) => protoset.pieces.some((piece) => `${listTiles(piece, turns)[0].sides}` === `${sides}`)),
  );

/** Each option, and what it promises. */
const OPTIONS = [
  [{ colors: 6 }, (p) => collectColors(p).size <= 6],
  [{ prototypes: 12 }, (p) => p.pieces.length <= 12],
  ...["x", "y", "both"].map((loop) => [{ loop }, (p) => p.loop === loop]),
  [{ mates: true }, (p) => p.mates.length > 0],
  [{ rotations: true }, (p) => p.rotations],
  [{ walls: 3 }, (p) => p.walls.length === 3],
  [{ frame: true }, (p) => p.frame === 0],
  [{ wildcards: 3 }, (p) => sidesOf(p).filter((side) => side === "*").length === 3],
  [{ inventory: "unlimited" }, (p) => p.pieces.every(({ count }) => count === undefined)],
  ...["shuffle", "rotation-only"].map((mode) => [{ mode }, (p) => p.mode === mode]),
  [{ mental: true }, (p) => p.mental],
  [{ linked: 2 }, (p) => (p.links ?? p.pieces.filter(({ cells }) => cells)).length === 2],
  [{ protoset }, isFrom],
];

function goTogether({ loop, frame, inventory, mode, protoset, colors, prototypes, wildcards, mates }) {
  return (
    !(frame && loop === "both") &&
    !(inventory && mode) &&
    !(protoset && (colors || prototypes || wildcards || loop || frame || mates))
  );
}

const PAIRS = OPTIONS.flatMap(([one, keepsOne], k) =>
  OPTIONS.slice(0, k).map(([other, keepsOther]) => ({
    options: { ...one, ...other },
    promises: [keepsOne, keepsOther],
    name: JSON.stringify({ ...one, ...other }, (key, value) => (key === "protoset" ? "Culik" : value)),
  })),
).filter(({ options }) => Object.keys(options).length === 2 && goTogether(options));

test.each(PAIRS)("$name: proper, fair, as asked, and free of short periods (slow)", async ({ options, promises }) => {
  for (const puzzle of await make({ ...options, stars: options.protoset ? undefined : 2 })) {
    expect(parsePuzzle(JSON.stringify(puzzle))).toEqual(puzzle);
    expect([wang.count(puzzle).solutions, ...promises.map((keeps) => keeps(puzzle))]).toEqual([1, true, true]);

    // A wildcard that meets nothing could stand for any colour, so it gets one of its own.
    const cells = layAll(puzzle, puzzle.solution);
    const colorOf = (cell, side) =>
      [cells[cell].sides[side], makeMeet(puzzle.mates)(cells[neighbourOf(puzzle, cell, side)]?.sides[side ^ 2])].find(
        Number.isInteger,
      ) ?? 100 + 4 * cell + side;
    const pieces = cells.map((_, cell) => ({ sides: [0, 1, 2, 3].map((side) => colorOf(cell, side)) }));
    expect(periods({ pieces, mates: puzzle.mates }, { maxPeriod: 2, maxArea: 4 })).toMatchObject({
      horizontal: null,
      vertical: null,
      lattices: [],
    });

    expect(puzzle.grade.stars).not.toBeNull();
    if (options.rotations)
      expect(periods(puzzle, { maxPeriod: 2, maxArea: 4 })).toMatchObject({ asSolved: true, witness: null });
  }
});

test.each([
  [{}, 3, 1],
  [{ size: 5 }, 3, 2],
  [{ size: 5, stars: 1 }, 1, 0],
  [{ size: 5, stars: 2 }, 2, 1],
  [{ size: 5, stars: 4, colors: 3 }, 4, 3],
  [{ size: 5, stars: 5 }, 5, 4],
  [{ size: 5, keys: 5 }, 3, 5],
  [{ size: 5, mode: "rotation-only" }, 3, 2],
  [{ size: 5, frame: true }, 3, 2],
  [{ size: 5, inventory: "unlimited", walls: 4 }, 3, 2],
  [{ size: 1 }, 1, 0],
])("%j has %i stars and at least %i keys (slow)", async (options, stars, keys) => {
  const [{ grade }] = await make(options);
  expect(grade.stars).toBe(stars);
  expect(grade.keys).toBeGreaterThanOrEqual(keys);
});

test.each([
  [1, 2],
  [8, 10],
  [20, 30],
])("%i to %i minutes are met, with the size left open (slow)", async (least, most) => {
  for (const { grade } of await make({ size: undefined, minutes: `${least}-${most}`, count: 2 }))
    expect(grade).toMatchObject({
      stars: expect.any(Number),
      minutes: expect.toSatisfy((minutes) => minutes >= least && minutes <= most),
    });
});

test("a Mental puzzle is fair even when it is asked for by level", async () => {
  for (const { grade } of await make({ size: 5, mental: true, level: "medium", count: 6 }))
    expect(grade).toMatchObject({ level: "medium", stars: expect.any(Number) });
});

test.each([
  [{ colors: 2, attempts: 1 }, /a short period.*It works with ‹colors› 3\./, { colors: 3 }],
  [{ size: 2, stars: 5, attempts: 3 }, /It works with ‹size› 5\./, { size: 5 }],
])("%j is not met, and the change that it names works (slow)", async (options, message, change) => {
  await expect(make(options)).rejects.toThrow(message);
  expect(await make({ ...options, ...change, attempts: undefined })).toHaveLength(1);
});

test("the list of pieces does not give the answer away", async () => {
  const [{ solution }] = await make({ rotations: true });
  expect(solution.map(({ piece }) => piece)).not.toEqual([...solution.keys()]);
  expect(new Set(solution.map(({ turns }) => turns)).size).toBeGreaterThan(2);
});

test("effort makes a puzzle harder (slow)", async () => {
  const plain = await make({ size: 5, colors: 6, level: "medium", count: 9 });
  const [{ grade }] = await make({ size: 5, colors: 6, effort: 1 });
  expect(grade.placements).toBeGreaterThan(3 * plain.map((puzzle) => puzzle.grade.placements).sort((a, b) => a - b)[4]);
});

test.each([
  [{ colors: 1 }, /Raise ‹colors›/],
  [{ mental: true, level: "hard" }, /Mental/],
  [{ walls: 41 }, /40 edges/],
  [{ size: 32 }, /verifier's limit/],
])("%j cannot be met, and says what to relax", async (options, message) => {
  await expect(make(options)).rejects.toSatisfy(
    (error) => error instanceof UnmetRequest && message.test(error.message),
  );
});

test.each([
  { loop: "both", frame: true },
  { mode: "shuffle", inventory: "unlimited" },
  { protoset, colors: 3 },
  { stars: 3, level: "hard" },
  { stars: 1, keys: 1 },
  { minutes: "30-20" },
])("options that contradict each other are bad input", async (options) => {
  await expect(make(options)).rejects.toThrow(InputError);
});
