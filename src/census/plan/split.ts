import { inColorOrder } from "./batches.ts";
import { halveByMirror } from "./mirror.ts";
import { findPart, type Mix, type Part } from "./parts.ts";
import type { PlannedJob } from "./plan.ts";
import { hopefulMixes } from "./ruled-out.ts";

const SAMPLED_STATES = 64;

/** The mixes of some evenly spaced states of a part. */
function sampleMixes({ mixes, states }: Part): Mix[] {
  let passed = 0;
  return mixes.flatMap((mix) => {
    const before = Math.round((passed * SAMPLED_STATES) / states);
    passed += mix.states;
    return Array<Mix>(Math.round((passed * SAMPLED_STATES) / states) - before).fill(mix);
  });
}

/** Cuts a job's boxes into stretches of about equal work. Alike boxes stay together, and so do mirror images. */
function cutBoxes(job: PlannedJob): number[][] {
  const part = findPart(job);
  const { boxes, covered } = halveByMirror(job, part);
  const mixesOf = hopefulMixes({ ...part, mixes: sampleMixes(part) });
  const weighed = inColorOrder(boxes).map((box) => ({ box, weight: mixesOf(box).length }));
  const total = weighed.reduce((sum, { weight }) => sum + weight, 1);
  const stretches = Array.from({ length: job.pieces }, (): number[] => []);
  let passed = 0;
  for (const { box, weight } of weighed) {
    stretches[Math.floor((passed * job.pieces) / total)].push(...covered(box));
    passed += weight;
  }
  return stretches.filter(({ length }) => length > 0);
}

/** Splits a job by boxes into its planned pieces. */
export function splitJob(job: PlannedJob): PlannedJob[] {
  if (job.pieces === 1) return [job];
  const stretches = cutBoxes(job);
  const cost = job.setUpCost + (job.cost - job.setUpCost) / stretches.length;
  return stretches.map((boxes) => ({ ...job, boxes, cost, pieces: 1 }));
}
