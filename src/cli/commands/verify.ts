import type { Command } from "commander";
import type { Repair } from "../../core/contract/family.ts";
import { spellAsFlags } from "../../core/contract/option-text.ts";
import type { Verdict } from "../../core/contract/puzzle.ts";
import { InputError } from "../../core/errors.ts";
import { withinBudget } from "../../core/search/budget.ts";
import { capitalise, counted, listed } from "../../core/words.ts";
import { formatPuzzle, verify } from "../../index.ts";
import { verifierNamed } from "../../registry.ts";
import { EXIT, raiseExit } from "../exit.ts";
import { addFamilyOptions } from "../family-flags.ts";
import { budgetFrom, examples, jsonOption, type PuzzleFlags, puzzleCommand, timeoutOption } from "../flags.ts";
import { forEachPuzzle, printAnswer, type Task } from "../input.ts";
import { note, printJson, terminalPaint } from "../output.ts";
import { OutputOption } from "../targets.ts";
import { WholeFile } from "../whole-file.ts";

type Flags = PuzzleFlags & { readonly solution?: string; readonly dimacs?: string; readonly repair?: boolean };

function describe({ family, puzzle }: Task, verdict: Verdict): string {
  const { verified, undecided, problems, notes = [], solutions = [undefined], cells } = verdict;
  const outcome = verified ? "Verified." : undecided ? "Undecided." : "Not verified.";
  const pictures = cells
    ? solutions.map((one) => `\n${family.view.text(puzzle, one, terminalPaint(), { marked: cells })}`)
    : [];
  return [outcome, ...[...problems, ...notes].map((text) => `  ${capitalise(text)}.`), ...pictures].join("\n");
}

/** A repair is shown only once the second implementation has passed it. */
async function findRepair({ family, puzzle, place }: Task, flags: Flags): Promise<Repair | undefined> {
  const budget = budgetFrom(flags);
  const repair = withinBudget(
    () => family.repair?.(puzzle, budget) ?? "no change of its clues makes it proper",
    (reason) => {
      raiseExit(EXIT.undecided);
      return `${reason}. Allow more with --timeout`;
    },
  );
  if (typeof repair !== "string" && (await verify(repair.puzzle, {}, budgetFrom(flags))).verified) return repair;
  note(`${place}no repair: ${typeof repair === "string" ? repair : "the one found could not be verified"}.`);
  return undefined;
}

function describeRepair({ family }: Task, { puzzle, changes }: Repair): string {
  if (changes.length === 0) return "\n\nThe puzzle itself is proper: only its claim needs mending.";
  const text = formatPuzzle(puzzle, family.notation.formats[0]);
  return `\n\nRepair, in ${counted(changes.length, "change")}: ${listed(changes)}.\n${text}`;
}

async function verifyTask(task: Task, flags: Flags): Promise<void> {
  const { family, index } = task;
  const claim = flags.solution === undefined ? {} : { solution: family.notation.readSolution(flags.solution, flags) };
  const puzzle = { ...task.puzzle, ...claim };
  const verifier = await verifierNamed(family.name);
  if (flags.repair && !family.repair) throw new InputError(`--repair has no changes to offer for ${family.title}.`);
  if (flags.dimacs) {
    if (!verifier.dimacs)
      throw new InputError(`${family.title} is verified by search, so it has no formula for --dimacs.`);
    if (index > 0) throw new InputError("--dimacs writes one puzzle's formula, and this is a further puzzle.");
    new WholeFile(flags.dimacs).write(verifier.dimacs(puzzle)).finish();
  }
  const found = await verifier.verify(puzzle, flags, budgetFrom(flags));
  const verdict = { ...found, problems: found.problems.map(spellAsFlags) };
  if (!verdict.verified) raiseExit(verdict.undecided ? EXIT.undecided : EXIT.no);
  const repair = flags.repair && !verdict.verified && !verdict.undecided ? await findRepair(task, flags) : undefined;
  if (flags.json) return printJson({ ...verdict, repair });
  await printAnswer(task, describe(task, verdict) + (repair ? describeRepair(task, repair) : ""));
}

export function addVerify(program: Command): void {
  const command = puzzleCommand(program, "verify", "check a puzzle and its claims with a second implementation");
  addFamilyOptions(command, ({ view }) => view.options)
    .option("--solution <text>", "check this solution too")
    .addOption(new OutputOption("--dimacs <file>", "write the SAT formula, for a family that is verified by one"))
    .option("--repair", "propose the fewest changes found that make a draft proper")
    .addOption(timeoutOption())
    .addOption(jsonOption())
    .addHelpText(
      "after",
      examples(
        'verify "Trading Post" --solution 146848444',
        "verify ..O/X../.X. --repair",
        "verify puzzles.jsonl --json",
      ),
    )
    .action((inputs: string[], flags: Flags) => forEachPuzzle(inputs, flags, (task) => verifyTask(task, flags)));
}
