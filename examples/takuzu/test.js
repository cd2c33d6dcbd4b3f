import assert from "node:assert/strict";
import { test } from "node:test";
import { parsePuzzle, verify } from "puzzlewright";
import { listConformanceChecks } from "puzzlewright/conformance";
import { takuzu } from "./index.js";

for (const { name, run } of listConformanceChecks("takuzu")) test(name, run);

test("empty boards have their known numbers of fillings", () => {
  const count = (size) => takuzu.count({ rows: Array(size).fill(".".repeat(size)) }).solutions;
  assert.deepEqual([2, 4, 6].map(count), [2, 72, 4140]);
});

test("the verifier refuses a board that breaks any one rule", async () => {
  const boards = {
    run: "000.../....../....../....../....../......",
    half: "00.0/..../..../....",
    twins: "0101/0101/..../....",
  };
  for (const [rule, text] of Object.entries(boards)) {
    const { problems } = await verify(parsePuzzle(text, { family: "takuzu" }));
    assert.deepEqual({ rule, problems }, { rule, problems: ["the puzzle has no solution"] });
  }
});

test("a hint starts with a wrong mark", () => {
  const puzzle = parsePuzzle(takuzu.notation.example);
  const state = takuzu.play.move(puzzle, takuzu.play.start(puzzle), { cell: 0, mark: "1" });
  assert.deepEqual(takuzu.play.hint(puzzle, state).texts, ["There is a mistake in row 1.", "Rub out r1c1."]);
});
