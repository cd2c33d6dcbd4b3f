import { CORNERS, decodeGoals, PLACES, pack } from "../../families/morajai/rules.ts";
import { countColors } from "../../families/morajai/solve/obstacles.ts";
import type { CensusJob } from "../job.ts";
import { numberPart } from "../plan/parts.ts";
import type { Findings } from "../tally.ts";
import { collect, DEPTHS, startPicks } from "./collect.ts";
import type { Kernel } from "./load-kernel.ts";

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
export function searchBackward(kernel: Kernel, job: CensusJob, findings: Findings): void {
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
