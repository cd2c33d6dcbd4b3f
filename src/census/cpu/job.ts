import { readFileSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { builtFile } from "../../jobs/built-file.ts";
import type { CensusJob } from "../job.ts";
import { halveByMirror } from "../plan/mirror.ts";
import { findPart, type Part } from "../plan/parts.ts";
import { type JobResult, packFindings } from "../result.ts";
import type { Findings } from "../tally.ts";
import { type DepthJob, listDepths, searchBackward } from "./backward.ts";
import { type Kernel, numberStates, startKernel } from "./load-kernel.ts";
import { prepareShared, type Reach, relaxShared } from "./shared.ts";

let loaded: Kernel | undefined;
/** The part whose graph this thread's kernel holds from its last job. */
let prepared: { readonly part: Part; readonly reachOf: Reach } | undefined;

/** This thread's kernel, in Node. Its memory is kept from job to job, and grows to fit the largest. */
export function loadKernel(): Kernel {
  if (loaded) return loaded;
  // V8 cannot move a running function to its optimising compiler, and the kernel's calls last for seconds.
  setFlagsFromString("--no-liftoff");
  loaded = startKernel(new WebAssembly.Module(readFileSync(builtFile("census.wasm"))));
  return loaded;
}

/** This thread's kernel, for a job that starts it afresh. */
function takeKernel(): Kernel {
  prepared = undefined;
  return loadKernel();
}

/** This thread's kernel, with the states of a job's part numbered. */
export function kernelFor(job: CensusJob): Kernel {
  const mixes = findPart(job).mixes.map(({ state }) => state);
  return numberStates(takeKernel(), mixes);
}

function searchShared(job: CensusJob, findings: Findings): void {
  const part = findPart(job);
  const reachOf = prepared?.part === part ? prepared.reachOf : prepareShared(kernelFor(job), part);
  // If the job fails midway, it leaves nothing that the next would trust.
  relaxShared(takeKernel(), reachOf, job, findings);
  prepared = { part, reachOf };
}

export function runJob(job: CensusJob): Findings {
  const findings: Findings = { tallies: [], lists: [] };
  const { boxes, completed } = halveByMirror(job, findPart(job));
  if (job.method === "backward") searchBackward(kernelFor(job), { ...job, boxes }, findings);
  else searchShared({ ...job, boxes }, findings);
  return completed(findings);
}

export function runPackedJob(job: CensusJob): JobResult {
  return packFindings(runJob(job));
}

export function runDepthJob(job: DepthJob): Uint32Array[] {
  return listDepths(takeKernel(), job);
}
