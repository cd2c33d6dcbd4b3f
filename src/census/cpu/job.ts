import { Random } from "../../core/search/random.ts";
import { CORNERS, decodeGoals, PLACES, pack } from "../../families/morajai/rules.ts";
import { countColors } from "../../families/morajai/solve/obstacles.ts";
import type { JobKind } from "../../jobs/runner.ts";
import { makeBatches } from "../plan/batches.ts";
import { halveByMirror } from "../plan/mirror.ts";
import { listParts, numberPart, type Part } from "../plan/parts.ts";
import type { Findings, Pick } from "../tally.ts";
import { type Kernel, loadKernel } from "./load-kernel.ts";

export const METHODS = ["backward", "shared"] as const;
export type Method = (typeof METHODS)[number];

/** One part of the states, for some boxes. Its findings depend on these fields alone, and not on the method. */
export interface CensusJob {
  readonly method: Method;
  readonly palette: readonly number[];
  readonly part: number;
  readonly boxes: readonly number[];
  /** 0 lists no leaves. */
  readonly listBelow: number;
  /** The least depth at which a leaf is drawn. 0 draws none. */
  readonly sampleFrom: number;
}

export const CENSUS_JOB: JobKind<CensusJob, Findings> = { worker: "census-worker.js" };

/** A byte lane holds twice a depth, and 255 is kept for "unsolvable". The deepest state of all is at 84. */
const DEPTHS = 127;

function startPicks(kernel: Kernel, { part, sampleFrom }: CensusJob, box: number, lane: number): void {
  if (sampleFrom > 0) kernel.startPicks(lane, new Random("picks", part, box).below(2 ** 31));
}

function readPicks(kernel: Kernel, lane: number, leaves: readonly number[], sampleFrom: number): Record<number, Pick> {
  const words = new Uint32Array(kernel.memory.buffer, kernel.PICKS.value + lane * kernel.PICK_BYTES.value, 2 * DEPTHS);
  const picks: Record<number, Pick> = {};
  for (let depth = sampleFrom; depth < leaves.length; depth++) {
    if (leaves[depth] > 0) picks[depth] = [words[2 * depth + 1], kernel.stateOfRank(words[2 * depth])];
  }
  return picks;
}

/** Moves the kernel's tallies and listed leaves, a lane for each of these boxes, into the findings. */
function collect(kernel: Kernel, boxes: readonly number[], job: CensusJob, { tallies, lists }: Findings): void {
  const { listBelow, sampleFrom } = job;
  const words = new Uint32Array(kernel.memory.buffer);
  const unfilled = new Map<number, Uint32Array>();
  boxes.forEach((box, lane) => {
    const first = (kernel.TALLIES.value + lane * kernel.TALLY_BYTES.value) / 4;
    const depths: number[] = [];
    const leaves: number[] = [];
    for (let depth = 0, at = first; depth < DEPTHS && words[at] + words[at + 1] > 0; depth++, at += 2) {
      depths.push(words[at] + words[at + 1]);
      leaves.push(depth > 0 ? words[at] : 0);
      if (leaves[depth] === 0 || leaves[depth] >= listBelow) continue;
      const states = new Uint32Array(leaves[depth]);
      unfilled.set(at, states);
      lists.push({ box, depth, states });
    }
    tallies.push({
      box,
      depths,
      leaves,
      ...(sampleFrom > 0 && { picks: readPicks(kernel, lane, leaves, sampleFrom) }),
    });
  });
  for (let at = kernel.listStart.value >>> 2; at < kernel.listEnd.value >>> 2; at += 2) {
    const counter = words[at] / 4;
    const states = unfilled.get(counter);
    if (states) states[--words[counter]] = words[at + 1];
  }
}

/** The states of a part that solve a box: its goals in the corners, and any five colours between. */
function solvedStates(box: number, { palette, part }: CensusJob): number[] {
  const between = PLACES.filter((place) => !CORNERS.includes(place));
  const goals = decodeGoals(box);
  const counts = countColors(goals);
  const states: number[] = [];
  const fill = (k: number, state: number): void => {
    if (k === between.length) {
      if (numberPart(counts) === part) states.push(state);
      return;
    }
    for (const color of palette) {
      counts[color]++;
      fill(k + 1, state + color * 10 ** between[k]);
      counts[color]--;
    }
  };
  fill(0, pack(PLACES.map((place) => goals[CORNERS.indexOf(place)] ?? 0)));
  return states;
}

/** A breadth-first search for each box. See kernel/backward.ts. */
function searchBackward(kernel: Kernel, job: CensusJob, findings: Findings): void {
  kernel.prepareBackward(job.palette.reduce((bits, color) => bits | (1 << color), 0));
  for (const box of job.boxes) {
    const solved = solvedStates(box, job);
    if (solved.length === 0) continue;
    kernel.startBox();
    startPicks(kernel, job, box, 0);
    for (const state of solved) kernel.addSolved(state);
    for (let depth = 0; depth < DEPTHS && kernel.expand(depth, job.listBelow, job.sampleFrom); depth++);
    collect(kernel, [box], job, findings);
  }
}

/** Rounds of 128 sampled rows, by which boxes are sorted into batches. */
const SAMPLE_ROUNDS = 4;

/** Builds the part's graph once, and relaxes the boxes over it in batches. See kernel/relax.ts. */
function relaxShared(kernel: Kernel, job: CensusJob, findings: Findings): void {
  kernel.buildGraph();
  kernel.findComponents();
  kernel.layOut();
  const samples = Array.from({ length: SAMPLE_ROUNDS }, (_, round) => kernel.sampleReach(round, SAMPLE_ROUNDS) >>> 2);
  const words = new Int32Array(kernel.memory.buffer);
  const reachOf = (box: number): Int32Array =>
    new Int32Array(4 * SAMPLE_ROUNDS).map((_, k) => words[samples[k >> 2] + 4 * box + (k & 3)]);
  const batches = makeBatches(
    job.boxes.filter((box) => kernel.solvedCount(box) > 0),
    kernel.LANES.value,
    reachOf,
  );
  kernel.prepareRelaxation();
  for (const batch of batches) {
    for (const [lane, box] of batch.entries()) {
      kernel.addBox(box, lane);
      startPicks(kernel, job, box, lane);
    }
    kernel.relaxBatch(job.listBelow, job.sampleFrom);
    collect(kernel, batch, job, findings);
  }
}

export function partFor(job: CensusJob): Part {
  return listParts(job.palette).filter(({ id }) => id === job.part)[0];
}

/** This thread's kernel, with the states of a job's part numbered. */
export function kernelFor(job: CensusJob): Kernel {
  const kernel = loadKernel();
  kernel.startPart();
  for (const { state } of partFor(job).mixes) kernel.addMix(state);
  return kernel;
}

export function runJob(job: CensusJob): Findings {
  const kernel = kernelFor(job);
  const findings: Findings = { tallies: [], lists: [] };
  const { boxes, completed } = halveByMirror(job, partFor(job));
  (job.method === "backward" ? searchBackward : relaxShared)(kernel, { ...job, boxes }, findings);
  return completed(findings);
}
