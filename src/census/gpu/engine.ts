import { InputError } from "../../core/errors.ts";
import type { JobKind, JobRunner } from "../../jobs/runner.ts";
import { CENSUS_JOB, type CensusJob } from "../job.ts";
import { packFindings } from "../result.ts";
import type { Findings } from "../tally.ts";
import { DEFAULT_LIMITS, type Limits } from "./device.ts";
import type { Device } from "./process.ts";

const MAX_TRIES = 3;
/** Jobs that wait in the device's process, so that it has work while results are stored. */
const JOBS_AHEAD = 4;

export interface GpuPolicy {
  /** Opens another device after a failure. */
  reopen(limits: Partial<Limits>): Promise<Device>;
  /** Whether the threads go on when the device keeps failing. */
  readonly mayUseCpu: boolean;
  onNote(text: string): void;
}

/** Runs the shared method's jobs on a GPU. Backward searches and other kinds of job go to the threads. */
export class GpuEngine implements JobRunner {
  readonly slots: number;
  readonly #deviceName: string;
  readonly #threads: JobRunner;
  readonly #policy: GpuPolicy;
  /** The names of whatever has finished a job. */
  readonly #used = new Set<string>();
  /** Undefined after a failure, until a job needs it again. */
  #device: Promise<Device> | undefined;
  #failures = 0;
  #state: "open" | "cpu" | "closed" = "open";

  constructor(device: Device, threads: JobRunner, policy: GpuPolicy) {
    [this.#device, this.#deviceName] = [Promise.resolve(device), device.name];
    [this.#threads, this.#policy, this.slots] = [threads, policy, threads.slots + JOBS_AHEAD];
  }

  /** Where jobs have run so far. */
  get name(): string {
    return (
      [this.#deviceName, this.#threads.name].filter((name) => this.#used.has(name)).join(" and ") || this.#deviceName
    );
  }

  async run<Input, Output>(kind: JobKind<Input, Output>, input: Input): Promise<Output> {
    const job = input as CensusJob;
    const findings = kind.name === CENSUS_JOB.name && job.method === "shared" ? await this.#tryDevice(job) : undefined;
    const output = findings ? (packFindings(findings) as Output) : await this.#threads.run(kind, input);
    this.#used.add(findings ? this.#deviceName : this.#threads.name);
    return output;
  }

  async close(): Promise<void> {
    this.#state = "closed";
    await Promise.all([this.#dropDevice(), this.#threads.close()]);
  }

  async #dropDevice(): Promise<void> {
    const opening = this.#device;
    this.#device = undefined;
    (await opening?.catch(() => undefined))?.close();
  }

  /** The likeliest causes of a failure are a watchdog and too little memory, so each new device is given less to do. */
  #reopen(): Promise<Device> {
    const caution = Math.min(this.#failures, MAX_TRIES - 1);
    const { memory, submission } = DEFAULT_LIMITS;
    return this.#policy.reopen({ memory: memory / 2 ** caution, submission: submission / 4 ** caution });
  }

  /** Undefined if the threads are to do the job. */
  async #tryDevice(job: CensusJob): Promise<Findings | undefined> {
    for (let tries = 0; this.#state === "open"; ) {
      this.#device ??= this.#reopen();
      const opening = this.#device;
      try {
        return await (await opening).run(job);
      } catch (error) {
        // A failure rejects all of the device's jobs. The oldest was in hand, and only it is charged with a try.
        if (this.#device === opening) this.#noteFailure(job, error as Error, ++tries === MAX_TRIES);
      }
    }
    if (this.#state === "closed") throw new Error("the engine was closed.");
    return undefined;
  }

  #noteFailure({ part }: CensusJob, { message }: Error, isLast: boolean): void {
    this.#failures++;
    void this.#dropDevice();
    const fault = `the GPU failed on part ${part}: ${message.replace(/\.$/, "")}`;
    if (isLast && !this.#policy.mayUseCpu) {
      throw new InputError(`${fault}. Finished jobs are kept; go on with ‹engine› cpu.`);
    }
    if (isLast) this.#state = "cpu";
    this.#policy.onNote(`${fault}. ${isLast ? "Going on with the CPU." : "Trying that part again."}`);
  }
}
