import type { Family } from "../contract/family.ts";
import type { Settings } from "../contract/options.ts";
import { isOutside, preferBuiltIn } from "../contract/outside.ts";
import { FORMAT, type Puzzle } from "../contract/puzzle.ts";
import type { SourceSettings } from "../contract/settings.ts";
import { InputError } from "../errors.ts";
import { nearMisses, suggestion } from "../spelling.ts";
import { listed, quoted } from "../words.ts";
import { type Fields, isRecord } from "./json.ts";
import { plainName } from "./names.ts";

const SHARED_FIELDS = ["format", "family", "name", "author", "solution", "grade", "seed"];

/** Refuses a field that looks like a misspelling of a known one, and returns the other unknown fields. */
function unknownFields(value: Fields, known: readonly string[]): string[] {
  const unknown = Object.keys(value).filter((field) => !known.includes(field));
  const misspelt = unknown.find((field) =>
    nearMisses(field, known).some((meant) => !(meant in value) || field.length > 4),
  );
  if (misspelt !== undefined)
    throw new InputError(`there is no field ${quoted(misspelt)}. ${suggestion(misspelt, known)}`);
  return unknown;
}

function checkFormat(format: unknown): void {
  if (format === undefined || format === FORMAT) return;
  const later = Number(/^puzzlewright\/(\d+)/.exec(String(format))?.[1]) > 1;
  const mend = later ? "is from a later version. Upgrade Puzzlewright to read it" : `is unknown. Use "${FORMAT}"`;
  throw new InputError(`the format ${quoted(format)} ${mend}.`);
}

function findByFields(value: Fields, families: readonly Family[]): readonly Family[] {
  return preferBuiltIn(families.filter(({ notation }) => notation.fields.some((field) => field in value)));
}

function findFamily(value: Fields, families: readonly Family[]): Family {
  const names = families.map(({ name }) => name);
  if (value.family !== undefined) {
    const typed = typeof value.family === "string" ? value.family : "";
    const family = families.find(({ name }) => name === plainName(typed));
    if (family) return family;
    throw new InputError(`the family cannot be ${quoted(value.family)}. ${suggestion(typed, names)}`);
  }
  const fitting = findByFields(value, families);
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
  settings: Settings & SourceSettings = {},
): Puzzle {
  if (!isRecord(json)) throw new InputError(`a puzzle is a JSON object, not ${quoted(json)}.`);
  // A catalog's entries and the server's answers hold their puzzle in this field.
  if (isRecord(json.puzzle)) return puzzleFromJson(json.puzzle, families, notes, settings);
  const value = Object.fromEntries(Object.entries(json).filter(([, field]) => field !== null));
  const isClaimed = value.family !== undefined || findByFields(value, families).some((family) => !isOutside(family));
  const foreign = families
    .filter((family) => !(isClaimed && isOutside(family)))
    .map(({ notation }) => notation.fromForeignJson?.(value, settings))
    .find(Boolean);
  if (foreign) return foreign;
  checkFormat(value.format);
  const { notation } = findFamily(value, families);
  const unknown = unknownFields(value, [...SHARED_FIELDS, ...notation.fields]);
  const [synonym, meant] =
    Object.entries(notation.synonyms ?? {}).find(([word]) => unknown.some((field) => field.toLowerCase() === word)) ??
    [];
  if (synonym) throw new InputError(`there is no field ${quoted(synonym)}. Did you mean ${quoted(meant)}?`);
  // Every line of the shipped course has its chapter, so leaving that out is no news.
  const dropped = unknown.filter((field) => field !== "chapter" || !isRecord(value.chapter));
  if (dropped.length > 0) notes.push(`left out, as no part of a puzzle: ${listed(dropped.slice(0, 8).map(quoted))}.`);
  return { ...notation.fromJson(value, settings), ...sharedFields(value) };
}
