import type { ErrorHandler } from "hono";
import { HTTPException } from "hono/http-exception";
import { UnknownToken } from "../catalog/contests/entrants.ts";
import { Refusal, UnknownEntry } from "../catalog/entry.ts";
import { InputError, LimitError } from "../core/errors.ts";
import { isBusy } from "../store/driver.ts";
import { HiddenClient } from "./client.ts";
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

/** Answers an error with JSON. An unexpected one goes to `onFault`, and its text stays out of the answer. */
export function makeFaultHandler(onFault: (error: unknown) => void): ErrorHandler {
  let isProxyReported = false;
  return (error, context) => {
    // The operator must mend the proxy, and is told once.
    if (error instanceof HiddenClient && !isProxyReported) onFault(error.message);
    isProxyReported ||= error instanceof HiddenClient;
    const status =
      error instanceof HTTPException ? error.status : STATUSES.find(([kind]) => error instanceof kind)?.[1];
    if (status === 401) context.header("WWW-Authenticate", "Bearer");
    if (error instanceof TooManyRequests) context.header("Retry-After", `${error.seconds}`);
    if (status) return context.json({ error: error.message }, status);
    onFault(error);
    if (!isBusy(error)) return context.json({ error: "the server failed. Its log has the cause." }, 500);
    context.header("Retry-After", `${BUSY_RETRY_SECONDS}`);
    return context.json({ error: "the catalog is busy, and nothing was stored. Try again." }, 503);
  };
}
