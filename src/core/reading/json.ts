import { visit } from "jsonc-parser";
import { attempt, InputError, LimitError } from "../errors.ts";
import { quoted } from "../words.ts";

export type Fields = Readonly<Record<string, unknown>>;

const MAX_NESTING = 32;

export function isRecord(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Builds the value from the parser's events, which lets it refuse deep nesting and repeated fields as they come. */
function buildValue(text: string, firstLine: number): unknown {
  const root: unknown[] = [];
  const open: (unknown[] | Record<string, unknown>)[] = [root];
  let field = "";
  const add = (value: unknown): void => {
    const parent = open[open.length - 1];
    if (Array.isArray(parent)) parent.push(value);
    // Assigning this one field would replace the object's prototype.
    else if (field === "__proto__") Object.defineProperty(parent, field, { value, enumerable: true });
    else parent[field] = value;
  };
  const begin = (value: unknown[] | Record<string, unknown>, line: number): void => {
    add(value);
    if (open.push(value) - 1 > MAX_NESTING)
      throw new LimitError(`the JSON is nested deeper than the limit of ${MAX_NESTING}.`, firstLine + line);
  };
  visit(
    text,
    {
      onObjectBegin: (_offset, _length, line) => begin({}, line),
      onArrayBegin: (_offset, _length, line) => begin([], line),
      onObjectEnd: () => open.pop(),
      onArrayEnd: () => open.pop(),
      onLiteralValue: add,
      onObjectProperty(name, _offset, _length, line) {
        if (Object.hasOwn(open[open.length - 1], name))
          throw new InputError(`the field ${quoted(name)} is given twice. Keep one.`, firstLine + line);
        field = name;
      },
      onError(_code, offset, _length, line) {
        const place = offset < text.length ? ` at ${quoted(text.slice(offset))}` : "";
        throw new InputError(
          `the JSON breaks off or is malformed${place}. Check its quotes, commas and brackets.`,
          firstLine + line,
        );
      },
    },
    { allowTrailingComma: true },
  );
  return root[0];
}

/** Undoes the no-break spaces of a web page, and the quotes of a word processor or of Python. */
function straighten(text: string): string {
  return (text.includes('"') ? text : text.replace(/[“”„']/g, '"')).replace(/\u00a0/g, " ");
}

/** Parses JSON that may have comments and trailing commas. A field given twice is refused: it could mean two puzzles. */
export function parseJson(text: string, firstLine = 1): unknown {
  const value = attempt(() => buildValue(text, firstLine));
  // Only text that fails as it stands is straightened, so that a name keeps its own quotes and spaces.
  return value instanceof InputError ? buildValue(straighten(text), firstLine) : value;
}
