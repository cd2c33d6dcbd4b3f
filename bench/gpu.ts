import { createHash } from "node:crypto";
import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { runJob } from "../src/census/cpu/job.ts";
import type { Limits } from "../src/census/gpu/device.ts";
import { DeviceProcess } from "../src/census/gpu/process.ts";
import type { CensusJob } from "../src/census/job.ts";
import { readScope } from "../src/census/request.ts";
import type { BoxTable } from "../src/census/table.ts";
import type { Findings } from "../src/census/tally.ts";
import { counted } from "../src/core/words.ts";
import { mustAgree, type Row, type Run, runCommand, runProgram } from "./measure.ts";

/** How much to ask of an adapter. */
interface Size {
  /** The palette on which the engine, the baseline and the CPU are timed. */
  readonly palette: string;
  readonly listedPalette: string;
  /** A job, and limits under which its edges do not fit one buffer. */
  readonly cramped: { readonly palette: string; readonly part: number; readonly limits: Partial<Limits> };
}

const ON_A_CARD: Size = {
  palette: "0235678",
  listedPalette: "23578",
  // The largest part, under WebGPU's default limits.
  cramped: { palette: "0123456789", part: 94, limits: { binding: 2 ** 27 } },
};
const IN_SOFTWARE: Size = {
  palette: "358",
  listedPalette: "367",
  cramped: { palette: "358", part: 2, limits: { binding: 140_000, groups: 7 } },
};

/** The SHA-256 of every box's id and depth counts, a line for each box, from a full run of baseline/census.c. */
const CHECKSUM = "09755d0f1e3f461085066f4e6d6e0dde2412bb301f1abb8441c53456d1b28236";
/** All boxes take some 30 times as long as the card's palette. They are run if that makes ten minutes at most. */
const MAX_PALETTE_SECONDS = 20;
const CRAMPED_BOXES = 40;
const BASELINE = fileURLToPath(new URL("../bench/baseline/census-gpu.mjs", import.meta.url));
const CPU = counted(availableParallelism(), "thread");

function runCensus(engine: string, ...args: readonly string[]): Run {
  return runCommand(["census", "--json", "--db", ":memory:", "--engine", engine, ...args]);
}

function parseTables({ stdout }: Run): BoxTable[] {
  return stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** The baseline assumes a large card. Where it fails, the row still has our time. */
function compareWithBaseline(what: string, ours: Run, palette: string, remark: string): Row {
  const row = { what, ours: ours.seconds, baseline: "census-gpu.mjs" };
  let theirs: Run;
  try {
    theirs = runProgram(process.execPath, [BASELINE, palette]);
    if (!theirs.stdout) throw new Error(theirs.stderr);
  } catch (error) {
    console.error((error as Error).message);
    return { ...row, theirs: Number.NaN, remark: `${remark}; the baseline failed` };
  }
  const lines = parseTables(ours).map(
    ({ box, depths, leaves }) => `${box} ${depths.join(" ")} | ${leaves.join(" ")}\n`,
  );
  mustAgree(what, lines.join(""), theirs.stdout);
  return { ...row, theirs: theirs.seconds, remark: `${remark}; the same depths and leaves` };
}

function compareWithCpu(what: string, ours: Run, args: readonly string[]): Row {
  const theirs = runCensus("cpu", ...args);
  mustAgree(what, ours.stdout, theirs.stdout);
  const place = /Computed in .* on (.*)\./.exec(ours.stderr)?.[1];
  return { what, ours: ours.seconds, baseline: CPU, theirs: theirs.seconds, remark: `on ${place}; the same output` };
}

function sortFindings({ tallies, lists }: Findings): unknown {
  const states = lists.map((list) => `${list.box} ${list.depth} ${list.states.toSorted()}`);
  return [tallies.toSorted((a, b) => a.box - b.box), states.sort()];
}

async function runCramped({ palette, part, limits }: Size["cramped"]): Promise<Row> {
  const scope = readScope({ colors: [palette], list: true, sample: 1 });
  const step = Math.floor(scope.boxes.length / CRAMPED_BOXES);
  const job: CensusJob = { ...scope, boxes: scope.boxes.filter((_, k) => k % step === 0), part, method: "shared" };
  const device = await DeviceProcess.open(limits);
  const started = performance.now();
  const found = await device.run(job).finally(() => device.close());
  const between = performance.now();
  const expected = runJob(job);
  const [ours, theirs] = [(between - started) / 1000, (performance.now() - between) / 1000];
  const what = `part ${part} over ${palette} for ${job.boxes.length} boxes, under the smallest limits`;
  mustAgree(what, sortFindings(found), sortFindings(expected));
  return { what, ours, baseline: "one thread", theirs, remark: "the same counts, lists and samples" };
}

export async function* gpu(): AsyncGenerator<Row> {
  const device = await DeviceProcess.open();
  device.close();
  const { palette, listedPalette, cramped } = device.isSoftware ? IN_SOFTWARE : ON_A_CARD;

  const plain = runCensus("gpu", "--colors", palette);
  yield compareWithBaseline(`census over ${palette}`, plain, palette, `on ${device.name}`);
  yield compareWithCpu(`census over ${palette}`, plain, ["--colors", palette]);
  const listing = ["--colors", listedPalette, "--list", "--sample", "1", "--method", "shared"];
  yield compareWithCpu(`census over ${listedPalette} with lists and samples`, runCensus("gpu", ...listing), listing);
  yield await runCramped(cramped);
  yield compareWithCpu("census of box 7777", runCensus("gpu", "--boxes", "7777"), ["--boxes", "7777"]);
  if (device.isSoftware || plain.seconds > MAX_PALETTE_SECONDS) return;

  const whole = runCensus("gpu");
  const text = parseTables(whole).map(({ box, depths }) => `${box} ${depths.join(" ")}\n`);
  mustAgree("the checksum of all boxes", createHash("sha256").update(text.join("")).digest("hex"), CHECKSUM);
  yield compareWithBaseline("census of all boxes", whole, "0123456789", `checksum ${CHECKSUM.slice(0, 8)}… agrees`);
}
