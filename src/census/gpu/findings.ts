import { COLORS } from "../../families/morajai/colors.ts";
import { drawSalt } from "../cpu/collect.ts";
import { kernelFor } from "../cpu/job.ts";
import type { CensusJob } from "../job.ts";
import { inColorOrder } from "../plan/batches.ts";
import { goalCountsOf } from "../plan/box-facts.ts";
import { halveByMirror } from "../plan/mirror.ts";
import { findPart, type Part } from "../plan/parts.ts";
import type { Findings, Tally } from "../tally.ts";
import type { BatchResult } from "./search.ts";
import { FIELDS, unhashTicket } from "./shaders/search.ts";
import { ROUND_DEPTHS } from "./workspace.ts";

// The host's work before and after a search: which boxes to give the device, and what its results mean.

/** Gives the results of all of a job's boxes, in batches. */
export type Search = (job: CensusJob) => Promise<BatchResult[]>;

/** Leaves out boxes that no state of the part solves, and puts boxes that the same states reach side by side. */
function chooseBoxes(asked: readonly number[], { mixes }: Part): number[] {
  const tiles = COLORS.map((_, color) => mixes.map(({ counts }) => counts[color]));
  const [fewest, most] = [Math.min, Math.max].map((extreme) => tiles.map((counts) => extreme(...counts)));
  const fits = (goals: readonly number[]): boolean =>
    goals.every((count, color) => count <= most[color]) &&
    goals.reduce((sum, count, color) => sum + Math.max(count, fewest[color]), 0) <= 9;
  return inColorOrder(asked.filter((box) => fits(goalCountsOf(box))));
}

function readFindings(job: CensusJob, batches: readonly BatchResult[]): Findings {
  const { part, listBelow, sampleFrom } = job;
  const kernel = sampleFrom > 0 ? kernelFor(job) : undefined;
  const findings: Findings = { tallies: [], lists: [] };
  for (const { firstSlot, boxCount, lanes, rounds, listed } of batches) {
    const depthWords = rounds[0].length / ROUND_DEPTHS;
    for (const [lane, box] of job.boxes.slice(firstSlot, firstSlot + boxCount).entries()) {
      const read = (depth: number, field: number): number =>
        rounds[Math.floor(depth / ROUND_DEPTHS)][(depth % ROUND_DEPTHS) * depthWords + field * lanes + lane];
      const tally: Tally = { box, depths: [], leaves: [], ...(sampleFrom > 0 && { picks: {} }) };
      const salt = tally.picks ? drawSalt(part, box) : 0;
      for (let depth = 0; read(depth, FIELDS.states) > 0; depth++) {
        const leaves = depth > 0 ? read(depth, FIELDS.leaves) : 0;
        tally.depths.push(read(depth, FIELDS.states));
        tally.leaves.push(leaves);
        if (leaves === 0) continue;
        if (kernel && tally.picks && depth >= sampleFrom) {
          const ticket = ~read(depth, FIELDS.ticket) >>> 0;
          tally.picks[depth] = [ticket, kernel.stateOfRank(unhashTicket(ticket, salt))];
        }
        if (leaves >= listBelow) continue;
        const start = read(depth, FIELDS.listStart);
        findings.lists.push({ box, depth, states: listed.slice(start, start + leaves) });
      }
      if (tally.depths.length > 0) findings.tallies.push(tally);
    }
  }
  return findings;
}

/** The same findings as the CPU gives for a job. */
export async function runOnDevice(search: Search, job: CensusJob): Promise<Findings> {
  const part = findPart(job);
  const { boxes, completed } = halveByMirror(job, part);
  const searched = { ...job, boxes: chooseBoxes(boxes, part) };
  return completed(readFindings(searched, searched.boxes.length > 0 ? await search(searched) : []));
}
