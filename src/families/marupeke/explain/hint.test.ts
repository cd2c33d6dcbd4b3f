import { expect, test } from "vitest";
import { LEVELS } from "../../../core/contract/grade.ts";
import { Random } from "../../../core/search/random.ts";
import { generate } from "../../../index.ts";
import { marupeke } from "../family.ts";
import { makePuzzle } from "../rules.ts";

const { play } = marupeke;
const MAX_PAGE = 100;
const other = (mark) => (mark === "O" ? "X" : "O");

/**
 * Reads a hint as a player would. Each sentence must be true of the board with its sketch, and every trial must end.
 */
function read(hint, rows) {
  const width = rows[0].length;
  const cellsIn = (text) => [...text.matchAll(/r(\d+)c(\d+)/g)].map(([, y, x]) => (y - 1) * width + (x - 1));
  const isLine = (cells) => {
    const [a, b, c] = cells.toSorted((p, q) => p - q).map((cell) => [cell % width, Math.floor(cell / width)]);
    return [0, 1].every((axis) => b[axis] - a[axis] === c[axis] - b[axis] && Math.abs(b[axis] - a[axis]) <= 1);
  };
  const trials = [];
  let marks = [...rows.join("")];
  hint.texts.forEach((text, page) => {
    const [cells, { cells: outlined, ghosts = [], deadEnd }] = [cellsIn(text), hint.sketches[page]];
    expect(text.length, text).toBeLessThanOrEqual(MAX_PAGE);
    expect(outlined, text).toEqual(expect.arrayContaining(cells));
    const [, supposed] = /(?:uppose (?:also )?that \w+ is|that your) ([OX])/.exec(text) ?? [];
    const [, pair, forced] = /are ([OX]), so \w+ must be ([OX])/.exec(text) ?? [];
    const [, three] = /are three ([OX])/.exec(text) ?? [];
    const [, made] = /go back and make it ([OX])/.exec(text) ?? [];
    if (supposed) trials.push({ before: [...marks], cell: cells[0], mark: supposed });
    if (pair) expect([marks[cells[0]], marks[cells[1]], other(forced)], text).toEqual([pair, pair, pair]);
    if (pair || three) expect(isLine(cells), text).toBe(true);
    if (three)
      expect({ marks: cells.map((cell) => marks[cell]), deadEnd }, text).toEqual({
        marks: [three, three, three],
        deadEnd: cells,
      });
    if (made) {
      const { before, cell, mark } = trials.pop();
      expect({ cell, mark }, text).toEqual({ cell: cells[0], mark: other(made) });
      marks = before;
    }
    if (made || /cannot be/.test(text)) expect(hint.texts[page - 1]).toMatch(/are three/);
    if (supposed ?? forced ?? made) marks[cells.at(-1)] = supposed ?? forced ?? made;
    if (!(supposed ?? forced ?? made ?? three)) return;
    const drawn = ghosts.reduce((board, { cell, mark }) => board.with(cell, mark), [...rows.join("")]);
    expect(drawn.join(""), text).toBe(marks.join(""));
  });
  const [, mark = ".", name] = /(?:Write ([OX]) in|Rub out) (\w+)\.$/.exec(hint.texts.at(-1));
  return { cell: cellsIn(name)[0], mark };
}

/** Plays by the words of the hints alone, and returns all that they said. */
function obey(puzzle, rows) {
  const said = [];
  let state = { rows };
  for (let left = 2 * rows.join("").length; left > 0 && !play.isFinished(puzzle, state); left--) {
    const { texts, sketches } = play.hint(puzzle, state);
    state = play.move(puzzle, state, read({ texts, sketches }, state.rows));
    said.push(texts.join(" "));
  }
  expect(play.isFinished(puzzle, state)).toBe(true);
  return said;
}

test.each(LEVELS)("the words of the hints win %s puzzles, from the start and after mistakes", async (level) => {
  const random = new Random(level);
  const said = [];
  for await (const puzzle of generate("marupeke", { level, size: "8x7", count: 4, seed: 2 })) {
    for (const share of [0, 0.06, 1]) {
      const rows = puzzle.rows.map((row) =>
        row.replace(/\./g, () => (random.fraction() < share ? random.pick(["O", "X"]) : ".")),
      );
      said.push(...obey(puzzle, rows));
    }
  }
  const mistakes = said.filter((text) => text.includes("Rub out"));
  expect(mistakes.length).toBeGreaterThan(0);
  expect(mistakes.filter((text) => !text.includes("are three"))).toEqual([]);
  expect(said.filter((text) => /trial and error/.test(text))).toEqual([]);
  if (level === "expert") expect(said.join(" ")).toMatch(/suppose also/);
});

test("every single wrong mark on a puzzle of 5 stars is refuted on the board (slow)", async () => {
  const { value: puzzle } = await generate("marupeke", { stars: 5, size: 7, seed: 1 }).next();
  for (const [cell, mark] of [...puzzle.solution.join("")].entries()) {
    if (puzzle.rows.join("")[cell] !== ".") continue;
    const state = play.move(puzzle, puzzle, { cell, mark: other(mark) });
    const hint = play.hint(puzzle, state);
    expect(read(hint, state.rows)).toEqual({ cell, mark: "." });
    expect(hint.texts.at(-2)).toMatch(/are three/);
  }
});

test("the words also win a puzzle with many solutions", () => {
  const puzzle = makePuzzle(["....", ".#..", "....", "...."]);
  expect(obey(puzzle, ["OO.O", "O#..", "..X.", "X..X"]).join(" ")).toMatch(/Rub out.*Either mark/);
});

test("an explanation has only short sentences", async () => {
  const { value: puzzle } = await generate("marupeke", { stars: 5, seed: 1 }).next();
  const sentences = marupeke.explain(puzzle, puzzle.solution).flatMap(({ text }) => text.split(". "));
  expect(sentences.filter((sentence) => sentence.length > MAX_PAGE)).toEqual([]);
});
