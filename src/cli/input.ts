import { readFileSync, type Stats, statSync } from "node:fs";
import { extname } from "node:path";
import { ID_PATTERN } from "../catalog/entry.ts";
import { chooseReading } from "../core/contract/draft.ts";
import type { Assumptions, Reading, WholeFamily } from "../core/contract/family.ts";
import { spellAsFlags } from "../core/contract/option-text.ts";
import type { Puzzle } from "../core/contract/puzzle.ts";
import { InputError } from "../core/errors.ts";
import { Importer, type ReadOptions } from "../core/reading/importer.ts";
import { plainName } from "../core/reading/names.ts";
import type { Budget } from "../core/search/budget.ts";
import { printable } from "../core/words.ts";
import { dataFile } from "../jobs/built-file.ts";
import { families, familyNamed, findFamily } from "../registry.ts";
import { EXIT, raiseExit } from "./exit.ts";
import type { PuzzleFlags } from "./flags.ts";
import { complain, note, print, printJson } from "./output.ts";
import { readText } from "./text-files.ts";

type InputOptions = ReadOptions & {
  /** The catalog in which ids are looked up. */
  readonly db?: string;
  /** Refuses an id whose puzzle is private or discarded, and keeps the others from being made dailies automatically. */
  readonly publishing?: boolean;
};

/** A puzzle of the input, with what a command needs to answer it. */
export interface Task {
  readonly puzzle: Puzzle;
  readonly family: WholeFamily;
  /** How many puzzles came before it. */
  readonly index: number;
  /** Its file and line and a colon, to start a message with, or nothing if it was an argument. */
  readonly place: string;
  readonly assumed?: Assumptions;
}

function statPath(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

function isStream(input: string): boolean {
  return input === "-" || statPath(input)?.isDirectory() === false;
}

function findChallenge(name: string): Puzzle | undefined {
  const lines = readFileSync(dataFile("course.jsonl"), "utf8").trim().split("\n");
  return lines.map((line) => JSON.parse(line)).find((puzzle) => plainName(puzzle.name) === name);
}

async function* readStream(input: string, options: ReadOptions): AsyncGenerator<Reading> {
  const importer = new Importer(
    families,
    { ...options, extension: extname(input).slice(1).toLowerCase() },
    findChallenge,
  );
  if (input === "-" && process.stdin.isTTY) note("Type or paste a puzzle, then press Ctrl-D.");
  try {
    for await (const text of readText(input)) {
      yield* importer.read(text, false);
      if (importer.stopped) return;
    }
    yield* importer.read("", true);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    yield error;
  }
}

/** Arguments that are not files are the words of one text. If that is no puzzle, a file may have been meant. */
function readArguments(inputs: readonly string[], options: ReadOptions): Reading[] {
  const text = inputs.join(" ");
  const readings = [...new Importer(families, options, findChallenge).read(text, true)];
  const meant = inputs.find(
    (input) => !isStream(input) && (inputs.some(isStream) || statPath(input) || /\w\.[a-z]{3,5}$/.test(input)),
  );
  if (meant === undefined || readings.some((reading) => !(reading instanceof InputError))) return readings;
  return [new InputError(statPath(meant) ? `${meant} is a folder. Name a file in it.` : `there is no file ${meant}.`)];
}

async function* readCatalog(ids: readonly string[], { db, publishing }: InputOptions): AsyncGenerator<Reading> {
  const catalog = new (await import("../catalog/catalog.ts")).Catalog(db, {
    mustExist: true,
    onNote: note,
  });
  try {
    for (const id of ids) {
      const entry = await catalog
        .get(id)
        .catch((error) => (error instanceof InputError ? error : Promise.reject(error)));
      if (entry instanceof InputError) yield entry;
      else if (entry.damaged) yield new InputError(`${id} is damaged in the database. Try \`catalog check ${id}\`.`);
      else if (!findFamily(entry.family))
        yield new InputError(`${id} is a ${entry.family} puzzle. Load its family with --plugin.`);
      else if (publishing && entry.private) yield new InputError(`${id} is a private submission. Accept it first.`);
      else if (publishing && ["rejected", "retracted"].includes(entry.status))
        yield new InputError(`${id} is ${entry.status}. Accept it first.`);
      else {
        if (publishing && entry.status !== "reserved" && !entry.day) await catalog.recordHandout([entry.id]);
        yield {
          line: 0,
          puzzle: entry.puzzle,
          notes: publishing && entry.day ? [`${id} is the daily puzzle of ${entry.day}.`] : [],
        };
      }
    }
  } finally {
    await catalog.close();
  }
}

async function* readInputs(inputs: readonly string[], options: InputOptions): AsyncGenerator<[string, Reading]> {
  const placed = (file: string, { line }: Reading): string => `${printable(file)}${line ? `:${line}` : ""}: `;
  if (inputs.every((input) => ID_PATTERN.test(input) && !isStream(input))) {
    for await (const reading of readCatalog(inputs, options)) yield ["", reading];
    return;
  }
  if (!inputs.some(isStream)) {
    for (const reading of readArguments(inputs, options)) yield ["", reading];
    return;
  }
  for (const input of inputs) {
    if (!isStream(input)) yield* readInputs([input], options);
    else
      for await (const reading of readStream(input, options))
        yield [placed(input === "-" ? "stdin" : input, reading), reading];
  }
}

/** The puzzle that an option names. */
export async function readOptionPuzzle(input: string, family: string, option: string): Promise<Puzzle> {
  const puzzles: Puzzle[] = [];
  for await (const [place, reading] of readInputs([input], { family, ...chooseReading(option) })) {
    if (reading instanceof InputError) throw new InputError(place + reading.message);
    if (puzzles.push(reading.puzzle) > 1) throw new InputError(`${place}this is a second puzzle, and one is wanted.`);
  }
  return puzzles[0];
}

async function reportBad(place: string, error: InputError, { json }: PuzzleFlags): Promise<void> {
  const message = place + spellAsFlags(error.message);
  complain(message);
  if (json) await printJson({ error: message });
  raiseExit(EXIT.badInput);
}

/** The puzzles of the input. One that cannot be read is reported, and the rest still follow. */
export async function* readTasks(inputs: readonly string[], flags: PuzzleFlags): AsyncGenerator<Task> {
  let index = 0;
  for await (const [place, reading] of readInputs(inputs, flags)) {
    if (reading instanceof InputError) await reportBad(place, reading, flags);
    else {
      for (const text of reading.notes) note(`${place}note: ${text}`);
      const { puzzle, assumed } = reading;
      yield { puzzle, family: familyNamed(puzzle.family), index: index++, place, assumed };
    }
  }
}

/** Answers each puzzle in turn. One that the command must refuse is reported like one that cannot be read. */
export async function forEachPuzzle(
  inputs: readonly string[],
  flags: PuzzleFlags,
  answer: (task: Task) => Promise<void>,
): Promise<void> {
  for await (const task of readTasks(inputs, flags)) {
    try {
      await answer(task);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      await reportBad(task.place, error, flags);
    }
  }
}

/** For a puzzle with no solution: the rules that were assumed in reading it, if any were. */
export function questionRules({ puzzle, family, assumed }: Task, budget: Budget): string | undefined {
  const doubt = assumed && family.notation.questionRules?.(puzzle, assumed, budget);
  return doubt && spellAsFlags(doubt);
}

/** Starts a puzzle's answer of several lines: a gap after the last answer, and its name if it has one. */
export async function printHeading({ puzzle, index }: Task): Promise<void> {
  if (index > 0) await print("");
  if (puzzle.name) await print(printable(puzzle.name));
}

/** Prints a puzzle's answer of one line, after its name if it has one. */
export function printAnswer({ puzzle }: Task, answer: string): Promise<void> {
  return print(puzzle.name ? `${printable(puzzle.name)}: ${answer}` : answer);
}
