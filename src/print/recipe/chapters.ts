import { generateBatch } from "../../batch/parallel.ts";
import type { WholeFamily } from "../../core/contract/family.ts";
import { UnmetRequest } from "../../core/contract/generator.ts";
import type { Technique } from "../../core/contract/print.ts";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import { Budget } from "../../core/search/budget.ts";
import { counted } from "../../core/words.ts";
import { familyNamed } from "../../registry.ts";
import type { BookPuzzle, Chapter } from "../book/manuscript.ts";
import { chooseRamp } from "./ramp.ts";
import { blameChapter, type ChapterPlan } from "./recipe.ts";

export interface FillOptions {
  readonly seed: string;
  /** Puzzles that must not appear, nor any that is isomorphic to one of them. */
  readonly excluded: readonly Puzzle[];
  readonly threads?: string;
  /** The most seconds for one puzzle. */
  readonly timeout?: number;
  /** Called with the share of the work that is done. */
  readonly onProgress?: (share: number) => void;
}

/** A chapter's ramp is chosen from this many times its puzzles. */
const POOL_RATIO = 1.6;
const MIN_USES = 2;
/** A chapter is given up when this many new puzzles in a row do not need its technique. */
const MAX_MISSES = 200;
const ENDLESS = 1_000_000;

function makeKey(puzzle: Puzzle): string {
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

/** Verified puzzles that need the chapter's technique and are not `used`, in equal numbers of each size. */
async function* gatherPool(plan: ChapterPlan, used: Set<string>, options: FillOptions): AsyncGenerator<BookPuzzle> {
  const { family, technique, variants } = plan;
  const { threads, timeout } = options;
  const [least, wanted] = [1, POOL_RATIO].map((ratio) => Math.ceil((ratio * plan.count) / variants.length));
  const seen = new Set(used);
  for (const [k, settings] of variants.entries()) {
    let [found, misses] = [0, 0];
    const batch = { ...settings, count: ENDLESS, seed: `${options.seed}.${k + 1}`, threads, timeout };
    try {
      for await (const puzzle of generateBatch(family.name, batch)) {
        const key = makeKey(puzzle);
        if (seen.has(key)) continue;
        seen.add(key);
        if (technique && !needs(family, puzzle, technique, new Budget({ seconds: timeout }))) {
          if (++misses < MAX_MISSES) continue;
          throw new UnmetRequest(
            `${counted(misses, "puzzle")} in a row did not need the technique "${technique.name}" twice. Ask for larger puzzles, or set technique: none.`,
          );
        }
        yield { puzzle, mode: family.review.mode(puzzle) };
        misses = 0;
        if (++found === wanted) break;
      }
    } catch (error) {
      // Spare puzzles only smooth the ramp, so a chapter can do without them.
      if (!(error instanceof UnmetRequest && found >= least)) throw error;
    }
  }
}

/** The same plans and seed give the same chapters, on any number of threads. Throws as `generateBatch` does. */
export async function fillChapters(plans: readonly ChapterPlan[], options: FillOptions): Promise<Chapter[]> {
  const used = new Set(options.excluded.map(makeKey));
  const total = plans.reduce((sum, { count }) => sum + count, 0);
  const chapters: Chapter[] = [];
  let done = 0;
  for (const [k, plan] of plans.entries()) {
    const pool: BookPuzzle[] = [];
    try {
      for await (const puzzle of gatherPool(plan, used, { ...options, seed: `${options.seed}.${k + 1}` }))
        options.onProgress?.((done + Math.min(plan.count, pool.push(puzzle) / POOL_RATIO)) / total);
    } catch (error) {
      throw blameChapter(error, k);
    }
    const puzzles = chooseRamp(pool, plan.count, ({ puzzle }) => puzzle.grade.minutes);
    for (const { puzzle } of puzzles) used.add(makeKey(puzzle));
    chapters.push({ ...plan, puzzles });
    done += plan.count;
  }
  return chapters;
}
