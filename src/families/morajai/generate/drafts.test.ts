import fc from "fast-check";
import { expect, test } from "vitest";
import { readOnly } from "../../../core/reading/importer.ts";
import { Budget } from "../../../core/search/budget.ts";
import { generate, parsePuzzle, readPuzzles, verify } from "../../../index.ts";
import { COLORS } from "../colors.ts";
import { morajai } from "../family.ts";
import { GAME_BOXES } from "../game-boxes.ts";
import { encodeGoals, encodeState, replay } from "../rules.ts";
import { makeHopeTest } from "../solve/hope.ts";
import { DepthSieve } from "../solve/sieve.ts";

async function make(options, puzzles = []) {
  for await (const puzzle of generate("morajai", { seed: 1, ...options })) puzzles.push(puzzle);
  return puzzles;
}

const readDraft = (text) => readOnly([morajai], text, { asDraft: true });
const cellsOf = ({ tiles, goals }) => [...tiles, ...goals];
const fromCells = (cells) => ({ family: "morajai", tiles: cells.slice(0, 9), goals: cells.slice(9) });
const depthOf = (puzzle) => morajai.solve(puzzle).solution?.length;
const gradeOf = (puzzle) => morajai.grader.grade(puzzle).grade;
const listCompletions = (draft) =>
  cellsOf(draft)
    .reduce((all, cell) => all.flatMap((some) => (cell === "?" ? COLORS : [cell]).map((one) => [...some, one])), [[]])
    .map(fromCells);

test.each([
  "P?./.?Y/.YY:YY?R",
  "Which one?\np?-\n-?y\n-yy\nGoals: y y ? r",
  "pink ? gray gray ? yellow gray yellow yellow yellow yellow red ?",
  "PI??GYGY??YEGYYEYE-YEYE??RD",
  "77?1 7707?00?5",
  '{"family":"morajai","tiles":["pink","?","gray","gray","?","yellow","gray","yellow","yellow"],"goals":["yellow","yellow","?","red"]}',
])("%j is a draft, and nothing else takes it", (text) => {
  expect(cellsOf(readDraft(text)).join(" ")).toBe("pink ? gray gray ? yellow gray yellow yellow yellow yellow ? red");
  expect(() => parsePuzzle(text)).toThrow("‹draft›");
});

test("a question mark outside a box is no mark, and a draft's fault quotes its marks", () => {
  for (const title of ["OK?", "Why?", "# ???"])
    expect(readPuzzles(`${title}\nP../.YY/.YY:Y`).map(({ puzzle }) => puzzle.tiles[0])).toEqual(["pink"]);
  expect(() => readDraft("O?B/??/K?Y:Y")).toThrow('row 2, "??", has 2 tiles');
});

test("one open goal is one colour for all corners, and four are any four", async () => {
  const countGoalColors = async (draft) => (await make({ draft, count: 4 })).map(({ goals }) => new Set(goals).size);
  expect(await countGoalColors("P??/???/.YY:?")).toEqual([1, 1, 1, 1]);
  expect(Math.max(...(await countGoalColors("P??/???/.YY:????")))).toBeGreaterThan(1);
});

test("a draft cut from a real box is finished, keeps what it states, and is verified", () =>
  fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...GAME_BOXES.slice(0, 30)),
      fc.subarray([...Array(13).keys()], { maxLength: 8 }),
      async (box, open) => {
        const cells = cellsOf(box).map((cell, k) => (open.includes(k) ? "?" : cell));
        const [made] = await make({ draft: { ...fromCells(cells), name: box.name, author: "Ann" } });
        expect(cellsOf(made).map((cell, k) => (open.includes(k) ? "?" : cell))).toEqual(cells);
        expect(made).toMatchObject({ name: box.name, author: "Ann" });
        expect((await verify(made)).verified).toBe(true);
      },
    ),
    { seed: 1, numRuns: 20 },
  ));

test.each(["P?./.YY/?YY:Y", "P?./.YY/.YY:YY?Y", "PG./.YY/.YY:Y??Y"])(
  "a batch has every completion of %s",
  async (draft) => {
    const fitting = listCompletions(readDraft(draft)).filter((puzzle) => depthOf(puzzle) >= 5 && depthOf(puzzle) <= 7);
    const expected = [...new Set(fitting.map((puzzle) => gradeOf(puzzle).fingerprint))].sort();
    const made = [];
    await expect(make({ draft, depth: "5-7", count: 100 }, made)).rejects.toThrow(`only ${expected.length} `);
    expect(made.map(({ grade }) => grade.fingerprint).sort()).toEqual(expected);
  },
);

test("a sieve gives the depths that separate searches give", () => {
  const puzzles = listCompletions(readDraft("P??/.YY/.YR:Y"));
  const [box, starts] = [encodeGoals(puzzles[0].goals), puzzles.map(({ tiles }) => encodeState(tiles))];
  const sieve = new DepthSieve(box, starts, 9, { maxDepth: 84, maxStates: Infinity, hasHope: makeHopeTest(box) });
  const expected = puzzles.map(depthOf).map((depth) => (depth >= 9 ? depth : undefined));
  expect(expected.filter(Boolean).length).toBeGreaterThan(2);
  expect(starts.map((start) => sieve.findSolution(start, new Budget())?.length)).toEqual(expected);
});

test.each([
  [{ draft: "P?./.YY/.YY:Y", depth: 1 }, /every completion was tried, and none exists. It works with/],
  [{ draft: "P../.YY/.YY:YYBY" }, /nothing makes blue. It works with a \? for the bottom right goal/],
  [{ draft: "Y?Y/???/Y?Y:Y" }, /tiles 1, 3, 7 and 9 already .* It works with a \? for tile 1/],
  [{ draft: "P?./.YY/.YY:Y", goals: "red" }, /disagree. It works without ‹goals›/],
  [{ draft: "P?./.YY/.YY:Y", colors: 2 }, /already have 3 colours. It works without ‹colors›/],
  [{ uses: "whirl", colors: "gray,yellow,black" }, /whirl takes a tile that is pink.* It works without ‹colors›/],
  [{ uses: "carousel", depth: 5 }, /carousel takes 6 presses or more. It works without ‹depth›/],
  [{ uses: "bait", avoids: "trap" }, /uses trap too. It works without ‹avoids›/],
])("%o is refused with its cause and a change that works", (options, says) =>
  expect(make(options)).rejects.toThrow(says),
);

test("open tiles take only the colours that are allowed", async () => {
  for (const { tiles } of await make({ draft: "P??/???/.YY:Y", colors: "yellow,black,green", count: 3 }))
    expect(["yellow", "black", "green"]).toEqual(expect.arrayContaining(tiles.slice(1, 6)));
});

test.each(Object.keys(morajai.techniques.texts))("%s can be asked for, and avoided (slow)", async (name) => {
  const isUsed = (puzzle) =>
    COLORS.includes(name)
      ? [...morajai.solutions(puzzle)].every((solution) =>
          solution.some((tile, k) => replay(puzzle.tiles, solution)[k][tile - 1] === name),
        )
      : gradeOf(puzzle).tropes.includes(name);
  const [[using], [avoiding]] = [await make({ uses: name }), await make({ avoids: name, depth: 6 })];
  expect([using, avoiding].map(isUsed)).toEqual([true, false]);
  expect([using, avoiding].map((puzzle) => morajai.techniques.find(puzzle).includes(name))).toEqual([true, false]);
});

test("near twins share a trait, unless the draft states what they share", () => {
  const solved = (text) => ({ ...parsePuzzle(text), solution: morajai.solve(parsePuzzle(text)).solution });
  const share = (one, other, draft) =>
    morajai.traits(solved(one), draft).filter((trait) => morajai.traits(solved(other), draft).includes(trait));
  expect(share("P../.YY/.YY:Y", "PK./.YY/.YY:Y").join()).toMatch(/layout/);
  expect(share("P../.YY/.YY:Y", "PK./.YY/.YY:Y", readDraft("P?./.YY/.YY:Y"))).toEqual([]);
  expect(share(".../Y../..Y:YY..", "..V/V../...:..VV").join()).toMatch(/layout.*presses/);
  expect(share("P../.YY/.YY:Y", ".../Y../..Y:YY..")).toEqual([]);
});

test.each([
  ["P../.YY/.YY:Y", undefined, 0],
  ["Y.Y/.../Y.Y:Y", undefined, 1],
  ["P../.YY/.Y.:Y", undefined, 1],
  ["P../.YY/.Y.:Y", 2, 2],
  ["P../.YY/.YY:Y", 3, 2],
  ["P../.Y./.Y.:Y", undefined, 2],
])("%s is repaired for stars %s in %i changes, and no fewer do", async (text, stars, fewest) => {
  const box = parsePuzzle(text);
  const { puzzle, changes } = morajai.repair(box, new Budget(), { stars });
  const isMended = (other) => depthOf(other) > 0 && (!stars || gradeOf(other).stars === stars);
  expect(changes).toHaveLength(fewest);
  expect(cellsOf(puzzle).filter((cell, k) => cell !== cellsOf(box)[k])).toHaveLength(fewest);
  expect([isMended(puzzle), (await verify(puzzle)).verified]).toEqual([true, true]);
  const neighbours = cellsOf(box).flatMap((_, k) => COLORS.map((color) => fromCells(cellsOf(box).with(k, color))));
  expect([[], [box], neighbours][fewest].filter(isMended)).toEqual([]);
});
