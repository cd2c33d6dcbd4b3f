import type { Command } from "commander";
import { FILTER_OPTIONS } from "../../census/mine/filter.ts";
import type { MineOptions } from "../../census/mine/mine.ts";
import { counted } from "../../core/words.ts";
import { optionFrom } from "../family-flags.ts";
import { examples, jsonOption, readRedis, redisOption, threadsOption, timeoutOption } from "../flags.ts";
import { note, print, printJson } from "../output.ts";
import { printChallenges } from "./challenges.ts";

async function runMine({ json, ...flags }: MineOptions & { readonly json?: boolean }): Promise<void> {
  const [{ mine }, { describeMade }, { duration, Progress }] = await Promise.all([
    import("../../census/mine/mine.ts"),
    import("./generate/run.ts"),
    import("../progress.ts"),
  ]);
  const bar = new Progress("leaves", 1);
  let [graded, printed] = [0, 0];
  const onProgress: MineOptions["onProgress"] = (progress) => {
    graded = progress.graded;
    bar.total = progress.pool;
    bar.update(graded);
  };
  const onNote = (text: string): void => {
    bar.clear();
    note(text);
  };
  try {
    for await (const puzzle of mine({ ...flags, redis: readRedis(flags.redis), onProgress, onNote })) {
      bar.stop();
      printed++;
      await (json ? printJson(puzzle) : print(describeMade(puzzle, printed)));
    }
    note(
      `Chose and verified ${counted(printed, "puzzle")} from ${counted(graded, "leaf", "leaves")} in ${duration(bar.seconds)}.`,
    );
  } finally {
    bar.stop();
  }
}

export function addMine(program: Command): void {
  const command = program.command("mine").description("find clever Mora Jai puzzles among the census's leaves");
  for (const spec of FILTER_OPTIONS) command.addOption(optionFrom(spec));
  command
    .option("--count <n>", "how many, no two of them alike (default: 10)")
    .option("--seed <text>", "the same seed and options give the same puzzles (default: a random one)")
    .option("--pool <n>", "how many leaves to choose among (default: 10 to 30 for each puzzle, and at least 100)")
    .option("--db <file>", "take leaves from your own runs of `census --sample` (default: the shipped ones)")
    .addOption(threadsOption())
    .addOption(timeoutOption("give up after this long (default: never)"))
    .addOption(redisOption("put the jobs on"))
    .option("--challenges", "print the course of 60 puzzles that ships with the package, in place of mining")
    .addOption(jsonOption())
    .addHelpText(
      "after",
      examples(
        "mine --count 20 --min-depth 25",
        "mine --with blue --without pink --tropes mimic",
        "mine --goals same --every-color --json",
      ),
    )
    .action((flags) => (flags.challenges ? printChallenges(flags) : runMine(flags)));
}
