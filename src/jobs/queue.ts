import { createHash } from "node:crypto";
import { hostname } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { Queue } from "bullmq";
import { InputError } from "../core/errors.ts";
import { skipRepeats } from "../core/notes.ts";
import { counted } from "../core/words.ts";
import { HEARTBEAT_MILLISECONDS, type Member, NoticeBoard, PREFIX, queueName, type Ticket } from "./notice-board.ts";
import { type Connection, connect } from "./redis.ts";
import { describeRefusal } from "./requirements.ts";
import type { JobKind, JobRunner } from "./runner.ts";
import { VERSION } from "./version.ts";

interface Waiting {
  readonly ticket: Ticket;
  resolve(output: unknown): void;
  reject(error: Error): void;
  /** Since when every worker that is there has declined it. */
  strandedSince?: number;
}

const POLL_MILLISECONDS = 40;
const FEWEST_SLOTS = 4;
const MAX_OUTAGE_MINUTES = 10;
/** How long a job that every worker has declined waits for another worker. */
const STRANDED_SECONDS = 20;
const FAREWELL_MILLISECONDS = 2000;

/**
 * Runs jobs on the workers of a BullMQ queue. A job's id is a hash of what it is, so adding it twice does nothing.
 * Every job that is awaited is therefore simply added again each second, which restores any that Redis has lost.
 */
export class QueueRunner implements JobRunner {
  slots = FEWEST_SLOTS;
  threads = FEWEST_SLOTS;
  readonly name: string;
  readonly jobMilliseconds = 1000;
  readonly #connection: Connection;
  readonly #queue: Queue<Ticket>;
  readonly #board: NoticeBoard;
  readonly #tellOnce: (text: string) => void;
  readonly #waiting = new Map<string, Waiting>();
  /** Ends the run, unless it is started again by a round of commands that all succeed. */
  readonly #patience: NodeJS.Timeout;
  #closed = false;

  private constructor(connection: Connection, onNote: (text: string) => void) {
    const { redis, place } = connection;
    [this.#connection, this.#tellOnce, this.name] = [connection, skipRepeats(onNote), `the workers of ${place}`];
    this.#board = new NoticeBoard(redis, {
      role: "coordinator",
      name: `${hostname()}/${process.pid}`,
      version: VERSION,
      slots: 0,
    });
    this.#queue = new Queue<Ticket>(queueName(VERSION), {
      connection: redis,
      prefix: PREFIX,
      defaultJobOptions: { removeOnComplete: true },
    });
    // An outage is reported once, by the connection's own events.
    this.#queue.on("error", () => {});
    this.#patience = setTimeout(
      () => this.#fail(`Redis at ${place} has been of no use for ${MAX_OUTAGE_MINUTES} minutes`),
      MAX_OUTAGE_MINUTES * 60_000,
    );
  }

  static async open(url: string, onNote: (text: string) => void): Promise<QueueRunner> {
    const runner = new QueueRunner(await connect(url, onNote), onNote);
    // The polling reports a refusal.
    await runner.#countWorkers().catch(() => {});
    void runner.#poll();
    return runner;
  }

  run<Input, Output>({ name }: JobKind<Input, Output>, input: Input): Promise<Output> {
    const ticket = { name, input };
    const id = `job-${createHash("sha256").update(JSON.stringify(ticket)).digest("hex")}`;
    return new Promise((resolve, reject) => {
      this.#waiting.set(id, { ticket, resolve, reject });
      this.#add([id]).catch(() => {});
    });
  }

  /** Withdraws the jobs that no worker has started. */
  async close(): Promise<void> {
    this.#closed = true;
    clearTimeout(this.#patience);
    const farewell = Promise.allSettled([
      this.#board.leave(),
      ...Array.from(this.#waiting.keys(), (id) => this.#queue.remove(id)),
    ]);
    await Promise.race([farewell, sleep(FAREWELL_MILLISECONDS, undefined, { ref: false })]);
    this.#connection.redis.disconnect();
  }

  async #add(ids: readonly string[]): Promise<void> {
    await this.#queue.addBulk(
      ids.flatMap((jobId) =>
        [this.#waiting.get(jobId)?.ticket ?? []].flat().map((data) => ({ name: data.name, data, opts: { jobId } })),
      ),
    );
  }

  async #poll(): Promise<void> {
    for (let mended = performance.now(); !this.#closed; await sleep(POLL_MILLISECONDS)) {
      try {
        const posted = await this.#board.posted([...this.#waiting.keys()]);
        await Promise.all(posted.map((id) => this.#deliver(id)));
        if (this.#closed || performance.now() - mended < HEARTBEAT_MILLISECONDS) continue;
        mended = performance.now();
        await this.#mend();
        this.#patience.refresh();
      } catch (error) {
        // A server that is starting again refuses commands while it loads.
        if (this.#closed || /LOADING|NOSCRIPT/.test((error as Error).message)) continue;
        this.#tellOnce(`Waiting for Redis at ${this.#connection.place}: ${describeRefusal(error)}.`);
        await sleep(HEARTBEAT_MILLISECONDS);
      }
    }
  }

  async #deliver(id: string): Promise<void> {
    const [result, waiting] = [await this.#board.take(id), this.#waiting.get(id)];
    if (!result || !waiting) return;
    this.#waiting.delete(id);
    waiting.resolve(result.output);
  }

  async #mend(): Promise<void> {
    await this.#checkDeclines(await this.#countWorkers());
    for (const { id = "", failedReason } of await this.#queue.getFailed()) {
      if (!this.#waiting.has(id)) continue;
      await this.#queue.remove(id);
      this.#fail(`a job failed on the workers: ${failedReason}`);
    }
    if (!this.#closed) await this.#add([...this.#waiting.keys()]);
  }

  async #checkDeclines(workers: readonly Member[]): Promise<void> {
    const checks = Array.from(this.#waiting, async ([id, waiting]) => {
      const reasons = workers.length > 0 ? await this.#board.findDeclines(id, workers) : [null];
      waiting.strandedSince = reasons.includes(null) ? undefined : (waiting.strandedSince ?? performance.now());
      if (waiting.strandedSince === undefined) return;
      const { name } = workers[0];
      this.#tellOnce(`The worker ${name} has declined a job. Waiting ${STRANDED_SECONDS} s for another worker.`);
      if (performance.now() - waiting.strandedSince > 1000 * STRANDED_SECONDS)
        this.#fail(`the worker ${name} could not do a job: ${reasons[0]}`);
    });
    await Promise.all(checks);
  }

  /** Returns the workers of this version. */
  async #countWorkers(): Promise<Member[]> {
    const workers = (await this.#board.members()).filter(({ role }) => role === "worker");
    const fitting = workers.filter(({ version }) => version === VERSION);
    const slots = fitting.reduce((sum, worker) => sum + worker.slots, 0);
    this.slots = Math.max(FEWEST_SLOTS, 2 * slots);
    this.threads = slots || FEWEST_SLOTS;
    for (const { name, version } of workers.filter((worker) => !fitting.includes(worker))) {
      this.#tellOnce(`The worker ${name} is refused: it is version ${version}, and this is ${VERSION}.`);
    }
    this.#tellOnce(
      slots > 0
        ? `Working with ${counted(fitting.length, "worker")}.`
        : `Waiting for a worker. Start one with: puzzlewright worker --redis URL`,
    );
    return fitting;
  }

  #fail(reason: string): void {
    for (const { reject } of this.#waiting.values()) reject(new InputError(`${reason.replace(/\.$/, "")}.`));
  }
}
