import type { Command } from "commander";
import { InputError } from "../../core/errors.ts";
import type { Verdict } from "../../core/puzzle.ts";
import { capitalised } from "../../core/words.ts";
import { verifierNamed } from "../../registry.ts";
import { EXIT, raiseExit } from "../exit.ts";
import {
  addFamilyOptions,
  budgetFrom,
  examples,
  jsonOption,
  type PuzzleFlags,
  puzzleCommand,
  timeoutOption,
} from "../flags.ts";
import { forEachPuzzle, printAnswer, type Task } from "../input.ts";
import { printJson } from "../output.ts";
import { WholeFile } from "../whole-file.ts";

type Flags = PuzzleFlags & { readonly solution?: string; readonly dimacs?: string };

function describe({ verified, undecided, problems, notes = [] }: Verdict): string {
  const outcome = verified ? "Verified." : undecided ? "Undecided." : "Not verified.";
  return [outcome, ...[...problems, ...notes].map((text) => `  ${capitalised(text)}.`)].join("\n");
}

async function verifyTask(task: Task, flags: Flags): Promise<void> {
  const { family, index } = task;
  const claim = flags.solution === undefined ? {} : { solution: family.notation.readSolution(flags.solution, flags) };
  const puzzle = { ...task.puzzle, ...claim };
  const verifier = await verifierNamed(family.name);
  if (flags.dimacs) {
    if (!verifier.dimacs)
      throw new InputError(`${family.title} is verified by search, so it has no formula for --dimacs.`);
    if (index > 0) throw new InputError("--dimacs writes one puzzle's formula, and this is a further puzzle.");
    new WholeFile(flags.dimacs).write(verifier.dimacs(puzzle)).finish();
  }
  const verdict = await verifier.verify(puzzle, flags, budgetFrom(flags));
  if (!verdict.verified) raiseExit(verdict.undecided ? EXIT.undecided : EXIT.no);
  await (flags.json ? printJson(verdict) : printAnswer(task, describe(verdict)));
}

export function addVerify(program: Command): void {
  const command = puzzleCommand(program, "verify", "check a puzzle and its claims with a second implementation");
  addFamilyOptions(command, ({ view }) => view.options)
    .option("--solution <text>", "check this solution too")
    .option("--dimacs <file>", "write the SAT formula, for a family that is verified by one")
    .addOption(timeoutOption())
    .addOption(jsonOption())
    .addHelpText("after", examples('verify "Trading Post" --solution 146848444', "verify puzzles.jsonl --json"))
    .action((inputs: string[], flags: Flags) => forEachPuzzle(inputs, flags, (task) => verifyTask(task, flags)));
}
