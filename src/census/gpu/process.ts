import { type ChildProcess, fork } from "node:child_process";
import { InputError } from "../../core/errors.ts";
import { builtFile } from "../../jobs/built-file.ts";
import type { CensusJob } from "../job.ts";
import type { Findings } from "../tally.ts";
import { type AdapterInfo, DEFAULT_LIMITS, type Limits } from "./device.ts";
import { runOnDevice } from "./findings.ts";
import type { BatchResult } from "./search.ts";

/** What workers/gpu.ts sends: the adapter, then for each job in turn its batches and `done`, with `busy` as a sign of life. A fault ends it all. */
export type Report =
  { adapter: AdapterInfo } | { batch: BatchResult } | { busy: true } | { done: true } | { fault: string };

/** A GPU that does census jobs in the order given. */
export interface Device extends AdapterInfo {
  /** After a fault, this job and every later one reject. */
  run(job: CensusJob): Promise<Findings>;
  close(): void;
}

/**
 * A GPU that is driven by a process of its own. A driver that crashes or hangs then takes nothing else with it, and the
 * device is kept busy while this process stores results.
 */
export class DeviceProcess implements Device {
  name = "";
  isSoftware = false;
  readonly #child: ChildProcess;
  /** Those who wait for an answer, oldest first. */
  readonly #waiting: { resolve(batches: BatchResult[]): void; reject(error: Error): void }[] = [];
  #batches: BatchResult[] = [];
  #fault: Error | undefined;
  /** Starts again with every report. It ends the process if it runs out while an answer is awaited. */
  readonly #deadline: NodeJS.Timeout;

  private constructor(limits: Limits) {
    this.#deadline = setTimeout(() => {
      if (this.#waiting.length > 0) this.#fail(`the GPU has not answered for ${limits.silence} s.`);
    }, 1000 * limits.silence).unref();
    this.#child = fork(builtFile("gpu-process.js"), [JSON.stringify(limits)], {
      execArgv: [],
      serialization: "advanced",
      // Drivers print warnings that mean nothing to a user.
      stdio: ["ignore", "ignore", process.env.PUZZLEWRIGHT_DEBUG ? "inherit" : "ignore", "ipc"],
    })
      .on("message", (report: Report) => this.#hear(report))
      .on("error", ({ message }) => this.#fail(message))
      .on("close", (status, signal) => {
        const cause = this.name ? "the GPU's driver crashed" : "the package webgpu crashed before it found a GPU";
        this.#fail(`${cause} (${signal ?? `exit status ${status}`}).`);
      });
  }

  /** Returns as soon as there is an adapter. Throws an `InputError` that says what is missing. */
  static async open(limits: Partial<Limits> = {}): Promise<DeviceProcess> {
    const device = new DeviceProcess({ ...DEFAULT_LIMITS, ...limits });
    await device.#awaitAnswer();
    return device;
  }

  run(job: CensusJob): Promise<Findings> {
    return runOnDevice((searched) => {
      if (!this.#fault) this.#child.send(searched);
      return this.#awaitAnswer();
    }, job);
  }

  close(): void {
    this.#fail("the GPU was closed.");
  }

  #awaitAnswer(): Promise<BatchResult[]> {
    if (this.#waiting.length === 0) this.#deadline.refresh();
    return new Promise((resolve, reject) =>
      this.#fault ? reject(this.#fault) : this.#waiting.push({ resolve, reject }),
    );
  }

  #hear(report: Report): void {
    this.#deadline.refresh();
    if ("busy" in report) return;
    if ("fault" in report) this.#fail(report.fault);
    else if ("batch" in report) this.#batches.push(report.batch);
    else {
      if ("adapter" in report) Object.assign(this, report.adapter);
      this.#waiting.shift()?.resolve(this.#batches);
      this.#batches = [];
    }
  }

  #fail(message: string): void {
    this.#fault ??= new InputError(message);
    this.#child.kill("SIGKILL");
    for (const { reject } of this.#waiting.splice(0)) reject(this.#fault);
  }
}
