import { createRoute, z } from "@hono/zod-openapi";
import type { MiddlewareHandler } from "hono";
import type { Catalog } from "../../catalog/catalog.ts";
import { Puzzle, SubmissionStatus } from "../../catalog/shapes.ts";
import { readSubmissionStatus, submit, withdraw } from "../../catalog/submissions.ts";
import { MAX_NAME } from "../../core/limits.ts";
import { type Api, failures, json, orNotFound } from "../api.ts";
import type { Examiner } from "../examiner.ts";
import { RepeatHeaders } from "../schemas.ts";
import type { SubmissionReader } from "../submission-reader.ts";

export interface Intake {
  readonly reader: SubmissionReader;
  readonly examiner: Examiner;
}

const Submission = z.object({
  puzzle: z.union([Puzzle, z.string().describe("The puzzle in any notation")]),
  author: z.string().max(MAX_NAME).optional(),
  consent: z.literal(true).optional().describe("Submitting gives consent to publication. False is refused"),
});
const Withdrawal = z.object({ status: z.literal("withdrawn"), erased: z.boolean() });
const BY_RECEIPT = {
  path: "/api/submissions/{receipt}",
  request: { params: z.object({ receipt: z.string() }) },
} as const;

export function addSubmissionRoutes(
  api: Api,
  catalog: Catalog,
  { reader, examiner }: Intake,
  limit: MiddlewareHandler,
): void {
  api.openAPIRegistry.register("Submission", Submission);
  api.openapi(
    createRoute({
      method: "post",
      path: "/api/submissions",
      summary: "Submit a puzzle for publication. It is private until it is accepted",
      middleware: limit,
      // Given the schema itself, the validator would parse the body on this thread.
      request: { headers: RepeatHeaders, body: json({ $ref: "#/components/schemas/Submission" }, "The puzzle") },
      responses: {
        201: json(z.object({ id: z.string(), receipt: z.string() }), "It is stored"),
        ...failures(400, 413, 429),
      },
    }),
    async (context) => {
      const bytes = new Uint8Array(await context.req.arrayBuffer());
      const key = context.req.valid("header")["idempotency-key"];
      return context.json(await examiner.admit(async () => submit(catalog, await reader.read(bytes), key)), 201);
    },
  );
  api.openapi(
    createRoute({
      ...BY_RECEIPT,
      method: "get",
      summary: "How a submission stands",
      responses: { 200: json(SubmissionStatus, "Its status"), ...failures(404) },
    }),
    async (context) =>
      context.json(orNotFound(await readSubmissionStatus(catalog, context.req.valid("param").receipt)), 200),
  );
  api.openapi(
    createRoute({
      ...BY_RECEIPT,
      method: "delete",
      summary: "Withdraw and erase a submission that has no day or book, and was never public",
      responses: {
        200: json(Withdrawal, "It is erased"),
        202: json(
          Withdrawal,
          "It is withdrawn, and will be erased as soon as another program stops reading the database",
        ),
        ...failures(404, 409),
      },
    }),
    async (context) => {
      const { erased } = orNotFound(await withdraw(catalog, context.req.valid("param").receipt));
      return context.json({ status: "withdrawn" as const, erased }, erased ? 200 : 202);
    },
  );
}
