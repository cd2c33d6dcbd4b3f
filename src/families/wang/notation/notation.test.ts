import { expect, test } from "vitest";
import { formatPuzzle, InputError, parsePuzzle, readPuzzles } from "../../../index.ts";

const TWO = "0,1,2,3 2,3,0,1";
const read = (text, options) =>
  readPuzzles(text, options).map((one) =>
    one instanceof InputError ? `${one.line}: ${one.message}` : one.puzzle.pieces.map(({ sides }) => sides).join(" "),
  );
const json = (fields) =>
  JSON.stringify({ family: "wang", width: 2, height: 1, pieces: [{ sides: [0, 1, 2, 3] }], ...fields });
const tsx = (sets) =>
  `<?xml version="1.0"?>\n\n<tileset name="t">\n\n<!-- <wangtile wangid="9"/> -->\n<wangsets>${sets}</wangsets>\n</tileset>`;

test.each([
  ["2 1\n0 1 2 3\n2 3 0 1", {}],
  ["My puzzle\n\n2x1\n\n0,1,2,3\n\n2;3;0;1 # the last\n\nBy A. Setter", {}],
  ["0\t1\t2\t3\n2\t3\t0\t1", { from: "pieces", size: "2x1" }],
  ["Day 1\n0123 2301", { from: "tetravex" }],
  ["0123\n2301", { extension: "tetravex" }],
  ["# first\n0 2 3 1\n\n# second\n2 0 1 3", { extension: "tiles" }],
  ["sage: tiles = [(1,0,3,2),  # one\n\n....:  [3, 2, 1, 0],\n]", {}],
  ["['1032', \"3210\"]", {}],
])("%j reads as two tiles", (text, options) => {
  expect(read(text, options)).toEqual([TWO]);
});

test("each Sage list is a set, unless they are added", () => {
  expect(read("A = [(1,0,3,2)]\n\nB = [(1,0,3,2)] + [(3,2,1,0)]\nC = [(3,2,1,0)]")).toEqual([
    "0,1,2,3",
    TWO,
    "2,3,0,1",
  ]);
});

test("Sage colours may be any text, and Tiled has three ways to write an id", () => {
  expect(read("[('red', 0, 'a#b', 'red')]")).toEqual(["0,1,1,2"]);
  expect(read(tsx('<wangset name="a"><wangtile tileid="0" wangid="0x14433221"/></wangset>'))).toEqual(["1,2,3,4"]);
  expect(read('{"type":"tileset","wangsets":[{"name":"a","wangtiles":[{"wangid":[1,0,0,0,3,0,4,0]}]}]}')).toEqual([
    "1,0,3,4",
  ]);
  const two = tsx(
    ["a", "b &amp; c"]
      .map((name, k) => `<wangset name="${name}"><wangtile wangid='${k + 1},0,1,0,1,0,1,0'/></wangset>`)
      .join(""),
  );
  expect([...read(two), ...read(two, { wangSet: "b & c" })]).toEqual([expect.stringContaining("‹wangSet›"), "2,1,1,1"]);
});

test.each([
  ["0 1 2 3\n2 3 0 4", /^1: .*‹from› pieces.*tetravex.*tiles/],
  ["6982 8325\n8668 0963", /‹from› pieces/],
  ["2 1\n0 1 2 3\n2 3 0", /^3: a tile has 4 sides, and this line has 3/],
  ["2 1\n0 1 2 3\n2 3 O 1", /^3: "O" is no colour/],
  ["2 2\n0 1 2 3\n2 3 0 1", /2 pieces, and a 2x2 board takes 4/],
  ["[[1, 0, 3, 2], [3, 2, 1, 0]]", /‹from› sage/],
  ["# tiles: north south west east\nN,E,S,W\n0,1,2,3", /^2: the heading says N E S W/],
  ["# tiles: north south west east\na b c d\n0 1 2 3", /^2: "a" is no colour/],
  [json({ rotate: true }), /Did you mean "rotations"/],
  ["[(1, 0, 3, 2), (3, 2", /never closed/],
  [json({ pieces: [{ sides: [0, 1, 2, 3], cuont: 1 }] }), /Did you mean "count"/],
  [json({ pieces: [{ sides: [0, 1, 2] }] }), /four colours/],
  [json({ loop: "torus" }), /loop cannot be "torus"/],
  [
    json({
      walls: [
        { x: 0, y: 0, side: "e", color: 1 },
        { x: 1, y: 0, side: "w", color: 2 },
      ],
    }),
    /two walls/,
  ],
  [json({ start: [{ piece: 0, x: 0, y: 0, turns: 1 }] }), /is turned/],
  [json({ start: [{ piece: 0, x: 2, y: 0 }] }), /off the board/],
  [json({ mode: "shuffle", start: [{ piece: 0, x: 0, y: 0 }] }), /r1c2 is empty/],
  [
    json({ mode: "rotation-only", start: [0, 1].map((x) => ({ piece: 0, x, y: 0 })), links: [[0, 1], [1]] }),
    /links twice/,
  ],
  [json({ pieces: [{ cells: [0, 1].map((x) => ({ x, y: 0, sides: [0, 1, 2, 3] })) }] }), /inner sides/],
  [
    json({ pieces: Array.from({ length: 300 }, (_, k) => ({ sides: [k, k + 300, k + 600, k + 900] })) }),
    /limit of 1,024/,
  ],
])("%j gets one error that names the cause", (text, message) => {
  expect(read(text)).toEqual([expect.stringMatching(message)]);
});

test("--size and --loop set the board for a protoset, and for nothing that is tied to its board", () => {
  expect(parsePuzzle("kari 14", { size: "3x2", loop: "x" })).toMatchObject({
    name: "Kari 14",
    width: 3,
    height: 2,
    loop: "x",
  });
  expect(() => parsePuzzle(json({ start: [{ piece: 0, x: 1, y: 0 }] }), { size: 1 })).toThrow(/has a start/);
});

test("a notation that would lose a rule is refused", () => {
  expect(() => formatPuzzle(parsePuzzle("MacMahon 24"), "sage")).toThrow(
    "the sage format cannot hold counts, rotations or a frame",
  );
  expect(() => formatPuzzle(parsePuzzle("Kari 14"), "pieces")).toThrow(InputError);
  const tetravex = parsePuzzle("0123 2301", { from: "tetravex" });
  expect(formatPuzzle(tetravex, "tetravex")).toBe("0123 2301");
});

test.each([
  ["# N E S W\n0 1 2 3", { from: "tiles" }],
  ["left,top,right,bottom\n3,0,1,2", { from: "tiles" }],
  ["# order: (S, W, N, E)\n\ntiles = [(2, 3, 0, 1)]", {}],
])("a stated order of sides is followed in %j", (text, options) => {
  expect(parsePuzzle(text, options).pieces).toEqual([{ sides: [0, 1, 2, 3] }]);
});
