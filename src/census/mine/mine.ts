import { readSeed } from "../../batch/seeds.ts";
import { UnmetRequest } from "../../core/contract/generator.ts";
import { type GivenSettings, readInteger } from "../../core/contract/options.ts";
import { OutOfBudget } from "../../core/search/budget.ts";
import { Random } from "../../core/search/random.ts";
import { counted, grouped, listed, mention } from "../../core/words.ts";
import { MAX_TIMER } from "../../jobs/machine.ts";
import { openRunner, type RunnerOptions } from "../../jobs/open-runner.ts";
import { type JobRunner, runInOrder } from "../../jobs/runner.ts";
import { atlas } from "../atlas/open.ts";
import { listAtlasLeaves } from "../tropes/draw.ts";
import { readStoredLeaves, restoreLeaf, SHALLOW_FILE, type StoredLeaf } from "../tropes/stored.ts";
import { type FILTER_OPTIONS, type Filter, findFailedOption, type Leaf, readFilter } from "./filter.ts";
import { GRADE_LEAF_JOB, type GradedLeaf, type Mined, VERIFY_LEAF_JOB } from "./grade-leaf.ts";
import { addLeafSeed, remakeLeaf } from "./leaf-seed.ts";
import {
  ATLAS_DEPTH,
  findFreshLeaves,
  findShallowLeaves,
  groupBoxes,
  keepFitting,
  nameLeaf,
  shuffleByOdds,
} from "./leaves.ts";
import { pickVaried } from "./variety.ts";

export type MineOptions = GivenSettings<typeof FILTER_OPTIONS> &
  RunnerOptions & {
    /** Default 10. */
    readonly count?: number | string;
    readonly seed?: string | number;
    /** How many leaves to choose among. Default: 10 for each puzzle and at least 100, or more if their grades are stored. */
    readonly pool?: number | string;
    /** A database with runs of `census --sample`, in place of the shipped atlas. */
    readonly db?: string;
    /** The most seconds for the whole run. Default: no limit. */
    readonly timeout?: number;
    readonly onProgress?: (progress: { readonly graded: number; readonly pool: number }) => void;
  };

const DEFAULT_COUNT = 10;
const MAX_COUNT = 1000;
const LEAVES_PER_PUZZLE = 10;
/** If too few leaves fit, more are graded, a quarter of a pool at a time, up to this many pools. */
const MAX_POOLS = 8;
const MAX_FRESH_GROUPS = 3;
/** Stored grades cost nothing, so by default the first pool has up to this many times as many of them. */
const STORED_POOLS = 3;
/** But it has no more than this share of those that fit, so that two seeds choose among mostly different leaves. */
const MAX_STORED_SHARE = 1 / 3;

/** Leaves whose grades ship with the package, and leaves to grade. */
interface Pool {
  readonly stored: readonly StoredLeaf[];
  readonly ungraded: readonly Leaf[];
}

/** The graded leaves that ship with the package, from those of the two files that have the filter's depths. */
async function readShippedLeaves({ minDepth, maxDepth }: Filter): Promise<StoredLeaf[]> {
  return [
    ...(minDepth < ATLAS_DEPTH ? await readStoredLeaves(SHALLOW_FILE) : []),
    ...(maxDepth >= ATLAS_DEPTH ? await readStoredLeaves() : []),
  ];
}

/** Lists of leaves to grade, the cheapest first: the atlas's, shallow ones, and those of a fresh census of some boxes. */
async function* findLeaves(
  runner: JobRunner,
  filter: Filter,
  size: number,
  random: Random,
  { db, signal, onNote }: MineOptions,
): AsyncGenerator<Leaf[]> {
  const isShallow = db === undefined && filter.maxDepth < ATLAS_DEPTH;
  if (isShallow) yield* findShallowLeaves(runner, filter, size, random, signal);
  const { tables, palette } = await atlas({ db });
  const hasPalette = filter.palette.every((color) => palette.includes(color));
  const groups = groupBoxes(hasPalette ? tables : [], filter, random).slice(0, MAX_FRESH_GROUPS);
  yield keepFitting(listAtlasLeaves(tables), filter);
  if (!isShallow) yield* findShallowLeaves(runner, filter, size, random, signal);
  for (const boxes of groups) {
    onNote?.(`Too few leaves fit so far, so the census of ${counted(boxes.length, "box", "boxes")} is run afresh.`);
    yield await findFreshLeaves(runner, boxes, filter, signal);
  }
}

/** The first pool, and then more: of the other stored leaves, and of those that must be graded. */
async function* drawPools(
  runner: JobRunner,
  filter: Filter,
  size: number,
  random: Random,
  options: MineOptions,
): AsyncGenerator<Pool> {
  const { db, pool } = options;
  const stored = shuffleByOdds(
    keepFitting(db === undefined ? await readShippedLeaves(filter) : [], filter),
    filter,
    random,
  );
  const known = new Set(stored.map(nameLeaf));
  const share = Math.min(STORED_POOLS * size, Math.ceil(MAX_STORED_SHARE * stored.length));
  const first = stored.splice(0, pool === undefined ? share : size);
  let lacking = size - first.length;
  if (lacking <= 0) {
    yield { stored: first, ungraded: [] };
    while (stored.length > 0) yield { stored: stored.splice(0, first.length), ungraded: [] };
  }

  for await (const found of findLeaves(runner, filter, lacking > 0 ? lacking : size, random, options)) {
    const leaves = shuffleByOdds(
      found.filter((leaf) => !known.has(nameLeaf(leaf))),
      filter,
      random,
    );
    if (lacking > 0 && first.length + leaves.length > 0) {
      const ungraded = leaves.splice(0, lacking);
      yield { stored: [...first, ...stored.splice(0, lacking - ungraded.length)], ungraded };
      if (stored.length > 0) yield { stored, ungraded: [] };
      lacking = 0;
    }
    while (leaves.length > 0) yield { stored: [], ungraded: leaves.splice(0, Math.ceil(size / 4)) };
  }
}

function reportShortfall(found: number, count: number, graded: number, failures: Map<string, number>): UnmetRequest {
  const reasons = [...failures]
    .sort(([, a], [, b]) => b - a)
    .map(([option, leaves]) => `${grouped(leaves)} failed ${mention(option)}`);
  const advice =
    reasons.length > 0
      ? `: ${listed(reasons)}. Relax a filter, or raise ‹pool›`
      : ". Allow more depths, colours or goals";
  return new UnmetRequest(
    `${found} of ${counted(count, "puzzle")} ${found === 1 ? "was" : "were"} found among ${counted(graded, "leaf", "leaves")}${advice}.`,
  );
}

/** Verified Mora Jai puzzles from the census's leaves, the most complex first. Throws `UnmetRequest` if too few fit. */
export async function* mine(options: MineOptions = {}): AsyncGenerator<Mined & { readonly seed: string }> {
  const { count: asked, seed: typed, pool, db, timeout, onProgress, ...others } = options;
  const { threads, redis, signal, onNote, ...settings } = others;
  const [filter, seed] = [readFilter(settings), readSeed(typed)];
  const count = readInteger("‹count›", asked ?? DEFAULT_COUNT, 1, MAX_COUNT);
  const size = readInteger("‹pool›", pool ?? Math.max(100, LEAVES_PER_PUZZLE * count), 1, 1_000_000);
  const named = await remakeLeaf(seed, timeout);
  if (named) return yield addLeafSeed(named);
  const runner = await openRunner(options);
  // Closing the runner ends the jobs that are under way, however long they are.
  const deadline =
    timeout === undefined ? undefined : AbortSignal.timeout(Math.min(MAX_TIMER, Math.ceil(1000 * timeout)));
  const close = (): Promise<void> => runner.close();
  deadline?.addEventListener("abort", close);
  try {
    const [fitting, failures]: [GradedLeaf[], Map<string, number>] = [[], new Map()];
    let [seen, graded, chosen]: [number, number, Mined[]] = [0, 0, []];
    for await (const { stored, ungraded } of drawPools(runner, filter, size, new Random("mine", seed), options)) {
      const total = seen + stored.length + ungraded.length;
      const consider = (leaf: GradedLeaf): void => {
        deadline?.throwIfAborted();
        seen++;
        onProgress?.({ graded: seen, pool: total });
        const failed = findFailedOption(filter, leaf.puzzle.grade);
        if (failed) failures.set(failed, (failures.get(failed) ?? 0) + 1);
        else fitting.push(leaf);
      };
      for (const leaf of stored) consider(restoreLeaf(leaf));
      for await (const { output } of runInOrder(runner, GRADE_LEAF_JOB, ungraded, signal)) consider(output);
      graded += ungraded.length;
      chosen = pickVaried(fitting, count);
      if (chosen.length === count || graded >= MAX_POOLS * size) break;
    }
    let verified = 0;
    for await (const { output } of runInOrder(runner, VERIFY_LEAF_JOB, chosen, signal)) {
      if (!output) continue;
      verified++;
      yield addLeafSeed(output);
    }
    if (verified < count) throw reportShortfall(verified, count, seen, failures);
  } catch (error) {
    throw deadline?.aborted
      ? new OutOfBudget(`mining used up its ${timeout} s. Allow more with ‹timeout›, or lower ‹pool›.`)
      : error;
  } finally {
    deadline?.removeEventListener("abort", close);
    await runner.close();
  }
}
