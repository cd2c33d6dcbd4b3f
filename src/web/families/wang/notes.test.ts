import { expect, test } from "vitest";
import { countSidesLeft, listRuledOut, toggleNote } from "./notes.ts";

test("a note is made and rubbed out without touching the cell's others", () => {
  const both = toggleNote(toggleNote({}, 4, 0), 4, 17);
  expect([listRuledOut(both, 4), listRuledOut(both, 5)]).toEqual([[0, 17], []]);
  expect(toggleNote(toggleNote(both, 4, 0), 4, 17)).toEqual({ 4: "" });
});

test("sides are counted on every copy and every linked tile that is left", () => {
  const cells = [
    { x: 0, y: 0, sides: [0, 1, "*", 0] },
    { x: 1, y: 0, sides: [0, 0, 0, 1] },
  ];
  const pieces = [{ sides: [1, 1, 0, 0], count: 3 }, { cells, count: 1 }, { sides: [10, 10, 2, 10] }];
  expect(countSidesLeft({ width: 3, height: 3, pieces }, [{ piece: 0, x: 0, y: 0 }])).toEqual([
    [0, [2, 1, 3, 3]],
    [1, [2, 3, 0, 1]],
    [2, [0, 0, Infinity, 0]],
    [10, [Infinity, Infinity, 0, Infinity]],
    ["*", [0, 0, 1, 0]],
  ]);
});

test("in Shuffle, the pieces that are left are those that are not locked", () => {
  const start = [0, 1].map((piece) => ({ piece, x: piece, y: 0, fixed: piece === 0 }));
  const pieces = [{ sides: [0, 0, 0, 0] }, { sides: [0, 1, 1, 1] }];
  expect(countSidesLeft({ width: 2, height: 1, mode: "shuffle", pieces, start }, start)).toEqual([
    [0, [1, 0, 0, 0]],
    [1, [0, 1, 1, 1]],
  ]);
});
