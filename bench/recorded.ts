import { atlas } from "../src/census/atlas/open.ts";
import type { CensusJob } from "../src/census/job.ts";
import { splitJob } from "../src/census/plan/split.ts";
import type { Findings, Tally } from "../src/census/tally.ts";
import { planWholeCensus } from "./census.ts";

// The real results of the census's jobs take half an hour to make, and are too large to keep. These stand in for them.

/** In 47 real jobs, 43% of the boxes had states, at 20 depths on average. These make the results a little larger. */
const [PART_STEP, DEPTHS_IN_A_PART] = [2, 23];

/** Results of about the real size, which add up to the atlas. Part 0 has each box's deepest counts, and what is left over. */
export async function* dealAtlas(): AsyncGenerator<{ job: CensusJob; findings: Findings }> {
  const { tables } = await atlas();
  const parts = planWholeCensus();
  const holders = parts.filter(({ part }) => part % PART_STEP === 0).length;
  for (const job of parts.flatMap(splitJob)) {
    const deal = (counts: readonly number[]): number[] =>
      job.part > 0
        ? counts.slice(0, DEPTHS_IN_A_PART).map((count) => Math.floor(count / holders))
        : counts.map(
            (count, depth) => count - (depth < DEPTHS_IN_A_PART ? (holders - 1) * Math.floor(count / holders) : 0),
          );
    const boxes = job.part % PART_STEP === 0 ? job.boxes : [];
    const tallies = boxes.map(
      (box): Tally => ({ box, depths: deal(tables[box].depths), leaves: deal(tables[box].leaves) }),
    );
    yield { job, findings: { tallies, lists: [] } };
  }
}
