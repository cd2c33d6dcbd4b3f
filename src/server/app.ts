import { timingSafeEqual } from "node:crypto";
import { z } from "@hono/zod-openapi";
import type { Context, MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { compress } from "hono/compress";
import { HTTPException } from "hono/http-exception";
import { secureHeaders } from "hono/secure-headers";
import type { Catalog } from "../catalog/catalog.ts";
import { hashText } from "../catalog/secrets.ts";
import { LimitError } from "../core/errors.ts";
import { MAX_TEXT } from "../core/reading/text.ts";
import { VERSION } from "../jobs/version.ts";
import { CONTENT_POLICY } from "../site/pages/markup.ts";
import { Api, notFound, readBearerToken } from "./api.ts";
import { findClient, HiddenClient } from "./client.ts";
import { makeFaultHandler } from "./faults.ts";
import { RateLimit } from "./rate-limit.ts";
import { addContestEditorRoutes, addContestRoutes } from "./routes/contests.ts";
import { addPublicRoutes } from "./routes/public.ts";
import { addReviewRoutes } from "./routes/review.ts";
import { addRoundRoutes } from "./routes/rounds.ts";
import { addSiteFileRoutes, type SiteFileOptions } from "./routes/site-files.ts";
import { addSubmissionRoutes, type Intake } from "./routes/submissions.ts";
import { addTaskRoutes, UPLOAD_PATHS } from "./routes/tasks.ts";
import type { Tasks } from "./tasks/tasks.ts";

export interface AppOptions extends SiteFileOptions {
  readonly token: string;
  /** The most submissions from one client in a minute. */
  readonly rate: number;
  /** Takes the client from the last address in X-Forwarded-For. */
  readonly behindProxy?: boolean;
  /** Takes anonymous solve times of published puzzles. */
  readonly recordTimes?: boolean;
  readonly onFault: (error: unknown) => void;
}

// Each of these is for one minute. A hall full of entrants may share one address, and answers count for each entrant.
const MAX_WRONG_TOKENS = 100;
const MAX_SOLVE_TIMES = 60;
const MAX_ENTRIES = 1000;
const MAX_ANSWERS = 300;
/** Any body but a submission or an editor's file is parsed on the main thread, so it must be small. */
const MAX_BODY_KILOBYTES = 128;
const MAX_UPLOAD_MEGABYTES = 200;
/**
 * A smaller answer is sent as it is. Compressing it saves no round trip, and takes several turns of the event loop and
 * of the thread pool, in each of which it waits behind other work.
 */
const MIN_COMPRESSED_BYTES = 4096;

/** Digests have one length, so the time taken tells nothing of the token, not even its length. */
function isSame(one: string, other: string): boolean {
  return timingSafeEqual(Buffer.from(hashText(one)), Buffer.from(hashText(other)));
}

function limitBody(maxSize: number, inWords: string): MiddlewareHandler {
  function onError(): never {
    throw new LimitError(`the request is past the limit of ${inWords}.`);
  }
  const countBytes = bodyLimit({ maxSize, onError });
  return (context, next) => {
    // Hono's check opens the body as a web stream, which is slow to read. Node holds a request to its stated length.
    const length = context.req.header("Content-Length");
    if (length === undefined) return countBytes(context, next);
    return Number(length) > maxSize ? onError() : next();
  };
}

function limitRate(most: number, what: string, identify: (context: Context) => string): MiddlewareHandler {
  const limit = new RateLimit(most, what);
  return (context, next) => {
    limit.spend(identify(context));
    return next();
  };
}

function requireToken({ token, behindProxy }: AppOptions): MiddlewareHandler {
  const wrongTokens = new RateLimit(MAX_WRONG_TOKENS, "wrong tokens");
  return (context, next) => {
    const isRight = isSame(readBearerToken(context), token);
    // Past the limit even the right token waits, or guessing would go on at full speed. The operator's own scripts may
    // go round the proxy, and they name no client.
    const client = findClient(context, behindProxy);
    if (client !== undefined) wrongTokens.spend(client, isRight ? 0 : 1);
    if (!isRight) throw new HTTPException(401, { message: "the review token is missing or wrong." });
    return next();
  };
}

function addDescription(api: Api): void {
  for (const name of ["token", "entrant"])
    api.openAPIRegistry.registerComponent("securitySchemes", name, { type: "http", scheme: "bearer" });
  const route = { summary: "This description, in OpenAPI 3.1", gives: z.object({ openapi: z.string() }) };
  api.add("GET /api/openapi.json", route, async () => document);
  const info = { title: "Puzzlewright", version: VERSION };
  const document: { openapi: string } = api.getOpenAPI31Document({ openapi: "3.1.0", info });
}

export function createApp(catalog: Catalog, workers: Intake & { tasks: Tasks }, options: AppOptions): Api {
  const api = new Api();
  const byClient = (context: Context): string => {
    const client = findClient(context, options.behindProxy);
    if (client !== undefined) return client;
    throw new HiddenClient("the proxy gave no address in X-Forwarded-For, which a server with --behind-proxy needs.");
  };
  const byEntrant = (context: Context): string => hashText(readBearerToken(context));
  const [limitUpload, limitSubmission, limitOthers] = [
    limitBody(2 ** 20 * MAX_UPLOAD_MEGABYTES, `${MAX_UPLOAD_MEGABYTES} MB`),
    limitBody(MAX_TEXT, "1 MB"),
    limitBody(1024 * MAX_BODY_KILOBYTES, `${MAX_BODY_KILOBYTES} KB`),
  ];

  api.use(
    secureHeaders({ xFrameOptions: "DENY", strictTransportSecurity: false, crossOriginResourcePolicy: false }),
    compress({ threshold: MIN_COMPRESSED_BYTES }),
    async (context, next) => {
      context.header("Content-Security-Policy", `${CONTENT_POLICY}; frame-ancestors 'none'`);
      // A feed reader on another site shows the days' pictures.
      context.header(
        "Cross-Origin-Resource-Policy",
        /^\/day\/.*\.png$/.test(context.req.path) ? "cross-origin" : "same-origin",
      );
      context.header("Cache-Control", context.req.path.startsWith("/api/") ? "no-store" : "no-cache");
      await next();
    },
  );
  api.use("/api/review/*", requireToken(options));
  api.post("/api/*", (context, next) => {
    const { path } = context.req;
    if (UPLOAD_PATHS.includes(path)) return limitUpload(context, next);
    return (path === "/api/submissions" ? limitSubmission : limitOthers)(context, next);
  });

  addPublicRoutes(api, catalog, options, limitRate(MAX_SOLVE_TIMES, "solve times", byClient));
  addSubmissionRoutes(api, catalog, workers, limitRate(options.rate, "submissions", byClient));
  addReviewRoutes(api, catalog);
  addRoundRoutes(api, catalog);
  addTaskRoutes(api, workers.tasks);
  addContestEditorRoutes(api, catalog);
  addContestRoutes(api, catalog, {
    entries: limitRate(MAX_ENTRIES, "entries", byClient),
    answers: limitRate(MAX_ANSWERS, "answers", byEntrant),
  });
  addDescription(api);
  addSiteFileRoutes(api, catalog, options);
  const answerFault = makeFaultHandler(options.onFault);
  api.notFound((context) => answerFault(notFound(), context));
  api.onError(answerFault);
  return api;
}
