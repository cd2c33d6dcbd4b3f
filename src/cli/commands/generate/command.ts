import type { Command } from "commander";
import { DRAFT_OPTION, offersDrafts } from "../../../core/contract/draft.ts";
import { listed } from "../../../core/words.ts";
import { families } from "../../../registry.ts";
import { optionFrom } from "../../family-flags.ts";
import { examples, jsonOption, redisOption, threadsOption, timeoutOption } from "../../flags.ts";
import { SHARED_GROUPS } from "../../help.ts";

/** The options that most requests use, which the help shows first. */
const COMMON = ["size", "depth", "stars", "minutes", "keys", "draft", "spell", "figure", "add", "uses", "avoids"];

/** Words one of the parser's complaints, which it would otherwise leave without a way forward. */
function reword(command: Command, complaint: RegExp, text: string): void {
  const { outputError } = command.configureOutput();
  command.configureOutput({
    outputError: (error, write) => outputError?.(complaint.test(error) ? text : error, write),
  });
}

export function addGenerate(program: Command): void {
  const generate = program.command("generate").description("make puzzles to your request, and verify each");
  const firstExamples: string[] = [];
  for (const family of families) {
    const command = generate.command(family.name).description(`make verified ${family.title} puzzles`);
    const lines = family.generator.examples.map((flags) => `generate ${family.name} ${flags}`);
    firstExamples.push(...lines.slice(0, 1), `generate ${family.name} --help`);
    for (const spec of family.generator.options)
      command.addOption(
        optionFrom(spec).helpGroup(COMMON.includes(spec.name) ? "Options:" : "Rules and finer wishes:"),
      );
    if (offersDrafts(family.generator))
      reword(
        command,
        /^error: too many arguments/,
        `generate ${family.name} takes only options. Give a draft as --draft FILE, and put quotes round a value that has spaces.`,
      );
    // A family that finishes no drafts says so, which "unknown option" would not.
    else command.addOption(optionFrom(DRAFT_OPTION).hideHelp());
    command
      .option("--count <n>", "how many to make; none is a turned or recoloured copy of another (default: 1)")
      .option("--seed <text>", "the same seed and options give the same puzzles (default: a random one)")
      .addOption(jsonOption())
      .optionsGroup(SHARED_GROUPS.work)
      .option(
        "--attempts <n>",
        "give up after this many failed tries at one puzzle (default: 10,000, or fewer if they fail slowly)",
      )
      .addOption(threadsOption())
      .addOption(redisOption("put the jobs on"))
      .addOption(timeoutOption())
      .addHelpText("after", examples(...lines))
      .action(async (flags) => (await import("./run.ts")).runGenerate(family, flags));
  }
  const names = listed(
    families.map(({ name }) => name),
    "or",
  );
  reword(generate, /^error: unknown option/, `name the family before the options: generate ${names}.`);
  generate.addHelpText("after", examples(...firstExamples));
}
