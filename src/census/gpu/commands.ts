import type { Gpu } from "./device.ts";
import { listBuffers, type Shader, TILE, writeWgsl } from "./shaders/shader.ts";

// The values of GPUBufferUsage, GPUMapMode and GPUShaderStage, which are not globals in Node.
const [MAP_READ, COPY_SRC, COPY_DST, UNIFORM, STORAGE] = [1, 4, 8, 64, 128];
const COMPUTE = 4;

const FAULTS = ["validation", "out-of-memory", "internal"] as const;
/** Each dispatch's arguments start at a multiple of 256 bytes. */
const ARGS_WORDS = 64;
const MAX_DISPATCHES = 64;

/** Workgroups from the first up to the end. For most shaders, each is a tile of rows. */
export type Range = readonly [first: number, end: number];

/** Queues a run of a shader whose buffers are bound. */
export type Run<Argument extends string> = (tiles: Range, args: Readonly<Record<Argument, number>>) => void;

export class OutOfMemory extends Error {}

/** A device's queue. It takes commands in order, and cuts them into submissions that are short enough for a watchdog. */
export class Commands {
  readonly #gpu: Gpu;
  readonly #pipelines = new Map<string, GPUComputePipeline>();
  readonly #args = new Uint32Array(MAX_DISPATCHES * ARGS_WORDS);
  readonly #argsBuffer: GPUBuffer;
  #idleReaders: GPUBuffer[] = [];
  #encoder: GPUCommandEncoder | undefined;
  #pass: GPUComputePassEncoder | undefined;
  #dispatches = 0;
  #work = 0;

  constructor(gpu: Gpu) {
    this.#gpu = gpu;
    for (const fault of FAULTS) gpu.device.pushErrorScope(fault);
    this.#argsBuffer = gpu.device.createBuffer({ size: this.#args.byteLength, usage: UNIFORM | COPY_DST });
  }

  allocate(words: number): GPUBuffer {
    return this.#gpu.device.createBuffer({ size: 4 * words, usage: STORAGE | COPY_SRC | COPY_DST });
  }

  write(buffer: GPUBuffer, words: Uint32Array<ArrayBuffer>): void {
    this.#submit();
    this.#gpu.device.queue.writeBuffer(buffer, 0, words);
  }

  clear(buffer: GPUBuffer, words = buffer.size / 4): void {
    this.#leavePass().clearBuffer(buffer, 0, 4 * words);
  }

  bind<Buffer extends string, Argument extends string>(
    shader: Shader<Buffer, Argument>,
    buffers: Readonly<Record<NoInfer<Buffer>, GPUBuffer>>,
  ): Run<Argument> {
    const { device, limits } = this.#gpu;
    const pipeline = this.#compile(shader);
    const resources = [
      { buffer: this.#argsBuffer, size: 4 * ARGS_WORDS },
      ...listBuffers(shader).map((name) => ({ buffer: buffers[name as Buffer] })),
    ];
    const group = device.createBindGroup({
      layout: pipeline.getBindGroupLayout(0),
      entries: resources.map((resource, binding) => ({ binding, resource })),
    });
    const tileWork = TILE * shader.weight;
    const maxTiles = Math.min(limits.groups, Math.ceil(limits.submission / tileWork));
    return ([first, end], args) => {
      for (let tile = first; tile < end; tile += maxTiles) {
        const tiles = Math.min(maxTiles, end - tile);
        if (this.#work + tiles * tileWork > limits.submission || this.#dispatches === MAX_DISPATCHES) this.#submit();
        this.#work += tiles * tileWork;
        const at = ARGS_WORDS * this.#dispatches++;
        this.#args.set([tile, ...shader.args.map((name) => args[name])], at);
        this.#pass ??= this.#leavePass().beginComputePass();
        this.#pass.setPipeline(pipeline);
        this.#pass.setBindGroup(0, group, [4 * at]);
        this.#pass.dispatchWorkgroups(tiles);
      }
    };
  }

  /** The start of a buffer as it is after the commands so far. Later commands may be queued before the answer comes. */
  async read(source: GPUBuffer, words: number): Promise<Uint32Array> {
    const reader =
      this.#idleReaders.find(({ size }) => size === source.size) ??
      this.#gpu.device.createBuffer({ size: source.size, usage: MAP_READ | COPY_DST });
    this.#idleReaders = this.#idleReaders.filter((idle) => idle !== reader);
    this.#leavePass().copyBufferToBuffer(source, 0, reader, 0, 4 * words);
    await Promise.all([this.check(), reader.mapAsync(MAP_READ, 0, 4 * words)]);
    const copy = new Uint32Array(reader.getMappedRange(0, 4 * words)).slice();
    reader.unmap();
    this.#idleReaders.push(reader);
    return copy;
  }

  /** Submits the commands so far, and throws if the device refused any. It does not wait for them to run. */
  async check(): Promise<void> {
    const { device } = this.#gpu;
    this.#submit();
    const popped = FAULTS.map(() => device.popErrorScope());
    for (const fault of FAULTS) device.pushErrorScope(fault);
    const [internal, memory, validation] = await Promise.all(popped);
    if (memory) throw new OutOfMemory("it ran out of memory");
    const error = internal ?? validation;
    if (error) throw new Error(error.message.split("\n")[0]);
  }

  /** Frees buffers, and waits until their memory can be used again. */
  async free(buffers: readonly GPUBuffer[]): Promise<void> {
    this.#submit();
    for (const buffer of [...buffers, ...this.#idleReaders.splice(0)]) buffer.destroy();
    await this.#gpu.device.queue.onSubmittedWorkDone();
  }

  #compile(shader: Shader): GPUComputePipeline {
    const { device } = this.#gpu;
    const known = this.#pipelines.get(shader.code);
    if (known) return known;
    const layouts: GPUBufferBindingLayout[] = [
      { type: "uniform", hasDynamicOffset: true },
      ...listBuffers(shader).map(
        (name) => ({ type: name in shader.writes ? "storage" : "read-only-storage" }) as const,
      ),
    ];
    const entries = layouts.map((buffer, binding) => ({ binding, visibility: COMPUTE, buffer }));
    const pipeline = device.createComputePipeline({
      layout: device.createPipelineLayout({ bindGroupLayouts: [device.createBindGroupLayout({ entries })] }),
      compute: { module: device.createShaderModule({ code: writeWgsl(shader) }) },
    });
    this.#pipelines.set(shader.code, pipeline);
    return pipeline;
  }

  #leavePass(): GPUCommandEncoder {
    this.#pass?.end();
    this.#pass = undefined;
    this.#encoder ??= this.#gpu.device.createCommandEncoder();
    return this.#encoder;
  }

  #submit(): void {
    if (!this.#encoder) return;
    const { queue } = this.#gpu.device;
    if (this.#dispatches > 0) queue.writeBuffer(this.#argsBuffer, 0, this.#args, 0, this.#dispatches * ARGS_WORDS);
    queue.submit([this.#leavePass().finish()]);
    // A lost device is reported by the read that follows.
    queue.onSubmittedWorkDone().then(this.#gpu.onProgress, () => {});
    [this.#encoder, this.#dispatches, this.#work] = [undefined, 0, 0];
  }
}
