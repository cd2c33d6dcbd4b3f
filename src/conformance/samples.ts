import { type GeneratedPuzzle, type GenerateOptions, generate } from "../batch/batch.ts";
import type { WholeFamily } from "../core/contract/family.ts";
import { LEVELS, type Level } from "../core/contract/grade.ts";
import type { Puzzle } from "../core/contract/puzzle.ts";
import { parsePuzzle } from "../index.ts";

export interface ConformanceOptions {
  /** The named puzzles that are meant to fail `verify`, and the example's text if it is. Any other is a fault. */
  readonly improper?: readonly string[];
  /** The levels that the generator makes. Default: all four. */
  readonly levels?: readonly Level[];
  /** The seed of the generated samples, and of the damage that is done to texts. Default: 1. */
  readonly seed?: string | number;
}

export type Checks = Readonly<Record<string, (samples: Samples) => Promise<void>>>;

export const PUZZLES_A_LEVEL = 2;
/** Every named puzzle is read and verified. The slower checks take this many, evenly spread. */
const MAX_NAMED_SAMPLES = 20;

/** The puzzles that a family is checked on. Each is generated once, when it is first needed. */
export class Samples {
  readonly family: WholeFamily;
  readonly options: Required<ConformanceOptions>;
  #generated: Promise<GeneratedPuzzle[]> | undefined;

  constructor(family: WholeFamily, { improper = [], levels = LEVELS, seed = 1 }: ConformanceOptions) {
    this.family = family;
    this.options = { improper, levels, seed };
  }

  async generate(options: GenerateOptions): Promise<GeneratedPuzzle[]> {
    const puzzles: GeneratedPuzzle[] = [];
    for await (const puzzle of generate(this.family.name, options)) puzzles.push(puzzle);
    return puzzles;
  }

  /** Some puzzles of each level, the easiest first. */
  generated(): Promise<GeneratedPuzzle[]> {
    this.#generated ??= Promise.all(
      this.options.levels.map((level) => this.generate({ level, count: PUZZLES_A_LEVEL, seed: this.options.seed })),
    ).then((lists) => lists.flat());
    return this.#generated;
  }

  /** The notation's example and named puzzles, each with the text that stands for it in `improper`. */
  listGiven(): { label: string; puzzle: Puzzle; isImproper: boolean }[] {
    const { example, named } = this.family.notation;
    return [parsePuzzle(example), ...named].map((puzzle, k) => {
      const label = k === 0 ? example : (puzzle.name ?? "");
      return { label, puzzle, isImproper: this.options.improper.includes(label) };
    });
  }

  /** The given puzzles and the generated ones. */
  async all(): Promise<Puzzle[]> {
    return [...this.listGiven().map(({ puzzle }) => puzzle), ...(await this.generated())];
  }

  /** Some given puzzles and the generated ones, all of which should be proper. */
  async proper(): Promise<Puzzle[]> {
    const given = this.listGiven().flatMap(({ puzzle, isImproper }) => (isImproper ? [] : puzzle));
    const stride = Math.ceil(given.length / MAX_NAMED_SAMPLES);
    return [...given.filter((_, k) => k % stride === 0), ...(await this.generated())];
  }

  /** A puzzle without its name and claims, which is its first image. */
  strip(puzzle: Puzzle): Puzzle {
    return this.family.symmetries(puzzle)[0];
  }
}

/** A value as it is after being stored or sent to a thread as JSON. */
export function viaJson<T>(value: T): T {
  return JSON.parse(JSON.stringify(value));
}

/** Checks each puzzle, and adds to a failure the puzzle that caused it. */
export async function checkEach<P extends Puzzle>(puzzles: readonly P[], check: (puzzle: P) => unknown): Promise<void> {
  for (const puzzle of puzzles) {
    try {
      await check(puzzle);
    } catch (error) {
      if (error instanceof Error) error.message += `\nThe puzzle: ${JSON.stringify(puzzle)}`;
      throw error;
    }
  }
}
