import { type Command, Option } from "commander";
import { dbOption, examples, jsonOption } from "../../flags.ts";
import { OutputOption } from "../../targets.ts";
import type { ACTIONS } from "./run.ts";

export function addContest(program: Command): void {
  const contest = program
    .command("contest")
    .description("run a timed contest on a round, and see its standings")
    .addHelpText(
      "after",
      examples("catalog set --minutes 30 --make --reserve winter", "contest create winter", "contest standings winter"),
    );
  const add = (usage: string, description: string, ...lines: string[]): Command => {
    const command = contest.command(usage).description(description).addOption(dbOption());
    const name = command.name() as keyof typeof ACTIONS;
    return command
      .addHelpText("after", examples(...lines.map((line) => `contest ${name} ${line}`.trimEnd())))
      .action(async () => (await import("./run.ts")).runContest(name, command.args, command.opts()));
  };

  /** `usual` is what each flag is when it is left out. */
  const addSettings = (command: Command, usual?: Record<"minutes" | "opens" | "closes" | "title", string>): Command => {
    const describe = (text: string, value?: string): string => (value ? `${text} (default: ${value})` : text);
    return command
      .option("--minutes <n>", describe("how many minutes each entrant has", usual?.minutes))
      .option(
        "--opens <time>",
        describe("when it opens, such as 2027-01-09T14:00, in the catalog's time zone", usual?.opens),
      )
      .option("--closes <time>", describe("when it closes, which stops every clock", usual?.closes))
      .option("--title <text>", describe("the title that entrants see", usual?.title))
      .option(
        "--freeze <minutes>",
        "hide what each entrant scores in their last so many minutes, until the contest is over",
      )
      .option("--hide-standings", "show no public standings until the contest is over")
      .addOption(jsonOption("contest"));
  };

  addSettings(
    add(
      "create <name>",
      "make a contest of the round that has this name",
      "winter",
      'winter --opens 2027-01-09T14:00 --closes 2027-01-09T15:00 --freeze 10 --title "Winter Cup"',
    ),
    { minutes: "the round's", opens: "now", closes: "a week after it opens", title: "the name" },
  ).option("--address <url>", "the URL at which `serve` is reached, for the link (default: http://127.0.0.1:8080/)");
  addSettings(
    add(
      "edit <name>",
      "change a contest's settings; once it has entrants, no clock can be shortened",
      "winter --opens 2027-01-09T15:00 --closes 2027-01-09T16:00",
      "winter --freeze 0 --no-hide-standings",
    ),
  ).option("--no-hide-standings", "show the standings again");
  add(
    "extend <name>",
    "add minutes to every clock and to the closing time, or to one entrant's clock",
    "winter --minutes 10",
    'winter --minutes 5 --entrant "Ann Other"',
  )
    .requiredOption("--minutes <n>", "how many minutes to add")
    .option("--entrant <name>", "add them only for this entrant, counted from now if their clock has stopped");
  add("close <name>", "stop every clock now, which makes the puzzles and the standings public", "winter");
  add(
    "standings <name>",
    "print a contest's true standings, even while the public ones are frozen or hidden",
    "winter",
    "winter -o winter.csv",
  )
    .addOption(new Option("--json", 'print {"standings":[…]}, as the server does'))
    .addOption(new Option("--csv", "print it as CSV").conflicts("json"))
    .addOption(
      new OutputOption("-o, --output <file>", "write it as .csv, for a spreadsheet, or .parquet").conflicts("json"),
    );
  add("results <name>", "print how many entrants solved each puzzle, and how fast", "winter").addOption(jsonOption());
  add("list", "list the contests, the latest first", "").addOption(jsonOption("contest"));
  add("remove <name> <entrant>", "remove an entrant and their answers; their page tells them so", 'winter "Ann Other"');
  add("cancel <name>", "delete a contest that is not over and has no entrants", "winter");
}
