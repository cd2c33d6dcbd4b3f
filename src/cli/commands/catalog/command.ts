import { type Command, Option } from "commander";
import { STATUSES } from "../../../catalog/entry.ts";
import { dbOption, examples, jsonOption, puzzleCommand, threadsOption, timeoutOption } from "../../flags.ts";
import { OutputOption } from "../../targets.ts";
import type { ACTIONS } from "./run.ts";

export function addCatalog(program: Command): void {
  const catalog = program
    .command("catalog")
    .description("curate puzzles: verify, review, accept and schedule them")
    .addHelpText(
      "after",
      examples(
        "generate wang --count 5 --json | puzzlewright catalog add -",
        "catalog list --status verified",
        "catalog schedule --fill 30 --auto",
      ),
    );
  const finish = (command: Command, ...lines: string[]): Command => {
    if (!command.options.some(({ long }) => long === "--db")) command.addOption(dbOption());
    return command
      .addHelpText("after", examples(...lines.map((line) => `catalog ${command.name()} ${line}`.trimEnd())))
      .action(async () => {
        const words = [command.processedArgs[0] ?? []].flat();
        return (await import("./run.ts")).runCatalog(command.name() as keyof typeof ACTIONS, words, command.opts());
      });
  };
  const step = (usage: string, description: string): Command =>
    catalog.command(usage).description(description).addOption(jsonOption());
  const signed = (command: Command, isNeeded = false): Command =>
    command
      .option("--by <name>", "the name to keep with the decision (default: your user name)")
      .addOption(new Option("--why <text>", "the reason, kept with the decision").makeOptionMandatory(isNeeded));
  const decision = (usage: string, description: string, needsReason = false): Command =>
    signed(step(usage, description), needsReason).addOption(
      new Option("--expect <status>", "refuse the step unless the puzzle has this status").choices(STATUSES),
    );
  const family = (): Option => new Option("--family <name>", "only this family");
  const stars = (): Option =>
    new Option("--stars <n>", "only these stars: 1 to 5, a range such as 2-4, fair (any stars) or unfair (none)");
  const uses = (): Option =>
    new Option("--uses <names>", "only those that take these techniques, as `list techniques` names them");
  const avoids = (): Option => new Option("--avoids <names>", "only those that take none of these techniques");
  const id = "pz-3k9x0m2v7c";

  finish(
    signed(puzzleCommand(catalog, "add", "verify, grade, check and store puzzles"))
      .option("--private", "keep them out of every list, set and book until they are accepted")
      .addOption(threadsOption())
      .addOption(timeoutOption())
      .addOption(jsonOption()),
    "puzzles.jsonl",
    "entry.txt --private",
  );
  finish(
    step("list", "list puzzles, the oldest first")
      .option("--status <name>", `only those with this status: ${STATUSES.join(", ")}`)
      .addOption(family())
      .addOption(stars())
      .option("--keys <n>", "only those with at least this many keys")
      .addOption(uses())
      .addOption(avoids())
      .option("--level <name>", "only this level: easy, medium, hard or expert")
      .option("--book <name>", "only those reserved for this book or round")
      .option("--private", "only the private submissions, which are otherwise left out")
      .option("--limit <n>", "how many to list (default: 50, or all with --json or in a pipe)")
      .option("--after <id>", "start after the puzzle with this id"),
    "--status verified",
    "--stars 3-5 --keys 2",
    "--private",
  );
  finish(step("show <id...>", "show puzzles with their checks and history"), id);
  finish(
    step(
      "check [id...]",
      "print the review checks of these puzzles, or of all that wait for a decision, and verify again any that is undecided or damaged",
    ).addOption(timeoutOption()),
    "",
    `${id} --timeout 600`,
  );
  finish(
    decision("accept <id...>", "accept verified puzzles, or free reserved ones").option(
      "--duplicate",
      "accept it even if it is a copy of an accepted puzzle, a game box or a classic set",
    ),
    id,
  );
  finish(decision("reject <id...>", "reject puzzles", true), `${id} --why "one guess solves it"`);
  finish(
    decision("schedule [id...]", "give puzzles days or move them, fill the coming days, or show the calendar")
      .option("--date <day>", "the day, or the first day (default: the first free one, or today)")
      .option("--replace", "take the day from the puzzle that has it")
      .option("--backdate", "allow a past day, on which the puzzle is public at once")
      .option("--fill [days]", "give each free day an accepted puzzle that fits it, or make one (alone: 7 days)")
      .option("--week [file]", "remember this file's settings for Monday to Sunday (alone: print the built-in ones)")
      .addOption(
        new Option("--show-week", "print the week that this catalog follows").conflicts(["week", "fill", "resetWeek"]),
      )
      .addOption(new Option("--reset-week", "go back to the built-in week").conflicts("week"))
      .option("--time-zone <name>", "begin each day at midnight in this zone, such as Europe/Berlin (at first: UTC)")
      .option("--auto", "with --fill: accept those that have no warning")
      .option("--days <n>", "how many days the calendar shows (default: 14)")
      .addOption(family())
      .addOption(threadsOption()),
    "",
    "--fill 30 --auto",
    "--time-zone America/Los_Angeles",
    "--week > week.yaml",
    "--fill 7 --week week.yaml",
    `${id} --date 2027-01-01 --replace`,
  );
  finish(decision("unschedule <id...>", "take puzzles off days that have not come"), id);
  finish(
    decision(
      "reserve <id...>",
      "keep accepted puzzles for a book or a round, so that the calendar skips them",
    ).requiredOption("--book <name>", "the name of the book or the round"),
    `${id} --book winter`,
  );
  finish(
    decision("retract <id...>", "take back accepted, reserved or published puzzles", true),
    `${id} --why "the author asked"`,
  );
  finish(decision("undo <id...>", "undo each puzzle's latest step that is not yet undone"), id);
  finish(
    signed(step("set", "pick or make the puzzles of a competition round, with their points"))
      .option("--minutes <n>", "the round's time (default: 60)")
      .option("--count <n>", "how many puzzles (default: as many as suit the time)")
      .option("--make", "generate, verify and accept the puzzles that the catalog lacks")
      .option("--reserve <name>", "reserve the puzzles under this name, for papers, a contest or a book")
      .option("--family <names>", "only these families, with commas between them")
      .addOption(stars())
      .addOption(uses())
      .addOption(avoids())
      .option("--seed <text>", "another seed gives another set (default with --make: a random one)")
      .addOption(threadsOption()),
    "--minutes 60 --count 10 --make --reserve final",
    "--minutes 30 --family marupeke,wang --stars 1-3 --make --reserve juniors",
    "--minutes 45 --stars 2-4 --json | puzzlewright book - --sort -o set.pdf",
  );
  const repeated = (usage: string, description: string): Option =>
    new Option(usage, description).argParser((value, earlier: string[] = []) => [...earlier, value]);
  finish(
    catalog
      .command("round [name]")
      .description("show or edit a reserved round; without a name, list the reserved sets")
      .addOption(repeated("--points <list>", "set some puzzles' points, as 3=50,4=70, or give all of them in order"))
      .addOption(repeated("--order <numbers>", "put these puzzles first, in this order"))
      .addOption(
        repeated(
          "--swap <number>",
          "replace a puzzle by one of the same kind; NUMBER=ID names an accepted puzzle to put in its place",
        ),
      )
      .addOption(repeated("--add <ids>", "add accepted puzzles at the end"))
      .addOption(repeated("--remove <numbers>", "take puzzles out, and leave them accepted"))
      .option("--minutes <n>", "set the round's time on a screen")
      .option(
        "--paper-minutes <n>",
        "set its time on paper (default: its time on a screen, with more for Wang and Mora Jai puzzles)",
      )
      .option("--by <name>", "the name to keep with the decision (default: your user name)")
      .addOption(jsonOption("round")),
    "final",
    "final --points 9=100,10=120",
    "final --swap 3",
    `final --swap 3=${id} --order 2,1`,
  );
  finish(
    catalog
      .command("calibrate")
      .description("compare recorded solve times with the model, and fit each family's minutes to them")
      .option("--dry-run", "only compare, and keep the minutes as they are")
      .addOption(new Option("--reset", "drop the fits, and go back to the model").conflicts("dryRun"))
      .addOption(jsonOption("family")),
    "",
    "--dry-run --json",
  );
  finish(
    catalog
      .command("upgrade")
      .description("grade again the entries whose grades are those of an earlier version")
      .addOption(threadsOption())
      .addOption(timeoutOption()),
    "",
    "--timeout 600",
  );
  finish(
    catalog
      .command("export")
      .description("write the whole catalog, private puzzles and contests included, as JSON Lines")
      .addOption(new OutputOption("-o, --output <file>", "the file to write (default: standard output)")),
    "-o backup.jsonl",
  );
  finish(
    catalog
      .command("import <file>")
      .description("verify and add the entries of an export, all or none")
      .addOption(threadsOption())
      .addOption(timeoutOption()),
    "backup.jsonl --db new.db",
  );
}
