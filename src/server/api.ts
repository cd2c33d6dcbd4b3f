import { OpenAPIHono, type RouteConfig, z } from "@hono/zod-openapi";
import type { Context, MiddlewareHandler } from "hono";
import { HTTPException } from "hono/http-exception";
import { InputError } from "../core/errors.ts";
import { parseJson } from "../core/reading/json.ts";
import { families } from "../registry.ts";

// How a route is declared. One declaration checks its requests, types its handler and describes it in OpenAPI.

interface Route<Query, Body, Answer> {
  readonly summary: string;
  readonly query?: z.ZodType<Query> & z.ZodObject;
  readonly body?: z.ZodType<Body>;
  /** In place of `body`: the name of a schema that describes a body which the handler reads itself. */
  readonly rawBody?: string;
  /** The shape of its JSON, with `status`, which is 200 by default. */
  readonly gives?: z.ZodType<Answer>;
  readonly status?: 201;
  /** Any other answers, which the handler gives as a `Response`. */
  readonly responses?: RouteConfig["responses"];
  /** The failures that do not follow from the rest of the declaration. */
  readonly fails?: readonly (keyof typeof FAILURES)[];
  /** Whose token it needs. Every path under /api/review needs the reviewers', which `createApp` checks. */
  readonly security?: "entrant";
  /** It takes an `Idempotency-Key`. */
  readonly isRepeatable?: boolean;
  readonly rateLimit?: MiddlewareHandler;
}

interface Asked<Query, Body> {
  readonly params: Readonly<Record<string, string>>;
  readonly query: Query;
  readonly body: Body;
  readonly token: string;
  readonly repeatKey?: string;
  readonly context: Context;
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
const REPEAT_KEY = "A random secret. Sending the same request with it again gives the same answer, and stores nothing";
const RepeatHeaders = z.object({ "idempotency-key": z.string().min(16).max(200).optional().describe(REPEAT_KEY) });

export const FamilyName = z.enum(families.map(({ name }) => name));
export const Page = z.object({
  family: FamilyName.optional(),
  after: z.string().optional().describe("The last id of the page before"),
  limit: z.coerce.number().int().min(1).max(200).default(50),
});

/** One answer for all that is unknown, private or not yet public, so that they cannot be told apart. */
export function notFound(): HTTPException {
  return new HTTPException(404, { message: "there is no such thing here." });
}

export function orNotFound<T>(value: T | undefined | false): T {
  if (value === undefined || value === false) throw notFound();
  return value;
}

export function readBearerToken({ req }: Context): string {
  return /^Bearer +(.+)$/i.exec(req.header("Authorization") ?? "")?.[1] ?? "";
}

export function json<Schema>(
  schema: Schema,
  description: string,
): { description: string; content: Record<string, { schema: Schema }> } {
  return { description, content: { "application/json": { schema } } };
}

function check<T>(schema: z.ZodType<T> | undefined, value: unknown): T {
  const { data, error } = schema?.safeParse(value) ?? {};
  if (!error) return data as T;
  const [{ path, message }] = error.issues;
  throw new InputError(`${path.join(".") || "the request"} is wrong: ${message}.`);
}

function describeRoute(path: string, route: Route<unknown, unknown, unknown>): Omit<RouteConfig, "method"> {
  const { summary, query, rawBody, gives, status = 200, fails = [], rateLimit } = route;
  const body = route.body ?? (rawBody && { $ref: `#/components/schemas/${rawBody}` });
  const security = path.startsWith("/api/review/") ? "token" : route.security;
  const names = path.match(/(?<=:)\w+/g) ?? [];
  const implied = [(query || body) && 400, security && 401, names[0] && 404, body && 413, rateLimit && 429];
  const failures = Object.entries(FAILURES).filter(([code]) => [...implied, ...fails].includes(Number(code)));
  return {
    path: path.replace(/:(\w+)/g, "{$1}"),
    summary,
    security: security && [{ [security]: [] }],
    request: {
      params: z.object(Object.fromEntries(names.map((name) => [name, z.string()]))),
      query,
      headers: route.isRepeatable ? RepeatHeaders : undefined,
      body: body ? json(body, "JSON in UTF-8, whatever the content type says") : undefined,
    },
    responses: {
      ...(gives && { [status]: json(gives, "Success") }),
      ...route.responses,
      ...Object.fromEntries(failures.map(([code, text]) => [code, json(Failure, text)])),
    },
  };
}

export class Api extends OpenAPIHono {
  /** `line` is a method and a path, such as `GET /api/puzzles/:id`. */
  add<Query, Body, Answer>(
    line: `${"GET" | "POST" | "DELETE"} /api/${string}`,
    route: Route<Query, Body, Answer>,
    handle: (asked: Asked<Query, Body>) => Promise<NoInfer<Answer> | Response>,
  ): void {
    const [method, path] = line.split(" ");
    this.openAPIRegistry.registerPath({ ...describeRoute(path, route), method: method.toLowerCase() as "get" });
    if (route.rateLimit) this.on(method, path, route.rateLimit);
    this.on(method, path, async (context) => {
      const { req } = context;
      const answer = await handle({
        params: req.param(),
        query: check(route.query, req.query()),
        repeatKey: route.isRepeatable ? check(RepeatHeaders, req.header())["idempotency-key"] : undefined,
        body: check(route.body, route.body && parseJson((await req.text()).trim() || "{}")),
        token: readBearerToken(context),
        context,
      });
      if (answer instanceof Response) return answer;
      // Without its length, even the smallest answer would be compressed.
      const text = JSON.stringify(answer);
      const headers = { "Content-Type": "application/json", "Content-Length": `${Buffer.byteLength(text)}` };
      return context.body(text, route.status ?? 200, headers);
    });
  }
}
