import { OpenAPIHono, type RouteConfig, type z } from "@hono/zod-openapi";
import type { Context } from "hono";
import { HTTPException } from "hono/http-exception";
import { InputError } from "../core/errors.ts";
import { decodeText } from "../core/reading/bytes.ts";
import { parseJson } from "../core/reading/json.ts";

/** One answer for all that is unknown, private or not yet public, so that they cannot be told apart. */
export function notFound(): HTTPException {
  return new HTTPException(404, { message: "there is no such thing here." });
}

export function checkSchema<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  const { data, error } = schema.safeParse(value);
  if (!error) return data;
  const [{ path, message }] = error.issues;
  throw new InputError(`${path.join(".") || "the request"} is wrong: ${message}.`);
}

/** The body, read as a file of JSON is, whatever its content type says. */
export async function readBody(context: Context): Promise<unknown> {
  const text = decodeText(new Uint8Array(await context.req.arrayBuffer()));
  return parseJson(text.trim() || "{}");
}

/** Routes that are described and served from one declaration, so that none is missing from the OpenAPI document. */
export class Api {
  readonly app = new OpenAPIHono();

  route(config: RouteConfig, answer: (context: Context) => Promise<object | undefined>): void {
    this.app.openAPIRegistry.registerPath(config);
    this.app.on(config.method, config.path.replace(/\{(\w+)\}/g, ":$1"), async (context) => {
      const value = await answer(context);
      if (value === undefined) throw notFound();
      return context.json(value, 201 in config.responses ? 201 : 200);
    });
  }
}
