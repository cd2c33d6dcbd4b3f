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
  verify,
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
const culik: WangPuzzle = parsePuzzle("Culik 13", { family: "wang" });
export const period: number | null = periods(culik).horizontal;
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
// @ts-expect-error: not one of the choices.
generate("wang", { mode: "juggle" });
// @ts-expect-error: a misspelt option of a search.
mine({ minDeph: 20 });
// @ts-expect-error: a misspelt option of an analysis.
periods(culik, { maxAera: 4 });

const grid = parsePuzzle("OO./", { family: "marupeke" });
const { play } = familyNamed("marupeke");
export const state: StateOf<"marupeke"> = play.move(grid, play.start(grid), { cell: 0, mark: "O" });
// @ts-expect-error: a nonsense move.
play.move(grid, state, { nonsense: true });
// @ts-expect-error: another family's puzzle.
wang.solve(grid);
export const answer: Answer<unknown> = familyNamed("wang").solve(culik);
export const grading: Grading = familyNamed(puzzle.family).grader.grade(puzzle);
export const plain: Grade[] = grades;

// The options of notations and views have types too.
renderSvg(puzzle, undefined, { wide: true, numpad: true });
parsePuzzle("0 1 0 1", { from: "tiles", sides: "wnes" });
// @ts-expect-error: a misspelt option of a view.
renderSvg(puzzle, undefined, { numpda: true });
// @ts-expect-error: the same, through a family.
familyNamed("marupeke").view.picture(grid, undefined, { wdie: true });
// @ts-expect-error: the same.
morajai.view.text(GAME_BOXES[0], undefined, (text) => text, { numpda: true });
// @ts-expect-error: a misspelt option of a notation.
parsePuzzle("0 1 0 1", { sdies: "wnes" });
// @ts-expect-error: a misspelt option of the verifier's messages.
verify(puzzle, { numpda: true });

// A name that is known only at run time takes any options, which are checked then.
declare const loose: { name: string; settings: Settings; options: GenerateOptions };
generate(loose.name, { anything: 1 });
generate<string>("marupeke", loose.options);
parsePuzzle("1.0", { ...loose.settings, family: loose.name });
renderSvg<Settings>(puzzle, undefined, loose.settings);
