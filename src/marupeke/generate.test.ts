import { expect, test } from "vitest";
import { levelByDefinition } from "../../test/marupeke-oracle.ts";
import { LEVELS } from "../core/grade.ts";
import { generate, InputError, parsePuzzle, UnmetRequest } from "../index.ts";
import { image } from "./canonical.ts";

async function make(options) {
  const puzzles = [];
  const onProgress = ({ dropped }) => expect(dropped.unverified).toBeUndefined();
  for await (const puzzle of generate("marupeke", { seed: 1, onProgress, ...options })) puzzles.push(puzzle);
  return puzzles;
}
const pattern = (rows) => rows.map((row) => row.replaceAll("X", "O"));
const share = (rows, symbols) => rows.join("").match(symbols).length / rows.join("").length;

test.each(LEVELS)("%s puzzles are exactly that, at any size, within the default limits", async (level) => {
  for (const size of [4, 5, 6, "12x8", 17]) {
    for (const { rows, grade } of await make({ level, size, count: 4 })) {
      expect(levelByDefinition(rows)).toBe(level);
      if (rows.length >= 6) expect([share(rows, /[OX]/g) <= 0.25, grade.brick <= 0.75]).toEqual([true, true]);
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
])("blocks and clues keep the symmetry %s, with effort too", async (symmetry, images) => {
  const puzzles = [
    ...(await make({ symmetry, size: 9, count: 3 })),
    ...(symmetry === "mirror" ? await make({ symmetry, effort: 1 }) : []),
  ];
  for (const { rows } of puzzles) for (const one of images) expect(pattern(image(rows, one))).toEqual(pattern(rows));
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

test("effort finds fewer clues, or a higher complexity", async () => {
  const plain = await make({ level: "hard", count: 20 });
  const [sparse] = await make({ level: "hard", effort: 1 });
  expect(sparse.grade).toMatchObject({ level: "hard" });
  expect([
    sparse.grade.filled <= 0.08,
    sparse.grade.blocks >= 0.1,
    sparse.grade.blocks <= 0.24,
    sparse.grade.brick <= 0.75,
  ]).not.toContain(false);
  const [deep] = await make({ level: "hard", effort: 1, aim: "complexity" });
  expect(deep.grade.complexity).toBeGreaterThan(Math.max(...plain.map(({ grade }) => grade.complexity)));
});

test.each([
  [{ size: 2, level: "hard" }, /larger --size/],
  [{ size: "2x9", level: "medium" }, /--level easy/],
  [{ size: 3, level: "expert" }, /10,000 attempts.*lower --level/],
  [{ blocks: 0, attempts: 30 }, /30 attempts.*--max-brick|--blocks/],
  [{ size: "3x1", count: 9 }, /after 2 puzzles.*lower --count/],
])("%j cannot be met, and says what to relax", async (options, message) => {
  await expect(make(options)).rejects.toThrow(UnmetRequest);
  await expect(make(options)).rejects.toThrow(message);
});

test.each([
  { size: 65 },
  { size: "ten" },
  { blocks: 15 },
  { levle: "hard" },
  { size: "6x8", symmetry: "diagonal" },
  { layout: parsePuzzle("#../.../..."), symmetry: "mirror" },
])("%j is bad input", async (options) => {
  await expect(make(options)).rejects.toThrow(InputError);
});
