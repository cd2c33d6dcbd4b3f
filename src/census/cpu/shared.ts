import { BLACK, BLUE, ORANGE, RED, WHITE } from "../../families/morajai/colors.ts";
import type { CensusJob } from "../job.ts";
import { makeBatches } from "../plan/batches.ts";
import type { Part } from "../plan/parts.ts";
import type { Findings } from "../tally.ts";
import { collect, startPicks } from "./collect.ts";
import type { Kernel } from "./load-kernel.ts";

/** A number that few presses raise: orange is used up, red only grows, and white, once gone, does not come back. */
function measureHeight(counts: readonly number[]): number {
  const digits = [counts[ORANGE], 9 - counts[RED], Math.sign(counts[WHITE]), counts[BLACK], counts[BLUE]];
  return digits.reduce((height, digit) => height * 10 + digit);
}

/**
 * Searches the lowest mixes first. A search then seldom leaves its mix, so it stays in the cache, and neighbouring states
 * get neighbouring rows. The order affects only the speed.
 */
function findComponents(kernel: Kernel, { mixes }: Part): void {
  let ranks = 0;
  const ranges = mixes.map(({ counts, states }) => {
    ranks += states;
    return { height: measureHeight(counts), first: ranks - states, end: ranks };
  });
  kernel.startComponents();
  for (const { first, end } of ranges.sort((a, b) => a.height - b.height)) kernel.findComponents(first, end);
  kernel.finishComponents();
}

/** For a box, a bit for each of some sampled states, which is set if the state can solve it. */
export type Reach = (box: number) => Int32Array;

/** Builds the graph of the part that the kernel has numbered. It serves any number of jobs. */
export function prepareShared(kernel: Kernel, part: Part): Reach {
  kernel.buildGraph();
  findComponents(kernel, part);
  kernel.layOut();
  const first = kernel.sampleReach() >>> 2;
  kernel.prepareRelaxation();
  return (box) => new Int32Array(kernel.memory.buffer, 4 * (first + 4 * box), 4);
}

/** Relaxes the boxes over the prepared graph, in batches. See kernel/batch.ts. */
export function relaxShared(kernel: Kernel, reachOf: Reach, job: CensusJob, findings: Findings): void {
  const solvable = job.boxes.filter((box) => kernel.solvedCount(box) > 0);
  const batches = makeBatches(solvable, kernel.LANES.value, reachOf);
  while (batches.length > 0) {
    const round = batches.splice(0, kernel.BATCHES_A_ROUND.value);
    kernel.startRound();
    for (const [k, batch] of round.entries()) for (const box of batch) kernel.announceBox(box, k);
    kernel.spreadReach();
    for (const [k, batch] of round.entries()) {
      for (const [lane, box] of batch.entries()) {
        kernel.addBox(box, lane);
        startPicks(kernel, job, box, lane);
      }
      kernel.relaxBatch(k, job.listBelow, job.sampleFrom);
      collect(kernel, batch, job, findings);
    }
  }
}
