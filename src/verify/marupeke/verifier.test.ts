import { solveDimacs } from "cadical-wasm";
import fc from "fast-check";
import { expect, test } from "vitest";
import { bruteForce } from "../../../test/marupeke-oracle.ts";
import { marupeke } from "../../families/marupeke/family.ts";
import { makePuzzle } from "../../families/marupeke/rules.ts";
import { listTriples } from "./formula.ts";
import { encodeRival } from "./rival.ts";
import { marupekeVerifier } from "./verifier.ts";

const { verify, dimacs } = marupekeVerifier;
const drafts = fc
  .array(fc.constantFrom(..."......OOXX#"), { minLength: 16, maxLength: 16 })
  .map((cells) => cells.join("").match(/..../g));
const keeping = (rows, cells) =>
  rows.map((row, y) => row.replace(/[OX]/g, (mark, x) => (cells.includes(4 * y + x) ? mark : ".")));
const subsets = (items, size) =>
  size === 0 ? [[]] : items.flatMap((item, k) => subsets(items.slice(k + 1), size - 1).map((rest) => [item, ...rest]));
const isProper = (rows) => rows.join("").includes(".") && bruteForce(rows).length === 1;

test("verdicts, pairs of solutions and smallest conflicts agree with brute force (slow)", async () => {
  await fc.assert(
    fc.asyncProperty(drafts, async (rows) => {
      const all = bruteForce(rows);
      const verdict = await verify(makePuzzle(rows));
      const { verified, cells, solutions, problems } = verdict;
      expect(verified).toBe(isProper(rows));
      expect((await solveDimacs(dimacs(makePuzzle(rows)))).status).toBe(
        all.length > 0 ? "satisfiable" : "unsatisfiable",
      );
      for (const solution of [all[0], all.at(-1)].filter(Boolean))
        expect(await verify({ ...makePuzzle(rows), solution: solution.match(/..../g) })).toEqual(verdict);
      if (all.length > 1) {
        const [one, other] = solutions.map((solution) => solution.join(""));
        expect(all).toEqual(expect.arrayContaining([one, other]));
        expect(cells).toEqual([...Array(16).keys()].filter((cell) => one[cell] !== other[cell]));
      } else if (all.length === 0) {
        const clues = [...Array(16).keys()].filter((cell) => "OX".includes(rows.join("")[cell]));
        expect([bruteForce(keeping(rows, cells)), problems[0]]).toEqual([[], expect.stringContaining("no fewer")]);
        for (const fewer of subsets(clues, cells.length - 1)) expect(bruteForce(keeping(rows, fewer))).not.toEqual([]);
      }
    }),
    { numRuns: 300 },
  );
});

test("the formula for a rival has exactly the other solutions, whichever one is claimed", () => {
  fc.assert(
    fc.property(drafts, fc.nat(), (rows, pick) => {
      const all = bruteForce(rows);
      fc.pre(all.length > 0);
      const { variables, clauses } = encodeRival(rows, all[pick % all.length].match(/..../g), listTriples(rows));
      const holds = (model) =>
        clauses.every((clause) =>
          clause.some((literal) => ((model >> (Math.abs(literal) - 1)) & 1) === +(literal > 0)),
        );
      expect([...Array(2 ** variables).keys()].filter(holds)).toHaveLength(all.length - 1);
    }),
  );
});

test("a repair is proper, and takes one change whenever one is enough (slow)", () => {
  fc.assert(
    fc.property(drafts, (rows) => {
      const { puzzle, changes } = marupeke.repair(makePuzzle(rows));
      const [before, after] = [rows.join(""), puzzle.rows.join("")];
      expect([isProper(puzzle.rows), changes.length]).toEqual([
        true,
        [...before].filter((symbol, k) => symbol !== after[k]).length,
      ]);
      const near = [...before].flatMap((symbol, k) =>
        symbol === "#" ? [] : [..."OX."].map((put) => [...before].with(k, put).join("").match(/..../g)),
      );
      expect(changes.length <= 1).toBe(near.some(isProper));
    }),
    { numRuns: 150 },
  );
  expect(marupeke.repair(makePuzzle(["..", ".."]))).toBeUndefined();
});

test.each([
  ["X#OO/OXXO/XOOX", "the solution is 4x3"],
  ["X#OO/OXXO/XOXX/OXXO", "clues and blocks, at r3c3"],
  ["X#OO/OXXO/XOOX/.XXO", "leaves r4c1 empty"],
  ["X#OO/OXXO/XOOX/XXXO", "three X in a line, at r4c1, r4c2 and r4c3"],
])("the claimed solution %s is refused", async (text, problem) => {
  const puzzle = { ...makePuzzle(["X#.O", "....", "X.O.", "...O"]), solution: text.split("/") };
  expect(await verify(puzzle)).toEqual({ verified: false, problems: [expect.stringContaining(problem)] });
});
