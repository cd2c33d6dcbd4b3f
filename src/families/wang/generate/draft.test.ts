import { expect, test } from "vitest";
import { assertKeeps, cutDraft } from "../../../../test/wang-drafts.ts";
import { Random } from "../../../core/search/random.ts";
import { generate, InputError, parsePuzzle, UnmetRequest } from "../../../index.ts";
import { wang } from "../family.ts";
import { listSides } from "../geometry.ts";
import { periods } from "../periods/analysis.ts";
import { isTiling } from "../rules.ts";

/** A batch gives only puzzles that the second implementation has verified. */
async function make(options) {
  const puzzles = [];
  const onProgress = ({ dropped }) => expect(dropped.unverified).toBeUndefined();
  for await (const puzzle of generate("wang", { seed: 1, onProgress, ...options })) puzzles.push(puzzle);
  return puzzles;
}

const tile = (...sides) => ({ sides, count: 1 });
const board = (fields) => ({ family: "wang", width: 4, height: 4, ...fields });
const at = (piece, x, y, fixed) => ({ piece, x, y, ...(fixed ? { fixed } : {}) });
const DRAFT = board({
  pieces: [tile(0, 1, 2, 3), tile(3, "?", 0, 1), { sides: ["?", 2, "?", 1], count: 2 }],
  start: [at(0, 1, 1)],
});
const listGivens = ({ start = [] }) => start.filter(({ fixed }) => fixed);

test.each([
  {},
  { loop: "both", linked: 2 },
  { loop: "x", mates: true, rotations: true },
  { frame: true, mates: true, walls: 2 },
  { wildcards: 2, mental: true },
  { inventory: "unlimited" },
  { prototypes: 12 },
  { mode: "shuffle", linked: 2, rotations: true },
  { mode: "rotation-only", linked: 3 },
])("drafts cut from a puzzle with %j are kept by their completions (slow)", async (rules) => {
  const [source] = await make({ size: 4, stars: 2, ...rules });
  const random = new Random(JSON.stringify(rules));
  for (const shares of [
    { kept: 0.4, blank: 0, placed: 0 },
    { kept: 0.7, blank: 0.3, placed: 0.5 },
    { kept: 1, blank: 0.5, placed: 1 },
  ]) {
    const draft = cutDraft(source, random, shares);
    const [puzzle] = await make({ draft, stars: 2 });
    assertKeeps(puzzle, draft);
    expect(parsePuzzle(JSON.stringify(puzzle))).toEqual(puzzle);
    expect(isTiling(puzzle, puzzle.start ?? [])).toBe(false);
  }
});

test.each([
  [{ add: "pieces", stars: 3 }, (p) => listGivens(p).length === 0],
  [{ colors: 4 }, (p) => new Set(p.pieces.flatMap(listSides)).size === 4],
  [{ frame: true, walls: 2 }, (p) => p.frame === 0 && p.walls.length === 2],
  [{ wildcards: 3 }, (p) => p.pieces.flatMap(listSides).filter((side) => side === "*").length === 3],
  [{ mode: "rotation-only", linked: 2 }, (p) => p.links.length === 2],
  [{ level: "hard", stars: undefined }, (p) => p.grade.level === "hard"],
  [{ protoset: "Culik 13" }, (p) => p.pieces.slice(3).every(({ sides }) => isCulik(sides))],
  [{}, (p) => periods(p, { maxPeriod: 2, maxArea: 4 }).witness === null],
])("a draft goes with %j", async (options, holds) => {
  const [puzzle] = await make({ draft: DRAFT, stars: 2, ...options });
  assertKeeps(puzzle, DRAFT);
  expect(puzzle).toSatisfy(holds);
});

function isCulik(sides) {
  return parsePuzzle("Culik 13").pieces.some((piece) => `${piece.sides}` === `${sides}`);
}

test("a whole puzzle is a draft, even a scrambled one, and a set of tiles needs only givens", async () => {
  for (const mode of ["place", "shuffle", "rotation-only"]) {
    const [draft] = await make({ size: 4, stars: 2, mode });
    const [puzzle] = await make({ draft, add: "pieces" });
    expect([puzzle.pieces, puzzle.grade]).toEqual([draft.pieces, draft.grade]);
  }
  const [puzzle] = await make({ draft: "Culik 13", size: 4, stars: 1 });
  expect(puzzle).toMatchObject({ width: 4, pieces: parsePuzzle("Culik 13").pieces });
});

test.each([
  { pieces: [tile(1, 1, 1, 1)] },
  // A tile and its half turn make a chequerboard, whatever its colours.
  {
    pieces: [{ sides: ["?", 0, "?", "?"], count: 2 }],
    rotations: true,
    start: [at(0, 1, 1, true), { ...at(0, 3, 3), turns: 2 }],
  },
])("a period among the stated tiles is noted once: %#", async (fields) => {
  const notes = [];
  const draft = board(fields);
  expect(await make({ draft, stars: 2, count: 2, onNote: (text) => notes.push(text) })).toHaveLength(2);
  expect(notes).toEqual([expect.stringContaining("short period")]);
});

const PAIR = [tile("?", 1, "?", "?"), tile("?", "?", "?", 2)];

test.each([
  [{ pieces: PAIR, start: [at(0, 0, 0), at(1, 1, 0)] }, /r1c2 does not match.*r1c1/],
  [{ pieces: PAIR, start: [at(0, 0, 0), at(1, 0, 0)] }, /two tiles lie in r1c1/],
  [{ pieces: PAIR, start: [at(0, 0, 0), at(0, 2, 2)] }, /piece A at r3c3 is past its count/],
  [{ pieces: PAIR, frame: 0, start: [at(0, 3, 1)] }, /east side of r2c4 does not match its wall/],
  [{ pieces: [tile(1, 1, 1, 1)], mates: [[1, 2]], loop: "x", width: 1, start: [at(0, 0, 1)] }, /r2c1/],
  [
    {
      pieces: [{ sides: ["?", 1, 1, 1], count: 2 }, tile(0, 0, 5, 0)],
      frame: 0,
      start: [at(0, 1, 0), at(1, 2, 1), at(0, 2, 2)],
    },
    /north side of r1c2 and the north side of r3c3 are one side/,
  ],
  [{ pieces: [tile(1, 2, 3, 4)], frame: 0, width: 2 }, /no room for the draft's piece A/],
  [{ pieces: [tile(1, 2, 3, 4), tile(5, 6, 7, 8)], width: 2, height: 1 }, /none exists. It works with "\?" for .* B/],
])("a draft without a completion says why: %#", async (fields, message) => {
  const error = await make({ draft: board(fields), stars: 1 }).catch((thrown) => thrown);
  expect([error instanceof UnmetRequest, error.message]).toEqual([true, expect.stringMatching(message)]);
});

test.each([
  [{}, { size: 5 }],
  [{}, { colors: 3 }],
  [{}, { inventory: "unlimited" }],
  [{ loop: "x" }, { loop: "y" }],
  [{ mode: "place" }, { mode: "shuffle" }],
  [{ rotations: false }, { rotations: true }],
  [{ pieces: [tile("*", "*", 0, 1)] }, { wildcards: 1 }],
])("a draft with %j refuses %j", async (fields, options) => {
  const error = await make({ draft: { ...DRAFT, ...fields }, ...options }).catch((thrown) => thrown);
  expect([error instanceof InputError, error.message]).toEqual([
    true,
    expect.stringContaining(`‹${Object.keys(options)}›`),
  ]);
});

test.each([
  [JSON.stringify(board({ pieces: [tile(0, "?", 2, 3)] })), {}],
  ["4 4\n0 ? 2 3\n? ? ? ?", {}],
  ["0 2 3 ?\n1 1 2 2", { from: "tiles" }],
  ["0?23 ????\n???? 1111", { from: "tetravex" }],
  ['[("?", 0, 3, 2), (1, 1, ?, 2)]', {}],
])("%j is read only as a draft", (text, settings) => {
  expect(parsePuzzle(text, { ...settings, asDraft: true }).pieces[0].sides).toEqual([0, "?", 2, 3]);
  expect(() => parsePuzzle(text, settings)).toThrow(/‹draft›/);
});

test("a mirror image is a near twin, and the pieces of a draft are no likeness", async () => {
  const [one, other] = await make({ size: 4, stars: 2, count: 2 });
  const mirrored = wang.symmetries(one).at(-1);
  const [solution] = wang.solutions(mirrored);
  expect(wang.traits({ ...mirrored, solution })[0]).toBe(wang.traits(one)[0]);
  expect(wang.traits(other).filter((trait) => wang.traits(one).includes(trait))).toEqual([]);
  expect(wang.traits(one, one)).toHaveLength(wang.traits(one).length - 1);
});
