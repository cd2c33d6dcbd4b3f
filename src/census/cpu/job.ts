import type { CensusJob } from "../job.ts";
import { halveByMirror } from "../plan/mirror.ts";
import { findPart, type Part } from "../plan/parts.ts";
import type { Findings } from "../tally.ts";
import { type DepthJob, listDepths, searchBackward } from "./backward.ts";
import { type Kernel, numberStates } from "./load-kernel.ts";
import { prepareShared, type Reach, relaxShared } from "./shared.ts";
import { loadKernel } from "./thread-kernel.ts";

/** The part whose graph this thread's kernel holds from its last job. */
let prepared: { readonly part: Part; readonly reachOf: Reach } | undefined;

export function partFor({ palette, part }: CensusJob): Part {
  return findPart(palette, part);
}

/** This thread's kernel, for a job that starts it afresh. */
function takeKernel(): Kernel {
  prepared = undefined;
  return loadKernel();
}

/** This thread's kernel, with the states of a job's part numbered. */
export function kernelFor(job: CensusJob): Kernel {
  return numberStates(
    takeKernel(),
    partFor(job).mixes.map(({ state }) => state),
  );
}

function searchShared(job: CensusJob, findings: Findings): void {
  const part = partFor(job);
  const reachOf = prepared?.part === part ? prepared.reachOf : prepareShared(kernelFor(job), part);
  // If the job fails midway, it leaves nothing that the next would trust.
  relaxShared(takeKernel(), reachOf, job, findings);
  prepared = { part, reachOf };
}

export function runJob(job: CensusJob): Findings {
  const findings: Findings = { tallies: [], lists: [] };
  const { boxes, completed } = halveByMirror(job, partFor(job));
  if (job.method === "backward") searchBackward(kernelFor(job), { ...job, boxes }, findings);
  else searchShared({ ...job, boxes }, findings);
  return completed(findings);
}

export function runDepthJob(job: DepthJob): Uint32Array[] {
  return listDepths(takeKernel(), job);
}
