import { BOX_COUNT } from "../../families/morajai/rules.ts";
import { drawSalt } from "../cpu/collect.ts";
import type { CensusJob } from "../job.ts";
import { listParts } from "../plan/parts.ts";
import { Commands } from "./commands.ts";
import type { Gpu, Limits } from "./device.ts";
import { buildGraph, type Graph, type Ranking, rankPart } from "./graph.ts";
import { type BatchResult, countWords, searchBatch } from "./search.ts";
import { MAX_WORDS } from "./shaders/search.ts";
import { openWorkspace, type Workspace } from "./workspace.ts";

const NO_SLOT = 2 ** 32 - 1;

/** Searches jobs on one device, in the order given. It keeps its buffers and its last graph for the next job. */
export class Searcher {
  readonly #commands: Commands;
  readonly #limits: Limits;
  #workspace: Workspace | undefined;
  #last: { readonly key: string; readonly graph: Graph } | undefined;
  #turn: Promise<void> = Promise.resolve();

  constructor(gpu: Gpu) {
    [this.#commands, this.#limits] = [new Commands(gpu), gpu.limits];
  }

  /** Searches all of a job's boxes, which must not be none, in their order. After a failure, every later job fails. */
  search(job: CensusJob, onBatch: (result: BatchResult) => void): Promise<void> {
    // The host does its share at once, while the device is busy with the jobs before.
    const ranking = rankPart(job);
    const salts = Uint32Array.from(job.sampleFrom > 0 ? job.boxes : [], (box) => drawSalt(job.part, box));
    this.#turn = this.#turn.then(() => this.#searchNow(job, ranking, salts, onBatch));
    return this.#turn;
  }

  async #searchNow(
    job: CensusJob,
    ranking: Ranking,
    salts: Uint32Array<ArrayBuffer>,
    onBatch: (result: BatchResult) => void,
  ): Promise<void> {
    const commands = this.#commands;
    const workspace = await this.#makeRoom(job);
    const slotOfBox = new Uint32Array(BOX_COUNT).fill(NO_SLOT);
    for (const [slot, box] of job.boxes.entries()) slotOfBox[box] = slot;
    commands.write(workspace.slotOfBox, slotOfBox);
    if (salts.length > 0) commands.write(workspace.salts, salts);
    const key = `${job.palette} ${job.part}`;
    if (this.#last?.key !== key) this.#last = { key, graph: await buildGraph(commands, workspace, ranking) };

    const { rows } = ranking;
    const words = Math.min(MAX_WORDS, 2 ** Math.floor(Math.log2(workspace.evenPlane.size / 4 / rows)));
    let width = Math.min(32 * words, Math.floor(workspace.offered.size / 4 / Math.min(job.listBelow, rows)));
    for (let firstSlot = 0; firstSlot < job.boxes.length; ) {
      const boxCount = Math.min(width, job.boxes.length - firstSlot);
      const result = await searchBatch(commands, workspace, this.#last.graph, job, { firstSlot, boxCount });
      if (typeof result === "number") width = Math.max(1, Math.floor(boxCount / Math.max(2, result)));
      else {
        onBatch(result);
        firstSlot += boxCount;
      }
    }
  }

  /** A workspace is sized for the palette's largest part, and only grows, so it is seldom replaced. */
  async #makeRoom({ palette, boxes, listBelow }: CensusJob): Promise<Workspace> {
    const old = this.#workspace;
    const rows = Math.max(old?.capacity.rows ?? 0, ...listParts(palette).map(({ states }) => states));
    const words = Math.max(old?.capacity.words ?? 0, Math.min(MAX_WORDS, countWords(boxes.length)));
    const hasLists = old?.capacity.hasLists || listBelow > 0;
    if (old?.capacity.rows === rows && old.capacity.words === words && old.capacity.hasLists === hasLists) return old;
    await this.#commands.free(old?.all ?? []);
    this.#last = undefined;
    this.#workspace = await openWorkspace(this.#commands, this.#limits, { rows, words, hasLists });
    return this.#workspace;
  }
}
