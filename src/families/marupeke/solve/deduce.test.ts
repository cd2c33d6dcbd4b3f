import { expect, test } from "vitest";
import { bruteForce, levelByDefinition } from "../../../../test/marupeke-oracle.ts";
import { LEVELS } from "../../../core/contract/grade.ts";
import { Budget } from "../../../core/search/budget.ts";
import { Random } from "../../../core/search/random.ts";
import { generate } from "../../../index.ts";
import { marupeke } from "../family.ts";
import { opposite, parseGrid, shapeOfRows } from "../grid.ts";
import { makePuzzle } from "../rules.ts";
import { deductions } from "./deduce.ts";

const of = (text) => makePuzzle(text.split("/"));

/** Replays a proof from its premises alone. */
function check(shape, known, { place, mark, links, run, runMark, premises }) {
  const marks = new Map([...premises.map((premise) => [premise, known.get(premise)]), [place, mark]]);
  const isLine = (places) => {
    const [a, b, c] = places.toSorted((p, q) => p - q);
    return b - a === c - b && shape.directions.includes(b - a);
  };
  for (const link of links) {
    expect(marks.has(link.place)).toBe(false);
    if (link.lemma) check(shape, marks, link.lemma);
    else
      expect([isLine([link.place, ...link.from]), ...link.from.map((from) => marks.get(from))]).toEqual([
        true,
        opposite(link.mark),
        opposite(link.mark),
      ]);
    marks.set(link.place, link.mark);
  }
  expect([isLine(run), ...run.map((member) => marks.get(member))]).toEqual([true, runMark, runMark, runMark]);
}

test("every proof holds from the marks known at its time, and every technique is met", async () => {
  const met = new Set();
  for (const level of LEVELS) {
    for await (const { rows, solution } of generate("marupeke", { level, size: "9x7", count: 15, seed: 3 })) {
      const [shape, position] = [shapeOfRows(rows), parseGrid(rows)];
      const known = new Map(shape.places.filter((place) => position[place]).map((place) => [place, position[place]]));
      for (const step of deductions(shape, position, parseGrid(solution), true, new Budget())) {
        if (step.proof) check(shape, known, step.proof);
        for (const from of step.from ?? []) expect(known.get(from)).toBe(opposite(step.mark));
        known.set(step.place, step.mark);
        met.add(step.technique);
      }
      expect(known.size).toBe(63);
    }
  }
  expect([...met].sort()).toEqual(["chain", "corner", "gap", "nested", "pair", "triangle"]);
});

test("levels of random proper puzzles match their definitions (slow)", () => {
  const random = new Random("levels");
  const met = new Set();
  for (let k = 0; k < 30_000; k++) {
    const rows = Array.from({ length: 4 }, () =>
      Array.from({ length: 5 }, () => random.pick("................OOXX#")).join(""),
    );
    const { grade } = marupeke.grader.grade(makePuzzle(rows));
    if (grade) expect(met.add(grade.level) && grade.level).toBe(levelByDefinition(rows));
  }
  expect(met.size).toBe(4);
});

test("the L in the corner of an open 3×3 has no filling", () => {
  expect(bruteForce(["OO.", "O..", "..."])).toEqual([]);
});

test("a step names its technique and its cells, the filled one first", () => {
  const puzzle = of(".../O.O/.O.");
  const steps = marupeke.explain(puzzle, marupeke.solve(puzzle).solution);
  expect(steps[0]).toEqual({
    technique: "gap",
    text: "Gap: r2c1 and r2c3 are both O, so r2c2, between them, is X.",
    cells: [4, 3, 5],
  });
  expect(steps[1].text).toMatch(/^Triangle: suppose that r3c1 is O\. .* are three X in a diagonal\. So r3c1 is X\.$/);
});

test("an ambiguous puzzle is explained with a choice, and is not graded", () => {
  const puzzle = of("OO..");
  expect(marupeke.explain(puzzle, ["OOXO"]).map(({ technique }) => technique)).toEqual(["pair", "choice"]);
  expect(marupeke.grader.grade(puzzle)).toEqual({ status: "improper", reason: "it has more than one solution" });
});

test("fingerprints never change, since users store them", () => {
  expect(marupeke.grader.grade(of("X#.O/..../X.O./...O")).grade.fingerprint).toBe("486ec779967572af2591be3786c079f4");
});
