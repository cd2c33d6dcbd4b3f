// Type-checked against an installed copy of the package, with its declarations checked too.
import {
  type Answer,
  type Family,
  familyNamed,
  type GenerateOptions,
  type Grade,
  type Grading,
  generate,
  type Puzzle,
  parsePuzzle,
  renderSvg,
  type Settings,
  type StateOf,
} from "puzzlewright";
import { Catalog, competitionSet, type Dossier, PublicView } from "puzzlewright/catalog";
import { atlas, type BoxTable, census, mine } from "puzzlewright/census";
import { type MarupekePuzzle, marupeke } from "puzzlewright/marupeke";
import { GAME_BOXES, type MoraJaiGrade, morajai } from "puzzlewright/morajai";
import { morajaiVerifier } from "puzzlewright/verify";
import { periods, type WangPuzzle, wang } from "puzzlewright/wang";
import { generateBatch } from "puzzlewright/workshop";

export const puzzle: Puzzle = parsePuzzle("Tunnel");
export const families: Family[] = [familyNamed(puzzle.family), marupeke, morajai, wang];
export const solutions: number = marupeke.count(parsePuzzle("OO./") as MarupekePuzzle).solutions;
export const period: number | null = periods(parsePuzzle("Culik 13") as WangPuzzle).horizontal;
export const verified: boolean = (await morajaiVerifier.verify(GAME_BOXES[0])).verified;
export const tables: BoxTable[] = [...(await atlas()).tables];
export const grades: MoraJaiGrade[] = [];
export const dossiers: Dossier[] = [];

const catalog = new Catalog(":memory:");
for await (const table of census({ colors: ["gray", "white"] })) tables.push(table);
for await (const { grade } of mine({ minDepth: 20 })) grades.push(grade);
for (const source of [generate("wang"), generateBatch("marupeke", { threads: 2 })]) {
  for await (const dossier of catalog.add(source, { by: "Ann" })) dossiers.push(dossier);
}
export const minutes: number = (await competitionSet(catalog)).minutes;
export const days: string[] = await new PublicView(catalog).days();

// @ts-expect-error: the declarations must be real ones, and not `any`.
morajai.solve("Tunnel");

// A family's name gives its options, puzzle, grade, state and move.
for await (const { rows, grade } of generate("marupeke", { size: "8x6", level: "hard", effort: true, count: 2 })) {
  const figures: [readonly string[], number] = [rows, grade.keys];
  console.log(figures);
}
for await (const { grade } of generateBatch("morajai", { depth: 12, threads: 2 })) grades.push(grade);
// @ts-expect-error: a misspelt option.
generate("marupeke", { levle: "hard" });
// @ts-expect-error: another family's option.
generateBatch("morajai", { threads: 2, rotations: true });
// @ts-expect-error: a flag takes no text.
generate("wang", { frame: "yes" });
const { play } = familyNamed("marupeke");
export const state: StateOf<"marupeke"> = play.move(puzzle, play.start(puzzle), { cell: 0, mark: "O" });
// @ts-expect-error: a nonsense move.
play.move(puzzle, state, { nonsense: true });
// @ts-expect-error: another family's move.
familyNamed("wang").play.move(puzzle, state, { tile: 1 });

// Names, settings and moves that are known only at run time are checked then.
declare const loose: { name: string; settings: Settings; options: GenerateOptions; move: unknown };
generate(loose.name, { anything: 1 });
generate("marupeke", loose.settings);
generate("marupeke", loose.options);
generateBatch("wang", { ...loose.settings, level: loose.name, threads: 2 });
play.move(puzzle, loose.move, loose.move);
export const named: Family[] = [familyNamed("wang"), familyNamed("morajai"), ...["marupeke"].map(familyNamed)];
export const answer: Answer<unknown> = familyNamed("wang").solve(puzzle);
export const grading: Grading = familyNamed("morajai").grader.grade(puzzle);
export const plain: Grade[] = grades;

// Literals widen in a variable that has no annotation.
const widened = {
  move: { cell: 1, mark: "O" },
  state: { rows: ["O.", ".."] },
  wangMoves: [{ place: { piece: 0, x: 0, y: 0, turns: 1 } }, { restart: true }],
  options: { size: "8x6", level: "hard", symmetry: "none", effort: true },
};
play.move(puzzle, widened.state, widened.move);
play.move(puzzle, state, { ...widened.move, player: "Ann" });
for (const move of widened.wangMoves) familyNamed("wang").play.move(puzzle, state, move);
generate("marupeke", widened.options);
generateBatch("morajai", { colors: ["gray", "red"] });
const widenedNonsense = { cell: "one", mark: "O" };
// @ts-expect-error: a cell is a number.
play.move(puzzle, state, widenedNonsense);

// What comes from JSON has no type, or a vague one.
declare const stored: { state: unknown; level: unknown; object: object; record: Record<string, unknown> };
play.move(puzzle, stored.state, stored.object);
play.move(puzzle, stored.state, stored.record);
play.move(puzzle, stored.state, JSON.parse("{}"));
export const isFinished: boolean = play.isFinished(puzzle, stored.state);
play.fault?.(puzzle, stored.state);
const hint = play.hint(puzzle, stored.state);
if (hint) play.move(puzzle, stored.state, hint.move);
generate("marupeke", { level: stored.level, count: 2 });
// @ts-expect-error: a misspelt option, whatever its value.
generate("marupeke", { levle: stored.level });

// A family got by its name takes any puzzle, solution and settings, and so does one of several.
const byName = familyNamed("morajai");
const found = byName.solve(puzzle);
if (found.status === "solved") byName.explain(puzzle, found.solution, loose.settings);
byName.count(byName.canonical(byName.symmetries(puzzle)[0]));
byName.view.picture(puzzle, puzzle.solution, loose.settings);
byName.notation.format(puzzle, "letters", loose.settings, []);
byName.generator.request(widened.options);
for (const name of ["marupeke", "wang"] as const) {
  const family = familyNamed(name);
  family.solve(puzzle);
  family.play.move(puzzle, family.play.start(puzzle), widened.move);
  generate(name, { size: 4 });
}

// The settings that every notation and view share have types.
renderSvg(puzzle, undefined, { wide: true, numpad: true });
renderSvg(puzzle, undefined, loose.settings);
wang.view.text(parsePuzzle("Kari 14", loose.settings) as WangPuzzle, undefined, (text) => text, loose.settings);
wang.notation.read([], loose.settings);
// @ts-expect-error: cells are numbers.
byName.view.text(puzzle, undefined, (text) => text, { marked: "all" });
