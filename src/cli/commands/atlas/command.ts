import type { Command } from "commander";
import { SELECTION_OPTIONS } from "../../../census/atlas/ranking.ts";
import { DEPTH_OPTIONS, GROUP_OPTION, TROPES_OPTION } from "../../../census/tropes/options.ts";
import { optionFrom } from "../../family-flags.ts";
import { examples, jsonOption, readList, threadsOption } from "../../flags.ts";
import { OutputOption } from "../../targets.ts";
import { addListOptions, checkPrinting, DIGITS, readBoxes } from "../census/command.ts";

export function addAtlas(program: Command): void {
  const command = program
    .command("atlas")
    .description("ask the finished Mora Jai census: rank its boxes, compare them, and list their states")
    .option(
      "--boxes <ids>",
      "show one box's table, or compare two; a box is its goals' digits, such as 7777,6666 (default: all)",
      readBoxes,
    );
  command.optionsGroup("Choosing and ranking boxes:");
  for (const spec of SELECTION_OPTIONS) command.addOption(optionFrom(spec));
  command
    .optionsGroup("The graded leaves:")
    .option(
      "--tropes [names...]",
      `${TROPES_OPTION.help} (alone: each trope's share)`,
      (typed, earlier: string[] | true = []) => readList(typed, earlier === true ? [] : earlier),
    )
    .option(
      "--graded",
      "list the graded leaves, a sample of 1 in 30 whose grades come with the package; --tropes keeps those that have them",
    );
  for (const spec of [GROUP_OPTION, ...DEPTH_OPTIONS]) command.addOption(optionFrom(spec));
  addListOptions(command.optionsGroup("A box's states:"))
    .option("--depth <n>", "give every state of this depth, and say which are leaves")
    .option("--sample", "show a leaf of each depth from 15, and not only one of the deepest")
    .optionsGroup("Options:")
    .option("--db <file>", "read your own finished runs of `census` (default: the shipped census)")
    .option("--colors <names>", "with --db: the palette whose runs to read (default: the largest)", readList)
    .addOption(threadsOption())
    .addOption(
      new OutputOption(
        "-o, --output <file>",
        "write a table as .parquet or .csv (- prints it), charts as .svg, or a report as .html",
      ),
    )
    .addOption(jsonOption("box, or with --depth each state"))
    .addHelpText(
      "after",
      DIGITS +
        examples(
          "atlas --top 10 --by mean-depth --goals same",
          "atlas --boxes 7777,6666",
          "atlas --boxes 3906 --list",
          "atlas --boxes 3906 --depth 80",
          "atlas --tropes conveyor --group set",
          "atlas -o atlas.parquet",
        ),
    )
    .hook("preAction", checkPrinting)
    .action(async (flags) =>
      ["tropes", "graded", "group", "minDepth", "maxDepth"].some((name) => name in flags)
        ? (await import("./tropes.ts")).runTropes(flags)
        : (await import("./run.ts")).runAtlas(flags),
    );
}
