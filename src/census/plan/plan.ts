import { InputError } from "../../core/errors.ts";
import { Random } from "../../core/search/random.ts";
import { grouped } from "../../core/words.ts";
import type { CensusJob, Method } from "../job.ts";
import { readScope, type Scope } from "../request.ts";
import { halveByMirror } from "./mirror.ts";
import { listParts, type Part } from "./parts.ts";
import { ruledOutIn } from "./ruled-out.ts";

export interface PlannedJob extends CensusJob {
  /** Its expected time, in nanoseconds on the benchmark machine. Only the ratios matter. */
  readonly cost: number;
  /** How much of `cost` that a thread saves if its last job had the same part. */
  readonly setUpCost: number;
  /** How many jobs it is worth splitting into. */
  readonly pieces: number;
  /** The most memory that its thread needs. */
  readonly bytes: number;
}

const MB = 2 ** 20;
const SAMPLED_BOXES = 32;

// Times for each state of a part, or for each pair of a state and a box that the colours do not rule out.
const BACKWARD_NS_A_PAIR = 240;
const BACKWARD_NS_A_STATE = 1;
const SHARED_NS_A_STATE = 500;
const SHARED_NS_A_PAIR = 3;
/** The slower method is still taken, when only it fits in memory, up to this many times the cost. */
const TOLERATED_SLOWDOWN = 4;

/** No job should take more than 0.5% of a census. The plan aims lower, since its costs are only estimates. */
const MAX_SHARE = 0.0026;
/** A shorter job would spend too much of its time on being handed over and stored. In nanoseconds, as costs are. */
const MIN_SPLIT_COST = 1e9;

const PROCESS_BYTES = 160 * MB;
const THREAD_BYTES = 90 * MB;
const SHARED_BYTES_A_STATE = 100;
/** A box's tallies and lists exist in the worker, in a message, in the main thread and in SQLite's cache. */
const BYTES_A_BOX = 6000;
const LISTED_DEPTHS = 12;
const BYTES_A_LISTED_LEAF = 12;

function planJob(
  scope: Scope,
  part: Part,
  sample: readonly number[],
  asked: Method | undefined,
  room: number,
): PlannedJob {
  const { boxes, listBelow } = scope;
  const searched = halveByMirror(scope, part).boxes.length / boxes.length;
  const ruledOut = ruledOutIn(part);
  const pairs = (sample.reduce((sum, box) => sum + part.states - ruledOut(box), 0) * boxes.length) / sample.length;
  const listed = Math.min(pairs / 4, boxes.length * LISTED_DEPTHS * listBelow);
  const bytes =
    THREAD_BYTES + boxes.length * BYTES_A_BOX * (scope.sampleFrom > 0 ? 2 : 1) + listed * BYTES_A_LISTED_LEAF;
  const job = { ...scope, part: part.id, pieces: 1 };
  const backward: PlannedJob = {
    ...job,
    method: "backward",
    cost: searched * (pairs * BACKWARD_NS_A_PAIR + boxes.length * part.states * BACKWARD_NS_A_STATE),
    setUpCost: 0,
    bytes: bytes + part.states / 2,
  };
  const shared: PlannedJob = {
    ...job,
    method: "shared",
    cost: part.states * SHARED_NS_A_STATE + searched * pairs * SHARED_NS_A_PAIR,
    setUpCost: part.states * SHARED_NS_A_STATE,
    bytes: bytes + part.states * SHARED_BYTES_A_STATE,
  };
  const backwardWins = backward.cost < shared.cost * (shared.bytes > room ? TOLERATED_SLOWDOWN : 1);
  return { backward, shared }[asked ?? (backwardWins ? "backward" : "shared")];
}

export function sumCosts(jobs: Iterable<PlannedJob>): number {
  return [...jobs].reduce((sum, { cost }) => sum + cost, 0);
}

export function sumPieces(jobs: readonly PlannedJob[]): number {
  return jobs.reduce((sum, { pieces }) => sum + pieces, 0);
}

/** Any thread that takes a piece may have to build the graph, so a piece has at least about half as much searching. */
function countPieces({ cost, setUpCost, boxes }: PlannedJob, limit: number): number {
  if (cost <= limit) return 1;
  const search = cost - setUpCost;
  const underLimit = Math.ceil(search / Math.max(0, limit - setUpCost));
  return Math.max(1, Math.min(underLimit, Math.round((2 * search) / setUpCost), boxes.length));
}

/** A job for each part, by the method asked for or else the faster one, the longest first. */
export function planJobs(scope: Scope, parts: readonly Part[], method?: Method, memory = Infinity): PlannedJob[] {
  const sample = new Random("boxes").shuffle([...scope.boxes]).slice(0, SAMPLED_BOXES);
  const jobs = parts.map((part) => planJob(scope, part, sample, method, memory - PROCESS_BYTES));
  const limit = Math.max(MIN_SPLIT_COST, MAX_SHARE * sumCosts(jobs));
  return jobs.map((job) => ({ ...job, pieces: countPieces(job, limit) })).sort((a, b) => b.cost - a.cost);
}

/**
 * A seeded random order for a queue or a GPU, so that large and small jobs mix and results come at a steady pace. The
 * costliest quarter goes early and the cheapest last, so that no worker starts a large job as the others run out.
 */
export function queueOrder<Job>(byCost: readonly Job[]): Job[] {
  const [large, middling, small] = [0, 1, 3].map((from, k) =>
    byCost.slice((from * byCost.length) >> 2, ([1, 3, 4][k] * byCost.length) >> 2),
  );
  const random = new Random("queue");
  const early = random.shuffle([...large, ...random.shuffle(middling).splice(0, middling.length >> 1)]);
  return [...early, ...middling, ...small];
}

/** What a thread needs for the largest job of the whole census, without lists. */
export function largestJobBytes(): number {
  const scope = readScope({});
  const largest = listParts(scope.palette).reduce((a, b) => (b.states > a.states ? b : a));
  return planJobs(scope, [largest], "shared")[0].bytes;
}

/** As many of the threads as fit in `memory` bytes, if each should get the largest job. */
export function threadsThatFit(jobs: readonly PlannedJob[], threads: number, memory: number): number {
  const largest = Math.max(...jobs.map(({ bytes }) => bytes));
  const fitting = Math.floor((memory - PROCESS_BYTES) / largest);
  if (fitting >= 1) return Math.min(threads, fitting, sumPieces(jobs));
  const needed = Math.ceil((PROCESS_BYTES + largest) / MB);
  throw new InputError(
    `one job of this census needs ${grouped(needed)} MB of memory, and ${grouped(Math.floor(memory / MB))} MB is allowed. ` +
      `Give ‹memory› ${needed}M or more, or ask for fewer boxes, colours or listed leaves.`,
  );
}
