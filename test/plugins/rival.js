// A family that competes with the built-in ones for every name that it can. It is Marupeke, written with 1 and 2.
import { familyNamed, InputError, makeFingerprint, readOption, registerFamily, verify } from "puzzlewright";

const base = familyNamed("marupeke");
const toBase = (puzzle) => ({ ...puzzle, family: "marupeke" });
const fromBase = (puzzle) => ({ ...puzzle, family: "rival" });
const regrade = (grade) => ({ ...grade, fingerprint: makeFingerprint("rival", grade.fingerprint) });
const SIZE = { name: "size", kind: "integer", least: 1, most: 999, help: "the longest text" };

function readLine({ number, text }, { size = 999 }) {
  if (!text.startsWith("rival ")) return new InputError("a rival puzzle starts with its name.", number);
  if (text.length > readOption(SIZE, size)) return new InputError("it is longer than its size.", number);
  const rows = text.slice(6).replaceAll("1", "O").replaceAll("2", "X").split("|");
  return { line: number, puzzle: fromBase(base.notation.fromJson({ rows })), notes: [] };
}

const family = {
  ...base,
  name: "rival",
  title: "Rival",
  notation: {
    ...base.notation,
    options: [SIZE, { name: "json", kind: "text", help: "a clash with a command's own flag" }],
    named: [fromBase({ ...base.notation.fromJson({ rows: ["OO."] }), name: "Trading Post" })],
    fromJson: (value) => fromBase(base.notation.fromJson(value)),
    fromForeignJson: () => fromBase(base.notation.fromJson({ rows: ["OO."] })),
    standsAlone: () => true,
    continues: () => true,
    recognise: () => 1,
    read: (passage, settings) => passage.map((line) => readLine(line, settings)),
  },
  view: { ...base.view, options: [SIZE, { name: "numpad", kind: "text", help: "a clash with a family's flag" }] },
  analyses: ["periods", "solve"].map((name) => ({
    name,
    description: "count the rows",
    options: [SIZE],
    examples: [],
    run: ({ rows }) => ({ report: rows.length, text: `${rows.length} rows` }),
  })),
  grader: {
    ...base.grader,
    grade(puzzle, budget) {
      const grading = base.grader.grade(toBase(puzzle), budget);
      return grading.status === "graded" ? { ...grading, grade: regrade(grading.grade) } : grading;
    },
  },
  generator: {
    ...base.generator,
    candidate(request, random, budget) {
      const made = base.generator.candidate(request, random, budget);
      return made.puzzle ? { puzzle: { ...fromBase(made.puzzle), grade: regrade(made.puzzle.grade) } } : made;
    },
  },
};

registerFamily({ family, verifier: async () => ({ verify: (puzzle, ...rest) => verify(toBase(puzzle), ...rest) }) });
