import { InputError } from "../../core/errors.ts";
import type { Gpu } from "./device.ts";
import type { Graph } from "./graph.ts";
import { LEDGER, MAX_DEPTHS, PASSES, type Pass, shaderFor, TILE } from "./shader.ts";

// The values of GPUBufferUsage and GPUMapMode, which are not globals in Node.
const [MAP_READ, COPY_SRC, COPY_DST, UNIFORM, STORAGE] = [1, 4, 8, 64, 128];

const BOX_IDS = 10_000;
const NO_LANE = 0xffffffff;
/** The depths searched in one submission. A longer one could trip a driver's watchdog. */
const DEPTHS_AT_ONCE = 8;
/** The largest size of each of the four bit arrays: `seen`, `frontier`, `next` and `passed`. */
const PLANE_BYTES = 2 ** 28;
/** A large write goes in pieces, since each is staged in a copy. */
const WRITE_BYTES = 2 ** 25;

/** Rows whose edges fit one buffer. */
interface Chunk {
  readonly endTile: number;
  readonly firstEdge: number;
  readonly uniform: GPUBuffer;
  /** By pass, for even and for odd depths, between which the two frontiers change places. */
  readonly bindings: Readonly<Record<Pass, readonly GPUBindGroup[]>>;
}

/** What one batch found. */
export interface BatchResult {
  readonly ledger: Uint32Array;
  /** Undefined if more leaves were listed than there is room for. */
  readonly leaves: Uint32Array | undefined;
}

const pipelines = new WeakMap<GPUDevice, Record<Pass, GPUComputePipeline>[]>();

function byPass<T>(make: (pass: Pass) => T): Record<Pass, T> {
  return Object.fromEntries(Object.keys(PASSES).map((pass) => [pass, make(pass as Pass)])) as Record<Pass, T>;
}

function pipelinesFor(device: GPUDevice, words: number): Record<Pass, GPUComputePipeline> {
  const known = pipelines.get(device) ?? [];
  if (!known[words]) {
    const module = device.createShaderModule({ code: shaderFor(words) });
    known[words] = byPass((entryPoint) =>
      device.createComputePipeline({ layout: "auto", compute: { module, entryPoint } }),
    );
  }
  pipelines.set(device, known);
  return known[words];
}

/** One part's graph on the device. */
export class DeviceSearch {
  /** How many boxes a batch may have. */
  readonly lanes: number;
  readonly #gpu: Gpu;
  readonly #rows: number;
  readonly #listBelow: number;
  readonly #pipelines: Record<Pass, GPUComputePipeline>;
  readonly #buffers: GPUBuffer[] = [];
  readonly #chunks: Chunk[] = [];
  readonly #liveTiles: GPUBuffer;
  readonly #laneOfBox: GPUBuffer;
  readonly #ledger: GPUBuffer;
  readonly #leaves: GPUBuffer;
  readonly #readable: GPUBuffer;

  constructor(gpu: Gpu, { edgeStarts, edges, solves, boxes }: Graph, listBelow: number) {
    const { device, limits } = gpu;
    const rows = edgeStarts.length - 1;
    const tiles = Math.ceil(rows / TILE);
    const words = [4, 2, 1].find(
      (count) => 4 * count * (rows + 1) <= Math.min(limits.binding, PLANE_BYTES) && 16 * count < boxes.length + 16,
    );
    if (!words) throw new InputError("this GPU's buffers are too small for the census. Use ‹engine› cpu.");
    [this.#gpu, this.#rows, this.#listBelow, this.lanes] = [gpu, rows, listBelow, 32 * words];
    this.#pipelines = pipelinesFor(device, words);
    const [seen, even, odd, passed] = [0, 1, 2, 3].map(() => this.#buffer(4 * words * rows));
    const [starts, solved] = [this.#filled(edgeStarts), this.#filled(solves)];
    this.#liveTiles = this.#buffer(4 * tiles);
    this.#laneOfBox = this.#buffer(4 * BOX_IDS);
    this.#ledger = this.#buffer(4 * (LEDGER.counts + 2 * MAX_DEPTHS * this.lanes));
    // No box has more leaves than there are rows, so a batch of one always has room.
    this.#leaves = this.#buffer(listBelow > 0 ? 4 * rows : 4);
    this.#readable = this.#buffer(Math.max(this.#ledger.size, this.#leaves.size), MAP_READ | COPY_DST);
    const edgeAt = (tile: number): number => edgeStarts[Math.min(rows, tile * TILE)];
    for (let firstTile = 0, endTile = 1; firstTile < tiles; firstTile = endTile++) {
      const firstEdge = edgeAt(firstTile);
      while (endTile < tiles && 4 * (edgeAt(endTile + 1) - firstEdge) <= Math.min(limits.binding, PLANE_BYTES))
        endTile++;
      const uniform = this.#buffer(32, UNIFORM | COPY_DST);
      const graph = [
        uniform,
        this.#liveTiles,
        solved,
        this.#laneOfBox,
        starts,
        this.#filled(edges.subarray(firstEdge, edgeAt(endTile))),
      ];
      const bindings = byPass((pass) =>
        [
          [even, odd],
          [odd, even],
        ].map((frontiers) => {
          const all = [...graph, seen, ...frontiers, passed, this.#ledger, this.#leaves];
          const entries = PASSES[pass].map((binding) => ({ binding, resource: { buffer: all[binding] } }));
          return device.createBindGroup({ layout: this.#pipelines[pass].getBindGroupLayout(0), entries });
        }),
      );
      this.#chunks.push({ endTile, firstEdge, uniform, bindings });
    }
  }

  /**
   * Searches the given tiles, in ascending order, for a box in each lane. Both frontiers are empty before and after,
   * so the rows of other tiles count as never reached.
   */
  async run(boxes: readonly number[], tiles: Uint32Array): Promise<BatchResult> {
    const { device } = this.#gpu;
    const lanes = new Uint32Array(BOX_IDS).fill(NO_LANE);
    for (const [lane, box] of boxes.entries()) lanes[box] = lane;
    this.#write(this.#laneOfBox, lanes);
    this.#write(this.#liveTiles, tiles);
    this.#write(this.#ledger, new Uint32Array(this.#ledger.size / 4));
    let end = 0;
    const shares = this.#chunks.map((chunk) => {
      const first = end;
      while (end < tiles.length && tiles[end] < chunk.endTile) end++;
      this.#write(chunk.uniform, Uint32Array.of(first, end - first, chunk.firstEdge, this.#rows, this.#listBelow));
      return { chunk, tiles: end - first };
    });
    for (let depth = 0; depth < MAX_DEPTHS; ) {
      const encoder = device.createCommandEncoder();
      const compute = encoder.beginComputePass();
      const dispatch = (pass: Pass): void => {
        compute.setPipeline(this.#pipelines[pass]);
        for (const share of pass === "advance" ? [{ ...shares[0], tiles: 1 }] : shares.filter((one) => one.tiles > 0)) {
          const down = Math.ceil(share.tiles / this.#gpu.limits.groups);
          compute.setBindGroup(0, share.chunk.bindings[pass][depth & 1]);
          compute.dispatchWorkgroups(Math.ceil(share.tiles / down), down);
        }
      };
      if (depth === 0) dispatch("start");
      const passes: Pass[] =
        this.#listBelow > 0 ? ["expand", "count", "list", "advance"] : ["expand", "count", "advance"];
      for (const last = depth + DEPTHS_AT_ONCE; depth < last; depth++) passes.forEach(dispatch);
      compute.end();
      device.queue.submit([encoder.finish()]);
      const ledger = await this.#read(this.#ledger, this.#ledger.size);
      if (ledger[LEDGER.depth] !== depth) throw new Error("it did not run the work that it was given");
      const deepest = LEDGER.counts + 2 * (depth - 1) * this.lanes;
      if (ledger.subarray(deepest, deepest + 2 * this.lanes).some(Boolean)) continue;
      const bytes = 4 * ledger[LEDGER.listed];
      return { ledger, leaves: bytes > this.#leaves.size ? undefined : await this.#read(this.#leaves, bytes) };
    }
    throw new Error(`it found states past depth ${MAX_DEPTHS}, and none exist`);
  }

  close(): void {
    for (const buffer of this.#buffers) buffer.destroy();
  }

  #buffer(bytes: number, usage = STORAGE | COPY_DST | COPY_SRC): GPUBuffer {
    const buffer = this.#gpu.device.createBuffer({ size: Math.max(4, bytes), usage });
    this.#buffers.push(buffer);
    return buffer;
  }

  #write(buffer: GPUBuffer, data: Uint32Array | Uint16Array): GPUBuffer {
    const { queue } = this.#gpu.device;
    for (let at = 0; at < data.byteLength; at += WRITE_BYTES) {
      queue.writeBuffer(
        buffer,
        at,
        data.buffer as ArrayBuffer,
        data.byteOffset + at,
        Math.min(WRITE_BYTES, data.byteLength - at),
      );
    }
    return buffer;
  }

  #filled(data: Uint32Array | Uint16Array): GPUBuffer {
    return this.#write(this.#buffer(data.byteLength), data);
  }

  async #read(source: GPUBuffer, bytes: number): Promise<Uint32Array> {
    if (bytes === 0) return new Uint32Array();
    const { device } = this.#gpu;
    const encoder = device.createCommandEncoder();
    encoder.copyBufferToBuffer(source, 0, this.#readable, 0, bytes);
    device.queue.submit([encoder.finish()]);
    await this.#readable.mapAsync(MAP_READ, 0, bytes);
    const words = new Uint32Array(this.#readable.getMappedRange(0, bytes)).slice();
    this.#readable.unmap();
    return words;
  }
}
