import type { Command } from "commander";
import { readInteger } from "../../core/contract/options.ts";
import { type Count, type CountOptions, DEFAULT_COUNT_LIMIT } from "../../core/contract/puzzle.ts";
import { Budget, DEFAULT_SECONDS } from "../../core/search/budget.ts";
import { counted, grouped } from "../../core/words.ts";
import { threadCount } from "../../jobs/machine.ts";
import { EXIT, raiseExit } from "../exit.ts";
import {
  budgetFrom,
  examples,
  jsonOption,
  type PuzzleFlags,
  puzzleCommand,
  threadsOption,
  timeoutOption,
} from "../flags.ts";
import { forEachPuzzle, printAnswer, questionRules, type Task } from "../input.ts";
import { note, printJson } from "../output.ts";

type Flags = PuzzleFlags & CountOptions & { readonly threads?: string };

/** A count that needs more steps than this moves to threads, whose start then costs less than it saves. */
const STEPS_ON_ONE_THREAD = 6_000_000;

async function countOnAllCores({ family, puzzle }: Task, flags: Flags): Promise<Count> {
  const [threads, seconds] = [threadCount(flags.threads), flags.timeout ?? DEFAULT_SECONDS];
  if (!family.countsInShares || threads === 1) return family.count(puzzle, flags, budgetFrom(flags));
  const [budget, deadline] = [new Budget({ seconds, steps: STEPS_ON_ONE_THREAD }), Date.now() + 1000 * seconds];
  const quick = family.count(puzzle, flags, budget);
  if (!quick.reason || budget.isLate) return quick;
  const count = await (await import("../../batch/parallel-count.ts")).countOnThreads(puzzle, flags, threads, deadline);
  const solutions = Math.max(quick.solutions, count.solutions);
  return count.reason ? { solutions, exact: false, reason: `the search used up its ${seconds} s` } : count;
}

async function countTask(task: Task, flags: Flags): Promise<void> {
  const count = await countOnAllCores(task, flags);
  if (count.reason) raiseExit(EXIT.undecided);
  const doubt = count.exact && count.solutions === 0 && questionRules(task, budgetFrom(flags));
  if (doubt) note(`${task.place}note: ${doubt}.`);
  if (flags.json) return printJson(count);
  const found = counted(count.solutions, task.family.view.counts) + (flags.upToSymmetry ? " up to symmetry" : "");
  if (count.exact) return printAnswer(task, found);
  const stop = count.reason ? `${count.reason}. Allow more with --timeout` : "that is the limit. Raise it with --limit";
  return printAnswer(task, `At least ${found}: ${stop}.`);
}

export function addCount(program: Command): void {
  puzzleCommand(program, "count", "count the solutions, or for Mora Jai the shortest ones")
    .option("--limit <n>", `stop counting here (default: ${grouped(DEFAULT_COUNT_LIMIT)})`, (typed) =>
      readInteger("--limit", typed, 1, Number.MAX_SAFE_INTEGER),
    )
    .option("--up-to-symmetry", "count solutions that are turned or shifted copies of each other as one")
    .addOption(threadsOption())
    .addOption(timeoutOption())
    .addOption(jsonOption())
    .addHelpText("after", examples('count "Trading Post"', "count O.B/RVR/KWY:Y.OK --limit 1000 --json"))
    .action((inputs: string[], flags: Flags) => forEachPuzzle(inputs, flags, (task) => countTask(task, flags)));
}
