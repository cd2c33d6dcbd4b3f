import { availableParallelism } from "node:os";
import { runJob } from "../src/census/cpu/job.ts";
import { CENSUS_JOB } from "../src/census/job.ts";
import { Ledger } from "../src/census/ledger.ts";
import { listParts } from "../src/census/plan/parts.ts";
import { planJobs } from "../src/census/plan/plan.ts";
import { readScope } from "../src/census/request.ts";
import { addTally, type Tally } from "../src/census/tally.ts";
import { runJobs } from "../src/jobs/runner.ts";
import { ThreadPool } from "../src/jobs/threads.ts";
import { IN_MEMORY, openDatabase } from "../src/store/database.ts";
import { compile, mustAgree, type Row, type Run, runCommand, runProgram, timed } from "./measure.ts";

const THREADS = availableParallelism();
/** The solvable pairs of the whole census, as published by Chandler Griscom. */
const ALL_PAIRS = 1_044_734_392_479;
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
  for (const palette of ["235678", "023479"]) {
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

/** Seven parts cannot keep every thread busy to the end, as all 162 do. So both sides add up their jobs' own times. */
export async function* sampleOfParts(): AsyncGenerator<Row> {
  const scope = readScope({});
  const parts = listParts(scope.palette).filter(({ id }) => id % PART_STEP === FIRST_PART);
  const totals = new Map<number, Tally>();
  const pool = new ThreadPool(THREADS);
  const before = process.cpuUsage();
  for await (const { output } of runJobs(pool, CENSUS_JOB, planJobs(scope, parts))) {
    for (const tally of output.tallies) addTally(totals, tally);
  }
  const { user, system } = process.cpuUsage(before);
  await pool.close();
  const seconds = (user + system) / 1e6;
  const theirs = runBaseline("0123456789", FIRST_PART, PART_STEP);
  const depths = [...totals.values()].sort((a, b) => a.box - b.box).map((tally) => tally.depths);
  mustAgree("the sample of parts", depths, theirs.depths);
  const costOf = (some: typeof parts): number => planJobs(scope, some).reduce((sum, { cost }) => sum + cost, 0);
  const shares = [
    depths.flat().reduce((sum, states) => sum + states) / ALL_PAIRS,
    costOf(parts) / costOf([...listParts(scope.palette)]),
  ];
  const [byPairs, byCost] = shares.map((share) => Math.round(seconds / share / THREADS / 60));
  const peak = Math.round(process.resourceUsage().maxRSS / 1024);
  yield {
    what: `census of ${parts.length} full parts (CPU time)`,
    ours: seconds,
    baseline: "census.c",
    theirs: [...theirs.stderr.matchAll(/([\d.]+)s\b/g)].reduce((sum, [, time]) => sum + Number(time), 0),
    remark: `peak ${peak} MB; all 162 project to ${byPairs} min by pairs and ${byCost} min by planned cost, on ${THREADS} threads`,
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

/** No number of machines finishes before the dearest job does, nor faster than the coordinator stores results. */
export async function* dearestJob(): AsyncGenerator<Row> {
  const scope = readScope({});
  const jobs = planJobs(scope, listParts(scope.palette));
  const started = performance.now();
  const findings = runJob(jobs[0]);
  const ours = (performance.now() - started) / 1000;
  const ledger = await Ledger.open(openDatabase(IN_MEMORY), scope, false);
  await ledger.record(jobs[1].part, findings);
  const theirs = await timed(() => ledger.record(jobs[0].part, findings));
  const share = jobs[0].cost / jobs.reduce((sum, { cost }) => sum + cost, 0);
  const remark = `${(100 * share).toFixed(1)}% of the planned work; peak ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`;
  yield { what: `the dearest job, part ${jobs[0].part}`, ours, baseline: "storing its result", theirs, remark };
}
