import { randomUUID } from "node:crypto";
import type { Redis } from "ioredis";
import { Packr } from "msgpackr";

/** A job as it is stored on the queue. */
export interface Ticket {
  /** The name of its kind. */
  readonly name: string;
  readonly input: unknown;
}

export interface Result {
  readonly output: unknown;
}

/** A running coordinator or worker. */
export interface Member {
  /** Random, since containers often share a host name and a process id. */
  readonly id: string;
  readonly role: "coordinator" | "worker";
  /** For people: the host and the process. */
  readonly name: string;
  readonly version: string;
  readonly slots: number;
}

export const PREFIX = "puzzlewright";
export const HEARTBEAT_MILLISECONDS = 1000;

const MEMBERS = `${PREFIX}:members`;
const SILENT_SECONDS = 10;
const RESULT_SECONDS = 24 * 3600;
/** A result is stored in pieces of this size, since a census job's may be larger than Redis takes as one value. */
const PIECE_BYTES = 2 ** 23;

const packer = new Packr({ moreTypes: true });

/** Each version has a queue of its own, so a job never meets a worker of another. */
export function queueName(version: string): string {
  return `jobs-${version}`;
}

/** What coordinators and workers keep in Redis beside the queue: results, and who is there. */
export class NoticeBoard {
  readonly #redis: Redis;
  readonly #self: Member;

  constructor(redis: Redis, self: Omit<Member, "id">) {
    [this.#redis, this.#self] = [redis, { ...self, id: randomUUID() }];
  }

  /** Says that this member is alive, and returns all that are. Times are the server's, since clocks differ. */
  async members(): Promise<Member[]> {
    const now = Number((await this.#redis.time())[0]);
    await this.#redis.zadd(MEMBERS, now, this.#entry);
    await this.#redis.zremrangebyscore(MEMBERS, 0, now - SILENT_SECONDS);
    return (await this.#redis.zrange(MEMBERS, "0", "-1")).map((entry) => JSON.parse(entry));
  }

  async leave(): Promise<void> {
    await this.#redis.zrem(MEMBERS, this.#entry);
  }

  /** A result appears whole or not at all. A second one for the same job replaces it. */
  async post(id: string, result: Result): Promise<void> {
    const [key, bytes] = [this.#keyOf(id), packer.pack(result)];
    const transaction = this.#redis.multi().del(key);
    for (let at = 0; at < bytes.length; at += PIECE_BYTES) transaction.rpush(key, bytes.subarray(at, at + PIECE_BYTES));
    await transaction.expire(key, RESULT_SECONDS).exec();
  }

  /** Records why this worker cannot do a job. That is no result: it counts only while the worker is there. */
  async decline(id: string, reason: string): Promise<void> {
    await this.#redis
      .multi()
      .hset(this.#declinedKey, `${id} ${this.#self.id}`, reason)
      .expire(this.#declinedKey, RESULT_SECONDS)
      .exec();
  }

  /** Why each of some workers has declined a job, or null for one that has not. */
  findDeclines(id: string, workers: readonly Member[]): Promise<(string | null)[]> {
    return this.#redis.hmget(this.#declinedKey, ...workers.map((worker) => `${id} ${worker.id}`));
  }

  async posted(ids: readonly string[]): Promise<string[]> {
    const answers = await Promise.all(ids.map((id) => this.#redis.exists(this.#keyOf(id))));
    return ids.filter((_, k) => answers[k] === 1);
  }

  async take(id: string): Promise<Result | undefined> {
    const pieces = await this.#redis.lrangeBuffer(this.#keyOf(id), 0, -1);
    await this.#redis.del(this.#keyOf(id));
    return pieces.length > 0 ? packer.unpack(Buffer.concat(pieces)) : undefined;
  }

  get #declinedKey(): string {
    return `${PREFIX}:declined:${this.#self.version}`;
  }

  get #entry(): string {
    return JSON.stringify(this.#self);
  }

  #keyOf(id: string): string {
    return `${PREFIX}:result:${this.#self.version}:${id}`;
  }
}
