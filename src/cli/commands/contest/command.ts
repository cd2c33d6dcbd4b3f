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
      examples("catalog set --minutes 30 --reserve winter", "contest create winter", "contest standings winter"),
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
      .option("--minutes <n>", describe("how long each entrant has", usual?.minutes))
      .option("--opens <time>", describe("such as 2027-01-09T14:00, in the catalog's time zone", usual?.opens))
      .option("--closes <time>", describe("when entries end and every clock stops", usual?.closes))
      .option("--title <text>", describe("what entrants see", usual?.title))
      .option("--freeze <minutes>", "keep each entrant's last minutes out of the public standings until the end")
      .option("--hide-standings", "show no public standings until the end")
      .addOption(jsonOption("contest"));
  };

  addSettings(
    add(
      "create <name>",
      "make a contest of the puzzles that are reserved under a name",
      "winter",
      'winter --opens 2027-01-09T14:00 --closes 2027-01-09T15:00 --freeze 10 --title "Winter Cup"',
    ),
    { minutes: "the set's minutes", opens: "now", closes: "a week after it opens", title: "the name" },
  ).option("--address <url>", "the served site's public URL, for the link (default: that of a plain `serve`)");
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
    .requiredOption("--minutes <n>", "how many to add")
    .option("--entrant <name>", "only for this entrant, counted from now if their clock has stopped");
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
  add("remove <name> <entrant>", "remove an entry, with its answers; the entrant's page says so", 'winter "Ann Other"');
  add("cancel <name>", "delete a contest that is not over and has no entrants", "winter");
}
