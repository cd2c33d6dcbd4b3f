import type { Command } from "commander";
import type { Repair } from "../../core/contract/family.ts";
import { spellAsFlags } from "../../core/contract/option-text.ts";
import type { Settings } from "../../core/contract/options.ts";
import type { Verdict } from "../../core/contract/puzzle.ts";
import { attempt, InputError } from "../../core/errors.ts";
import { withinBudget } from "../../core/search/budget.ts";
import { capitalise, counted, listed, mention } from "../../core/words.ts";
import { formatPuzzle, verify } from "../../index.ts";
import { families, verifierNamed } from "../../registry.ts";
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

/** The flags that a repair must keep to. */
function readWishes({ family }: Task, flags: Flags): Settings {
  const given = families
    .flatMap(({ repairOptions = [] }) => repairOptions)
    .filter(({ name }) => flags[name] !== undefined);
  for (const { name } of given) {
    if (!flags.repair) throw new InputError(`${mention(name)} goes with --repair.`);
    if (!family.repairOptions?.some((spec) => spec.name === name))
      throw new InputError(`a repair of a ${family.title} puzzle takes no ${mention(name)}.`);
  }
  return Object.fromEntries(given.map(({ name }) => [name, flags[name]]));
}

/** A repair is shown only once the second implementation has passed it. */
async function findRepair(
  { family, puzzle, place }: Task,
  wishes: Settings,
  flags: Flags,
): Promise<Repair | undefined> {
  const budget = budgetFrom(flags);
  const repair = withinBudget(
    () => family.repair?.(puzzle, budget, wishes) ?? "none was found",
    (reason) => {
      raiseExit(EXIT.undecided);
      return `${reason}. Allow more with --timeout`;
    },
  );
  if (typeof repair !== "string" && (await verify(repair.puzzle, {}, budgetFrom(flags))).verified) return repair;
  note(`${place}no repair: ${typeof repair === "string" ? repair : "the one found could not be verified"}.`);
  return undefined;
}

function describeRepair({ family }: Task, { puzzle, changes }: Repair, { verified }: Verdict): string {
  if (changes.length === 0)
    return verified ? "\n\nIt is already as asked." : "\n\nThe puzzle itself is proper: only its claim needs mending.";
  // The usual format of a family may not hold all of its rules.
  const usual = attempt(() => formatPuzzle(puzzle, family.notation.formats[0]));
  const text = usual instanceof InputError ? formatPuzzle(puzzle, "json") : usual;
  return `\n\nRepair, in ${counted(changes.length, "change")}: ${listed(changes)}.\n${text}`;
}

async function verifyTask(task: Task, flags: Flags): Promise<void> {
  const { family, index } = task;
  const claim = flags.solution === undefined ? {} : { solution: family.notation.readSolution(flags.solution, flags) };
  const puzzle = { ...task.puzzle, ...claim };
  const verifier = await verifierNamed(family.name);
  if (flags.repair && !family.repair) throw new InputError(`--repair has no changes to offer for ${family.title}.`);
  const wishes = readWishes(task, flags);
  if (flags.dimacs) {
    if (!verifier.dimacs)
      throw new InputError(`${family.title} is verified by search, so it has no formula for --dimacs.`);
    if (index > 0) throw new InputError("--dimacs writes one puzzle's formula, and this is a further puzzle.");
    new WholeFile(flags.dimacs).write(verifier.dimacs(puzzle)).finish();
  }
  const found = await verifier.verify(puzzle, flags, budgetFrom(flags));
  const verdict = { ...found, problems: found.problems.map(spellAsFlags) };
  if (!verdict.verified) raiseExit(verdict.undecided ? EXIT.undecided : EXIT.no);
  const isWanted = flags.repair && !verdict.undecided && (!verdict.verified || Object.keys(wishes).length > 0);
  const repair = isWanted ? await findRepair(task, wishes, flags) : undefined;
  if (flags.json) return printJson({ ...verdict, repair });
  await printAnswer(task, describe(task, verdict) + (repair ? describeRepair(task, repair, verdict) : ""));
}

export function addVerify(program: Command): void {
  const command = puzzleCommand(
    program,
    "verify",
    "check with a second, independent program that a puzzle is sound, and that any solution in its file is right",
  );
  addFamilyOptions(command, ({ repairOptions = [] }) => repairOptions, "With --repair:");
  addFamilyOptions(command, ({ view }) => view.options)
    .option("--solution <text>", "check this solution too")
    .addOption(
      new OutputOption("--dimacs <file>", "write the puzzle as a formula for any SAT solver (not for Mora Jai)"),
    )
    .option("--repair", "propose a few changes that make it sound, and if possible solvable without guessing")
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
