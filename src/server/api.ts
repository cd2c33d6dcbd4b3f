import { OpenAPIHono, z } from "@hono/zod-openapi";
import type { MiddlewareHandler } from "hono";
import { HTTPException } from "hono/http-exception";
import { InputError } from "../core/errors.ts";
import { decodeText } from "../core/reading/bytes.ts";
import { parseJson } from "../core/reading/json.ts";

// What the declarations and handlers of all routes share.

export type Api = OpenAPIHono;

interface JsonContent<Schema> {
  readonly description: string;
  readonly content: { readonly "application/json": { readonly schema: Schema } };
}

const Failure = z.object({ error: z.string().describe("The cause") }).meta({ id: "Failure" });
const FAILURES = {
  400: "The request is malformed",
  401: "The token is missing or wrong",
  404: "There is no such thing",
  409: "Its present state forbids it",
  413: "The request is past a limit of size",
  429: "Too many requests. Retry-After says how long to wait",
} as const;

export function makeApi(): Api {
  return new OpenAPIHono({
    defaultHook(result) {
      if (result.success) return;
      const [{ path, message }] = result.error.issues;
      throw new InputError(`${path.join(".") || "the request"} is wrong: ${message}.`);
    },
  });
}

/** One answer for all that is unknown, private or not yet public, so that they cannot be told apart. */
export function notFound(): HTTPException {
  return new HTTPException(404, { message: "there is no such thing here." });
}

export function orNotFound<T>(value: T | undefined | false): T {
  if (value === undefined || value === false) throw notFound();
  return value;
}

export function readBearerToken(authorization = ""): string {
  return /^Bearer +(.+)$/i.exec(authorization)?.[1] ?? "";
}

export function json<Schema>(schema: Schema, description: string): JsonContent<Schema> {
  return { description, content: { "application/json": { schema } } };
}

export function failures<Status extends keyof typeof FAILURES>(
  ...statuses: readonly Status[]
): Record<Status, JsonContent<typeof Failure>> {
  const entries = statuses.map((status) => [status, json(Failure, FAILURES[status])]);
  return Object.fromEntries(entries);
}

/** Reads a body as a file of JSON is read, whatever its content type says, and hands plain JSON on to the validator. */
export const normaliseBody: MiddlewareHandler = async ({ req }, next) => {
  const value = parseJson(decodeText(new Uint8Array(await req.raw.arrayBuffer())).trim() || "{}");
  const headers = new Headers(req.raw.headers);
  headers.set("Content-Type", "application/json");
  req.raw = new Request(req.url, { method: req.method, headers, body: JSON.stringify(value) });
  await next();
};
