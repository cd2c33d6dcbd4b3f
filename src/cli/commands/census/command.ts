import { type Command, Option } from "commander";
import { InputError } from "../../../core/errors.ts";
import { addMachineOptions, examples, jsonOption, readList, redisOption } from "../../flags.ts";
import { SHARED_GROUPS } from "../../help.ts";
import { OutputOption } from "../../targets.ts";

export const DIGITS =
  "\nA box has a digit for each goal, clockwise from the top left:\n0 gray, 1 red, 2 green, 3 black, 4 white, 5 pink, 6 violet, 7 yellow, 8 blue, 9 orange.\n";

export function readBoxes(typed: string, earlier: "all" | string[] = []): "all" | string[] {
  return earlier === "all" || typed.toLowerCase() === "all" ? "all" : readList(typed, earlier);
}

export function checkPrinting(command: Command): void {
  const { json, output } = command.opts();
  if (json && output === "-") throw new InputError("--json and -o - both want standard output. Give -o a file.");
}

export function addListOptions(command: Command): Command {
  return command
    .option("--list", "list the leaves, the states that are not part of a longer puzzle, at each depth that has few")
    .option("--list-below <n>", "list the leaves of each depth that has fewer than this (default: 2,000)");
}

export function addCensus(program: Command): void {
  const command = addMachineOptions(program.command("census"))
    .description("count how many colourings of each Mora Jai box take each number of presses")
    .option("--boxes <ids>", "boxes by their goals' digits, such as 7777,6666, or all (default: all)", readBoxes)
    .option(
      "--colors <names>",
      "keep to these colours; white needs gray, and red with white needs black (default: all ten)",
      readList,
    );
  addListOptions(command)
    .option("--sample [depth]", "pick one leaf at random at each depth from this one up (alone: 15)")
    .option("--stats", "add the share of states that their colours alone show to be unsolvable")
    .addOption(
      new Option(
        "--method <name>",
        "how to search: backward suits a few boxes, shared suits many, and auto picks (default: auto)",
      ).helpGroup(SHARED_GROUPS.work),
    )
    .addOption(redisOption("put the jobs on"))
    .option("--db <file>", "where finished jobs are kept, so that a run resumes (default: in your data folder)")
    .option("--fresh", "compute again what the database holds")
    .addOption(new OutputOption("--atlas <file>", "sample, and write the data file that `atlas` and `mine` ship with"))
    .addOption(jsonOption("box"))
    .addOption(
      new OutputOption(
        "-o, --output <file>",
        "write a table of depths, or of listed and sampled leaves, as .parquet or .csv (- prints it)",
      ),
    )
    .addHelpText(
      "after",
      DIGITS +
        examples(
          "census --boxes 7777 --list",
          "census --colors gray,white,blue,orange",
          "census --boxes all -o census.parquet",
        ),
    )
    .hook("preAction", checkPrinting)
    .action(async (flags) => (await import("./run.ts")).runCensus(flags));
}
