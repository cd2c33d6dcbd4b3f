import { randomUUID } from "node:crypto";
import type { Redis } from "ioredis";
import { PREFIX } from "./notice-board.ts";

/** The oldest Redis that BullMQ supports. */
const LEAST_MAJOR_VERSION = 5;

/** What a user can do about each of Redis's refusals, by the word that it starts with. */
const MENDS: Readonly<Record<string, string>> = {
  READONLY: "It is a read-only replica, and the queue needs the primary",
  OOM: "It is out of memory, so raise its maxmemory",
  NOPERM: `Its user needs the rights ~${PREFIX}:* +@all -@admin`,
};

/** Says in whole sentences what Redis refused. A transaction's own error hides the refusal that ended it. */
export function describeRefusal(error: unknown): string {
  const { message } = (error as { previousErrors?: Error[] }).previousErrors?.[0] ?? (error as Error);
  const mend = Object.entries(MENDS).find(([word]) => message.includes(`${word} `))?.[1];
  return `it refuses a command (${message.replace(/\.? script: .*|\.$/s, "")})${mend ? `. ${mend}` : ""}`;
}

/** Tries each kind of command that the queue sends, on a short-lived key of its own. */
async function tryCommands(redis: Redis): Promise<void> {
  const key = `${PREFIX}:trial:${randomUUID()}`;
  await redis.multi().zadd(key, 0, "trial").expire(key, 60).exec();
  await redis.eval("return redis.call('zcard', KEYS[1])", 1, key);
  await redis.bzpopmin(key, 1);
  await redis.time();
}

/** Why a server cannot hold the queue at the moment, or undefined if it can. */
export async function findLack(redis: Redis): Promise<string | undefined> {
  try {
    const info = await redis.info();
    const [version, policy] = ["redis_version", "maxmemory_policy"].map(
      (field) => new RegExp(`^${field}:(\\S+)`, "m").exec(info)?.[1],
    );
    if (version && Number.parseInt(version, 10) < LEAST_MAJOR_VERSION)
      return `it is version ${version}, and the queue needs ${LEAST_MAJOR_VERSION} or later`;
    if (policy && policy !== "noeviction")
      return `its maxmemory-policy is ${policy}, under which it may drop jobs. Set that to noeviction`;
    await tryCommands(redis);
    return undefined;
  } catch (error) {
    return describeRefusal(error);
  }
}
