import { readFileSync } from "node:fs";
import { InputError } from "../../core/errors.ts";
import { dataFile } from "../../jobs/built-file.ts";
import { print } from "../output.ts";

/** `mine --challenges`, which prints the course. */
export async function printChallenges({ json, challenges: _, ...others }: Record<string, unknown>): Promise<void> {
  if (Object.keys(others).length > 0)
    throw new InputError("--challenges prints a fixed set, so it takes no option but --json.");
  const { describeMade } = await import("./generate/run.ts");
  const file = dataFile("course.jsonl");
  let chapter: number | undefined;
  for (const [k, line] of readFileSync(file, "utf8").trim().split(/\r?\n/).entries()) {
    const puzzle = JSON.parse(line);
    const { number, title, idea } = puzzle.chapter;
    if (!json && number !== chapter)
      await print(`${k > 0 ? "\n" : ""}Chapter ${number}: ${title}\n${idea}${k > 0 ? "" : "\n"}`);
    chapter = number;
    await print(json ? line : describeMade(puzzle, k + 1));
  }
}
