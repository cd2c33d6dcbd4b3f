import { kernelFor, partFor } from "../cpu/job.ts";
import type { CensusJob } from "../job.ts";
import { halveByMirror } from "../plan/mirror.ts";
import type { Findings } from "../tally.ts";
import type { Gpu } from "./device.ts";
import type { Graph } from "./graph.ts";
import { type BatchResult, DeviceSearch } from "./search.ts";
import { LEDGER, MAX_DEPTHS, ROW_BITS, TILE } from "./shader.ts";

/** The tiles that hold a row of some mix that may reach a box of the batch. Each mix's rows lie together. */
function liveTiles(job: CensusJob, batch: Graph["boxes"]): Uint32Array {
  const hopeful = new Set([...new Set(batch.map(({ mixes }) => mixes))].flat());
  const tiles: number[] = [];
  let first = 0;
  for (const [mix, { states }] of partFor(job).mixes.entries()) {
    const from = Math.max(Math.floor(first / TILE), (tiles.at(-1) ?? -1) + 1);
    first += states;
    for (let tile = from; hopeful.has(mix) && tile * TILE < first; tile++) tiles.push(tile);
  }
  return Uint32Array.from(tiles);
}

function collect(
  job: CensusJob,
  boxes: readonly number[],
  lanes: number,
  { ledger, leaves }: BatchResult,
  findings: Findings,
): void {
  boxes.forEach((box, lane) => {
    const tally = { box, depths: [] as number[], leaves: [] as number[] };
    for (let at = LEDGER.counts + 2 * lane; ledger[at] > 0; at += 2 * lanes) {
      tally.depths.push(ledger[at]);
      tally.leaves.push(ledger[at + 1]);
    }
    findings.tallies.push(tally);
  });
  if (!leaves?.length) return;
  const kernel = kernelFor(job);
  for (let depth = 1; depth < MAX_DEPTHS; depth++) {
    const lists = boxes.map((): number[] => []);
    for (const leaf of leaves.subarray(ledger[LEDGER.listEnds + depth - 1], ledger[LEDGER.listEnds + depth])) {
      lists[leaf >>> ROW_BITS].push(kernel.stateOfRank(leaf & (2 ** ROW_BITS - 1)));
    }
    for (const [lane, states] of lists.entries()) {
      if (states.length > 0) findings.lists.push({ box: boxes[lane], depth, states: Uint32Array.from(states) });
    }
  }
}

/** The same findings as the CPU gives for a job. Throws if the device is lost or reports a fault. */
export async function runOnGpu(gpu: Gpu, job: CensusJob, graph: Graph): Promise<Findings> {
  const findings: Findings = { tallies: [], lists: [] };
  if (graph.boxes.length === 0) return findings;
  const faults = ["validation", "out-of-memory", "internal"] as const;
  for (const fault of faults) gpu.device.pushErrorScope(fault);
  const search = new DeviceSearch(gpu, graph, job.listBelow);
  let errors: (GPUError | null)[] = [];
  try {
    for (let first = 0, size = search.lanes; first < graph.boxes.length; ) {
      const batch = graph.boxes.slice(first, first + size);
      const boxes = batch.map(({ box }) => box);
      const result = await search.run(boxes, liveTiles(job, batch));
      if (!result.leaves) {
        size = Math.ceil(batch.length / 2);
        continue;
      }
      collect(job, boxes, search.lanes, result, findings);
      first += batch.length;
    }
  } catch (error) {
    errors = [error as GPUError];
  }
  search.close();
  // What the device reports is nearer to the cause than what was thrown.
  const [cause] = [...(await Promise.all(faults.map(() => gpu.device.popErrorScope()))), ...errors].filter(Boolean);
  if (cause) throw new Error(cause.message.split("\n")[0]);
  return halveByMirror(job, partFor(job)).completed(findings);
}
