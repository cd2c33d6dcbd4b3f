import { findWorkingChange } from "../core/contract/advice.ts";
import {
  type Candidate,
  EFFORT_OPTION,
  type PuzzleGenerator,
  type Stage,
  UnmetRequest,
} from "../core/contract/generator.ts";
import { readInteger, readOption, type Settings } from "../core/contract/options.ts";
import { blameOption } from "../core/errors.ts";
import { skipRepeats } from "../core/notes.ts";
import { Budget, DEFAULT_SECONDS, OutOfBudget } from "../core/search/budget.ts";
import { Random } from "../core/search/random.ts";
import { counted, grouped, listed } from "../core/words.ts";
import { familyNamed, type GradeOf, type OptionsOf, type PuzzleOf, verifierNamed } from "../registry.ts";
import { deriveSeed, readSeed } from "./seeds.ts";
import { readPuzzleSettings } from "./settings.ts";
import { Variety } from "./variety.ts";

export type GeneratedPuzzle<Name extends string = string> = PuzzleOf<Name> & {
  readonly grade: GradeOf<Name>;
  readonly seed: string | number;
};

/** A puzzle of a batch, with the traits by which its near twins are known. */
export interface Find<Name extends string = string> {
  readonly puzzle: GeneratedPuzzle<Name>;
  readonly traits: readonly string[];
}

export interface BatchProgress {
  readonly puzzles: number;
  readonly candidates: number;
  /** How many candidates each stage has dropped. */
  readonly dropped: Readonly<Record<string, number>>;
}

/** The family's own options, such as `size` and `level`, are given beside these. */
export type GenerateOptions<Name extends string = string> = OptionsOf<Name> & {
  /** Default 1. */
  readonly count?: number | string;
  /** Default: a random one. */
  readonly seed?: string | number;
  /** The most candidates for one puzzle. Default: 10,000, or fewer if they are slow to fail. */
  readonly attempts?: number | string;
  /** The most seconds for one puzzle. Default: 60, and more with effort. */
  readonly timeout?: number;
  readonly onProgress?: (progress: BatchProgress) => void;
  readonly onNote?: (text: string) => void;
};

/** Everything that a candidate depends on, apart from its number. It is plain data, so it can go to any thread. */
export interface Order {
  readonly family: string;
  readonly request: unknown;
  readonly seed: string | number;
  readonly seconds: number;
}

/** A candidate after verification, with the steps and the time that it took; or why it was not finished in time. */
export type Outcome =
  | (Candidate & { readonly steps: number; readonly seconds: number; readonly traits?: readonly string[] })
  | { readonly late: string };

/** The candidates that were dropped since the last new puzzle, and what they cost. */
interface Streak {
  candidates: number;
  steps: number;
  seconds: number;
  readonly dropped: Record<string, number>;
}

function startStreak(): Streak {
  return { candidates: 0, steps: 0, seconds: 0, dropped: {} };
}

const DEFAULT_ATTEMPTS = 10_000;
const SECONDS_PER_EFFORT = 5;
const MAX_COUNT = 10_000_000;
/** After this many near twins in a row, a request is taken to have no more variety in it. */
const MAX_TWINS_IN_A_ROW = 8;
const SHARED_STAGES: Readonly<Record<string, Stage>> = {
  unverified: { fault: "were not confirmed by the second implementation", mend: "ask for a smaller or easier puzzle" },
  duplicate: { fault: "were copies of an earlier puzzle", mend: "ask for a lower ‹count› or a larger ‹size›" },
};

/** An outside family may have an `effort` of another kind, which does not lengthen the timeout. */
function readEffort({ options }: PuzzleGenerator, { effort }: Settings): number {
  const spec = options.find(({ name, kind }) => name === EFFORT_OPTION.name && kind === EFFORT_OPTION.kind);
  return spec && effort !== undefined ? Number(readOption(spec, effort)) : 0;
}

/** A generator that draws from a few puzzles gives the same ones many times. Each is verified once. */
const verifiedPuzzles = new WeakSet<object>();

export async function tryCandidate({ family, request, seed, seconds }: Order, k: number): Promise<Outcome> {
  const [whole, verifier] = [familyNamed(family), await verifierNamed(family)];
  const own = deriveSeed(seed, k);
  const [budget, started] = [new Budget({ seconds }), performance.now()];
  try {
    const candidate = whole.generator.candidate(request, new Random(own), budget);
    const cost = { steps: budget.spent, seconds: (performance.now() - started) / 1000 };
    if ("dropped" in candidate) return { ...candidate, ...cost };
    if (!verifiedPuzzles.has(candidate.puzzle)) {
      const { verified, undecided, problems } = await verifier.verify(candidate.puzzle, {}, budget);
      if (undecided) return { late: problems[0] };
      if (!verified) return { dropped: "unverified", ...cost };
      verifiedPuzzles.add(candidate.puzzle);
    }
    const draft = whole.generator.draftOf?.(request);
    const title = { ...(draft?.name && { name: draft.name }), ...(draft?.author && { author: draft.author }) };
    const traits = whole.traits?.(candidate.puzzle, draft);
    return { ...candidate, puzzle: { ...candidate.puzzle, ...title, seed: own }, traits, ...cost };
  } catch (error) {
    if (error instanceof OutOfBudget) return { late: error.message };
    throw error;
  }
}

/** "12 were too easy and 3 needed too many clues", the commonest first. */
export function describeDrops(family: string, dropped: BatchProgress["dropped"]): { report: string; mend: string } {
  const stages = { ...familyNamed(family).generator.stages, ...SHARED_STAGES };
  const ranked = Object.entries(dropped).sort(([, a], [, b]) => b - a);
  const mends = ranked.filter(([, count]) => count * 5 >= ranked[0][1]).map(([stage]) => stages[stage].mend);
  return {
    report: listed(ranked.map(([stage, count]) => `${grouped(count)} ${stages[stage].fault}`)),
    mend: mends.join("; or "),
  };
}

/** Turns the outcomes of candidates 0, 1, 2… into puzzles. The result is the same on whichever threads they were made. */
export class Batch<Name extends string> {
  readonly order: Order;
  readonly count: number;
  readonly #settings: Settings;
  readonly #attempts: number;
  readonly #patience: number;
  readonly #onProgress: GenerateOptions["onProgress"];
  readonly #onNote: GenerateOptions["onNote"];

  /** Throws `InputError` or `UnmetRequest`. */
  constructor(family: Name, options: GenerateOptions = {}) {
    const { count = 1, seed, attempts, timeout, onProgress, onNote, ...settings } = options;
    const whole = familyNamed<string>(family);
    const { name, generator } = whole;
    this.count = blameOption("count", (name) => readInteger(name, count, 1, MAX_COUNT));
    this.#attempts = blameOption("attempts", (name) =>
      readInteger(name, attempts ?? DEFAULT_ATTEMPTS, 1, Number.MAX_SAFE_INTEGER),
    );
    this.#patience = attempts === undefined ? generator.patience : Infinity;
    this.#onProgress = onProgress;
    this.#onNote = onNote;
    this.#settings = readPuzzleSettings(whole, settings);
    const request = generator.request(this.#settings);
    const seconds = timeout ?? DEFAULT_SECONDS + SECONDS_PER_EFFORT * readEffort(generator, settings);
    this.order = { family: name, request, seed: readSeed(seed), seconds };
  }

  /** Throws `UnmetRequest` when too many candidates in a row are dropped, and `OutOfBudget` when time runs out. */
  async *sift(outcomes: AsyncIterable<Outcome>): AsyncGenerator<Find<Name>> {
    const [seen, variety] = [new Set<string>(), new Variety<Find<Name>>(MAX_TWINS_IN_A_ROW)];
    const progress = { puzzles: 0, candidates: 0, dropped: {} as Record<string, number> };
    const tellOnce = skipRepeats(this.#onNote);
    let streak = startStreak();
    for await (const outcome of outcomes) {
      const ready: Find<Name>[] = [];
      if (!("late" in outcome)) {
        progress.candidates++;
        if ("puzzle" in outcome && !seen.has(outcome.puzzle.grade.fingerprint)) {
          seen.add(outcome.puzzle.grade.fingerprint);
          if (outcome.note) tellOnce(outcome.note);
          const find = { puzzle: outcome.puzzle as GeneratedPuzzle<Name>, traits: outcome.traits ?? [] };
          if (variety.hasRunOut || variety.admit(find)) ready.push(find);
          streak = startStreak();
        } else {
          const stage = "dropped" in outcome ? outcome.dropped : "duplicate";
          for (const { dropped } of [progress, streak]) dropped[stage] = (dropped[stage] ?? 0) + 1;
          streak.candidates++;
          streak.steps += outcome.outOf === undefined ? outcome.steps : 0;
          streak.seconds += outcome.seconds;
          this.#onProgress?.({ ...progress });
        }
      }
      const hasAll = !("late" in outcome) && seen.size >= (outcome.outOf ?? Infinity);
      const isOver = "late" in outcome || hasAll || this.#isUnmet(streak) || streak.seconds >= this.order.seconds;
      if (isOver || variety.hasRunOut) ready.push(...variety.waiting.splice(0));
      for (const find of ready) {
        progress.puzzles++;
        this.#onProgress?.({ ...progress });
        yield find;
        if (progress.puzzles === this.count) return;
      }
      if ("late" in outcome) throw new OutOfBudget(`${outcome.late}. Allow more with ‹timeout›.`);
      if (hasAll) throw this.#explainExhaustion(streak, progress.puzzles);
      if (isOver) throw this.#explainFailure(streak, progress.puzzles);
    }
  }

  #isUnmet({ candidates, steps, dropped }: Streak): boolean {
    const { stages } = familyNamed(this.order.family).generator;
    return (
      candidates >= this.#attempts ||
      steps > this.#patience ||
      Object.keys(dropped).some((stage) => stages[stage]?.isFinal)
    );
  }

  #explainExhaustion({ seconds }: Streak, made: number): Error {
    const verdict = made === 0 ? "none exists" : `only ${counted(made, "puzzle fits", "different puzzles fit")}`;
    const advice = this.#advise(made, this.order.seconds - seconds, "");
    return new UnmetRequest(`every completion was tried, and ${verdict}. ${advice}`);
  }

  #explainFailure(streak: Streak, made: number): Error {
    const { report, mend } = describeDrops(this.order.family, streak.dropped);
    const tried = `${made > 0 ? `after ${counted(made, "puzzle")}, ` : ""}no puzzle was found in ${counted(streak.candidates, "attempt")}: ${report}`;
    return this.#isUnmet(streak)
      ? new UnmetRequest(`${tried}. ${this.#advise(made, this.order.seconds - streak.seconds)}`)
      : new OutOfBudget(`${tried}. Allow more than ${this.order.seconds} s with ‹timeout›; or ${mend}.`);
  }

  /** A change that is known to work: a count that was reached, or other settings that made a puzzle on trial. */
  #advise(made: number, seconds: number, more = this.#patience === Infinity ? "More ‹attempts› may do. " : ""): string {
    const { family, seed } = this.order;
    if (made > 0) return `${more}It works with ‹count› ${made}.`;
    const { generator } = familyNamed(family);
    const change = findWorkingChange(generator, this.#settings, (k) => new Random(deriveSeed(seed, k)), seconds);
    return change ? `${more}It works ${change}.` : "Allow more ‹attempts›, or more ‹timeout› to have changes tried.";
  }
}

/** As `generate`, with each puzzle's traits. */
export async function* findHere<Name extends string>(
  family: Name,
  options?: GenerateOptions<Name>,
): AsyncGenerator<Find<Name>> {
  const batch = new Batch(family, options);
  async function* outcomes(): AsyncGenerator<Outcome> {
    for (let k = 0; ; k++) yield await tryCandidate(batch.order, k);
  }
  yield* batch.sift(outcomes());
}

/** Verified puzzles, no two of them isomorphic, made on this thread. Throws as `Batch` does. */
export async function* generate<Name extends string>(
  family: Name,
  options?: GenerateOptions<Name>,
): AsyncGenerator<GeneratedPuzzle<Name>> {
  for await (const { puzzle } of findHere(family, options)) yield puzzle;
}
