import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { LEVELS } from "../src/core/contract/grade.ts";
import { attempt } from "../src/core/errors.ts";
import { noPaint } from "../src/core/picture.ts";
import {
  Budget,
  families,
  formatPuzzle,
  generate,
  InputError,
  parsePuzzle,
  readPuzzles,
  renderSvg,
  verify,
} from "../src/index.ts";

const viaJson = (value) => JSON.parse(JSON.stringify(value));

async function generated(family, options) {
  const puzzles = [];
  for await (const puzzle of generate(family.name, options)) puzzles.push(puzzle);
  return puzzles;
}

describe.each(families)("$name keeps the family contract", async (family) => {
  const { notation, view, play } = family;
  const made = (await Promise.all(LEVELS.map((level) => generated(family, { level, count: 2, seed: 1 })))).flat();
  const known = [parsePuzzle(notation.example), ...notation.named.filter((_, k) => k % 4 === 0), ...made];
  const verdicts = await Promise.all(known.map((puzzle) => verify(puzzle)));
  const samples = known.filter((_, k) => verdicts[k].verified);
  const bare = (puzzle) => family.symmetries(puzzle)[0];
  /** The known puzzles that a format can hold, with their texts, and whether it has no caveat. */
  const written = (format) =>
    [...known, ...notation.named.slice(-1)].flatMap((puzzle) => {
      const notes = [];
      const text = attempt(() => formatPuzzle(bare(puzzle), format, {}, notes));
      return text instanceof InputError ? [] : { puzzle: bare(puzzle), text, isPlain: notes.length === 0 };
    });

  test("every notation reads back, with or without being named", () => {
    for (const puzzle of known) expect(parsePuzzle(formatPuzzle(puzzle, "json"))).toEqual(puzzle);
    for (const from of notation.formats) {
      for (const { puzzle, text, isPlain } of written(from)) {
        expect(family.canonical(parsePuzzle(text, { from }))).toEqual(family.canonical(puzzle));
        if (isPlain) expect(parsePuzzle(text)).toEqual(puzzle);
      }
    }
  });

  test("a file of many reads the same in every notation", () => {
    for (const format of ["json", ...notation.formats]) {
      const plain = written(format).filter(({ isPlain }) => isPlain);
      const file = [...plain, ...plain].map(({ text }, k) => `# Puzzle ${k + 1}\n${text}`).join("\n\n");
      if (file)
        expect(readPuzzles(file).map(({ puzzle }) => puzzle)).toEqual([...plain, ...plain].map(({ puzzle }) => puzzle));
    }
  });

  test("damaged text gives a puzzle or a clear error", () => {
    const texts = ["json", ...notation.formats].flatMap((format) => written(format).slice(-1)).map(({ text }) => text);
    const edits = fc.array(fc.tuple(fc.nat(), fc.nat(3), fc.oneof(fc.string(), fc.constantFrom(...'\n\t/:,{}[]"|#'))), {
      maxLength: 4,
    });
    fc.assert(
      fc.property(fc.constantFrom(...texts), edits, (clean, changes) => {
        const text = changes.reduce(
          (now, [at, cut, put]) => now.slice(0, at % (now.length + 1)) + put + now.slice((at % (now.length + 1)) + cut),
          clean,
        );
        const readings = readPuzzles(text);
        expect(readings.length).toBeGreaterThan(0);
        for (const reading of readings) {
          if (reading instanceof InputError) expect(reading.message).toMatch(/[.?]$/);
          else expect(parsePuzzle(JSON.stringify(reading.puzzle))).toEqual(reading.puzzle);
        }
      }),
      { numRuns: 1500 },
    );
  });

  test("a solution verifies, reads back, is counted and is explained", async () => {
    for (const puzzle of samples) {
      const { solution } = family.solve(puzzle);
      expect(await verify({ ...puzzle, solution })).toMatchObject({ verified: true });
      expect(notation.readSolution(view.solutionLine(solution, {}), {})).toEqual(solution);
      const all = [...family.solutions(puzzle)];
      expect(all).toContainEqual(solution);
      expect(family.count(puzzle)).toEqual({
        solutions: new Set(all.map((one) => JSON.stringify(one))).size,
        exact: true,
      });
      expect(family.explain(puzzle, solution).every(({ text, cells }) => text && cells.length > 0)).toBe(true);
    }
  });

  test("symmetries change neither the canonical form nor the count", () => {
    for (const puzzle of samples) {
      for (const image of family.symmetries(puzzle)) {
        expect(family.canonical(image)).toEqual(family.canonical(puzzle));
        expect(family.count(image)).toEqual(family.count(puzzle));
      }
      expect(family.canonical(family.canonical(puzzle))).toEqual(family.canonical(puzzle));
      expect(family.count(family.canonical(puzzle))).toEqual(family.count(puzzle));
    }
  });

  test("a seed gives the same puzzles, and each puzzle's own seed gives it again", async () => {
    const puzzles = await generated(family, { count: 4, seed: "same" });
    expect(await generated(family, { count: 4, seed: "same" })).toEqual(puzzles);
    expect(await generated(family, { seed: puzzles[3].seed })).toEqual([puzzles[3]]);
    expect(await generated(family, { seed: "other" })).not.toEqual([puzzles[0]]);
  });

  test("a generated puzzle has the level asked, and its images the same grade", () => {
    expect(made.map(({ grade }) => grade.level)).toEqual(LEVELS.flatMap((level) => [level, level]));
    for (const puzzle of made) {
      for (const image of family.symmetries(puzzle).filter((_, k) => puzzle.grade.level !== "expert" || k === 5)) {
        expect(family.grader.grade(image)).toEqual({ status: "graded", grade: puzzle.grade });
      }
    }
    expect(new Set(made.map(({ grade }) => grade.fingerprint)).size).toBe(made.length);
  });

  test("review gives a mode, a time and its checks, and every weekday can be made", async () => {
    const week = await Promise.all(family.review.week.map((settings) => generated(family, { ...settings, seed: 1 })));
    for (const [day, [{ grade }]] of week.entries()) {
      const { level = grade.level, stars = grade.stars } = family.review.week[day];
      expect(grade).toMatchObject({ level, stars });
    }
    expect(week).toHaveLength(7);
    for (const [puzzle] of week) {
      const checks = family.review.checks(puzzle, puzzle.grade, puzzle.solution, new Budget());
      expect(checks.map(({ name }) => name)).toEqual(["clarity", "prototypes", "repetition", "guess", "fairness"]);
      expect(checks.every(({ figure, text }) => Number.isFinite(figure) && text.endsWith("."))).toBe(true);
      expect(family.review.minutes(puzzle, puzzle.grade)).toBeGreaterThan(0);
      expect(family.review.mode(puzzle)).toMatch(/^[A-Z]/);
    }
  });

  test("following hints finishes the puzzle, with the game saved after each move", () => {
    for (const puzzle of samples) {
      let state = play.start(puzzle);
      for (let moves = 0; moves < 1000 && !play.isFinished(puzzle, state); moves++) {
        state = viaJson(play.move(puzzle, state, viaJson(play.hint(puzzle, state).move)));
        expect(play.fault(puzzle, state)).toBeUndefined();
      }
      expect(play.isFinished(puzzle, state)).toBe(true);
      expect(play.hint(puzzle, state)).toBeUndefined();
    }
  });

  test("a spent budget is undecided, never unsolvable", async () => {
    const spent = () => new Budget({ steps: 0 });
    expect(family.solve(samples[0], spent()).status).toBe("undecided");
    expect(family.count(samples[0], {}, spent())).toMatchObject({ exact: false, reason: expect.any(String) });
    expect(await verify(samples[0], {}, spent())).toMatchObject({ verified: false, undecided: true });
  });

  test("different puzzles look different without colour", () => {
    const puzzles = [...new Map(samples.map((puzzle) => [JSON.stringify(bare(puzzle)), puzzle])).values()];
    expect(new Set(puzzles.map((puzzle) => view.text(puzzle, undefined, noPaint, {}))).size).toBe(puzzles.length);
    const shapes = (puzzle) => renderSvg(puzzle).replace(/<title>.*<\/title>|#[0-9a-f]{6}/g, "");
    expect(new Set(puzzles.map(shapes)).size).toBe(puzzles.length);
  });
});
