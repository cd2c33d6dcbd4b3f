import { type Command, Option } from "commander";
import { addSiteOptions, dbOption, examples, timeoutOption } from "../../flags.ts";

export function addServe(program: Command): void {
  addSiteOptions(program.command("serve"))
    .description("serve the web app and its API from the catalog")
    .option("--port <n>", "the port, or 0 for any free one (default: 8080)")
    .option("--host <name>", "the address to listen on (default: 127.0.0.1, so this machine only)")
    .addOption(dbOption())
    .addOption(
      new Option("--demo", "make today's puzzles in a demo database, print them, and serve that").conflicts("db"),
    )
    .option("--rate <n>", "the most submissions from one client in a minute (default: 10)")
    .option("--behind-proxy", "tell clients apart by the last address in X-Forwarded-For")
    .option("--record-times", "keep anonymous solve times of the dailies, for `catalog calibrate`; players are told")
    .option("--threads <n>", "the threads that verify submissions (default: all cores but one, up to 4)")
    .addOption(timeoutOption())
    .addHelpText(
      "after",
      `\nThe review token is PUZZLEWRIGHT_TOKEN (16 characters or more), or else a random one that is printed.\n${examples("serve", 'serve --port 3000 --title "Morning Grid"')}`,
    )
    .action(async (flags) =>
      flags.demo ? (await import("../demo/run.ts")).runDemo(flags) : (await import("./run.ts")).runServe(flags),
    );
}
