import type { CensusJob } from "../job.ts";
import { makeBatches } from "../plan/batches.ts";
import type { Findings } from "../tally.ts";
import { collect, startPicks } from "./collect.ts";
import type { Kernel } from "./load-kernel.ts";

/** Rounds of 128 sampled rows, by which boxes are sorted into batches. */
const SAMPLE_ROUNDS = 4;

/** Builds the part's graph once, and relaxes the boxes over it in batches. See kernel/relax.ts. */
export function relaxShared(kernel: Kernel, job: CensusJob, findings: Findings): void {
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
