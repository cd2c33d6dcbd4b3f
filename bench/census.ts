import { availableParallelism } from "node:os";
import { CENSUS_JOB } from "../src/census/job.ts";
import { partsOf } from "../src/census/parts.ts";
import { planJobs } from "../src/census/plan.ts";
import { scopeOf } from "../src/census/request.ts";
import { addTally, type Tally } from "../src/census/tally.ts";
import { runJobs } from "../src/jobs/runner.ts";
import { ThreadPool } from "../src/jobs/threads.ts";
import { compile, mustAgree, type Row, type Run, runCommand, runProgram } from "./measure.ts";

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
    const [ours, theirs] = [runCensus("--colors", palette), runBaseline(palette)];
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
  const scope = scopeOf({});
  const parts = partsOf(scope.palette).filter(({ id }) => id % PART_STEP === FIRST_PART);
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
  const minutes = (seconds * ALL_PAIRS) / depths.flat().reduce((sum, states) => sum + states) / THREADS / 60;
  const peak = Math.round(process.resourceUsage().maxRSS / 1024);
  yield {
    what: `census of ${parts.length} full parts (CPU time)`,
    ours: seconds,
    baseline: "census.c",
    theirs: [...theirs.stderr.matchAll(/([\d.]+)s\b/g)].reduce((sum, [, time]) => sum + Number(time), 0),
    remark: `peak ${peak} MB; all 162 project to ${Math.round(minutes)} min on ${THREADS} threads`,
  };
}
