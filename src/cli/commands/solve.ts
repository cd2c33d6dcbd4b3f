import type { Command } from "commander";
import type { Answer, Phase, Step } from "../../core/contract/puzzle.ts";
import { type Budget, OutOfBudget, withinBudget } from "../../core/search/budget.ts";
import { capitalise } from "../../core/words.ts";
import { EXIT, raiseExit } from "../exit.ts";
import { addFamilyOptions } from "../family-flags.ts";
import { budgetFrom, examples, jsonOption, type PuzzleFlags, puzzleCommand, timeoutOption } from "../flags.ts";
import { forEachPuzzle, printHeading, questionRules, type Task } from "../input.ts";
import { note, print, printJson, terminalPaint } from "../output.ts";

type Flags = PuzzleFlags & { readonly explain?: boolean; readonly all?: boolean };
type Failure = Exclude<Answer<unknown>, { status: "solved" }>;

export function describeFailure({ status, reason }: Failure): string {
  raiseExit(status === "unsolvable" ? EXIT.no : EXIT.undecided);
  return status === "unsolvable" ? `Unsolvable: ${reason}.` : `Undecided: ${reason}. Allow more with --timeout.`;
}

async function printFailure({ puzzle, family }: Task, failure: Failure, flags: Flags): Promise<void> {
  const sentence = describeFailure(failure);
  if (flags.json) await printJson({ status: failure.status, solution: null, reason: failure.reason });
  else await print(`${family.view.text(puzzle, undefined, terminalPaint(), flags)}\n\n${sentence}`);
}

function explainSolution(
  { puzzle, family, place }: Task,
  solution: unknown,
  flags: Flags,
  budget: Budget,
): Step[] | undefined {
  return withinBudget(
    () => family.explain(puzzle, solution, flags, budget),
    (reason) => {
      note(`${place}no explanation: ${reason}. Allow more with --timeout.`);
      raiseExit(EXIT.undecided);
      return undefined;
    },
  );
}

function describeSteps(steps: readonly Step[], phases: readonly Phase[] | undefined): string {
  const width = String(steps.length).length + 2;
  const lines = steps.map(
    ({ text }, k) => `${`${k + 1}.`.padStart(width)} ${text.replaceAll("\n", `\n${" ".repeat(width + 3)}`)}`,
  );
  const told = phases?.flatMap(({ text, first, length, fresh }) => [
    `\n${text}`,
    ...lines.slice(first, first + fresh),
    ...(fresh < length ? [`${"…".padStart(width)} Steps ${first + fresh + 1} to ${first + length} go on alike.`] : []),
  ]);
  return (told ?? ["", ...lines]).join("\n");
}

async function printSolution(task: Task, solution: unknown, flags: Flags, budget: Budget): Promise<void> {
  const { view } = task.family;
  const steps = flags.explain ? explainSolution(task, solution, flags, budget) : undefined;
  const idea = steps && task.family.idea?.(task.puzzle, budget);
  const phases = steps && task.family.phases?.(task.puzzle, solution, flags, budget);
  if (flags.json) return printJson({ status: "solved", ...view.report(solution, flags), idea, steps, phases });
  await print(
    flags.all ? view.solutionLine(solution, flags) : view.text(task.puzzle, solution, terminalPaint(), flags),
  );
  if (idea?.length) await print(["\nThe idea", ...idea.map(({ text }) => `  ${text}`)].join("\n"));
  if (steps?.length) await print(describeSteps(steps, phases));
}

/** Prints every solution as it is found. False if there is none, so that `solve` can say why. */
async function printAll(task: Task, flags: Flags, budget: Budget): Promise<boolean> {
  let any = false;
  try {
    for (const solution of task.family.solutions(task.puzzle, budget)) {
      any = true;
      await printSolution(task, solution, flags, budget);
    }
    return any;
  } catch (error) {
    if (!(error instanceof OutOfBudget)) throw error;
    await printFailure(task, { status: "undecided", reason: error.message }, flags);
    return true;
  }
}

async function solveTask(task: Task, flags: Flags): Promise<void> {
  if (!flags.json) await printHeading(task);
  if (flags.all && (await printAll(task, flags, budgetFrom(flags)))) return;
  const budget = budgetFrom(flags);
  const answer = task.family.solve(task.puzzle, budget);
  if (answer.status === "solved") return printSolution(task, answer.solution, flags, budget);
  const doubt = answer.status === "unsolvable" && questionRules(task, budget);
  await printFailure(task, doubt ? { ...answer, reason: `${answer.reason}. ${capitalise(doubt)}` } : answer, flags);
}

export function addSolve(program: Command): void {
  addFamilyOptions(puzzleCommand(program, "solve", "show a solution, or why there is none"), ({ view }) => view.options)
    .option("--explain", "give the reason for each step, and for a Mora Jai box the idea")
    .option("--all", "print every solution that `count` counts, one a line")
    .addOption(timeoutOption())
    .addOption(jsonOption())
    .addHelpText(
      "after",
      examples('solve "Trading Post" --explain', "solve P../.YY/.YY:Y --numpad", "solve boxes.txt --json"),
    )
    .action((inputs: string[], flags: Flags) => forEachPuzzle(inputs, flags, (task) => solveTask(task, flags)));
}
