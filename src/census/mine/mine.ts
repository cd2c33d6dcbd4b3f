import { readSeed } from "../../batch/batch.ts";
import { UnmetRequest } from "../../core/contract/generator.ts";
import { readInteger, type Settings } from "../../core/contract/options.ts";
import { OutOfBudget } from "../../core/search/budget.ts";
import { Random } from "../../core/search/random.ts";
import { counted, grouped, listed, mention } from "../../core/words.ts";
import { MAX_TIMER } from "../../jobs/machine.ts";
import { openRunner, type RunnerOptions } from "../../jobs/open-runner.ts";
import { type JobRunner, runInOrder } from "../../jobs/runner.ts";
import { atlas } from "../atlas/open.ts";
import { type Filter, findFailedOption, type Leaf, readFilter } from "./filter.ts";
import type { GradedLeaf, Mined } from "./grade-leaf.ts";
import { LEAF_JOB } from "./leaf-job.ts";
import { findFreshLeaves, groupBoxes, listSampledLeaves, shuffleByOdds } from "./leaves.ts";
import { pickVaried } from "./variety.ts";

/** The filters, such as `minDepth` and `tropes`, are given beside these. */
export type MineOptions = Settings &
  RunnerOptions & {
    /** Default 10. */
    readonly count?: number | string;
    readonly seed?: string | number;
    /** How many leaves to grade before choosing. Default: 10 for each puzzle, and at least 100. */
    readonly pool?: number | string;
    /** A database with runs of `census --sample`, in place of the shipped atlas. */
    readonly db?: string;
    /** The most seconds for the whole run. Default: no limit. */
    readonly timeout?: number;
    readonly onProgress?: (progress: { readonly graded: number; readonly pool: number }) => void;
  };

const MAX_COUNT = 1000;
const LEAVES_PER_PUZZLE = 10;
/** If the pool holds too few, it grows a quarter at a time, up to this many times its size. */
const MAX_POOLS = 8;
const MAX_FRESH_GROUPS = 3;
/** A leaf whose grade takes more steps is passed over, which bounds the time for grading and verifying it. */
const STEPS_PER_LEAF = 120_000;
/** A small pool shares this many steps among its leaves, if that gives each one more. */
const STEPS_PER_POOL = 3_000_000;

/** Pools of leaves to grade: first from the atlas, and then from a fresh census of some boxes. */
async function* drawPools(
  runner: JobRunner,
  filter: Filter,
  size: number,
  random: Random,
  { db, signal, onNote }: MineOptions,
): AsyncGenerator<Leaf[]> {
  const { tables, palette } = await atlas({ db });
  const groups = groupBoxes(
    filter.palette.every((color) => palette.includes(color)) ? tables : [],
    filter,
    random,
  ).slice(0, MAX_FRESH_GROUPS);
  for (let leaves = listSampledLeaves(tables, filter), next = size; ; ) {
    for (leaves = shuffleByOdds(leaves, filter, random); leaves.length > 0; next = Math.ceil(size / 4)) {
      yield leaves.splice(0, next);
    }
    const boxes = groups.shift();
    if (!boxes) return;
    onNote?.(`Too few stored leaves fit, so ${counted(boxes.length, "box is", "boxes are")} analysed afresh.`);
    leaves = await findFreshLeaves(runner, boxes, filter, signal);
  }
}

function reportShortfall(
  found: number,
  count: number,
  graded: number,
  failures: ReadonlyMap<string, number>,
): UnmetRequest {
  const reasons = [...failures]
    .sort(([, a], [, b]) => b - a)
    .map(([failure, leaves]) => `${grouped(leaves)} ${failure}`);
  const advice =
    reasons.length > 0
      ? `: ${listed(reasons)}. Relax a filter, or raise ‹pool›`
      : ". Allow more depths, colours or goals";
  return new UnmetRequest(
    `${found} of ${counted(count, "puzzle")} ${found === 1 ? "was" : "were"} found among ${counted(graded, "leaf", "leaves")}${advice}.`,
  );
}

/** Verified Mora Jai puzzles from the census's leaves, the most complex first. Throws `UnmetRequest` if too few fit. */
export async function* mine(options: MineOptions = {}): AsyncGenerator<Mined & { readonly seed: string | number }> {
  const {
    count: asked = 10,
    seed: typed,
    pool,
    db,
    timeout,
    threads,
    redis,
    signal,
    onNote,
    onProgress,
    ...settings
  } = options;
  const [filter, seed, count] = [readFilter(settings), readSeed(typed), readInteger("‹count›", asked, 1, MAX_COUNT)];
  const size = readInteger("‹pool›", pool ?? Math.max(100, LEAVES_PER_PUZZLE * count), 1, 1_000_000);
  const runner = await openRunner(options);
  // Closing the runner ends the jobs that are under way, however long they are.
  const deadline =
    timeout === undefined ? undefined : AbortSignal.timeout(Math.min(MAX_TIMER, Math.ceil(1000 * timeout)));
  const close = (): Promise<void> => runner.close();
  deadline?.addEventListener("abort", close);
  try {
    const [fitting, failures]: [GradedLeaf[], Map<string, number>] = [[], new Map()];
    let [graded, chosen]: [number, GradedLeaf[]] = [0, []];
    for await (const leaves of drawPools(runner, filter, size, new Random("mine", seed), options)) {
      const total = graded + leaves.length;
      const jobs = leaves.map((leaf) => ({
        leaf,
        steps: Math.max(STEPS_PER_LEAF, Math.floor(STEPS_PER_POOL / total)),
      }));
      for await (const { output: leaf } of runInOrder(runner, LEAF_JOB, jobs, signal)) {
        deadline?.throwIfAborted();
        onProgress?.({ graded: ++graded, pool: total });
        const failed = leaf && findFailedOption(filter, leaf.puzzle.grade);
        const failure = failed ? `failed ${mention(failed)}` : "had too many states to grade quickly";
        if (leaf && !failed) fitting.push(leaf);
        else failures.set(failure, (failures.get(failure) ?? 0) + 1);
      }
      chosen = pickVaried(fitting, count);
      if (chosen.length === count || graded >= MAX_POOLS * size) break;
    }
    let verified = 0;
    for await (const { output } of runInOrder(
      runner,
      LEAF_JOB,
      chosen.map((leaf) => ({ chosen: leaf })),
      signal,
    )) {
      if (!output) continue;
      verified++;
      yield { ...output.puzzle, seed };
    }
    if (verified < count) throw reportShortfall(verified, count, graded, failures);
  } catch (error) {
    throw deadline?.aborted
      ? new OutOfBudget(`mining used up its ${timeout} s. Allow more with ‹timeout›, or lower ‹pool›.`)
      : error;
  } finally {
    deadline?.removeEventListener("abort", close);
    await runner.close();
  }
}
