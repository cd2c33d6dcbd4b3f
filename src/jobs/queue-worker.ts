import { once } from "node:events";
import { hostname } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { DelayedError, type Job, Worker } from "bullmq";
import { skipRepeats } from "../core/notes.ts";
import { HEARTBEAT_MILLISECONDS, NoticeBoard, PREFIX, queueName, type Ticket } from "./notice-board.ts";
import { connect } from "./redis.ts";
import { describeRefusal, findLack } from "./requirements.ts";
import { VERSION } from "./version.ts";

export interface Service {
  readonly url: string;
  readonly slots: number;
  run(ticket: Ticket): Promise<unknown>;
  onNote(text: string): void;
  /** Ends the service. The jobs in hand go back on the queue when their locks run out. */
  readonly signal: AbortSignal;
}

/** Jobs run off the event loop, which is therefore free to renew even a short lock. */
const LOCK_MILLISECONDS = 10_000;
const STALL_CHECK_MILLISECONDS = 2000;
/** A job during which this many workers have died is probably the cause, so it is failed. */
const MAX_STALLS = 5;
/** How often a result is offered to a Redis that refuses it, a second apart. */
const MAX_POSTS = 600;

/** Keeps a result until Redis takes it, since the work would otherwise be lost. */
async function postPatiently(post: () => Promise<void>, onRefusal: (error: Error) => void): Promise<void> {
  for (let tries = 1; ; tries++) {
    try {
      return await post();
    } catch (error) {
      if (tries === MAX_POSTS) throw new Error(`Redis does not take its result: ${describeRefusal(error)}`);
      onRefusal(error as Error);
      await sleep(HEARTBEAT_MILLISECONDS);
    }
  }
}

/** Takes jobs from the queue until it is told to stop. Redis may go away, or refuse commands, and recover meanwhile. */
export async function serveQueue({ url, slots, run, onNote, signal }: Service): Promise<void> {
  const { redis, place } = await connect(url, onNote);
  const name = `${hostname()}/${process.pid}`;
  const board = new NoticeBoard(redis, { role: "worker", name, version: VERSION, slots });
  const declined = new Map<string, string>();
  const work = async (job: Job<Ticket>, token?: string): Promise<void> => {
    const { id = "", data } = job;
    if ((await board.posted([id])).length > 0) return;
    const outcome =
      declined.get(id) ??
      (await run(data).then(
        (output) => ({ output }),
        (error: Error) => error.message,
      ));
    // A job that was cut short has not failed. It must stay unfinished, so that another worker takes it.
    if (signal.aborted) return new Promise(() => {});
    if (typeof outcome !== "string") return postPatiently(() => board.post(id, outcome), holdOff);
    // The fault may be this machine's own, so the job goes back on the queue, and is not tried here again.
    declined.set(id, outcome);
    await board.decline(id, outcome);
    await job.moveToDelayed(Date.now() + HEARTBEAT_MILLISECONDS, token);
    throw new DelayedError();
  };
  const worker = new Worker<Ticket>(queueName(VERSION), work, {
    connection: redis,
    prefix: PREFIX,
    concurrency: slots,
    lockDuration: LOCK_MILLISECONDS,
    stalledInterval: STALL_CHECK_MILLISECONDS,
    maxStalledCount: MAX_STALLS,
    runRetryDelay: HEARTBEAT_MILLISECONDS,
    drainDelay: 2,
  });
  const tellOnce = skipRepeats(onNote);
  // BullMQ waits after a lost connection, but retries any other error at once. The next heartbeat ends the pause.
  function holdOff(error: Error): void {
    void worker.pause(true);
    if (error.name === "ReplyError") tellOnce(`Waiting for Redis at ${place}: ${describeRefusal(error)}.`);
  }
  async function beat(): Promise<void> {
    for (const { role, name: other, version } of await board.members()) {
      if (role === "coordinator" && version !== VERSION)
        tellOnce(`The coordinator ${other} refuses this worker: it is version ${version}, and this is ${VERSION}.`);
    }
    if (!worker.isPaused()) return;
    const lack = await findLack(redis);
    if (lack) tellOnce(`Waiting for Redis at ${place}: ${lack}.`);
    else await worker.resume();
  }
  worker.on("error", holdOff);
  onNote(`Worker ${name}, version ${VERSION}, takes jobs from ${place}.`);
  const stopped = once(signal, "abort");
  while (!signal.aborted) {
    await Promise.race([beat().catch(holdOff), stopped]);
    await Promise.race([sleep(HEARTBEAT_MILLISECONDS), stopped]);
  }
  await Promise.race([Promise.allSettled([board.leave(), worker.close(true)]), sleep(HEARTBEAT_MILLISECONDS)]);
  redis.disconnect();
}
