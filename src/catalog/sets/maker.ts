import { deriveSeed, readSeed } from "../../batch/seeds.ts";
import { puzzleFromJson } from "../../core/reading/puzzle-json.ts";
import { openRunner } from "../../jobs/open-runner.ts";
import { type JobRunner, runJobs } from "../../jobs/runner.ts";
import { families } from "../../registry.ts";
import { countRows, hasRows } from "../../store/queries.ts";
import type { DailyJob } from "../calendar/daily-job.ts";
import { DAILY_JOB } from "../calendar/fill.ts";
import type { Catalog } from "../catalog.ts";
import type { Signature } from "../entry.ts";
import type { Passed } from "../examine.ts";
import { type Fit, fitMinutes, loadFits } from "../times/fit.ts";
import type { Transitions } from "../transitions.ts";
import type { Stocked } from "./pick.ts";
import type { Recipe } from "./recipes.ts";

export interface MakingOptions extends Signature {
  /** Default: a random one, so that nobody can make the same puzzles. */
  readonly seed?: string | number;
  readonly threads?: number | string;
  /** Does the jobs in place of threads of its own, and is left open. */
  readonly runner?: JobRunner;
  /** Stops the work, which then throws and has changed nothing. */
  readonly signal?: AbortSignal;
  /** Told how many puzzles have been made, and how many are to be. The second number may grow. */
  readonly onProgress?: (done: number, total: number) => void;
}

/** A puzzle that was made and is not yet stored. Its `id` is its fingerprint. */
export interface Made extends Stocked {
  readonly passed: Passed;
}

/** Makes the puzzles of recipes. They depend on the seed and on the catalog, and not on the number of threads. */
export class Maker {
  readonly #catalog: Catalog;
  readonly #options: MakingOptions;
  readonly #seed: string | number;
  readonly #made: Made[] = [];
  #runner: JobRunner | undefined;
  #asked = 0;
  #done = 0;

  constructor(catalog: Catalog, options: MakingOptions) {
    [this.#catalog, this.#options, this.#runner] = [catalog, options, options.runner];
    this.#seed = readSeed(options.seed);
  }

  /** For each recipe, a verified puzzle that is new to the catalog, or undefined. */
  async make(recipes: readonly Recipe[]): Promise<(Made | undefined)[]> {
    const [{ database }, { onProgress, signal, threads }] = [this.#catalog, this.#options];
    const [fits, size] = [await loadFits(database), await countRows(database.selectFrom("entry"))];
    const [known, taken] = [this.#made.map(({ id }) => id), this.#made.flatMap(({ passed }) => passed.traits ?? [])];
    const jobs = recipes.map(({ family, settings }): DailyJob => {
      const seed = deriveSeed(`${this.#seed}/${size}`, this.#asked++);
      return { family, settings, seed, known, taken, credit: {} };
    });
    const results: (Passed | undefined)[] = recipes.map(() => undefined);
    this.#runner ??= await openRunner({ threads });
    onProgress?.(this.#done, this.#asked);
    // The longest puzzles come last, and are the slowest to make.
    for await (const { input, output } of runJobs(this.#runner, DAILY_JOB, jobs.toReversed(), signal)) {
      if (output.outcome === "verified" && !output.namedTwin) results[jobs.indexOf(input)] = output;
      onProgress?.(++this.#done, this.#asked);
    }
    const made: (Made | undefined)[] = [];
    for (const passed of results) made.push(passed && (await this.#keep(passed, fits)));
    return made;
  }

  async close(): Promise<void> {
    if (!this.#options.runner) await this.#runner?.close();
  }

  async #keep(passed: Passed, fits: ReadonlyMap<string, Fit>): Promise<Made | undefined> {
    const { family, grade } = passed.puzzle;
    const copies = this.#catalog.database.selectFrom("entry").where("fingerprint", "=", grade.fingerprint);
    if (this.#made.some(({ id }) => id === grade.fingerprint) || (await hasRows(copies))) return undefined;
    const tenths = Math.round(10 * fitMinutes(fits.get(family), grade.minutes));
    this.#made.push({ id: grade.fingerprint, family, stars: Number(grade.stars), mode: passed.mode, tenths, passed });
    return this.#made.at(-1);
  }
}

/** The id of a puzzle in the catalog. One that was just made is stored and accepted first. */
export async function store(transitions: Transitions, choice: Stocked | Made, { by }: Signature): Promise<string> {
  if (!("passed" in choice)) return choice.id;
  const id = await transitions.submit(puzzleFromJson(choice.passed.puzzle, families), { by, why: "made for a round" });
  await transitions.settle(id, choice.passed);
  await transitions.accept(id, { by, why: "automatically, for a round" });
  return id;
}
