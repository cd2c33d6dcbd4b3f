import { InputError } from "../../core/errors.ts";
import type { JobKind, JobRunner } from "../../jobs/runner.ts";
import { CENSUS_JOB, type CensusJob } from "../job.ts";
import type { Findings } from "../tally.ts";
import type { Gpu } from "./device.ts";
import type { Graph } from "./graph.ts";
import { runOnGpu } from "./job.ts";

const GRAPH_JOB: JobKind<CensusJob, Graph> = { worker: "graph-worker.js" };
const TRIES = 3;

export interface GpuPolicy {
  /** Opens the device, at the start and after it is lost. */
  open(): Promise<Gpu>;
  /** Whether the threads may take a job that suits them better, or that the device cannot finish. */
  readonly mayUseCpu: boolean;
  onNote(text: string): void;
}

/** Runs census jobs on a GPU, one at a time, while threads prepare the next ones. Other jobs go to the threads. */
export class GpuEngine implements JobRunner {
  readonly slots: number;
  readonly name: string;
  readonly #threads: JobRunner;
  readonly #policy: GpuPolicy;
  #gpu: Gpu | undefined;
  #turn: Promise<unknown> = Promise.resolve();
  #closed = false;

  constructor(gpu: Gpu, threads: JobRunner, policy: GpuPolicy) {
    [this.#gpu, this.#threads, this.#policy, this.slots] = [gpu, threads, policy, threads.slots];
    this.name = `the ${gpu.isSoftware ? "software adapter" : "GPU"} ${gpu.name}`;
  }

  async run<Input, Output>(kind: JobKind<Input, Output>, input: Input): Promise<Output> {
    const job = input as CensusJob;
    const suitsCpu = job.sampleFrom > 0 || (this.#policy.mayUseCpu && (job.method === "backward" || !this.#gpu));
    if (kind.worker !== CENSUS_JOB.worker || suitsCpu) return this.#threads.run(kind, input);
    const graph = await this.#threads.run(GRAPH_JOB, job);
    const onDevice = this.#turn.then(() => this.#onDevice(job, graph));
    this.#turn = onDevice.catch(() => {});
    return ((await onDevice) ?? this.#threads.run(kind, input)) as Output;
  }

  async close(): Promise<void> {
    this.#closed = true;
    this.#gpu?.device.destroy();
    await Promise.all([this.#threads.close(), this.#turn]);
    this.#gpu = undefined;
  }

  async #onDevice(job: CensusJob, graph: Graph): Promise<Findings | undefined> {
    for (let tries = 1; !this.#closed; tries++) {
      try {
        this.#gpu ??= await this.#policy.open();
        return await runOnGpu(this.#gpu, job, graph);
      } catch (error) {
        this.#gpu?.device.destroy();
        this.#gpu = undefined;
        if (this.#closed) break;
        const fault = `the GPU failed on part ${job.part}: ${(error as Error).message.replace(/\.$/, "")}`;
        if (tries === TRIES && !this.#policy.mayUseCpu)
          throw new InputError(`${fault}. Finished jobs are kept; go on with ‹engine› cpu.`);
        this.#policy.onNote(`${fault}. ${tries < TRIES ? "Trying that part again." : "Going on with the CPU."}`);
        if (tries === TRIES) break;
      }
    }
    return undefined;
  }
}
