import { expect, test } from "vitest";
import { Budget } from "../../../core/search/budget.ts";
import { nameCell, namePiece } from "../../../core/words.ts";
import { wang } from "../../../families/wang/family.ts";
import { listTiles, mapSides } from "../../../families/wang/geometry.ts";
import { parsePuzzle } from "../../../index.ts";
import { wangVerifier } from "../../../verify/index.ts";
import { LESSONS } from "./lessons.ts";
import { HAS_RULE } from "./rules.ts";

const PUZZLES = Object.fromEntries(LESSONS.map(({ topic, puzzle }) => [topic, parsePuzzle(puzzle)]));

/** What is left of a lesson's puzzle for a player who ignores its rule. */
const WITHOUT_RULE = {
  walls: () => ({ walls: [] }),
  turning: () => ({ rotations: false }),
  unlimited: ({ pieces }) => ({ pieces: pieces.map((piece) => ({ ...piece, count: 1 })) }),
  wildcards: ({ pieces }) => ({ pieces: pieces.map((piece) => mapSides(piece, (side) => (side === "*" ? 99 : side))) }),
  mates: () => ({ mates: [] }),
  loops: () => ({ loop: "none" }),
  linked: ({ pieces }) => ({
    pieces: pieces.flatMap((piece) => listTiles(piece).map(({ sides }) => ({ sides, count: 1 }))),
  }),
  shuffle: () => ({ mode: "rotation-only" }),
  rotation: () => ({ mode: "shuffle", rotations: true }),
  links: () => ({ links: [] }),
};

test.each(LESSONS)("the lesson on $topic has one solution, and its text uses no hidden name", async (lesson) => {
  const puzzle = PUZZLES[lesson.topic];
  expect(await wangVerifier.verify(puzzle)).toMatchObject({ verified: true, problems: [] });
  expect(lesson.helpsWith?.(puzzle) ?? true).toBe(true);
  expect(lesson.text).not.toMatch(/r\dc\d|[Pp]ieces? [A-Z]\b/);
});

test("every rule has a lesson, which is offered only beside puzzles that have the rule", () => {
  const rules = LESSONS.filter(({ isRule }) => isRule);
  expect(rules.map(({ topic }) => topic).sort()).toEqual(Object.keys(HAS_RULE).sort());
  expect(rules.filter((lesson) => lesson.helpsWith(PUZZLES.forks))).toEqual([]);
});

test.each(Object.keys(WITHOUT_RULE))("the lesson on %s takes only forced moves, and needs its rule", (topic) => {
  const puzzle = PUZZLES[topic];
  expect(wang.grader.grade(puzzle, new Budget()).grade.stars).toBe(1);
  expect([...wang.solutions({ ...puzzle, ...WITHOUT_RULE[topic](puzzle) }, new Budget())]).not.toHaveLength(1);
});

test.each([
  ["forks", "supposition"],
  ["mental", "supposition"],
  ["counting", "counting"],
])("the lesson on %s starts with a step of %s", (topic, technique) => {
  const puzzle = PUZZLES[topic];
  expect(wang.play.hint(puzzle, wang.play.start(puzzle)).technique).toBe(technique);
});

test("hints draw every cell and piece that they name, since the board shows no other name", () => {
  for (const puzzle of Object.values(PUZZLES))
    for (let state = wang.play.start(puzzle); !wang.play.isFinished(puzzle, state); ) {
      const { texts, sketches, move } = wang.play.hint(puzzle, state);
      for (const [k, { cells, deadEnd = [], pieces = [] }] of sketches.entries()) {
        const named = texts[k].replace(/(^|[.:] )A /g, "").match(/\br\dc\d\b|\b[A-Z]\b/g) ?? [];
        const drawn = [...[...cells, ...deadEnd].map((cell) => nameCell(puzzle.width, cell)), ...pieces.map(namePiece)];
        expect(drawn).toEqual(expect.arrayContaining(named));
      }
      state = wang.play.move(puzzle, state, move);
    }
});
