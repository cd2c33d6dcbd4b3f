import { expect, test } from "vitest";
import { bruteForce } from "../../../../test/marupeke-oracle.ts";
import { marupeke } from "../family.ts";
import { makePuzzle } from "../rules.ts";

const open = (size) => makePuzzle(Array(size).fill(".".repeat(size)));
const of = (text) => makePuzzle(text.split("/"));

test("the solver and brute force agree on every 3×3 position (slow)", () => {
  const differing = [];
  let positions = 0;
  for (let blocks = 0; blocks < 2 ** 9; blocks++) {
    const layout = Array.from({ length: 9 }, (_, cell) => ((blocks >> cell) & 1 ? "#" : "."));
    // Brute force runs once for each layout. A clue then keeps the fillings that have it.
    const visit = (cells, fillings) => {
      const at = cells.length;
      if (at < 9) {
        for (const symbol of layout[at] === "#" ? "#" : ".OX")
          visit(cells + symbol, symbol === "." ? fillings : fillings.filter((filling) => filling[at] === symbol));
        return;
      }
      const ours = Array.from(marupeke.solutions(makePuzzle(cells.match(/.../g))), (solution) => solution.join(""));
      if (ours.sort().join() !== fillings.join()) differing.push(cells);
      positions++;
    };
    visit("", bruteForce(layout.join("").match(/.../g)));
  }
  expect(positions).toBe(4 ** 9);
  expect(differing).toEqual([]);
});

test("open boards have their known numbers of fillings", () => {
  expect([1, 2, 3, 4, 5, 16, 64].map((size) => marupeke.count(open(size)).solutions)).toEqual([2, 16, 32, 18, 8, 8, 8]);
});

test("counting stops at its limit, and can count turned solutions once", () => {
  expect(marupeke.count(open(3), { limit: 5 })).toEqual({ solutions: 5, exact: false });
  expect([2, 5].map((size) => marupeke.count(open(size), { upToSymmetry: true }).solutions)).toEqual([4, 1]);
  expect(marupeke.count(of("OO.."), { upToSymmetry: true }).solutions).toBe(2);
});

test.each([
  ["..O/.O./O..", "the clues r1c3, r2c2 and r3c1 are three O in a diagonal"],
  ["OO.XX", "r1c3 can be neither X (with r1c4 and r1c5) nor O (with r1c1 and r1c2)"],
  ["..O/X../.X.", /either mark in r\dc\d|complete search/],
])("%s is unsolvable for a reason", (text, reason) => {
  expect(marupeke.solve(of(text))).toEqual({
    status: "unsolvable",
    reason: expect.stringMatching(reason instanceof RegExp ? reason : reason.replace(/[()]/g, "\\$&")),
  });
});
