import { expect, test } from "vitest";
import { SCREEN } from "../../../core/contract/print.ts";
import { noPaint } from "../../../core/picture.ts";
import { namePiece } from "../../../core/words.ts";
import { wangVerifier } from "../../../verify/index.ts";
import { wang } from "../family.ts";
import { makePuzzle } from "../rules.ts";

const { view, notation } = wang;
const pieces = [0, 1, 2].map((color) => ({ sides: [0, color, 0, color], count: 1 }));
const start = [{ piece: 2, x: 1, y: 0, fixed: true }];
const puzzle = makePuzzle({ width: 2, height: 1, pieces, start });
const listWords = ({ markup }) => Array.from(markup.matchAll(/>([a-z]\w*)<\/text>/gi), ([, text]) => text).sort();

test("pieces are lettered like the columns of a spreadsheet", () => {
  expect([0, 25, 26, 701, 702, 4095].map(namePiece)).toEqual(["A", "Z", "AA", "ZZ", "AAA", "FAN"]);
});

test("text, SVG and print have the same names for cells and pieces", () => {
  const names = ["A", "B", "C", "c1", "c2", "r1"];
  const text = view.text(puzzle, undefined, noPaint, {}).replace(/^.*\.$/gm, "");
  expect(text.match(/[a-z]\w*/gi).sort()).toEqual(names);
  expect(listWords(view.picture(puzzle, undefined, {}))).toEqual(names);
  expect(listWords(view.print.puzzle(puzzle, { ...SCREEN, width: 400, height: 400 }))).toEqual(names);
});

test("a link's letter cannot be taken for a piece's", () => {
  const both = [0, 1].map((x) => ({ piece: x, x, y: 0 }));
  const linked = { ...puzzle, mode: "rotation-only", start: both, links: [[0, 1]] };
  expect(listWords(view.picture(linked, undefined, {}))).toEqual(["a", "a", "c1", "c2", "r1"]);
});

test("a solution is written with names, and read with names or with JSON's numbers", () => {
  const solution = [
    { piece: 7, x: 2, y: 0, turns: 1 },
    { piece: 27, x: 0, y: 11, turns: 0 },
  ];
  expect(view.solutionLine(solution)).toBe("H@r1c3+1 AB@r12c1");
  const [named, small, numbered] = ["H@r1c3+1 AB@r12c1", "h@R1C3+1, ab@r12c1", "7@2,0r1 27@0,11"].map(
    notation.readSolution,
  );
  expect(view.solutionLine(named)).toBe("H@r1c3+1 AB@r12c1");
  expect([small, numbered]).toEqual([named, named]);
  expect(() => notation.readSolution("A@r0c1")).toThrow("is no placement");
});

test("the solver and the verifier name a piece by its letter", async () => {
  const twice = { ...puzzle, start: [...start, { piece: 2, x: 0, y: 0, fixed: true }] };
  expect(wang.solve(twice).reason).toBe("piece C is given more often than its count allows");
  const { problems } = await wangVerifier.verify({ ...puzzle, solution: twice.start });
  expect(problems[0]).toBe("the solution uses piece C more often than its count allows");
});
