// Writes data/course.jsonl.
// `npm run challenges -- SEED` makes another course, whose boxes then need names.

import { writeFileSync } from "node:fs";
import { Random } from "../../src/core/search/random.ts";
import { morajai } from "../../src/families/morajai/family.ts";
import { GAME_BOXES } from "../../src/families/morajai/game-boxes.ts";
import { encodeGoals } from "../../src/families/morajai/rules.ts";
import type { MoraJaiGrade, MoraJaiPuzzle } from "../../src/families/morajai/types.ts";
import { CHAPTERS } from "./chapters.ts";
import names from "./names.json" with { type: "json" };
import { fillSlot } from "./search.ts";

const NAMES: Readonly<Record<string, string | undefined>> = names;

const [seed = "course"] = process.argv.slice(2);

/** The range of complexity to aim for. Ranges rise within a chapter, and those of each chapter lie higher than the last's. */
function planComplexity(chapter: number, box: number, floor: number): [least: number, most: number] {
  const [first, last] = [5.3 + 1.4 * chapter, 10 + 2.25 * chapter];
  const step = (last - first) / (CHAPTERS[chapter].goalColors.length - 1);
  const middle = first + step * box;
  const least = Math.max(floor, middle - 0.45 * step);
  return [least, least + 0.9 * step];
}

function gradeBox(puzzle: MoraJaiPuzzle): MoraJaiGrade {
  const grading = morajai.grader.grade(puzzle);
  if (grading.status !== "graded") throw new Error(`A box could not be graded: ${grading.reason}.`);
  return grading.grade;
}

const course: (MoraJaiPuzzle & { readonly grade: MoraJaiGrade; readonly chapter: object })[] = [];
for (const [index, chapter] of CHAPTERS.entries()) {
  for (const [k, goalColors] of chapter.goalColors.entries()) {
    const floor = k > 0 ? course[course.length - 1].grade.complexity + 0.01 : 0;
    const slot = {
      chapter,
      floor,
      complexity: planComplexity(index, k, floor),
      hasEqualGoals: goalColors === 1,
      usedBoxes: course.slice(course.length - k).map(({ goals }) => encodeGoals(goals)),
      taken: [...GAME_BOXES, ...course],
    };
    const puzzle = fillSlot(slot, new Random(seed, chapter.title, k));
    const [[solution], letters] = [morajai.solutions(puzzle), morajai.notation.format(puzzle, "letters", {}, [])];
    console.error(`${letters}  ${NAMES[letters] ?? "needs a name in scripts/course/names.json"}`);
    course.push({
      ...puzzle,
      depth: solution.length,
      grade: gradeBox(puzzle),
      solution,
      seed,
      name: NAMES[letters] ?? `Box ${course.length + 1}`,
      chapter: { number: index + 1, title: chapter.title, idea: chapter.idea },
    });
  }
}
writeFileSync(
  new URL("../../data/course.jsonl", import.meta.url),
  course.map((box) => `${JSON.stringify(box)}\n`).join(""),
);
