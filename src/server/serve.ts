import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { availableParallelism } from "node:os";
import { getRequestListener } from "@hono/node-server";
import type { Catalog } from "../catalog/catalog.ts";
import { readInteger } from "../core/contract/options.ts";
import { InputError } from "../core/errors.ts";
import { DEFAULT_SECONDS } from "../core/search/budget.ts";
import { threadCount } from "../jobs/machine.ts";
import { builtInFamilies, verifierNamed } from "../registry.ts";
import { makeAppFiles } from "../site/app-files.ts";
import { DEFAULT_PORT, type SiteOptions } from "../site/description.ts";
import { createApp } from "./app.ts";
import { Examiner } from "./examiner.ts";
import { SubmissionReader } from "./submission-reader.ts";
import { Tasks } from "./tasks/tasks.ts";
import { openThreads } from "./threads.ts";

export interface ServeOptions extends SiteOptions {
  readonly port?: number | string;
  readonly host?: string;
  /** Default: a random one. */
  readonly token?: string;
  readonly rate?: number | string;
  readonly behindProxy?: boolean;
  readonly recordTimes?: boolean;
  readonly threads?: number | string;
  readonly timeout?: number;
  readonly onFault: (error: unknown) => void;
}

export interface Server {
  readonly url: string;
  readonly token: string;
  /** Lets requests under way finish, for a few seconds at most. */
  close(): Promise<void>;
}

const DEFAULT_RATE = 10;
const CLOSING_MILLISECONDS = 3000;
const REQUEST_MILLISECONDS = 30_000;
const MIN_TOKEN_LENGTH = 16;
const MIN_TOKEN_VARIETY = 6;

export class PortInUse extends InputError {}

/** The review token opens every unpublished puzzle. A browser cannot send one that is not ASCII. */
function readToken(given: string | undefined): string {
  if (!given) return randomBytes(24).toString("base64url");
  if (given.length >= MIN_TOKEN_LENGTH && new Set(given).size >= MIN_TOKEN_VARIETY && /^[ -~]+$/.test(given))
    return given;
  throw new InputError(
    `PUZZLEWRIGHT_TOKEN must have at least ${MIN_TOKEN_LENGTH} ASCII characters, ${MIN_TOKEN_VARIETY} of them different. Make one with \`openssl rand -hex 24\`, or unset it to get a random one.`,
  );
}

export async function serve(catalog: Catalog, options: ServeOptions): Promise<Server> {
  const { host = "127.0.0.1", timeout: seconds = DEFAULT_SECONDS, onFault } = options;
  const port = readInteger("‹port›", options.port ?? DEFAULT_PORT, 0, 65_535);
  const rate = readInteger("‹rate›", options.rate ?? DEFAULT_RATE, 1, 1_000_000);
  const token = readToken(options.token?.trim());
  // One core is left for answering requests.
  const threads = threadCount(options.threads ?? Math.min(4, Math.max(1, availableParallelism() - 1)));
  // A contest judges by the verifiers, and loading one for its first answer would hold up other requests.
  await Promise.all([catalog.writeOnThread(), ...builtInFamilies.map(({ name }) => verifierNamed(name))]);
  const [reader, examiner] = [new SubmissionReader(), new Examiner(catalog, { threads, seconds, onFault })];
  const [files, painter] = [makeAppFiles(options), openThreads(1)];
  const tasks = new Tasks(catalog, { threads, timeout: seconds, onFault });
  const app = createApp(catalog, { reader, examiner, tasks }, { ...options, token, rate, files, painter });
  const server = createServer(
    { requestTimeout: REQUEST_MILLISECONDS, headersTimeout: REQUEST_MILLISECONDS },
    getRequestListener(app.fetch),
  );
  await once(server.listen(port, host), "listening").catch((error: NodeJS.ErrnoException) => {
    if (error.code === "EADDRINUSE") throw new PortInUse(`port ${port} is in use. Choose another with ‹port›.`);
    throw new InputError(`cannot listen on ${host}, port ${port} (${error.code}). Check ‹host› and ‹port›.`);
  });
  await examiner.resume().catch((error) => {
    server.close();
    throw error;
  });
  return {
    url: `http://${host.includes(":") ? `[${host}]` : host}:${(server.address() as AddressInfo).port}/`,
    token,
    async close() {
      const deadline = setTimeout(() => server.closeAllConnections(), CLOSING_MILLISECONDS);
      await Promise.all([new Promise((done) => server.close(done)), examiner.close()]);
      clearTimeout(deadline);
      await Promise.all([reader.close(), painter.close(), tasks.close()]);
    },
  };
}
