import { Redis } from "ioredis";
import { InputError } from "../core/errors.ts";

const CONNECT_MILLISECONDS = 4000;
const RETRY_MILLISECONDS = 500;

/** A connection, and a name for its server that is safe to print. */
export interface Connection {
  readonly redis: Redis;
  readonly place: string;
}

function parseUrl(url: string): URL {
  const address = URL.canParse(url) ? new URL(url) : undefined;
  const decodes = (text: string): boolean => !/%(?![\da-f]{2})/i.test(text);
  if (
    address?.hostname &&
    /^rediss?:$/.test(address.protocol) &&
    /^\/?\d*$/.test(address.pathname) &&
    !address.hash &&
    decodes(address.password)
  )
    return address;
  // The text may hold a password, so it is not repeated.
  throw new InputError(
    "‹redis› must be a URL such as redis://:password@host:6379. In a password, write # as %23, / as %2F, ? as %3F and % as %25.",
  );
}

/** Fails within seconds if the server cannot be used. Afterwards commands wait while the connection is made again. */
export async function connect(url: string): Promise<Connection> {
  const address = parseUrl(url.trim());
  const place = `${address.hostname}:${address.port || 6379}`;
  const redis = new Redis(address.href, {
    lazyConnect: true,
    enableReadyCheck: false,
    maxRetriesPerRequest: null,
    connectTimeout: CONNECT_MILLISECONDS,
    retryStrategy: () => RETRY_MILLISECONDS,
  });
  let timer: NodeJS.Timeout | undefined;
  try {
    await new Promise((resolve, reject) => {
      timer = setTimeout(() => reject(new Error("it does not answer")), CONNECT_MILLISECONDS);
      redis.on("error", reject);
      redis
        .connect()
        .then(() => redis.ping())
        .then(resolve, reject);
    });
    return { redis, place };
  } catch (error) {
    redis.disconnect();
    const { code, message } = error as NodeJS.ErrnoException;
    if (/NOAUTH|WRONGPASS/.test(message))
      throw new InputError(`Redis at ${place} wants another password. Give it as redis://:password@${place}.`);
    throw new InputError(`cannot reach Redis at ${place}: ${code ?? message}. Check that it runs and listens there.`);
  } finally {
    clearTimeout(timer);
  }
}
