import { createHash, timingSafeEqual } from "node:crypto";
import { getConnInfo } from "@hono/node-server/conninfo";
import { z } from "@hono/zod-openapi";
import type { Context } from "hono";
import { bodyLimit } from "hono/body-limit";
import { compress } from "hono/compress";
import { HTTPException } from "hono/http-exception";
import { secureHeaders } from "hono/secure-headers";
import type { Catalog } from "../catalog/catalog.ts";
import { Refusal } from "../catalog/entry.ts";
import { UnknownEntry } from "../catalog/transitions.ts";
import { InputError, LimitError } from "../core/errors.ts";
import { MAX_TEXT } from "../core/reading/text.ts";
import { VERSION } from "../jobs/version.ts";
import { CONTENT_POLICY } from "../site/app-files.ts";
import type { SiteOptions } from "../site/description.ts";
import { Api, notFound } from "./api.ts";
import { addAppRoutes } from "./app-routes.ts";
import type { Examiner } from "./examiner.ts";
import { addPublicRoutes } from "./public-routes.ts";
import { identifyClient, RateLimit, TooManyRequests } from "./rate-limit.ts";
import { addReviewRoutes } from "./review-routes.ts";
import { json } from "./schemas.ts";
import { addSubmissionRoutes } from "./submission-routes.ts";

export interface AppOptions extends SiteOptions {
  readonly token: string;
  /** The most submissions from one client in a minute. */
  readonly rate: number;
  /** Takes the client from the last address in X-Forwarded-For. */
  readonly behindProxy?: boolean;
  readonly onFault: (error: unknown) => void;
}

const WRONG_TOKENS_A_MINUTE = 100;

/** Digests have one length, so the time taken tells nothing of the token, not even its length. */
function isSame(one: string, other: string): boolean {
  const [a, b] = [one, other].map((text) => createHash("sha256").update(text).digest());
  return timingSafeEqual(a, b);
}

function answerFault(error: Error, context: Context, onFault: AppOptions["onFault"]): Response {
  if (error instanceof TooManyRequests) context.header("Retry-After", `${error.seconds}`);
  if (error instanceof HTTPException) return context.json({ error: error.message }, error.status);
  const status =
    error instanceof UnknownEntry
      ? 404
      : error instanceof LimitError
        ? 413
        : error instanceof InputError
          ? 400
          : error instanceof Refusal
            ? 409
            : 500;
  if (status === 500) onFault(error);
  return context.json({ error: status === 500 ? "the server failed. Its log has the cause." : error.message }, status);
}

export function createApp(catalog: Catalog, examiner: Examiner, options: AppOptions): Api["app"] {
  const api = new Api();
  const { app } = api;
  const [submissions, wrongTokens] = [
    new RateLimit(options.rate, "submissions"),
    new RateLimit(WRONG_TOKENS_A_MINUTE, "wrong tokens"),
  ];
  const client = (context: Context): string =>
    identifyClient(
      (options.behindProxy && context.req.header("X-Forwarded-For")?.split(",").at(-1)?.trim()) ||
        (getConnInfo(context).remote.address ?? ""),
    );
  const tooLarge = (): never => {
    throw new LimitError("the request is past the limit of 1 MB.");
  };

  app.use(
    secureHeaders({ xFrameOptions: "DENY", strictTransportSecurity: false }),
    compress(),
    async (context, next) => {
      context.header("Content-Security-Policy", `${CONTENT_POLICY}; frame-ancestors 'none'`);
      context.header("Cache-Control", context.req.path.startsWith("/api/") ? "no-store" : "no-cache");
      await next();
    },
  );
  app.use("/api/review/*", async (context, next) => {
    const isRight = isSame(/^Bearer +(.+)$/i.exec(context.req.header("Authorization") ?? "")?.[1] ?? "", options.token);
    // Past the limit even the right token waits, or guessing would go on at full speed.
    wrongTokens.spend(client(context), isRight ? 0 : 1);
    if (isRight) return next();
    context.header("WWW-Authenticate", "Bearer");
    throw new HTTPException(401, { message: "the review token is missing or wrong." });
  });
  app.post("/api/*", bodyLimit({ maxSize: MAX_TEXT, onError: tooLarge }));

  addPublicRoutes(api, catalog, options);
  addSubmissionRoutes(api, catalog, examiner, (context) => submissions.spend(client(context)));
  addReviewRoutes(api, catalog);
  app.openAPIRegistry.registerComponent("securitySchemes", "token", { type: "http", scheme: "bearer" });
  let document: object | undefined;
  api.route(
    {
      method: "get",
      path: "/api/openapi.json",
      summary: "This description",
      responses: { 200: json(z.looseObject({}), "OpenAPI 3.1") },
    },
    async () => {
      document ??= app.getOpenAPI31Document({ openapi: "3.1.0", info: { title: "Puzzlewright", version: VERSION } });
      return document;
    },
  );

  addAppRoutes(api, options);
  app.notFound((context) => answerFault(notFound(), context, options.onFault));
  app.onError((error, context) => answerFault(error, context, options.onFault));
  return app;
}
