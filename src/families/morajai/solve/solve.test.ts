import fc from "fast-check";
import { expect, test } from "vitest";
import { Budget } from "../../../core/search/budget.ts";
import { parsePuzzle } from "../../../index.ts";
import { afterPress, isSolved } from "../../../verify/morajai/rules.ts";
import { fewestPresses } from "../../../verify/morajai/search.ts";
import { COLORS } from "../colors.ts";
import { morajai } from "../family.ts";

const boxes = fc.subarray([...COLORS], { minLength: 2, maxLength: 4 }).chain((few) => {
  const colors = (length) => fc.array(fc.constantFrom(...few), { minLength: length, maxLength: length });
  return fc.record({ tiles: colors(9), goals: colors(4) });
});

function everySequence(tiles, goals, length) {
  if (length === 0) return isSolved(tiles, goals) ? [[]] : [];
  return tiles.flatMap((_, cell) =>
    everySequence(afterPress(tiles, cell), goals, length - 1).map((rest) => [cell + 1, ...rest]),
  );
}

test("depths match the verifier's search, and short solutions match brute force (slow)", () => {
  fc.assert(
    fc.property(boxes, (box) => {
      const { solution } = morajai.solve(box);
      expect(solution?.length).toBe(fewestPresses(box.tiles, box.goals, new Budget()));
      if (solution?.length > 4) return;
      const all = solution ? everySequence(box.tiles, box.goals, solution.length) : [];
      expect([...morajai.solutions(box)]).toEqual(all);
      expect(morajai.count(box)).toEqual({ solutions: all.length, exact: true });
      expect(solution).toEqual(all[0]);
    }),
    { numRuns: 400 },
  );
});

test("every symmetry that is offered is exact", () => {
  fc.assert(
    fc.property(boxes, (box) => {
      const facts = (puzzle) => [morajai.solve(puzzle).solution?.length, morajai.count(puzzle)];
      for (const image of morajai.symmetries(box)) expect(facts(image)).toEqual(facts(box));
    }),
    { numRuns: 200 },
  );
});

test("the deepest box takes 84 presses, in 179,712 ways", () => {
  const box = parsePuzzle("O.B/RVR/KWY:Y.OK");
  expect(morajai.solve(box).solution).toHaveLength(84);
  expect(morajai.count(box)).toEqual({ solutions: 179_712, exact: true });
  expect(morajai.count(box, { limit: 1000 })).toEqual({ solutions: 1000, exact: false });
});

test("a search that runs out, or starts within another, leaves the other's answer alone", () => {
  const [box, other] = [parsePuzzle("O.B/RVR/KWY:Y.OK"), parsePuzzle("O.B/RVR/KWY:Y")];
  const alone = morajai.solve(other);
  expect(morajai.solve(box, new Budget({ steps: 5000 })).status).toBe("undecided");
  const inner = [];
  const budget = new Budget({ onProgress: () => inner.length < 3 && inner.push(morajai.solve(other)) });
  expect(morajai.count(box, {}, budget)).toEqual({ solutions: 179_712, exact: true });
  expect(inner).toEqual([alone, alone, alone]);
});

test("mirrored solutions count once up to symmetry", () => {
  const box = parsePuzzle(".../Y.Y/Y.Y:YY..");
  expect([morajai.count(box).solutions, morajai.count(box, { upToSymmetry: true }).solutions]).toEqual([6, 3]);
});

test.each([
  ["YYY/YYY/YYY:P", "no tile is pink and nothing makes pink"],
  ["POO/OOO/OOO:P", "4 corners must be pink, but no more than 1 tile can ever be"],
  ["OYY/GG./PP.:YYYY", "no more than 3 tiles"],
  ["RRR/R../...:R", "no press changes anything"],
  ["..Y/Y.Y/.Y.:Y", "exhaustive search reached"],
])("%s is unsolvable: %s", (text, reason) => {
  expect(morajai.solve(parsePuzzle(text))).toEqual({ status: "unsolvable", reason: expect.stringContaining(reason) });
});
