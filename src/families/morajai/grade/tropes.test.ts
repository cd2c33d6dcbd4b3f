import { expect, test } from "vitest";
import { parsePuzzle } from "../../../index.ts";
import { morajai } from "../family.ts";
import { GAME_BOXES } from "../game-boxes.ts";
import { CORNERS, press, replay } from "../rules.ts";

const gradeOf = (puzzle) => morajai.grader.grade(puzzle).grade;

/** The examples of docs/reference/census-results.md. */
const EXAMPLES = {
  minefield: "Dining Room C3",
  bait: "Closed Exhibit",
  setback: "Underpass",
  teardown: "Trophy Room E2",
  treadmill: "Trading Post",
  whirl: "Clara Tomb",
  tour: "WRO/RRB/RVP:OVKP",
  forge: "WRV/PBB/YYV:RKPK",
  clone: "Tunnel",
  bloom: "Hallway C2",
  finale: "Master Bedroom",
};

test.each(Object.keys(EXAMPLES))("%s marks its example, and not a box of plain swaps", (trope) => {
  expect(gradeOf(parsePuzzle(EXAMPLES[trope])).tropes).toContain(trope);
  expect(gradeOf(parsePuzzle(".../Y../..Y:YY..")).tropes).not.toContain(trope);
});

test("where a box has one shortest solution, the tropes of its corners follow from a replay and the solver (slow)", () => {
  const single = GAME_BOXES.filter((puzzle) => morajai.count(puzzle).solutions === 1);
  expect(single.length).toBeGreaterThan(5);
  for (const puzzle of [...single, parsePuzzle("WRO/OVY/BBY:YYOO")]) {
    const countMatched = (tiles) => CORNERS.filter((corner, k) => tiles[corner] === puzzle.goals[k]).length;
    const { tropes, solutions } = gradeOf(puzzle);
    const boards = [...morajai.solutions(puzzle)].map((solution) => replay(puzzle.tiles, solution));
    const hasBait = boards.flat().some((board) =>
      [1, 2, 3, 4, 5, 6, 7, 8, 9]
        .map((tile) => press(board, tile))
        .filter((tiles) => countMatched(tiles) > countMatched(board))
        .some((tiles) => morajai.solve({ ...puzzle, tiles }).status === "unsolvable"),
    );
    if (tropes.includes("bait")) expect(hasBait).toBe(true);
    if (solutions > 1) continue;
    const matched = boards[0].map(countMatched).join("");
    expect(
      Object.fromEntries(["setback", "teardown", "finale"].map((trope) => [trope, tropes.includes(trope)])),
      puzzle.name,
    ).toEqual({ setback: /3[012]/.test(matched), teardown: /[23].*0/.test(matched), finale: /[012]4$/.test(matched) });
  }
});
