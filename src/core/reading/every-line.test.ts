import fc from "fast-check";
import { expect, test } from "vitest";
import { FORMAT, formatPuzzle, InputError, readPuzzles } from "../../index.ts";

// A valid text gets one line added, dropped, glued to the next, or spoilt. The writers are the oracle: a text states a
// puzzle if writing that puzzle gives the text.

const several = (item, length) => fc.array(item, { minLength: length, maxLength: length });
const grids = fc
  .tuple(fc.integer({ min: 4, max: 6 }), fc.integer({ min: 4, max: 6 }))
  .chain(([width, height]) => several(several(fc.constantFrom(..."..OX#"), width), height))
  .map((rows) => ({ format: FORMAT, family: "marupeke", rows: rows.map((row) => row.join("")) }));
const color = fc.constantFrom(..."gray red green black white pink violet yellow blue orange".split(" "));
const boxes = fc.record({
  format: fc.constant(FORMAT),
  family: fc.constant("morajai"),
  tiles: several(color, 9),
  goals: fc.oneof(
    several(color, 4),
    color.map((goal) => Array(4).fill(goal)),
  ),
});
const tiles = (rules, piece = {}) =>
  several(several(fc.integer({ min: 1, max: 9 }), 4), 9).map((all) => ({
    format: FORMAT,
    family: "wang",
    ...rules,
    pieces: all.map((sides) => ({ sides, ...piece })),
  }));
const sets = tiles({ width: 8, height: 8 });
const boards = tiles({ width: 3, height: 3 }, { count: 1 });
const framed = tiles({ width: 3, height: 3, rotations: true, frame: 0 }, { count: 1 });

const as = (format) => (puzzle) => formatPuzzle(puzzle, format);
const inThrees = (text) =>
  text.replace(/(\S+ \S+ \S+) /g, (row, words, at) => (text.slice(0, at).split(" ").length < 9 ? `${words}\n` : row));
const NOTATIONS = [
  ["a grid", grids, as("grid")],
  ["a grid without spaces", grids, ({ rows }) => rows.join("\n")],
  ["a grid under its size", grids, ({ rows }) => `${rows.length} ${rows[0].length}\n${rows.join("\n")}`],
  ["rows", grids, as("rows")],
  ["a table", grids, as("table")],
  ["csv", grids, as("csv")],
  ["pieces", framed, as("pieces")],
  ["pieces under a side", framed, (puzzle) => as("pieces")(puzzle).replace("3 3", "3"), { from: "pieces" }],
  ["tetravex", boards, as("tetravex"), { from: "tetravex" }],
  ["tiles", sets, as("tiles"), { extension: "tiles" }],
  ["sage", sets, (puzzle) => as("sage")(puzzle).replace(/\[|\),|\)(?=])/g, "$&\n")],
  ["tiled", sets, (puzzle) => as("tiled")(puzzle).replace(/ *<(tile|wangcolor) .*\n| tilecount="\d+"/g, "")],
  ["letters", boxes, as("letters")],
  ["letters in rows", boxes, (puzzle) => as("letters")(puzzle).replaceAll("/", "\n"), { family: "morajai" }],
  ["names", boxes, (puzzle) => inThrees(as("names")(puzzle)).replace(/.*$/, "Goals: $&")],
  ["codes", boxes, as("codes")],
  ["a state", boxes, as("state")],
  ["JSON", grids, (puzzle) => JSON.stringify(puzzle, null, 1)],
];

const REMARKS = ["# a comment", "Good luck to all of you"];
const JUNK = ["#REF!", "?? ??"];
/** Each edit gives the new lines, and whether a refusal must name the very line that it changed. */
const EDITS = {
  "add a remark": (lines, at, k) => [lines.toSpliced(at, 0, REMARKS[k % 2]), true],
  "add junk": (lines, at, k) => [lines.toSpliced(at, 0, JUNK[k % 2]), true],
  "add a copy": (lines, at) => [lines.toSpliced(at, 0, lines[at]), false],
  drop: (lines, at) => [lines.toSpliced(at, 1), false],
  glue: (lines, at) => [lines.toSpliced(at, 2, lines[at] + (lines[at + 1] ?? "")), false],
  "spoil a line": (lines, at, k) => [lines.with(at, JUNK[k % 2]), false],
  "spoil a value": (lines, at, k) => {
    const values = [...lines[at].matchAll(/[a-z]+|\d+|[.#A-Z]/g)];
    const { 0: value = "", index = 0 } = values[k % values.length] ?? {};
    const spoilt = lines[at].slice(0, index) + JUNK[k % 2] + lines[at].slice(index + value.length);
    return [lines.with(at, spoilt), lines.length > 3 && !/[<"]|^[#\d ]{1,3}$|^# t|^G/.test(lines[at])];
  },
};

/** What a text states, without its remarks, its spacing and the numbering that follows from the rest. */
const essence = (text) =>
  text.replace(/^# (a comment|tiles).*|Good luck to all of you|^3$|tileid="\d+"|,(?=\s*])|(?<=\)),|\s/gm, "");

test.each(NOTATIONS)(
  "%s: an edit gives the same puzzle, the one now stated, or a refusal by line",
  (_, puzzles, write, options) => {
    fc.assert(
      fc.property(puzzles, fc.constantFrom(...Object.keys(EDITS)), fc.nat(99), fc.nat(99), (puzzle, edit, place, k) => {
        const lines = write(puzzle).split("\n");
        const at = place % lines.length;
        const [edited, isNamed] = EDITS[edit](lines, at, k);
        const text = edited.join("\n");
        fc.pre(text !== "");
        const readings = readPuzzles(text, options);
        const errors = readings.filter((reading) => reading instanceof InputError);
        const read = readings.filter((reading) => !errors.includes(reading)).map((reading) => write(reading.puzzle));
        const isStated = read.length === 1 && errors.length === 0 && essence(read[0]) === essence(text);
        if (!isStated) expect(read, text).toEqual(read.map(() => lines.join("\n")));
        for (const { line } of errors) expect(line, text).toBeGreaterThanOrEqual(1);
        if (isNamed && errors.length > 0)
          expect(
            errors.map(({ line }) => line),
            text,
          ).toContain(at + 1);
        if (edit === "add junk") expect(errors, text).not.toEqual([]);
      }),
      { numRuns: 150 },
    );
  },
);
