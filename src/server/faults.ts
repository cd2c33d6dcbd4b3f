import type { Context } from "hono";
import { HTTPException } from "hono/http-exception";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { UnknownToken } from "../catalog/contests/entrants.ts";
import { Refusal, UnknownEntry } from "../catalog/entry.ts";
import { InputError, LimitError } from "../core/errors.ts";
import { isBusy } from "../store/driver.ts";
import { TooManyRequests } from "./rate-limit.ts";

/** A subclass comes before its parent. */
const STATUSES = [
  [UnknownToken, 401],
  [UnknownEntry, 404],
  [LimitError, 413],
  [InputError, 400],
  [Refusal, 409],
] as const;
const BUSY_RETRY_SECONDS = 10;

/** The JSON answer to an error. An unexpected one goes to `onFault`, and its text stays out of the answer. */
export function answerFault(error: Error, context: Context, onFault: (error: unknown) => void): Response {
  const status: ContentfulStatusCode | undefined =
    error instanceof HTTPException ? error.status : STATUSES.find(([kind]) => error instanceof kind)?.[1];
  if (status === 401) context.header("WWW-Authenticate", "Bearer");
  if (error instanceof TooManyRequests) context.header("Retry-After", `${error.seconds}`);
  if (status) return context.json({ error: error.message }, status);
  onFault(error);
  if (!isBusy(error)) return context.json({ error: "the server failed. Its log has the cause." }, 500);
  context.header("Retry-After", `${BUSY_RETRY_SECONDS}`);
  return context.json({ error: "the catalog is busy, and nothing was stored. Try again." }, 503);
}
