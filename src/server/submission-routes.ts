import { z } from "@hono/zod-openapi";
import type { Context } from "hono";
import type { Catalog } from "../catalog/catalog.ts";
import { readSubmissionStatus, submit, withdraw } from "../catalog/submissions.ts";
import type { Puzzle } from "../core/contract/puzzle.ts";
import { InputError, LimitError } from "../core/errors.ts";
import { MAX_NAME } from "../core/limits.ts";
import { isRecord } from "../core/reading/json.ts";
import { puzzleFromJson } from "../core/reading/puzzle-json.ts";
import { parsePuzzle } from "../index.ts";
import { families } from "../registry.ts";
import { type Api, checkSchema, readBody } from "./api.ts";
import type { Examiner } from "./examiner.ts";
import { failures, json, Submission, SubmissionStatus } from "./schemas.ts";

function readSubmission(body: unknown): Puzzle {
  if (!isRecord(body) || body.puzzle === undefined)
    throw new InputError('the body must be JSON like {"puzzle":…,"author":"…"}.');
  if (body.consent === false) throw new InputError("a puzzle cannot be submitted without consent to its publication.");
  const puzzle = typeof body.puzzle === "string" ? parsePuzzle(body.puzzle) : puzzleFromJson(body.puzzle, families);
  const author = checkSchema(z.object({ author: z.string().trim().nullish() }), body).author || puzzle.author;
  if ([author, puzzle.name].some((text = "") => text.length > MAX_NAME))
    throw new LimitError(`a name or an author is past the limit of ${MAX_NAME} characters.`);
  return { ...puzzle, author };
}

export function addSubmissionRoutes(
  api: Api,
  catalog: Catalog,
  examiner: Examiner,
  spend: (context: Context) => void,
): void {
  api.route(
    {
      method: "post",
      path: "/api/submissions",
      summary: "Submit a puzzle for publication. It is private until it is accepted",
      request: { body: json(Submission, "The puzzle") },
      responses: {
        201: json(z.object({ id: z.string(), receipt: z.string() }), "It is stored"),
        ...failures(400, 413, 429),
      },
    },
    async (context) => {
      spend(context);
      const puzzle = readSubmission(await readBody(context));
      return examiner.admit(() => submit(catalog, puzzle));
    },
  );
  const byReceipt = { path: "/api/submissions/{receipt}", request: { params: z.object({ receipt: z.string() }) } };
  api.route(
    {
      ...byReceipt,
      method: "get",
      summary: "How a submission stands",
      responses: { 200: json(SubmissionStatus, "Its status"), ...failures(404) },
    },
    (context) => readSubmissionStatus(catalog, context.req.param().receipt),
  );
  api.route(
    {
      ...byReceipt,
      method: "delete",
      summary: "Withdraw and delete a submission that has no day or book yet",
      responses: { 200: json(z.object({ status: z.literal("withdrawn") }), "It is deleted"), ...failures(404, 409) },
    },
    async (context) => ((await withdraw(catalog, context.req.param().receipt)) ? { status: "withdrawn" } : undefined),
  );
}
