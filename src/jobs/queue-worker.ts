import { hostname } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { DelayedError, type Job, Worker } from "bullmq";
import { HEARTBEAT_MILLISECONDS, NoticeBoard, PREFIX, queueName, type Ticket } from "./notice-board.ts";
import { connect } from "./redis.ts";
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

/** Takes jobs from the queue until it is told to stop. Redis may go away and come back meanwhile. */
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
    if (typeof outcome !== "string") return board.post(id, outcome);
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
  // BullMQ recovers lost locks and connections by itself, and the connection reports an outage.
  worker.on("error", () => {});
  onNote(`Worker ${name}, version ${VERSION}, takes jobs from ${place}.`);
  const refusing = new Set<string>();
  const stopped = new Promise<[]>((resolve) => signal.addEventListener("abort", () => resolve([])));
  while (!signal.aborted) {
    for (const { role, name: other, version } of await Promise.race([board.members().catch(() => []), stopped])) {
      if (role !== "coordinator" || version === VERSION || refusing.size === refusing.add(other).size) continue;
      onNote(`The coordinator ${other} refuses this worker: it is version ${version}, and this is ${VERSION}.`);
    }
    await Promise.race([sleep(HEARTBEAT_MILLISECONDS), stopped]);
  }
  await Promise.race([Promise.allSettled([board.leave(), worker.close(true)]), sleep(HEARTBEAT_MILLISECONDS)]);
  redis.disconnect();
}
