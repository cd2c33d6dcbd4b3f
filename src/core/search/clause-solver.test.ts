import fc from "fast-check";
import { expect, test } from "vitest";
import { Budget, OutOfBudget } from "./budget.ts";
import { ClauseSolver, makeLiteral } from "./clause-solver.ts";

function solverFor(variables, clauses) {
  const solver = new ClauseSolver(variables);
  for (const clause of clauses) solver.add(clause);
  return solver;
}

/** `pigeons` in `holes`, no two in one. Refuting it takes thousands of conflicts, with restarts and clean-ups. */
function pigeonhole(pigeons, holes) {
  const range = (length) => [...Array(length).keys()];
  const apart = (a, b) => [makeLiteral(a, false), makeLiteral(b, false)];
  const pairs = (items) => items.flatMap((a, k) => items.slice(0, k).map((b) => apart(a, b)));
  const ofPigeon = range(pigeons).map((p) => range(holes).map((h) => p * holes + h));
  return solverFor(pigeons * holes, [
    ...ofPigeon.flatMap((variables) => [variables.map((variable) => makeLiteral(variable)), ...pairs(variables)]),
    ...range(holes).flatMap((h) => pairs(ofPigeon.map((variables) => variables[h]))),
  ]);
}

test("it lists exactly the solutions that brute force finds, under any assumptions", () => {
  const literals = (minLength, maxLength) =>
    fc.uniqueArray(fc.nat(19), { minLength, maxLength, selector: (l) => l >> 1 });
  fc.assert(
    fc.property(fc.array(literals(2, 4), { maxLength: 50, size: "max" }), literals(0, 3), (clauses, assumed) => {
      const meets = (bits) => (literal) => ((bits >> (literal >> 1)) & 1) !== (literal & 1);
      const expected = [...Array(1024).keys()].filter(
        (bits) => assumed.every(meets(bits)) && clauses.every((clause) => clause.some(meets(bits))),
      );
      const solver = solverFor(10, clauses);
      expect(solver.solve(assumed, new Budget())).toBe(expected.length > 0);
      const bitsNow = () => [...Array(10).keys()].reduce((bits, v) => bits | (Number(solver.holds(v)) << v), 0);
      expect(Array.from(solver.solutions(new Budget(), assumed), bitsNow).sort((a, b) => a - b)).toEqual(expected);
    }),
    { numRuns: 500 },
  );
});

test("long searches keep their answers (slow)", () => {
  expect(pigeonhole(9, 8).solve([], new Budget())).toBe(false);
  expect([...pigeonhole(8, 8).solutions(new Budget())].length).toBe(40_320);
});

test("a search stops at its budget, and can go on afterwards", () => {
  const solver = pigeonhole(7, 6);
  expect(() => solver.solve([], new Budget({ steps: 100 }))).toThrow(OutOfBudget);
  expect(solver.solve([], new Budget())).toBe(false);
});
