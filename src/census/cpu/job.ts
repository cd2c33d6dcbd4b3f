import type { CensusJob } from "../job.ts";
import { halveByMirror } from "../plan/mirror.ts";
import { listParts, type Part } from "../plan/parts.ts";
import type { Findings } from "../tally.ts";
import { searchBackward } from "./backward.ts";
import type { Kernel } from "./load-kernel.ts";
import { relaxShared } from "./shared.ts";
import { loadKernel } from "./thread-kernel.ts";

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
