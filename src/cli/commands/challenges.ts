import { readFileSync } from "node:fs";
import { InputError } from "../../core/errors.ts";
import { dataFile } from "../../jobs/built-file.ts";
import { print } from "../output.ts";

interface Flags {
  readonly json?: boolean;
  readonly challenges?: true;
  readonly classic?: true;
}

/** `mine --challenges`, which prints the course, and `mine --classic`. */
export async function printChallenges({ json, challenges, classic, ...others }: Flags): Promise<void> {
  if (Object.keys(others).length > 0)
    throw new InputError(
      `${challenges ? "--challenges" : "--classic"} prints a fixed set, so it takes no option but --json.`,
    );
  const { describeMade } = await import("./generate/run.ts");
  const file = dataFile(classic ? "challenges.jsonl" : "course.jsonl");
  let chapter: number | undefined;
  for (const [k, line] of readFileSync(file, "utf8").trim().split(/\r?\n/).entries()) {
    const puzzle = JSON.parse(line);
    const { number, title, idea } = puzzle.chapter ?? {};
    if (!json && number !== chapter)
      await print(`${k > 0 ? "\n" : ""}Chapter ${number}: ${title}\n${idea}${k > 0 ? "" : "\n"}`);
    chapter = number;
    await print(json ? line : describeMade(puzzle, k + 1));
  }
}
