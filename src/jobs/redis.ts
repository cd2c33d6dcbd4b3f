import { isIP } from "node:net";
import { Redis } from "ioredis";
import { InputError } from "../core/errors.ts";
import { findLack } from "./requirements.ts";

const CONNECT_MILLISECONDS = 4000;
const RETRY_MILLISECONDS = 500;
/** Both sides send a command each second, so a connection that brings nothing for this long is dead. */
const SILENCE_MILLISECONDS = 15_000;

/** A connection, and a name for its server that is safe to print. */
export interface Connection {
  readonly redis: Redis;
  readonly place: string;
}

function isDecodable(text: string): boolean {
  try {
    // The bundler drops a call whose result is not used.
    return decodeURIComponent(text).length <= text.length;
  } catch {
    return false;
  }
}

function parseUrl(url: string): URL {
  const address = URL.canParse(url) ? new URL(url) : undefined;
  if (
    address?.hostname &&
    /^rediss?:$/.test(address.protocol) &&
    /^\/?\d*$/.test(address.pathname) &&
    !address.hash &&
    isDecodable(address.username) &&
    isDecodable(address.password)
  )
    return address;
  // The text may hold a password, so it is not repeated.
  throw new InputError(
    "‹redis› must be a URL such as redis://:password@host:6379. In a password, write # as %23, / as %2F, ? as %3F and % as %25.",
  );
}

/** Tells of each outage once, and of its end. A connection that is closed on purpose has no outage. */
function watch(redis: Redis, place: string, onNote: (text: string) => void): void {
  redis.once("reconnecting", () => {
    onNote(`Lost Redis at ${place}. Waiting for it to come back.`);
    redis.once("ready", () => {
      onNote(`Redis at ${place} is back.`);
      watch(redis, place, onNote);
    });
  });
}

/** Fails within seconds if the server cannot be used. Afterwards commands wait while the connection is made again. */
export async function connect(url: string, onNote: (text: string) => void = () => {}): Promise<Connection> {
  const address = parseUrl(url.trim());
  const place = `${address.hostname}:${address.port || 6379}`;
  const redis = new Redis(address.href, {
    lazyConnect: true,
    enableReadyCheck: false,
    maxRetriesPerRequest: null,
    connectTimeout: CONNECT_MILLISECONDS,
    socketTimeout: SILENCE_MILLISECONDS,
    // Hosted servers pick their certificate by this name, which may not be an address.
    ...(address.protocol === "rediss:" && !isIP(address.hostname.replace(/[[\]]/g, ""))
      ? { tls: { servername: address.hostname } }
      : {}),
    retryStrategy: () => RETRY_MILLISECONDS,
  });
  let timer: NodeJS.Timeout | undefined;
  try {
    const lack = await new Promise<string | undefined>((resolve, reject) => {
      timer = setTimeout(() => reject(new Error("it does not answer")), CONNECT_MILLISECONDS);
      redis.on("error", reject);
      redis
        .connect()
        .then(() => findLack(redis))
        .then(resolve, reject);
    });
    if (lack) throw new InputError(`Redis at ${place} cannot hold the queue: ${lack}.`);
    watch(redis, place, onNote);
    return { redis, place };
  } catch (error) {
    redis.disconnect();
    const { code, message } = error as NodeJS.ErrnoException;
    if (/NOAUTH|WRONGPASS/.test(message))
      throw new InputError(`Redis at ${place} wants another password. Give it as redis://:password@${place}.`);
    if (error instanceof InputError) throw error;
    if (/CERT|SIGNATURE/.test(code ?? ""))
      throw new InputError(
        `the certificate of Redis at ${place} is not trusted: ${message}. For a private authority, name its file in NODE_EXTRA_CA_CERTS.`,
      );
    throw new InputError(`cannot reach Redis at ${place}: ${code ?? message}. Check that it runs and listens there.`);
  } finally {
    clearTimeout(timer);
  }
}
