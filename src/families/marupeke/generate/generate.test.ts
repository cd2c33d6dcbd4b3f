import { expect, test } from "vitest";
import { levelByDefinition } from "../../../../test/marupeke-oracle.ts";
import { LEVELS } from "../../../core/contract/grade.ts";
import { generate, InputError, parsePuzzle, UnmetRequest } from "../../../index.ts";
import { SYMMETRIES } from "../symmetry/canonical.ts";

async function make(options) {
  const puzzles = [];
  const onProgress = ({ dropped }) => expect(dropped.unverified).toBeUndefined();
  for await (const puzzle of generate("marupeke", { seed: 1, onProgress, ...options })) puzzles.push(puzzle);
  return puzzles;
}
const pattern = (rows) => rows.map((row) => row.replaceAll("X", "O"));
const share = (rows, symbols) => rows.join("").match(symbols).length / rows.join("").length;

test.each(LEVELS)("%s puzzles are exactly that, at any size, within the default limits (slow)", async (level) => {
  for (const size of [4, 5, 6, "12x8", 17]) {
    for (const { rows, grade } of await make({ level, size, count: 4 })) {
      expect(levelByDefinition(rows)).toBe(level);
      if (rows.length >= 6) {
        expect(share(rows, /[OX]/g)).toBeLessThanOrEqual(0.25);
        expect(grade.brick).toBeLessThanOrEqual(0.75);
      }
    }
  }
});

test.each([
  ["half-turn", [3]],
  ["quarter-turn", [5, 3]],
  ["mirror", [1]],
  ["flip", [2]],
  ["both-mirrors", [1, 2]],
  ["diagonal", [4]],
])("blocks and clues keep the symmetry %s, with effort too (slow)", async (symmetry, images) => {
  const puzzles = [
    ...(await make({ symmetry, size: 9, count: 3 })),
    ...(symmetry === "mirror" ? await make({ symmetry, effort: 1 }) : []),
  ];
  for (const { rows } of puzzles)
    for (const one of images) expect(pattern(SYMMETRIES.transform(rows, one))).toEqual(pattern(rows));
});

test("the share of blocks and a setter's layout are kept", async () => {
  for (const blocks of [0.08, "30%"]) {
    expect((await make({ blocks, count: 3 })).map(({ rows }) => share(rows, /#/g))).toEqual(
      Array(3).fill(blocks === 0.08 ? 0.08 : 0.3),
    );
  }
  const [layout] = await make({ seed: 5 });
  const blocksOf = ({ rows }) => rows.map((row) => row.replace(/[OX]/g, "."));
  for (const puzzle of await make({ layout, level: "hard", maxFilled: 0.15, count: 3 }))
    expect(blocksOf(puzzle)).toEqual(blocksOf(layout));
});

test.each([1, 2, 3, 4, 5])("--stars %i is exact, and from 3 up takes two keys", async (stars) => {
  for (const { grade } of await make({ stars, count: 3 })) {
    expect(grade.stars).toBe(stars);
    expect(grade.keys).toBeGreaterThanOrEqual(stars >= 3 ? 2 : 0);
  }
});

test.each([
  { level: "medium", size: 8, keys: 3 },
  { level: "hard", size: 8, keys: 2, symmetry: "half-turn" },
  { keys: 8 },
  { keys: 3, effort: 1, count: 1 },
])("%j has at least the keys asked (slow)", async (options) => {
  for (const { grade } of await make({ count: 2, ...options })) {
    expect(grade.keys).toBeGreaterThanOrEqual(options.keys);
    expect(grade.level).toBe(options.level ?? "medium");
  }
});

test.each([
  [1, 2, {}],
  [20, 30, {}],
  [45, 60, { stars: 2 }],
  [12, 13, { size: 10, level: "medium" }],
])("%i to %i minutes are met, with %j (slow)", async (least, most, options) => {
  for (const { grade } of await make({ minutes: `${least}-${most}`, count: 4, ...options })) {
    expect(grade.minutes).toBeGreaterThanOrEqual(least);
    expect(grade.minutes).toBeLessThanOrEqual(most);
  }
});

test("effort finds fewer clues, or a higher complexity (slow)", async () => {
  const plain = await make({ level: "hard", count: 20 });
  const [sparse] = await make({ level: "hard", effort: 1 });
  expect(sparse.grade).toMatchObject({ level: "hard" });
  expect(sparse.grade.filled).toBeLessThanOrEqual(0.08);
  expect(sparse.grade.blocks).toBeGreaterThanOrEqual(0.1);
  expect(sparse.grade.blocks).toBeLessThanOrEqual(0.24);
  expect(sparse.grade.brick).toBeLessThanOrEqual(0.75);
  const [deep] = await make({ level: "hard", effort: 1, aim: "complexity" });
  expect(deep.grade.complexity).toBeGreaterThan(Math.max(...plain.map(({ grade }) => grade.complexity)));
});

test.each([
  [{ size: 2, level: "hard" }, /works with ‹size› 4\./],
  [{ size: "2x9", level: "medium" }, /is easy\. It works with ‹size› 4x11\./],
  [{ size: 3, level: "expert" }, /10,000 attempts.*works with ‹size› 5\./],
  [{ blocks: 0, attempts: 30 }, /30 attempts.*works without ‹blocks›/],
  [{ size: "3x1", count: 9 }, /after 2 puzzles.*‹count› 2/],
  [{ stars: 1, level: "hard" }, /1 star is easy.*works without ‹level›/],
  [{ level: "easy", keys: 2 }, /no keys\. It works without ‹keys›/],
  [{ size: "2x9", stars: 3 }, /is easy\. It works without ‹size›/],
  [{ size: 30, minutes: "1-2" }, /too far from ‹minutes›\. It works without ‹size›/],
  [{ maxFilled: 0, maxBrick: 0.2 }, /works without ‹maxFilled› and without ‹maxBrick›/],
])("%j cannot be met, and says what to relax (slow)", async (options, message) => {
  const making = make(options);
  await expect(making).rejects.toThrow(UnmetRequest);
  await expect(making).rejects.toThrow(message);
});

test.each([
  { size: 65 },
  { size: "ten" },
  { stars: 6 },
  { minutes: "30-20" },
  { blocks: 15 },
  { levle: "hard" },
  { size: "6x8", symmetry: "diagonal" },
  { layout: parsePuzzle("#../.../..."), symmetry: "mirror" },
])("%j is bad input", async (options) => {
  await expect(make(options)).rejects.toThrow(InputError);
});
