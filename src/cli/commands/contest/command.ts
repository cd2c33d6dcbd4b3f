import { type Command, Option } from "commander";
import { dbOption, examples, jsonOption } from "../../flags.ts";
import { OutputOption } from "../../targets.ts";
import type { ACTIONS } from "./run.ts";

export function addContest(program: Command): void {
  const contest = program
    .command("contest")
    .description("run a timed contest on a reserved set, and see its standings")
    .addHelpText(
      "after",
      examples(
        "catalog set --minutes 30 --reserve winter",
        "contest create winter --minutes 30",
        "contest standings winter",
      ),
    );
  const add = (usage: string, description: string, ...lines: string[]): Command => {
    const command = contest.command(usage).description(description).addOption(dbOption());
    const name = command.name() as keyof typeof ACTIONS;
    return command
      .addHelpText("after", examples(...lines.map((line) => `contest ${name} ${line}`.trimEnd())))
      .action(async () => (await import("./run.ts")).runContest(name, command.args, command.opts()));
  };

  add(
    "create <name>",
    "make a contest of the puzzles that are reserved under a name",
    "winter --minutes 30",
    'winter --minutes 90 --opens 2027-01-09T14:00 --closes 2027-01-10T14:00 --title "Winter Cup"',
  )
    .requiredOption("--minutes <n>", "how long each entrant has")
    .option("--opens <time>", "such as 2027-01-09T14:00, in UTC unless it has an offset (default: now)")
    .option("--closes <time>", "when every clock stops (default: a week after it opens)")
    .option("--title <text>", "what entrants see (default: the name)")
    .option("--address <url>", "the served site's public URL, for the link (default: that of a plain `serve`)")
    .addOption(jsonOption("contest"));
  add("standings <name>", "print a contest's table", "winter", "winter -o winter.csv")
    .addOption(new Option("--json", 'print {"standings":[…]}, as the server does'))
    .addOption(new Option("--csv", "print it as CSV").conflicts("json"))
    .addOption(
      new OutputOption("-o, --output <file>", "write it as .csv, for a spreadsheet, or .parquet").conflicts("json"),
    );
  add("list", "list the contests, the latest first", "").addOption(jsonOption("contest"));
  add("remove <name> <entrant>", "remove an entry, with its answers", 'winter "Ann Other"');
  add("cancel <name>", "delete a contest that is not over and has no entrants", "winter");
}
