import { availableParallelism } from "node:os";
import { atlas } from "../src/census/atlas/open.ts";
import { CENSUS_JOB } from "../src/census/job.ts";
import { listParts } from "../src/census/plan/parts.ts";
import { type PlannedJob, planJobs } from "../src/census/plan/plan.ts";
import { splitJob } from "../src/census/plan/split.ts";
import { readScope } from "../src/census/request.ts";
import { unpackTallies } from "../src/census/result.ts";
import type { BoxTable } from "../src/census/table.ts";
import { addTally, type Tally } from "../src/census/tally.ts";
import { type JobRunner, runChains } from "../src/jobs/runner.ts";
import { ThreadPool } from "../src/jobs/threads.ts";
import { compile, mustAgree, type Row, type Run, runCommand, runProgram } from "./measure.ts";

const THREADS = availableParallelism();
/** Between them: many parts and few, large components and small, with and without the mirror. */
const PALETTES = ["235678", "023479", "013489", "034589", "023458", "123579"];
const [FIRST_PART, PART_STEP] = [5, 23];

function runCensus(...args: readonly string[]): ReturnType<typeof runCommand> {
  return runCommand(["census", "--json", "--db", ":memory:", ...args]);
}

function runBaseline(...args: readonly (string | number)[]): Run & { readonly depths: number[][] } {
  const run = runProgram(compile("census", "-fopenmp", "-DW=16"), args.map(String), "", {
    OMP_NUM_THREADS: `${THREADS}`,
  });
  return {
    ...run,
    depths: run.stdout
      .trim()
      .split("\n")
      .map((line) => line.split(" ").slice(2).map(Number)),
  };
}

export async function* oneBox(): AsyncGenerator<Row> {
  const [ours, alone] = [runCensus("--boxes", "7777"), runCensus("--boxes", "7777", "--threads", "1")];
  mustAgree("box 7777", JSON.parse(ours.stdout).solvable, 64_492_718);
  yield {
    what: "census of box 7777",
    ours: ours.seconds,
    baseline: "one thread",
    theirs: alone.seconds,
    remark: ours.peak,
  };
}

export async function* palettes(): AsyncGenerator<Row> {
  for (const palette of PALETTES) {
    // The two take turns, so that a busy spell of the machine slows both.
    const rounds = [0, 1, 2].map(() => [runCensus("--colors", palette), runBaseline(palette)] as const);
    const [ours, theirs] = rounds.sort(([a, b], [c, d]) => a.seconds / b.seconds - c.seconds / d.seconds)[1];
    mustAgree(
      palette,
      ours.stdout
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line).depths),
      theirs.depths,
    );
    const what = `census of all boxes over ${palette}`;
    yield { what, ours: ours.seconds, baseline: "census.c", theirs: theirs.seconds, remark: ours.peak };
  }
}

interface Outcome {
  readonly tallies: readonly Tally[];
  readonly cpuSeconds: number;
  /** How long each job took. */
  readonly jobSeconds: readonly number[];
}

/** Runs chains of jobs on all cores, as `census` does. */
async function runOnThreads(chains: readonly PlannedJob[][]): Promise<Outcome> {
  const totals = new Map<number, Tally>();
  const pool = new ThreadPool(THREADS);
  const jobSeconds: number[] = [];
  const timing: JobRunner = {
    name: pool.name,
    slots: pool.slots,
    close: () => pool.close(),
    async run(kind, input) {
      const started = performance.now();
      const output = await pool.run(kind, input);
      jobSeconds.push((performance.now() - started) / 1000);
      return output;
    },
  };
  const before = process.cpuUsage();
  for await (const { output } of runChains(timing, CENSUS_JOB, chains)) {
    for (const tally of unpackTallies(output.tallies)) addTally(totals, tally);
  }
  const { user, system } = process.cpuUsage(before);
  await timing.close();
  const tallies = [...totals.values()].sort((a, b) => a.box - b.box);
  return { tallies, cpuSeconds: (user + system) / 1e6, jobSeconds };
}

export function planWholeCensus(): PlannedJob[] {
  const scope = readScope({});
  return planJobs(scope, listParts(scope.palette));
}

function describePeak(): string {
  return `peak ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`;
}

/** Seven parts cannot keep every thread busy to the end, as all 162 do. So both sides add up their jobs' own times. */
export async function* sampleOfParts(): AsyncGenerator<Row> {
  const jobs = planWholeCensus().filter(({ part }) => part % PART_STEP === FIRST_PART);
  const chains = jobs.map(splitJob);
  const whole = await runOnThreads(jobs.map((job) => [job]));
  const peak = describePeak();
  const split = await runOnThreads(chains);
  const theirs = runBaseline("0123456789", FIRST_PART, PART_STEP);
  mustAgree("the split parts", split.tallies, whole.tallies);
  mustAgree(
    "the sample of parts",
    split.tallies.map(({ depths }) => depths),
    theirs.depths,
  );
  yield {
    what: `census of ${chains.length} full parts (CPU time)`,
    ours: whole.cpuSeconds,
    baseline: "census.c",
    theirs: [...theirs.stderr.matchAll(/([\d.]+)s\b/g)].reduce((sum, [, time]) => sum + Number(time), 0),
    remark: peak,
  };
  yield {
    what: `the same in ${chains.flat().length} jobs`,
    ours: split.cpuSeconds,
    baseline: "a job for each part",
    theirs: whole.cpuSeconds,
    remark: describePeak(),
  };
}

/** Every job of the whole census. No number of machines finishes before the longest does. */
export async function* wholeCensus(): AsyncGenerator<Row> {
  const started = performance.now();
  const { tallies, cpuSeconds, jobSeconds } = await runOnThreads(planWholeCensus().map(splitJob));
  const minutes = (performance.now() - started) / 60_000;
  const { tables } = await atlas();
  const countsOf = ({ depths, leaves }: Pick<BoxTable, "depths" | "leaves">): unknown => [depths, leaves];
  mustAgree("the atlas", tallies.map(countsOf), tables.map(countsOf));
  yield {
    what: `the longest of the census's ${jobSeconds.length} jobs`,
    ours: Math.max(...jobSeconds),
    baseline: "all of them",
    theirs: jobSeconds.reduce((sum, seconds) => sum + seconds),
    remark: `${minutes.toFixed(1)} min in all, ${(cpuSeconds / 60).toFixed(1)} of CPU; ${describePeak()}`,
  };
}

export async function* scaling(): AsyncGenerator<Row> {
  const [one, two] = ["1", "2"].map((threads) => runCensus("--colors", "235678", "--threads", threads));
  const gain = `${(one.seconds / two.seconds).toFixed(2)} times as fast`;
  yield {
    what: "census over 235678 on two threads",
    ours: two.seconds,
    baseline: "one thread",
    theirs: one.seconds,
    remark: gain,
  };

  let first: number | undefined;
  for (const palette of ["23578", "235678", "0235678"]) {
    const { seconds, stdout, peak } = runCensus("--colors", palette);
    const pairs = stdout
      .trim()
      .split("\n")
      .reduce((sum, line) => sum + JSON.parse(line).solvable, 0);
    const largest = Math.max(...listParts(readScope({ colors: [palette] }).palette).map(({ states }) => states));
    first ??= (1e9 * seconds) / pairs;
    const remark = `${(pairs / 1e9).toFixed(1)} billion pairs; ${peak}; largest part ${(largest / 1e6).toFixed(2)} million states`;
    yield {
      what: `a solvable pair over ${palette}`,
      ours: (1e9 * seconds) / pairs,
      baseline: "five colours",
      theirs: first,
      unit: "ns",
      remark,
    };
  }
}
