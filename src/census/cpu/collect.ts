import { Random } from "../../core/search/random.ts";
import type { CensusJob } from "../job.ts";
import type { Findings, Pick } from "../tally.ts";
import type { Kernel } from "./load-kernel.ts";

/** A byte lane holds twice a depth, and 254 is kept for "unsolvable". The deepest state of all is at 84. */
export const DEPTHS = 127;

/** What makes the tickets of one part and box differ from those of another. */
export function drawSalt(part: number, box: number): number {
  return new Random("picks", part, box).below(2 ** 31);
}

export function startPicks(kernel: Kernel, { part, sampleFrom }: CensusJob, box: number, lane: number): void {
  if (sampleFrom > 0) kernel.startPicks(lane, drawSalt(part, box));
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
export function collect(kernel: Kernel, boxes: readonly number[], job: CensusJob, { tallies, lists }: Findings): void {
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
