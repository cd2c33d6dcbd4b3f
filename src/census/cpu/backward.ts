import { CORNERS, decodeGoals, PLACES, pack } from "../../families/morajai/rules.ts";
import { countColors } from "../../families/morajai/solve/obstacles.ts";
import type { CensusJob } from "../job.ts";
import { numberPart } from "../plan/parts.ts";
import type { Findings } from "../tally.ts";
import { collect, DEPTHS, startPicks } from "./collect.ts";
import { type Kernel, numberStates } from "./load-kernel.ts";

/** The states of one box within one part, at a range of depths. */
export interface DepthJob {
  readonly palette: readonly number[];
  readonly part: number;
  /** A state of each of the part's mixes, or at least of those from which the box can be solved. */
  readonly mixes: readonly number[];
  readonly box: number;
  readonly from: number;
  readonly to: number;
}

/** The states of a part that solve a box: its goals in the corners, and any five colours between. */
function listSolvedStates(box: number, { palette, part }: Pick<CensusJob, "palette" | "part">): number[] {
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

function prepareSearch(kernel: Kernel, palette: readonly number[]): void {
  kernel.prepareBackward(palette.reduce((bits, color) => bits | (1 << color), 0));
}

/** A breadth-first search for each box. See kernel/backward.ts. */
export function searchBackward(kernel: Kernel, job: CensusJob, findings: Findings): void {
  prepareSearch(kernel, job.palette);
  for (const box of job.boxes) {
    const solved = listSolvedStates(box, job);
    if (solved.length === 0) continue;
    kernel.startBox();
    startPicks(kernel, job, box, 0);
    for (const state of solved) kernel.addSolved(state);
    for (let depth = 0; depth < DEPTHS && kernel.expand(depth, job.listBelow, job.sampleFrom, false); depth++);
    collect(kernel, [box], job, findings);
  }
}

/**
 * The same search, which ends at the job's last depth. For each depth of its range it gives the states in no order,
 * each as twice its number, plus 1 if it is a leaf.
 */
export function listDepths(kernel: Kernel, job: DepthJob): Uint32Array[] {
  prepareSearch(numberStates(kernel, job.mixes), job.palette);
  kernel.startBox();
  for (const state of listSolvedStates(job.box, job)) kernel.addSolved(state);
  const lists = Array.from({ length: job.to - job.from + 1 }, () => new Uint32Array());
  for (let depth = 0; depth <= job.to; depth++) {
    const start = kernel.listEnd.value >>> 0;
    if (!kernel.expand(depth, 0, 0, depth >= job.from)) break;
    if (depth < job.from) continue;
    // Each entry is the address of the counter that the state was tallied in, and then its number.
    const entries = new Uint32Array(kernel.memory.buffer, start, ((kernel.listEnd.value >>> 0) - start) / 4);
    const leafCounter = depth > 0 ? kernel.TALLIES.value + 8 * depth : 0;
    lists[depth - job.from] = new Uint32Array(entries.length / 2).map(
      (_, k) => 2 * entries[2 * k + 1] + Number(entries[2 * k] === leafCounter),
    );
  }
  return lists;
}
