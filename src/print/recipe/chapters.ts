import type { Find } from "../../batch/batch.ts";
import { blameKey } from "../../batch/fields.ts";
import { findInParallel } from "../../batch/parallel.ts";
import { Variety } from "../../batch/variety.ts";
import type { WholeFamily } from "../../core/contract/family.ts";
import { UnmetRequest } from "../../core/contract/generator.ts";
import type { Settings } from "../../core/contract/options.ts";
import type { Technique } from "../../core/contract/print.ts";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import { Budget, OutOfBudget } from "../../core/search/budget.ts";
import { counted } from "../../core/words.ts";
import { familyNamed } from "../../registry.ts";
import type { BookPuzzle, Chapter } from "../book/manuscript.ts";
import { chooseRamp } from "./ramp.ts";
import { type ChapterPlan, countOrdered, type Order } from "./recipe.ts";

export interface FillOptions {
  readonly seed: string;
  /** Puzzles that must not appear, nor any that is isomorphic to one of them. */
  readonly excluded: readonly Puzzle[];
  /** For each chapter, the author's own puzzles. */
  readonly own?: readonly (readonly BookPuzzle[])[];
  readonly threads?: string;
  /** The most seconds for one puzzle. */
  readonly timeout?: number;
  /** Called with how much is done, in puzzles. */
  readonly onProgress?: (done: number) => void;
}

/** A chapter's ramp is chosen from this many times its puzzles. */
const POOL_RATIO = 1.6;
const MIN_USES = 2;
/** A chapter is given up when this many new puzzles in a row do not need its technique. */
const MAX_MISSES = 200;
/** After this many near twins in a row, a chapter takes what it lacks from among them. */
const MAX_TWINS_IN_A_ROW = 24;
const ENDLESS = 1_000_000;

function readMinutes({ puzzle }: BookPuzzle): number {
  return puzzle.grade.minutes;
}

/** The same text for all puzzles that are isomorphic. */
export function makeKey(puzzle: Puzzle): string {
  return JSON.stringify(familyNamed(puzzle.family).canonical(puzzle));
}

/** Whether a solver who always takes the simplest step uses it twice. A breakthrough must also take two keys. */
function needs(family: WholeFamily, puzzle: BookPuzzle["puzzle"], technique: Technique, budget: Budget): boolean {
  if (technique.isBreakthrough && (puzzle.grade.keys ?? MIN_USES) < MIN_USES) return false;
  const uses =
    technique.countUses?.(puzzle, puzzle.solution, budget) ??
    family.explain(puzzle, puzzle.solution, {}, budget).filter((step) => technique.steps.includes(step.technique))
      .length;
  return uses >= MIN_USES;
}

/** Verified puzzles that need the chapter's technique. It adds each to `seen`, and gives none that is there. */
async function* listFitting(
  { family, technique }: Order,
  settings: Settings,
  seen: Set<string>,
  { seed, threads, timeout }: FillOptions,
): AsyncGenerator<Find> {
  let misses = 0;
  for await (const find of findInParallel(family.name, { ...settings, count: ENDLESS, seed, threads, timeout })) {
    const { puzzle } = find;
    const key = makeKey(puzzle);
    if (seen.has(key)) continue;
    seen.add(key);
    if (technique && !needs(family, puzzle, technique, new Budget({ seconds: timeout }))) {
      if (++misses < MAX_MISSES) continue;
      throw new UnmetRequest(
        `${counted(misses, "puzzle")} in a row did not need the technique "${technique.name}" twice. Ask for larger puzzles, or set technique: none.`,
      );
    }
    yield find;
    misses = 0;
  }
}

/**
 * At least `least` of the puzzles, and spare ones for the ramp. None shares a trait with another or with `taken`,
 * to which theirs are added, unless there would otherwise be too few.
 */
async function* gatherPool(
  finds: AsyncIterable<Find>,
  [least, wanted]: readonly number[],
  taken: Set<string>,
): AsyncGenerator<Find> {
  const variety = new Variety<Find>(MAX_TWINS_IN_A_ROW, taken);
  let found = 0;
  try {
    for await (const find of finds) {
      if (variety.admit(find)) {
        yield find;
        if (++found === wanted) break;
      } else if (variety.hasRunOut && found + variety.waiting.length >= least) break;
    }
  } catch (error) {
    // Spare puzzles only smooth the ramp, so a chapter can do without them. Nor may looking for variety make it late.
    const enough = error instanceof UnmetRequest ? least : error instanceof OutOfBudget ? wanted : Infinity;
    if (found + variety.waiting.length < enough) throw error;
  }
  yield* variety.waiting.slice(0, Math.max(0, least - found));
}

/** A chapter's generated puzzles, from quick to slow. None is `used`. */
async function fillOrder(order: Order, used: ReadonlySet<string>, options: FillOptions): Promise<BookPuzzle[]> {
  const { family, variants, count, sharesEqually } = order;
  const [seen, taken, chosen] = [new Set(used), new Set<string>(), [] as BookPuzzle[]];
  for (const [k, settings] of variants.entries()) {
    const share = sharesEqually ? Math.ceil((count - k) / variants.length) : count / variants.length;
    if (share <= 0) break;
    const finds = listFitting(order, settings, seen, { ...options, seed: `${options.seed}.${k + 1}` });
    const sizes = [share, POOL_RATIO * share].map(Math.ceil);
    const pool: BookPuzzle[] = [];
    try {
      for await (const { puzzle } of gatherPool(finds, sizes, taken)) {
        pool.push({ puzzle, mode: family.review.mode(puzzle) });
        options.onProgress?.((count * (k + pool.length / sizes[1])) / variants.length);
      }
    } catch (error) {
      throw sharesEqually ? blameKey(error, `item ${k + 1} of its list`) : error;
    }
    chosen.push(...(sharesEqually ? chooseRamp(pool, share, readMinutes) : pool));
  }
  return chooseRamp(chosen, count, readMinutes);
}

/**
 * The author's own puzzles keep their order if they are alone, and among generated ones take their places by time. The
 * same plans and seed give the same chapters, on any number of threads. Throws as `generateBatch` does.
 */
export async function fillChapters(plans: readonly ChapterPlan[], options: FillOptions): Promise<Chapter[]> {
  const { excluded, own = [] } = options;
  const used = new Set([...excluded, ...own.flat().map(({ puzzle }) => puzzle)].map(makeKey));
  const chapters: Chapter[] = [];
  for (const [k, { order, sources, ...plan }] of plans.entries()) {
    const puzzles = [...(own[k] ?? [])];
    if (order) {
      const done = countOrdered(plans.slice(0, k));
      const onProgress = (more: number): void => options.onProgress?.(done + more);
      const made = await fillOrder(order, used, { ...options, seed: `${options.seed}.${k + 1}`, onProgress }).catch(
        (error) => Promise.reject(blameKey(error, `chapter ${k + 1}`)),
      );
      for (const { puzzle } of made) used.add(makeKey(puzzle));
      puzzles.push(...made);
      puzzles.sort((a, b) => readMinutes(a) - readMinutes(b));
    }
    chapters.push({ ...plan, technique: order?.technique, hasOwnPuzzles: sources.length > 0, puzzles });
  }
  return chapters;
}
