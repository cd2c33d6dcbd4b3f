import { setImmediate } from "node:timers/promises";
import { type BatchProgress, describeDrops, type GeneratedPuzzle, generate } from "../../../batch/batch.ts";
import type { BatchOptions } from "../../../batch/parallel.ts";
import { readSeed } from "../../../batch/seeds.ts";
import type { Family } from "../../../core/contract/family.ts";
import { readInteger } from "../../../core/contract/options.ts";
import { counted, printable } from "../../../core/words.ts";
import { threadCount } from "../../../jobs/machine.ts";
import { familyNamed } from "../../../registry.ts";
import { readRedis } from "../../flags.ts";
import { readOptionPuzzle } from "../../input.ts";
import { note, print, printJson, terminalPaint } from "../../output.ts";
import { duration, Progress } from "../../progress.ts";
import { describeGrade } from "../grade/command.ts";

// The working half of the generate command, apart so that other commands start without the thread pool.

type Flags = BatchOptions & { readonly json?: boolean };

export function describeMade(puzzle: GeneratedPuzzle, number: number): string {
  const family = familyNamed(puzzle.family);
  const picture = family.view.text(puzzle, puzzle.solution, terminalPaint(), { withPuzzle: true });
  const name = puzzle.name ? `: ${printable(puzzle.name)}` : "";
  const heading = `${number > 1 ? "\n" : ""}Puzzle ${number}${name}, seed ${printable(String(puzzle.seed))}`;
  return `${heading}\n\n${picture}\n\n${describeGrade(family, puzzle.grade)}`;
}

/** Reads the options that name a puzzle, such as a layout. */
async function withPuzzles({ generator, name }: Family, flags: Flags): Promise<Flags> {
  const read: Record<string, unknown> = { ...flags };
  for (const spec of generator?.options ?? []) {
    const input = flags[spec.name];
    if (spec.kind === "puzzle" && typeof input === "string")
      read[spec.name] = await readOptionPuzzle(input, name, spec.name);
  }
  return read;
}

/** A batch for one thread is made on this one, which spares the start of another. */
async function* makePuzzles({ name }: Family, { threads, redis, ...options }: Flags): AsyncGenerator<GeneratedPuzzle> {
  const queue = readRedis(redis);
  if (queue === undefined && threadCount(threads) === 1) return yield* generate(name, options);
  yield* (await import("../../../batch/parallel.ts")).generateBatch(name, { ...options, threads, redis: queue });
}

export async function runGenerate(family: Family, { json, ...flags }: Flags): Promise<void> {
  const options = await withPuzzles(family, flags);
  const seed = readSeed(flags.seed);
  const bar = new Progress("puzzles", readInteger("--count", flags.count ?? 1, 1, Number.MAX_SAFE_INTEGER));
  let last: BatchProgress = { puzzles: 0, candidates: 0, dropped: {} };
  let unfair = 0;
  const onProgress = (progress: BatchProgress): void => {
    if (progress.puzzles > last.puzzles) bar.update(progress.puzzles);
    last = progress;
  };
  const onNote = (text: string): void => {
    bar.clear();
    note(text);
  };
  try {
    for await (const puzzle of makePuzzles(family, { ...options, seed, onProgress, onNote })) {
      if (puzzle.grade.stars === null) unfair++;
      if (process.stdout.isTTY) bar.clear();
      await (json ? printJson(puzzle) : print(describeMade(puzzle, last.puzzles)));
      // The bar is drawn by a timer, which gets no other turn while this thread makes the puzzles.
      await setImmediate();
    }
    bar.stop();
    const { report } = describeDrops(family.name, last.dropped);
    const drops = report ? ` Of ${counted(last.candidates, "candidate")}, ${report}.` : "";
    note(`Made and verified ${counted(last.puzzles, "puzzle")} in ${duration(bar.seconds)}.${drops}`);
    if (flags.seed === undefined && last.puzzles > 1) note(`--seed ${seed} makes them all again.`);
    const which = last.puzzles === 1 ? "It is" : `${unfair} of them ${unfair === 1 ? "is" : "are"}`;
    if (unfair > 0) note(`${which} not fair: a person needs trial and error. For puzzles to reason out, use --stars.`);
  } finally {
    bar.stop();
  }
}
