import { Command, CommanderError } from "commander";
import { Refusal } from "../catalog/entry.ts";
import { UnmetRequest } from "../core/contract/generator.ts";
import { isOutside } from "../core/contract/outside.ts";
import { InputError } from "../core/errors.ts";
import { OutOfBudget } from "../core/search/budget.ts";
import { VERSION } from "../jobs/version.ts";
import { families } from "../registry.ts";
import { addAnalyses } from "./commands/analyse.ts";
import { addAtlas } from "./commands/atlas/command.ts";
import { addBook } from "./commands/book/command.ts";
import { addCatalog } from "./commands/catalog/command.ts";
import { addCensus } from "./commands/census/command.ts";
import { addContest } from "./commands/contest/command.ts";
import { addConvert } from "./commands/convert.ts";
import { addCount } from "./commands/count.ts";
import { addDemo } from "./commands/demo/command.ts";
import { addGenerate } from "./commands/generate/command.ts";
import { addGrade } from "./commands/grade/command.ts";
import { addList } from "./commands/list.ts";
import { addMine } from "./commands/mine.ts";
import { addPublish } from "./commands/publish.ts";
import { addRender } from "./commands/render.ts";
import { addRules } from "./commands/rules.ts";
import { addServe } from "./commands/serve/command.ts";
import { addSolve } from "./commands/solve.ts";
import { addVerify } from "./commands/verify.ts";
import { addWorker } from "./commands/worker.ts";
import { EXIT, raiseExit } from "./exit.ts";
import { addOutsideOptions } from "./family-flags.ts";
import { examples } from "./flags.ts";
import { HELP } from "./help.ts";
import { complain } from "./output.ts";
import { pluginOption, takePlugins } from "./plugins.ts";
import { checkOutputs, forgetProtectedFiles } from "./targets.ts";
import { abandonFiles } from "./whole-file.ts";

/** The commands, under their headings in the help. */
const COMMANDS = {
  "Make and examine puzzles:": [
    addGenerate,
    addSolve,
    addCount,
    addGrade,
    addVerify,
    addConvert,
    addRender,
    addAnalyses,
  ],
  "Curate and publish them:": [addCatalog, addContest, addServe, addPublish, addBook],
  "The Mora Jai census:": [addCensus, addAtlas, addMine],
  "More:": [addDemo, addList, addRules, addWorker],
};

export function makeProgram(): Command {
  const program = new Command("puzzlewright")
    .description("A workshop for hard grid puzzles.")
    .configureHelp(HELP)
    .version(VERSION)
    .addOption(pluginOption())
    .addHelpText(
      "after",
      examples(
        "demo",
        'solve "Trading Post" --explain',
        "generate marupeke --stars 3",
        "census --boxes 7777",
        "help solve",
      ),
    )
    .configureOutput({ outputError: (text) => complain(text.replace(/^error: /, "").trim()) })
    .hook("preAction", (_, command) => checkOutputs(command))
    .exitOverride();
  for (const [heading, adders] of Object.entries(COMMANDS))
    for (const add of adders) add(program.commandsGroup(heading));
  program.helpCommand(true);
  addAnalyses(program, families.filter(isOutside));
  addOutsideOptions();
  return program;
}

/** A puzzle may start with a dash, which stands for an empty cell. A space keeps it from being taken for a flag. */
function shieldDash(argument: string): string {
  return /^-[^=]*\//.test(argument) && !argument.startsWith("-o") ? ` ${argument}` : argument;
}

/** Runs one command line, and sets the exit status. */
export async function runCommand(words: readonly string[]): Promise<void> {
  try {
    const args = await takePlugins(words);
    await makeProgram().parseAsync(args.length > 0 ? args.map(shieldDash) : ["--help"], { from: "user" });
  } catch (error) {
    if (error instanceof CommanderError) raiseExit(error.exitCode === 0 ? EXIT.done : EXIT.badInput);
    else if (error instanceof UnmetRequest || error instanceof Refusal || error instanceof OutOfBudget) {
      complain(error.message);
      raiseExit(error instanceof OutOfBudget ? EXIT.undecided : EXIT.no);
    } else {
      const expected = error instanceof InputError || (error instanceof Error && "code" in error);
      complain(expected ? error.message : `an internal fault, worth reporting: ${error}`);
      if (process.env.PUZZLEWRIGHT_DEBUG) console.error(error);
      raiseExit(EXIT.badInput);
    }
  } finally {
    abandonFiles();
    forgetProtectedFiles();
  }
}
