import type { Puzzle } from "../core/contract/puzzle.ts";
import { attempt, InputError, LimitError } from "../core/errors.ts";
import { MAX_NAME } from "../core/limits.ts";
import { isRecord, parseJson } from "../core/reading/json.ts";
import { puzzleFromJson } from "../core/reading/puzzle-json.ts";
import { parsePuzzle } from "../index.ts";
import { families } from "../registry.ts";

/** An error loses its class between threads, so it travels as data. */
export type SubmissionReading = { readonly puzzle: Puzzle } | { readonly error: string; readonly isLimit: boolean };

function parseSubmission(text: string): Puzzle {
  const body = parseJson(text.trim() || "{}");
  if (!isRecord(body) || body.puzzle === undefined)
    throw new InputError('the body must be JSON like {"puzzle":…,"author":"…"}.');
  if (body.consent === false) throw new InputError("a puzzle cannot be submitted without consent to its publication.");
  const typedAuthor = body.author ?? "";
  if (typeof typedAuthor !== "string") throw new InputError("author is wrong: it must be text.");
  const puzzle = puzzleFromJson(typeof body.puzzle === "string" ? parsePuzzle(body.puzzle) : body.puzzle, families);
  const author = typedAuthor.trim() || puzzle.author;
  if ([author, puzzle.name].some((name = "") => name.length > MAX_NAME))
    throw new LimitError(`a name or an author is past the limit of ${MAX_NAME} characters.`);
  return puzzleFromJson({ ...puzzle, author }, families);
}

/** The puzzle in the body of a submission. A large text can take long to read, so the server runs this on a thread. */
export function readSubmission(bytes: ArrayBuffer): SubmissionReading {
  const read = attempt(() => parseSubmission(new TextDecoder().decode(bytes)));
  return read instanceof InputError ? { error: read.message, isLimit: read instanceof LimitError } : { puzzle: read };
}
