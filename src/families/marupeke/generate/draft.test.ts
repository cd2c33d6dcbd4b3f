import fc from "fast-check";
import { expect, test } from "vitest";
import { setCell } from "../../../core/grid/rows.ts";
import { Random } from "../../../core/search/random.ts";
import { generate, InputError, parsePuzzle, UnmetRequest } from "../../../index.ts";
import { marupeke } from "../family.ts";
import { makePuzzle } from "../rules.ts";
import { drawFigure, FIGURE_NAMES } from "../shapes/figures.ts";
import { drawText } from "../shapes/font.ts";
import { SYMMETRIES } from "../symmetry/canonical.ts";

const RING = "......../..****../.*....*./.*....*./.*....*./.*....*./..****../........";

async function make(options) {
  const puzzles = [];
  const onProgress = ({ dropped }) => expect(dropped.unverified).toBeUndefined();
  for await (const puzzle of generate("marupeke", { seed: 1, onProgress, ...options })) puzzles.push(puzzle);
  return puzzles;
}
const cluesOf = (rows) => rows.join("/").replace(/[OX]/g, "*").replaceAll("#", ".");
const patternOf = (rows) => rows.map((row) => row.replaceAll("X", "O"));
const starsOf = (rows) => marupeke.grader.grade(makePuzzle(rows)).grade?.stars;

test("a draft cut from a puzzle is finished and kept, and needs every added clue (slow)", async () => {
  const cut = fc.record({
    seed: fc.nat(),
    stars: fc.integer({ min: 1, max: 4 }),
    add: fc.constantFrom("clues", "blocks", "both", "nothing"),
  });
  const isFinished = async ({ seed, stars, add }) => {
    const [real] = await make({ seed, stars, size: "7x6" });
    const random = new Random(seed);
    const [clue, block] = [/clues|both/.test(add) ? "." : "", /blocks|both/.test(add) ? "." : ""];
    const cuts = { O: `O*${clue}`, X: `X*${clue}`, "#": `#${block}`, ".": "...!" };
    const draft = real.rows.join("/").replace(/[^/]/g, (symbol) => random.pick(cuts[symbol]));
    const [{ rows, grade }] = await make({ seed, stars, add, draft });
    const free = `[.${clue && "OX"}${block && "#"}]`;
    const kept = draft.replace(/[.*!]/g, (symbol) => ({ ".": free, "*": "[OX]", "!": "[.]" })[symbol]);
    expect(rows.join("/")).toMatch(new RegExp(`^${kept}$`));
    expect(grade.stars).toBe(stars);
    expect(grade.brick).toBeLessThanOrEqual(0.75);
    for (const [cell, symbol] of [...draft.replaceAll("/", "")].entries())
      if (symbol === "." && /[OX]/.test(rows.join("")[cell])) expect(starsOf(setCell(rows, cell, "."))).not.toBe(stars);
  };
  await fc.assert(fc.asyncProperty(cut, isFinished), { seed: 1, numRuns: 16, endOnFailure: true });
});

test("no draft is the empty draft, and a layout is a draft of blocks", async () => {
  const rowsOf = async (options) => (await make({ count: 3, ...options })).map(({ rows }) => rows);
  const plain = await rowsOf({ size: 7 });
  expect(await rowsOf({ draft: "......./".repeat(7) })).toEqual(plain);
  const draft = plain[0].join("/").replace(/[OX]/g, ".");
  expect(await rowsOf({ layout: plain[0].join("/") })).toEqual(await rowsOf({ draft, add: "clues" }));
});

test("a proper puzzle is its own completion, and keeps its name", async () => {
  const [{ rows }] = await make({ size: 7, stars: 4 });
  const draft = { ...makePuzzle(rows), name: "Mine", author: "Me" };
  for (const add of ["both", "clues", "nothing"]) expect(await make({ draft, add })).toMatchObject([draft]);
});

test("a symmetry adds the images of the draft's cells, or is refused", async () => {
  const draft = "O#...../.!...../......./......./......./......./.......";
  const [{ rows }] = await make({ draft, symmetry: "half-turn" });
  expect(rows.join("")).toMatch(/^O#.{6}\..*\..{6}#[OX]$/);
  expect(patternOf(SYMMETRIES.transform(rows, 3))).toEqual(patternOf(rows));
  await expect(make({ draft, symmetry: "mirror", add: "clues" })).rejects.toThrow(/r1c2 breaks.*r1c6/);
  await expect(make({ draft: "*..#/..../..../....", symmetry: "mirror" })).rejects.toThrow(InputError);
});

test("a text or a figure is drawn in clues, past the usual share, and a figure names the puzzle", async () => {
  const [number] = await make({ spell: 28, size: 10, stars: 1 });
  expect(cluesOf(number.rows)).toBe(drawText("28", { width: 10, height: 10 }).join("/"));
  expect(number.grade.filled).toBeGreaterThan(0.25);
  const [heart] = await make({ figure: "heart", stars: 2 });
  expect(heart.name).toBe("Heart");
  expect(cluesOf(heart.rows)).toBe(drawFigure("heart", undefined, false).rows.join("/"));
});

test("drawings differ from each other and fit their board, and a symmetric one stays so", () => {
  expect(FIGURE_NAMES.length).toBeGreaterThanOrEqual(24);
  for (const side of [7, 8, 9, 10, 13, 20]) {
    const size = { width: side, height: side };
    const texts = [..."123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ", "10", "28"].map((text) => drawText(text, size));
    const drawn = [...texts, ...FIGURE_NAMES.map((name) => drawFigure(name, size, false).rows)];
    expect(new Set(drawn.map(String)).size).toBe(drawn.length);
    for (const rows of drawn) expect(rows.map(({ length }) => length)).toEqual(Array(side).fill(side));
    for (const name of ["heart", "arrow", "star"]) {
      const { rows } = drawFigure(name, size, true);
      expect(SYMMETRIES.transform(rows, 1)).toEqual(rows);
    }
  }
});

test.each([
  { uses: "triangle" },
  { uses: "corner", avoids: "chain" },
  { uses: "chain", avoids: "corner,triangle" },
  { uses: "nested" },
  { avoids: "triangle" },
  { avoids: "nested", stars: 4 },
])("%j holds for the explanation", async (wishes) => {
  for (const puzzle of await make({ size: 6, count: 2, ...wishes })) {
    const steps = marupeke.explain(puzzle, puzzle.solution).map(({ technique }) => technique);
    if (wishes.uses) expect(steps).toContain(wishes.uses);
    if (wishes.uses) expect(marupeke.techniques.find(puzzle)).toContain(wishes.uses);
    for (const name of wishes.avoids?.split(",") ?? []) expect(steps).not.toContain(name);
  }
});

test.each([
  [{ draft: "....../.OOO../....../...*../....../......" }, /r2c2, r2c3 and r2c4.*without the O at r2c2/],
  [{ draft: "OO!XX/...../...../...../....." }, /r1c3 can be neither/],
  [{ draft: RING, add: "nothing" }, /brick pattern.*works with ‹add› blocks/],
  [{ draft: "O.../..../..../....", add: "nothing" }, /more than one solution/],
  [{ draft: "X#.O/..../X.O./...O", add: "nothing", stars: 5 }, /no proper puzzle that the draft allows/],
  [{ size: 6, add: "blocks" }, /needs a clue/],
  [{ stars: 2, avoids: "triangle" }, /no puzzle of 2 stars avoids triangle\. It works without ‹avoids›/],
  [{ level: "medium", uses: "chain" }, /no medium puzzle uses chain/],
])("%j is answered at once", async (options, message) => {
  const making = make(options);
  await expect(making).rejects.toThrow(UnmetRequest);
  await expect(making).rejects.toThrow(message);
});

test.each([
  { spell: "A?" },
  { spell: " " },
  { spell: "HELLO", size: 8 },
  { figure: "hart" },
  { figure: "heart", spell: "A" },
  { draft: RING, size: 9 },
  { draft: RING, add: "clues", blocks: 0.1 },
  { uses: "pair" },
])("%j is bad input", async (options) => {
  await expect(make(options)).rejects.toThrow(InputError);
});

test.each([
  "*..#/.!../..O./****",
  "****\n*..*\n*!!*\n****",
  "* . .\n. ! .\n. . X",
  "* . . / . ! . / . . X",
  "*,,\n,!,\n,,X",
  "|*| | |\n| |!| |\n| | |B|",
  '{"family":"marupeke","rows":["*..",".!.","..X"]}',
])("%j is a draft, and no puzzle", (text) => {
  expect(parsePuzzle(text, { asDraft: true }).rows[0][0]).toBe("*");
  expect(() => parsePuzzle(text)).toThrow(/‹draft›/);
});

test("stars around a grid stay ornaments", () => {
  for (const text of ["****\nX#.O\n....\nX.O.\n...O\n****", "* X#.O/..../X.O./...O", "Go!\nX#.O\n....\nX.O.\n...O"])
    expect(parsePuzzle(text).rows).toEqual(["X#.O", "....", "X.O.", "...O"]);
});

test("puzzles on one layout are near twins, unless a draft states it", async () => {
  const [one, other] = await make({ count: 2 });
  const draft = makePuzzle(one.rows.map((row) => row.replace(/[OX]/g, ".")));
  const [twin] = await make({ draft, add: "clues", seed: 2 });
  const turned = {
    ...twin,
    rows: SYMMETRIES.transform(twin.rows, 5),
    solution: SYMMETRIES.transform(twin.solution, 5),
  };
  const areTwins = (a, b, stated) =>
    marupeke.traits(a, stated).some((trait) => marupeke.traits(b, stated).includes(trait));
  expect([areTwins(one, turned), areTwins(one, other), areTwins(one, twin, draft)]).toEqual([true, false, false]);
});
