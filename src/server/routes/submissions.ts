import { z } from "@hono/zod-openapi";
import type { MiddlewareHandler } from "hono";
import type { Catalog } from "../../catalog/catalog.ts";
import { Puzzle, SubmissionStatus } from "../../catalog/shapes.ts";
import { readSubmissionStatus, submit, withdraw } from "../../catalog/submissions.ts";
import { MAX_NAME } from "../../core/limits.ts";
import { type Api, json, orNotFound } from "../api.ts";
import type { Examiner } from "../examiner.ts";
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
const NOT_ERASED = "It is withdrawn, and will be erased as soon as another program stops reading the database";

export function addSubmissionRoutes(api: Api, catalog: Catalog, intake: Intake, rateLimit: MiddlewareHandler): void {
  api.openAPIRegistry.register("Submission", Submission);
  api.add(
    "POST /api/submissions",
    {
      summary: "Submit a puzzle for publication. It is private until it is accepted",
      // The reader parses it on another thread.
      rawBody: "Submission",
      isRepeatable: true,
      rateLimit,
      gives: z.object({ id: z.string(), receipt: z.string() }),
      status: 201,
    },
    async ({ context, repeatKey }) => {
      const bytes = await context.req.arrayBuffer();
      return intake.examiner.admit(async () => submit(catalog, await intake.reader.read(bytes), repeatKey));
    },
  );
  api.add(
    "GET /api/submissions/:receipt",
    { summary: "How a submission stands", gives: SubmissionStatus },
    async ({ params }) => orNotFound(await readSubmissionStatus(catalog, params.receipt)),
  );
  api.add(
    "DELETE /api/submissions/:receipt",
    {
      summary: "Withdraw and erase a submission that has no day or book, and was never public",
      gives: Withdrawal,
      responses: { 202: json(Withdrawal, NOT_ERASED) },
      fails: [409],
    },
    async ({ params, context }) => {
      const { erased } = orNotFound(await withdraw(catalog, params.receipt));
      return context.json({ status: "withdrawn", erased }, erased ? 200 : 202);
    },
  );
}
