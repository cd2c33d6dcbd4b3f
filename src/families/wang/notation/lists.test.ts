import { expect, test } from "vitest";
import { Budget, formatPuzzle, InputError, parsePuzzle, readPuzzles } from "../../../index.ts";
import { wang } from "../family.ts";

const sidesOf = (puzzle) => puzzle.pieces.map(({ sides }) => sides.join("")).join(" ");
const outline = (text, options) =>
  readPuzzles(text, options).map((one) =>
    one instanceof InputError
      ? `${one.line}: ${one.message}`
      : `${one.puzzle.width}x${one.puzzle.height} ${sidesOf(one.puzzle)}`,
  );
const question = (text, options) => {
  const [{ puzzle, assumed }] = readPuzzles(text, options);
  return wang.notation.questionRules(puzzle, assumed, new Budget());
};

test.each([
  ["0\n2 1\n0 1 2 3\n2 3 0 1", {}, ["2x1 0123 2301"]],
  ["0\n0 1 2 3\n2 3 0 1", { from: "pieces", size: "2x1" }, ["2x1 0123 2301"]],
  ["2 1\nW N E S\n3 0 1 2\n1.0 2.0 3.0 0.0", {}, ["2x1 0123 2301"]],
  ["2 1\n3 0 1 2\n1 2 3 0", { sides: "left,top,right,bottom" }, ["2x1 0123 2301"]],
  ["1 1\n0 1 2 3\n1 1\n2 3 0 1", {}, ["1x1 0123", "1x1 2301"]],
  ["2 1\nABCD\nCDAB", {}, ["2x1 0123 2301"]],
  ["2x1\n0123 2301", {}, ["2x1 0123 2301"]],
  ["2x1\n0123\n2301", { extension: "tetravex" }, ["2x1 0123 2301"]],
  ["1\n0 1 2 3\n\n1\n\n2 3 0 1\n\n0", { from: "tetravex" }, ["1x1 0123", "1x1 2301"]],
  ["2\n0 1 2 3\n1\n2 3 0 1\n0", { from: "tetravex" }, [expect.stringMatching(/^1: .*1 piece/), "1x1 2301"]],
  ["abcd\ncdab", { from: "tetravex" }, ["1x2 0123 2301"]],
  ["# N E S W\n[(0, 1, 2, 3)]", {}, ["8x8 0123"]],
  ["My very own set\nRed blue red blue\n\nblue red blue red", { extension: "tiles" }, ["8x8 0110 1001"]],
  ["2 1\nR B W N\nN W B R", { frame: "none" }, ["2x1 0123 3210"]],
  ["2\n0 1 1 0\n0 0 1 1\n1 1 0 0\n1 0 0 1", { from: "pieces" }, ["2x2 0110 0011 1100 1001"]],
  ["grass 0 0 0\n0 0 0 0\n0 grass 0 0\nsand sand 0 0", { from: "tiles" }, ["8x8 1000 0000 0010 2020"]],
  ["Set 1 of 3\n0 1 2 3\nMade 2024 03 01", { from: "tiles" }, ["8x8 0312"]],
  ["# W N E S\n1 1\n3 0 1 2\n\n1 1\n1 2 3 0", {}, ["1x1 0123", "1x1 2301"]],
  ["[ // W N E S\n  [3,0,1,2], // 0\n\n  // [9,9,9,9],\n  [1,2,3,0] /* 1 */\n]", {}, ["8x8 0123 2301"]],
  ["[(sea, land, sea, land)]", {}, ["8x8 1010"]],
])("%j with %j is %j", (text, options, expected) => expect(outline(text, options)).toEqual(expected));

test.each([
  ["7771 @\n7294\n7831\n8028", { from: "tetravex" }, /^1: "@" is no tile/],
  ["7294\n7831\n8028\n7771 given", { from: "tetravex" }, /^4: /],
  ["(0 1 2 3)\n0 1 2 3", { from: "tiles" }, /^1: "\(0" is no colour/],
  ["0 1 2 3\nlast one: 0 1 2 3", { from: "tiles" }, /^2: /],
  ["red blue red\nred blue red blue\nblue red blue red", { from: "tiles" }, /^1: .*has 3/],
  ["dark sea green,blue,red,blue\nred,blue,red,blue\nblue,red,blue,red", { from: "tiles" }, /^1: .*has 6/],
  ["2 2\n0 1 2 3\n2 3\n0 1 2 3\n0 1 2 3", {}, /^3: .*has 2/],
  ["2\n0 1 2 3", { from: "pieces" }, /^1: .*hints/],
  ["[(1, 0, 3, 2)]\n(3, 2, 1, 0)", { from: "sage" }, /outside the list/],
  ["#REF!,1,0,0\n0,1,0,1", { from: "tiles" }, /^1: "#REF!" is no colour/],
  ["0,1,0,1\n\n#N/A,#N/A,#N/A,#N/A", { from: "tiles" }, /^3: /],
  ["grass 0 sand 0\n0 1 2 3", { from: "tiles" }, /^1: "grass"/],
  ["grass 0 0\n0 1 2 3", { from: "tiles" }, /^1: .*has 3/],
  ["ab23 2301\n0123 2301", { from: "tetravex" }, /^1: /],
  ["[(1, 0, 3, 2),\n(#REF!, 1, 1, 1)]", {}, /^2: "#REF!"/],
  ["1 1\n0 1 2 3", { sides: "nnes" }, /‹sides› must name/],
  ["1 1\n0 1 2 3", { frame: "red" }, /no tile has that colour/],
  ["Kari 14", { sides: "wnes" }, /‹sides› is for a plain list/],
])("%j with %j is refused", (text, options, says) => expect(outline(text, options).at(-1)).toMatch(says));

test("stated rules replace the usual ones, and a frame may be a word", () => {
  const puzzle = parsePuzzle("2 1\nB B B R\nR B B B", { sides: "wsne", frame: "b", rotations: false });
  expect(puzzle).toMatchObject({ frame: 0, pieces: [{ sides: [0, 1, 0, 0] }, { sides: [0, 0, 0, 1] }] });
  expect(puzzle.rotations).toBeUndefined();
  expect(parsePuzzle("Kari 14", { frame: 1, rotations: true })).toMatchObject({ frame: 1, rotations: true });
});

test("a minus marks a colour's mate, in reading and in writing", () => {
  const puzzle = parsePuzzle("2 1\n0 1 0 0\n0 0 0 -1");
  expect(puzzle).toMatchObject({ mates: [[1, 2]], pieces: [{ sides: [0, 1, 0, 0] }, { sides: [0, 0, 0, 2] }] });
  expect(formatPuzzle(puzzle, "pieces")).toBe("2 1\n0 1 0 0\n0 0 0 -1");
  const protoset = parsePuzzle("[('owl', '-owl', '-cat', 'cat')]");
  expect(protoset.mates).toEqual([
    [0, 1],
    [2, 3],
  ]);
  for (const format of ["sage", "tiles"]) expect(parsePuzzle(formatPuzzle(protoset, format))).toEqual(protoset);
  expect(() => formatPuzzle(protoset, "tiled")).toThrow("cannot hold mates");
  expect(() => formatPuzzle({ ...puzzle, mates: [[0, 9]] }, "pieces")).toThrow("cannot hold a frame whose mate");
});

test.each([
  "W-N-E-S",
  "w,n,e,s",
  "# wnes",
  "Order: LTRB",
  "Tiles (W N E S)",
  "Sides are given as left-top-right-bottom.",
  "// west, north, east and south",
  "west_color;north_color;east_color;south_color",
  "# west (W), north (N), east (E), south (S)",
  "Sides go clockwise from the left.",
  "| W | N | E | S |\n|---|---|---|---|",
  "/* W N E S */\n\nMy set\n",
])("the heading %j gives the order of the sides", (heading) => {
  expect(outline(`${heading}\n3 0 1 2`, { from: "tiles" })).toEqual(["8x8 0123"]);
  expect(outline(`${heading}\n1 1\n3 0 1 2`)).toEqual(["1x1 0123"]);
  expect(outline(`${heading}\n[(3, 0, 1, 2)]`)).toEqual(["8x8 0123"]);
});

test.each(["Puzzle news", "Left/right and top/bottom must match"])("%j gives no order", (heading) => {
  expect(outline(`${heading}\n0 2 3 1`, { from: "tiles" })).toEqual(["8x8 0123"]);
});

test.each(["1a 2a 1b 2b", "1A 2A 1B 2A", "owl_head cat_head owl_tail cat_tail", "1+ 2+ 1- 2-"])(
  "%j has the halves of two pictures",
  (tile) => {
    const [{ puzzle, notes }] = readPuzzles(`${tile}\n${tile}`, { from: "tiles", sides: "nesw" });
    const [north, east, south] = puzzle.pieces[0].sides;
    expect(puzzle.mates.map((pair) => pair.toSorted())).toEqual([
      [north, south],
      [east, 3],
    ]);
    expect(notes).toEqual([expect.stringContaining("halves of a picture")]);
  },
);

test.each(["1a 1b 1c 1a", "aa ab ba bb"])("%j has no halves", (tile) => {
  expect(parsePuzzle(tile, { from: "tiles" }).mates).toBeUndefined();
});

test("a list with no solution says what was assumed, and what would give one", () => {
  expect(question("2 1\n9 1 9 9\n9 9 9 1")).toMatch(
    /N E S W, a frame of colour 0 and tiles that may turn.*With ‹frame› 9 it/,
  );
  expect(question("1235 4657", { from: "tetravex" })).toMatch(/a free border.*With ‹sides› nswe it/);
  expect(question("2 1\n1 2 3 4\n5 6 7 8", { frame: "none", rotations: false })).toMatch(/State others with ‹sides›$/);
  expect(question("1 1\n1 2 3 4", { sides: "nesw", frame: 0, rotations: true })).toBeUndefined();
});

const tsx = (type, ids, more = "") =>
  `<tileset name="t">${more}<wangsets><wangset name="s" type="${type}">${ids.map((id) => `<wangtile wangid="${id}"/>`).join("")}</wangset></wangsets></tileset>`;

test("the 16 corner tiles of two colours tile a square once for each colouring of its corners", () => {
  const ids = Array.from({ length: 16 }, (_, k) => [0, 1, 2, 3].flatMap((corner) => [0, 1 + ((k >> corner) & 1)]));
  expect(wang.count(parsePuzzle(tsx("corner", ids), { size: 2 })).solutions).toBe(2 ** 9);
});

test("a side of a mixed set is its edge and its corners", () => {
  expect(sidesOf(parsePuzzle(tsx("mixed", ["1,1,1,1,1,1,1,1", "1,2,1,2,1,1,1,1"])))).toBe("1111 3431");
});

test.each([
  ['rotate="1"', "1234 4123 3412 2341"],
  ['hflip="1" rotate="0"', "1234 1432"],
  ['vflip="1"', "1234 3214"],
  ['hflip="1" vflip="1"', "1234 1432 3214 3412"],
])("the transformations %s give %s", (flags, expected) => {
  expect(sidesOf(parsePuzzle(tsx("edge", ["1,0,2,0,3,0,4,0"], `<transformations ${flags}/>`)))).toBe(expected);
});

test("a .tsj file has transformations too, and a wildcard cannot be written to Tiled", () => {
  const wangsets = [{ name: "s", type: "edge", wangtiles: [{ wangid: [1, 0, 2, 0, 3, 0, 4, 0] }] }];
  expect(sidesOf(parsePuzzle(JSON.stringify({ wangsets, transformations: { vflip: true } })))).toBe("1234 3214");
  expect(() => formatPuzzle(parsePuzzle("0 1 * 3", { from: "tiles" }), "tiled")).toThrow("cannot hold wildcards");
});
