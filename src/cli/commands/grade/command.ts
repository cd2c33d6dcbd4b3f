import type { Command } from "commander";
import { describeMinutes, describeStars } from "../../../core/contract/difficulty.ts";
import type { WholeFamily } from "../../../core/contract/family.ts";
import type { Grade, Grading } from "../../../core/contract/grade.ts";
import { InputError } from "../../../core/errors.ts";
import type { Row } from "../../../core/tidy.ts";
import { capitalise } from "../../../core/words.ts";
import { EXIT, raiseExit } from "../../exit.ts";
import { budgetFrom, examples, jsonOption, type PuzzleFlags, puzzleCommand, timeoutOption } from "../../flags.ts";
import { forEachPuzzle, printAnswer, type Task } from "../../input.ts";
import { printJson } from "../../output.ts";
import { TableFile } from "../../table-file.ts";
import { OutputOption } from "../../targets.ts";
import { makeGradeRow, tabulateGrades } from "./table.ts";

type Flags = PuzzleFlags & { readonly csv?: boolean; readonly output?: string };

export function describeGrade({ grader }: WholeFamily, grade: Grade): string {
  const forPeople = `${capitalise(describeStars(grade.stars))}, ${describeMinutes(grade.minutes)}.`;
  return [forPeople, ...grader.describe(grade)].join("\n  ");
}

function printGrading(task: Task, grading: Grading, flags: Flags): Promise<void> {
  if (grading.status === "graded") {
    const { grade } = grading;
    const figures = `Level ${grade.level}, complexity ${grade.complexity}.\n  Fingerprint: ${grade.fingerprint}`;
    return flags.json ? printJson(grade) : printAnswer(task, `${describeGrade(task.family, grade)}\n  ${figures}`);
  }
  if (flags.json) return printJson({ level: null, ...grading });
  return printAnswer(
    task,
    grading.status === "improper"
      ? `Not graded: ${grading.reason}. \`verify\` tells more.`
      : `Undecided: ${grading.reason}. Allow more with --timeout.`,
  );
}

async function runGrade(inputs: string[], flags: Flags): Promise<void> {
  const { csv, json, output = csv ? "-" : undefined } = flags;
  if (json && output === "-")
    throw new InputError("--json and the CSV both want standard output. Write one with -o FILE.csv.");
  const file = output === undefined ? undefined : new TableFile(output);
  const rows: Row[] = [];
  await forEachPuzzle(inputs, flags, async (task) => {
    const grading = task.family.grader.grade(task.puzzle, budgetFrom(flags));
    if (grading.status !== "graded") raiseExit(grading.status === "improper" ? EXIT.no : EXIT.undecided);
    if (file) rows.push(makeGradeRow(task, grading));
    if (json || !file) await printGrading(task, grading, flags);
  });
  // With no puzzle read, an earlier file of that name is worth more than an empty table.
  if (rows.length > 0) await file?.write(tabulateGrades(rows));
}

export function addGrade(program: Command): void {
  puzzleCommand(program, "grade", "tell how hard a puzzle is, and why")
    .addOption(timeoutOption())
    .addOption(jsonOption())
    .option("--csv", "print a table with a row for each puzzle")
    .addOption(new OutputOption("-o, --output <file>", "write that table as .csv or .parquet"))
    .addHelpText("after", examples("grade .../O.O/.O.", "grade puzzles.txt --json", "grade puzzles.txt --csv"))
    .action(runGrade);
}
