import type { Command } from "commander";
import { describeMinutes, describeStars } from "../../core/contract/difficulty.ts";
import type { WholeFamily } from "../../core/contract/family.ts";
import type { Grade } from "../../core/contract/grade.ts";
import { capitalise } from "../../core/words.ts";
import { EXIT, raiseExit } from "../exit.ts";
import { budgetFrom, examples, jsonOption, type PuzzleFlags, puzzleCommand, timeoutOption } from "../flags.ts";
import { forEachPuzzle, printAnswer, type Task } from "../input.ts";
import { printJson } from "../output.ts";

export function describeGrade({ grader }: WholeFamily, grade: Grade): string {
  const parts = grader.describe(grade);
  const forPeople = `${capitalise(describeStars(grade.stars))}, ${describeMinutes(grade.minutes)}.`;
  return [`${forPeople} ${capitalise(grade.level)}, complexity ${grade.complexity}.`, ...parts].join("\n  ");
}

function gradeTask(task: Task, flags: PuzzleFlags): Promise<void> {
  const { family, puzzle } = task;
  const grading = family.grader.grade(puzzle, budgetFrom(flags));
  if (grading.status === "graded") {
    const { grade } = grading;
    return flags.json
      ? printJson(grade)
      : printAnswer(task, `${describeGrade(family, grade)}\n  Fingerprint: ${grade.fingerprint}`);
  }
  const isImproper = grading.status === "improper";
  raiseExit(isImproper ? EXIT.no : EXIT.undecided);
  if (flags.json) return printJson({ level: null, ...grading });
  return printAnswer(
    task,
    isImproper
      ? `Not graded: ${grading.reason}. \`verify\` tells more.`
      : `Undecided: ${grading.reason}. Allow more with --timeout.`,
  );
}

export function addGrade(program: Command): void {
  puzzleCommand(program, "grade", "tell a proper puzzle's difficulty, and why")
    .addOption(timeoutOption())
    .addOption(jsonOption())
    .addHelpText("after", examples("grade .../O.O/.O.", "grade puzzles.txt --json"))
    .action((inputs: string[], flags: PuzzleFlags) => forEachPuzzle(inputs, flags, (task) => gradeTask(task, flags)));
}
