import { readFileSync } from "node:fs";
import type { Command } from "commander";
import { readSeed } from "../../batch/seeds.ts";
import { FILTER_OPTIONS } from "../../census/mine/filter.ts";
import type { MineOptions } from "../../census/mine/mine.ts";
import { InputError } from "../../core/errors.ts";
import { counted } from "../../core/words.ts";
import { dataFile } from "../../jobs/built-file.ts";
import { optionFrom } from "../family-flags.ts";
import { examples, jsonOption, readRedis, redisOption, threadsOption, timeoutOption } from "../flags.ts";
import { note, print, printJson } from "../output.ts";

/** `mine --challenges`, which prints the course. */
async function printCourse({ json, challenges: _, ...others }: Record<string, unknown>): Promise<void> {
  if (Object.keys(others).length > 0)
    throw new InputError("--challenges prints a fixed set, so it takes no option but --json.");
  const lines = readFileSync(dataFile("course.jsonl"), "utf8").trim().split(/\r?\n/);
  if (json) return print(lines.join("\n"));
  const { describeMade } = await import("./generate/run.ts");
  const course = lines.map((line) => JSON.parse(line));
  for (const [k, puzzle] of course.entries()) {
    const { number, title, idea } = puzzle.chapter;
    const heading = `Chapter ${number}: ${title}\n${idea}`;
    if (number !== course[k - 1]?.chapter.number) await print(k > 0 ? `\n${heading}` : `${heading}\n`);
    await print(describeMade(puzzle, k + 1));
  }
}

async function runMine({ json, ...flags }: MineOptions & { readonly json?: boolean }): Promise<void> {
  const [{ mine }, { describeMade }, { duration, Progress }] = await Promise.all([
    import("../../census/mine/mine.ts"),
    import("./generate/run.ts"),
    import("../progress.ts"),
  ]);
  const seed = readSeed(flags.seed);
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
    for await (const puzzle of mine({ ...flags, seed, redis: readRedis(flags.redis), onProgress, onNote })) {
      bar.stop();
      printed++;
      await (json ? printJson(puzzle) : print(describeMade(puzzle, printed)));
    }
    note(
      `Chose and verified ${counted(printed, "puzzle")} from ${counted(graded, "leaf", "leaves")} in ${duration(bar.seconds)}.`,
    );
    if (flags.seed === undefined) note(`--seed ${seed} finds them again.`);
  } finally {
    bar.stop();
  }
}

export function addMine(program: Command): void {
  const command = program.command("mine").description("find clever Mora Jai puzzles in the census");
  for (const spec of FILTER_OPTIONS) command.addOption(optionFrom(spec).helpGroup("Filters:"));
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
    .action((flags) => (flags.challenges ? printCourse(flags) : runMine(flags)));
}
