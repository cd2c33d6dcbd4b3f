import type { Family } from "../contract/family.ts";
import type { Settings } from "../contract/options.ts";
import { FORMAT, type Puzzle } from "../contract/puzzle.ts";
import { InputError, LimitError } from "../errors.ts";
import { nearMisses, suggestion } from "../spelling.ts";
import { listed, quoted } from "../words.ts";
import { plainName } from "./names.ts";

type Fields = Readonly<Record<string, unknown>>;

const MAX_NESTING = 32;
const SHARED_FIELDS = ["format", "family", "name", "author", "solution", "grade", "seed"];

/** Strings, comments, trailing commas and brackets: all that must be seen before `JSON.parse` is. */
const TOKENS = /("(?:[^"\\\n]|\\.)*")(\s*:)?|\/\/[^\n]*|\/\*[\s\S]*?(?:\*\/|$)|,(?=\s*[\]}])|[[\]{}]/g;

export function isRecord(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Parses JSON that may have comments and trailing commas. A field given twice could mean two puzzles. */
export function parseJson(source: string, firstLine = 1): unknown {
  const text = (source.includes('"') ? source : source.replace(/[“”„']/g, '"')).replace(/\u00a0/g, " ");
  const lineAt = (offset: number): number => firstLine + text.slice(0, offset).split("\n").length - 1;
  const open: Set<string>[] = [];
  const strict = text.replace(TOKENS, (token: string, string?: string, colon?: string, offset = 0) => {
    if (string && colon) {
      if (open.at(-1)?.has(string)) {
        throw new InputError(`the field ${quoted(string.slice(1, -1))} is given twice. Keep one.`, lineAt(offset));
      }
      open.at(-1)?.add(string);
    } else if (token === "[" || token === "{") {
      if (open.push(new Set()) > MAX_NESTING) {
        throw new LimitError(`the JSON is nested deeper than the limit of ${MAX_NESTING}.`, lineAt(offset));
      }
    } else if (token === "]" || token === "}") open.pop();
    else if (!string) return token.replace(/[^\n]/g, " ");
    return token;
  });
  try {
    return JSON.parse(strict);
  } catch (error) {
    const offset = /position (\d+)/.exec((error as Error).message)?.[1];
    const place = offset && Number(offset) < strict.length ? ` at ${quoted(strict.slice(Number(offset)))}` : "";
    const line = offset ? lineAt(Number(offset)) : firstLine;
    throw new InputError(`the JSON breaks off or is malformed${place}. Check its quotes, commas and brackets.`, line);
  }
}

/** Refuses a field that looks like a slip for a known one, and returns the other unknown fields. */
function unknownFields(value: Fields, known: readonly string[]): string[] {
  const unknown = Object.keys(value).filter((field) => !known.includes(field));
  const slip = unknown.find((field) => nearMisses(field, known).some((meant) => !(meant in value) || field.length > 4));
  if (slip !== undefined) throw new InputError(`there is no field ${quoted(slip)}. ${suggestion(slip, known)}`);
  return unknown;
}

function checkFormat(format: unknown): void {
  if (format === undefined || format === FORMAT) return;
  const later = Number(/^puzzlewright\/(\d+)/.exec(String(format))?.[1]) > 1;
  const mend = later ? "is from a later version. Upgrade Puzzlewright to read it" : `is unknown. Use "${FORMAT}"`;
  throw new InputError(`the format ${quoted(format)} ${mend}.`);
}

function findFamily(value: Fields, families: readonly Family[]): Family {
  const names = families.map(({ name }) => name);
  if (value.family !== undefined) {
    const typed = typeof value.family === "string" ? value.family : "";
    const family = families.find(({ name }) => name === plainName(typed));
    if (family) return family;
    throw new InputError(`the family cannot be ${quoted(value.family)}. ${suggestion(typed, names)}`);
  }
  const fitting = families.filter(({ notation }) => notation.fields.some((field) => field in value));
  if (fitting.length === 1) return fitting[0];
  throw new InputError(`this JSON has no "family" field, so it is no puzzle. Add one: ${listed(names, "or")}.`);
}

function sharedFields({ name, author, grade, seed }: Fields): Partial<Puzzle> {
  const wrong = (field: string, kind: string): InputError => new InputError(`"${field}" must be ${kind}.`);
  if (name !== undefined && typeof name !== "string") throw wrong("name", "text");
  if (author !== undefined && typeof author !== "string") throw wrong("author", "text");
  if (grade !== undefined && !isRecord(grade)) throw wrong("grade", "an object");
  if (seed !== undefined && typeof seed !== "string" && typeof seed !== "number")
    throw wrong("seed", "text or a number");
  return Object.fromEntries(Object.entries({ name, author, grade, seed }).filter(([, field]) => field !== undefined));
}

/** Checks a JSON value as a puzzle of one of `families`. A null field counts as left out. */
export function puzzleFromJson(
  json: unknown,
  families: readonly Family[],
  notes: string[] = [],
  settings: Settings = {},
): Puzzle {
  if (!isRecord(json)) throw new InputError(`a puzzle is a JSON object, not ${quoted(json)}.`);
  // A catalog's entries and the server's answers hold their puzzle in this field.
  if (isRecord(json.puzzle)) return puzzleFromJson(json.puzzle, families, notes, settings);
  const value = Object.fromEntries(Object.entries(json).filter(([, field]) => field !== null));
  const foreign = families.map(({ notation }) => notation.fromForeignJson?.(value, settings)).find(Boolean);
  if (foreign) return foreign;
  checkFormat(value.format);
  const { notation } = findFamily(value, families);
  const unknown = unknownFields(value, [...SHARED_FIELDS, ...notation.fields]);
  const [synonym, meant] =
    Object.entries(notation.synonyms ?? {}).find(([word]) => unknown.some((field) => field.toLowerCase() === word)) ??
    [];
  if (synonym) throw new InputError(`there is no field ${quoted(synonym)}. Did you mean ${quoted(meant)}?`);
  if (unknown.length > 0) notes.push(`left out, as no part of a puzzle: ${listed(unknown.slice(0, 8).map(quoted))}.`);
  return { ...notation.fromJson(value), ...sharedFields(value) };
}
