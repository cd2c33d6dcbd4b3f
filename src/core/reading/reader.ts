import type { Family, Reading } from "../contract/family.ts";
import { readChoice, type Settings } from "../contract/options.ts";
import { preferBuiltIn } from "../contract/outside.ts";
import type { SourceSettings } from "../contract/settings.ts";
import { attempt, InputError, LimitError } from "../errors.ts";
import { grouped, quoted } from "../words.ts";
import { ByteDecoder } from "./bytes.ts";
import { parseJson } from "./json.ts";
import { findExactly, findNamed } from "./names.ts";
import { OutsideReader } from "./outside-reader.ts";
import { puzzleFromJson } from "./puzzle-json.ts";
import { isAside, type Piece, Splitter, tooMuchText } from "./splitter.ts";
import { cleanLine, isFence, type Line, MAX_TEXT } from "./text.ts";

/** The families' own notation options, such as `goalOrder`, may be given too. */
export type ReadOptions = Settings &
  SourceSettings & {
    /** Reads the text as this family, whatever it looks like. */
    readonly family?: string;
  };

const MAX_NAMES = 1000;
/** Past so many lines or faults in a row without one puzzle, the input is taken to be something else. */
const MAX_IDLE_LINES = 50_000;
const MAX_FAULTS = 2000;
const NOT_TEXT =
  "this is a binary file, such as a workbook, or UTF-16 without its byte-order mark. Save it as text or CSV in UTF-8.";

function familiesAllowed(families: readonly Family[], { family, from }: ReadOptions): readonly Family[] {
  const names = families.map(({ name }) => name);
  const chosen = families.filter(({ name }) => !family || name === readChoice("the family", family, names));
  if (!from || from === "json") return chosen;
  readChoice("the format", from, ["json", ...chosen.flatMap(({ notation }) => notation.formats)]);
  return chosen.filter(({ notation }) => notation.formats.includes(from));
}

/**
 * The one reader of puzzle text, for every family. Feed it bytes or text as they come; it gives each
 * puzzle as soon as that is whole. A fault in one puzzle is a reading of its own. A fault of the whole
 * input is the last reading.
 *
 * Text goes to a family a passage at a time. A passage is a block between blank lines, or a run of
 * one-line blocks, since that may be one double-spaced grid.
 */
export class PuzzleReader {
  readonly #families: readonly Family[];
  /** The families that divide the text into passages, and are the first to read them. */
  readonly #preferred: readonly Family[];
  readonly #others: OutsideReader;
  readonly #options: ReadOptions;
  readonly #decoder = new ByteDecoder();
  readonly #splitter = new Splitter();
  #passage: Line[] = [];
  #passageSize = 0;
  /** Whether the passage ends in a block of several lines. */
  #inBlock = false;
  /** Lines that held no puzzle. They are names, if the input holds nothing else. */
  #prose: Line[] = [];
  #lastJsonEnd = -1;
  /** The lines and the faults since the last puzzle. */
  #idleLines = 0;
  #faults = 0;
  #found = false;
  #stopped = false;

  constructor(families: readonly Family[], options: ReadOptions = {}) {
    this.#options = { ...options, from: options.from?.toLowerCase() };
    this.#families = familiesAllowed(families, this.#options);
    this.#preferred = preferBuiltIn(this.#families);
    const others = this.#families.filter(
      (family) => this.#options.from !== "json" && !this.#preferred.includes(family),
    );
    this.#others = new OutsideReader(others, this.#preferred, this.#options);
  }

  /** True once nothing more can be read. */
  get stopped(): boolean {
    return this.#stopped;
  }

  *read(chunk: Uint8Array | string, last: boolean): Generator<Reading> {
    for (const reading of this.#read(chunk, last)) {
      if (reading instanceof InputError) yield reading;
      else {
        const { puzzle, line } = reading;
        const notation = this.#families.find(({ name }) => name === puzzle.family)?.notation;
        yield attempt(
          () => ({ ...reading, puzzle: notation?.adapt?.(puzzle, this.#options, reading.assumed) ?? puzzle }),
          line,
        );
      }
    }
  }

  *#read(chunk: Uint8Array | string, last: boolean): Generator<Reading> {
    if (this.#stopped) return;
    try {
      const text = typeof chunk === "string" ? chunk : this.#decoder.decode(chunk, last);
      if (text.includes("\0")) throw new InputError(NOT_TEXT);
      for (const piece of this.#splitter.split(text, last)) {
        for (const reading of this.#take(piece)) {
          this.#found = true;
          yield reading;
          this.#tally(reading);
        }
      }
      if (last) yield* this.#finish();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.#stopped = true;
      yield error;
    }
  }

  #tally(reading: Reading): void {
    if (!(reading instanceof InputError)) [this.#idleLines, this.#faults] = [0, 0];
    else if (++this.#faults >= MAX_FAULTS)
      throw new LimitError(`reading stops here, at the limit of ${grouped(MAX_FAULTS)} faults in a row.`, reading.line);
  }

  *#take(piece: Piece): Generator<Reading> {
    if (piece instanceof InputError) yield piece;
    else if (piece.kind === "json") yield* this.#takeJson(piece);
    else if (isFence(piece.text)) yield* this.#flush();
    else if (/"(family|format)"\s*:/.test(piece.text)) {
      yield* this.#flush();
      yield new InputError("this line is a broken piece of JSON. A puzzle starts with {.", piece.number);
    } else yield* this.#takeLine({ number: piece.number, text: cleanLine(piece.text) });
  }

  *#takeJson({ number, text }: Line): Generator<Reading> {
    const [stray] = this.#passage;
    const wedged = stray?.number === number - 1 && this.#lastJsonEnd === number - 2 && !isAside(stray.text);
    const before = this.#flush();
    yield* before;
    if (wedged && before.length === 0) {
      yield new InputError(`${quoted(stray.text)} is no puzzle. Start a remark with #.`, stray.number);
    }
    this.#lastJsonEnd = number + text.split("\n").length - 1;
    const notes: string[] = [];
    const read = (): Reading => ({
      line: number,
      puzzle: puzzleFromJson(parseJson(text, number), this.#families, notes, this.#options),
      notes,
    });
    yield attempt(read, number);
  }

  *#takeLine(line: Line): Generator<Reading> {
    if (!line.text) return;
    if (++this.#idleLines > MAX_IDLE_LINES) throw this.#tooManyLines(line);
    const previous = this.#passage.at(-1);
    const joins = previous !== undefined && line.number === previous.number + 1;
    const goesOn = (): boolean =>
      this.#preferred.some(({ notation }) => notation.continues(this.#passage, line, this.#options));
    // A block ends at a blank line, and a run of one-line blocks ends where a longer block starts.
    if (previous && joins !== this.#inBlock && !goesOn()) {
      yield* this.#flush(joins ? 1 : 0);
      this.#inBlock = joins;
    } else this.#inBlock = previous !== undefined && (joins || this.#inBlock);
    this.#passage.push(line);
    this.#passageSize += line.text.length + 1;
    if (this.#passageSize > MAX_TEXT) throw tooMuchText(this.#passage[0].number);
    if (this.#preferred.some(({ notation }) => notation.standsAlone(line.text))) {
      // The line before may be its heading.
      const isHeaded =
        previous && this.#preferred.some(({ notation }) => notation.continues([previous], line, this.#options));
      yield* this.#flush(isHeaded && this.#passage.length > 1 ? 2 : 1);
      yield* this.#flush();
    }
  }

  /** Reads the passage, all but its last `keep` lines, as the family that is surest of it. */
  #flush(keep = 0): Reading[] {
    const passage = this.#passage.splice(0, this.#passage.length - keep);
    this.#passageSize = this.#passage.reduce((size, { text }) => size + text.length, 0);
    // A spreadsheet may end in empty rows, which are no empty grid.
    if (passage.length === 0 || (this.#found && passage.every(({ text }) => /^[\s,;]*$/.test(text)))) return [];
    const scores = this.#preferred.map(({ notation }) => notation.recognise(passage, this.#options));
    const best = Math.max(...scores);
    const tried = this.#options.from !== "json" && (best > 0 || this.#preferred.length === 1);
    const first = tried ? this.#preferred[scores.indexOf(best)].notation.read(passage, this.#options) : [];
    const readings = this.#others.read(passage, first, best);
    if (readings.length === 0 && this.#prose.length <= MAX_NAMES) this.#prose.push(...passage.slice(0, MAX_NAMES + 1));
    return readings;
  }

  *#finish(): Generator<Reading> {
    const readings = this.#flush();
    yield* readings;
    if (this.#found || readings.length > 0) return;
    const lines = this.#prose.filter(({ text }) => /[^\s,;]/.test(text));
    if (lines.length === 0) throw new InputError("the input is empty: there is no puzzle in it.");
    if (lines.length > MAX_NAMES) throw this.#others.held[0] ?? this.#noPuzzle(lines[0]);
    const named = lines.map((line) => findExactly(line, this.#preferred) ?? findNamed(line, this.#families));
    const known = named.filter((reading) => reading !== undefined);
    if (known.length === 0 && this.#others.held.length > 0) return yield* this.#others.held;
    if (known.length === 0) throw this.#noPuzzle(lines[0]);
    yield* named.flatMap((reading, k) => reading ?? (isAside(lines[k].text) ? [] : this.#noPuzzle(lines[k])));
  }

  /** Where the lines so far are already past one of a family's limits, that one says more. */
  #tooManyLines({ number }: Line): LimitError {
    const lines = `${grouped(MAX_IDLE_LINES)} lines`;
    const past = this.#flush().find((reading) => reading instanceof LimitError);
    if (past) return new LimitError(`within ${lines} alone, ${past.message}`, past.line);
    return new LimitError(
      `no puzzle has ended within the limit of ${lines}. Put a blank line between puzzles.`,
      number,
    );
  }

  #noPuzzle({ number, text }: Line): InputError {
    const examples = this.#families.map(({ title, notation }) => `${notation.example} (${title})`).join(" or ");
    const wanted = this.#options.from ? `in the ${this.#options.from} format` : `like ${examples}`;
    return new InputError(`there is no puzzle in ${quoted(text)}. Write one ${wanted}.`, number);
  }
}
