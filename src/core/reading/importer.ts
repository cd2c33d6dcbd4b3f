import type { Family, Reading } from "../contract/family.ts";
import { readChoice, type Settings } from "../contract/options.ts";
import { preferBuiltIn } from "../contract/outside.ts";
import type { Puzzle } from "../contract/puzzle.ts";
import type { SourceSettings } from "../contract/settings.ts";
import { attempt, InputError, LimitError } from "../errors.ts";
import { grouped, quoted } from "../words.ts";
import { parseJson } from "./json.ts";
import { type FindChallenge, readLinks } from "./links.ts";
import { findExactly, findNamed } from "./names.ts";
import { OutsideReader } from "./outside-reader.ts";
import { puzzleFromJson } from "./puzzle-json.ts";
import { isRemark, refuseLine } from "./remarks.ts";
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

function listAllowed(families: readonly Family[], { family, from }: ReadOptions): readonly Family[] {
  const names = families.map(({ name }) => name);
  const chosen = families.filter(({ name }) => !family || name === readChoice("the family", family, names));
  if (!from || from === "json") return chosen;
  readChoice("the format", from, ["json", ...chosen.flatMap(({ notation }) => notation.formats)]);
  return chosen.filter(({ notation }) => notation.formats.includes(from));
}

/**
 * The one importer of puzzle text, for every family. It cleans each line, splits the text into JSON objects, links and
 * passages, and hands each passage to the family that recognises it best. A line that nothing reads is refused, unless
 * it is plainly a remark.
 *
 * Feed it text as that comes, and it gives each puzzle as soon as it is whole. A fault in one puzzle is a reading of
 * its own. A fault of the whole input is the last reading.
 */
export class Importer {
  readonly #families: readonly Family[];
  /** The families that divide the text into passages, and are the first to read them. */
  readonly #preferred: readonly Family[];
  readonly #others: OutsideReader;
  readonly #options: ReadOptions;
  readonly #findChallenge: FindChallenge | undefined;
  readonly #splitter = new Splitter();
  #passage: Line[] = [];
  #passageSize = 0;
  /** Whether the passage has a blank line after each of its lines. */
  #isSpaced = true;
  /** The lines before the first reading that no family has read. They are names, if the input holds nothing else. */
  #unread: Line[] = [];
  /** The refusals of those lines, which wait for that first reading. */
  #refusals: InputError[] = [];
  #lastJsonEnd = -1;
  /** The lines and the faults since the last puzzle. */
  #idleLines = 0;
  #faults = 0;
  #found = false;
  /** True once nothing more can be read. */
  stopped = false;

  constructor(families: readonly Family[], options: ReadOptions = {}, findChallenge?: FindChallenge) {
    this.#options = { ...options, from: options.from?.toLowerCase() };
    this.#findChallenge = findChallenge;
    this.#families = listAllowed(families, this.#options);
    this.#preferred = preferBuiltIn(this.#families);
    const others = this.#families.filter(
      (family) => this.#options.from !== "json" && !this.#preferred.includes(family),
    );
    this.#others = new OutsideReader(others, this.#preferred, this.#options);
  }

  *read(text: string, last: boolean): Generator<Reading> {
    if (this.stopped) return;
    try {
      if (text.includes("\0")) throw new InputError(NOT_TEXT);
      for (const piece of this.#splitter.split(text, last)) yield* this.#hand(this.#take(piece));
      if (last) yield* this.#hand(this.#flush());
      if (last && !this.#found) yield* this.#readNames().map((reading) => this.#adapt(reading));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.stopped = true;
      yield error;
    }
  }

  /** Hands readings to the caller, and gives up after too many faults. */
  *#hand(readings: Iterable<Reading>): Generator<Reading> {
    for (const reading of readings) {
      if (!this.#found) yield* this.#refusals;
      this.#found = true;
      yield this.#adapt(reading);
      if (!(reading instanceof InputError)) [this.#idleLines, this.#faults] = [0, 0];
      else if (++this.#faults >= MAX_FAULTS)
        throw new LimitError(
          `reading stops here, at the limit of ${grouped(MAX_FAULTS)} faults in a row.`,
          reading.line,
        );
    }
  }

  #adapt(reading: Reading): Reading {
    if (reading instanceof InputError) return reading;
    const { puzzle, line, assumed } = reading;
    const notation = this.#families.find(({ name }) => name === puzzle.family)?.notation;
    return attempt(() => ({ ...reading, puzzle: notation?.adapt?.(puzzle, this.#options, assumed) ?? puzzle }), line);
  }

  *#take(piece: Piece): Generator<Reading> {
    if (piece instanceof InputError) yield piece;
    else if (piece.kind === "json") yield* this.#takeJson(piece);
    else if (isFence(piece.text)) yield* this.#flush();
    else if (/"(family|format)"\s*:/.test(piece.text) && !isAside(piece.text)) {
      yield* this.#flush();
      yield new InputError("this line is a broken piece of JSON. A puzzle starts with {.", piece.number);
    } else yield* this.#takeLine({ number: piece.number, text: cleanLine(piece.text) });
  }

  *#takeJson({ number, text }: Line): Generator<Reading> {
    const [stray] = this.#passage;
    const isWedged = stray?.number === number - 1 && this.#lastJsonEnd === number - 2 && !isAside(stray.text);
    const before = this.#flush();
    yield* isWedged && before.length === 0 ? [refuseLine(stray)] : before;
    this.#lastJsonEnd = number + text.split("\n").length - 1;
    const notes: string[] = [];
    const read = (): Reading => ({
      line: number,
      puzzle: puzzleFromJson(parseJson(text, number), this.#families, notes, this.#options),
      notes,
    });
    yield attempt(read, number);
  }

  /** A passage is a paragraph, or a run of single lines between blank ones. A family may let it go on. */
  *#takeLine(line: Line): Generator<Reading> {
    if (!line.text) return;
    if (++this.#idleLines > MAX_IDLE_LINES) throw this.#tooManyLines(line);
    const linked = readLinks(line, this.#families, this.#findChallenge);
    if (linked.length > 0) return yield* [...this.#flush(), ...linked];
    const previous = this.#passage.at(-1);
    const touches = line.number - 1 === previous?.number;
    if (previous && touches && this.#isSpaced) {
      this.#passage.pop();
      yield* this.#flushBefore(previous);
      this.#passage.push(previous);
    }
    const isWhole = this.#preferred.some(({ notation }) => notation.standsAlone(line.text));
    if (isWhole || !(this.#isSpaced || touches)) yield* this.#flushBefore(line);
    if (touches) this.#isSpaced = false;
    this.#passage.push(line);
    this.#passageSize += line.text.length + 1;
    if (this.#passageSize > MAX_TEXT) throw tooMuchText(this.#passage[0].number);
    if (isWhole) yield* this.#flush();
  }

  #flushBefore(next: Line): Reading[] {
    const goesOn = ({ notation }: Family): boolean => notation.continues(this.#passage, next, this.#options);
    return this.#passage.length === 0 || this.#preferred.some(goesOn) ? [] : this.#flush();
  }

  /** Reads the passage as the family that is surest of it. */
  #flush(): Reading[] {
    const passage = this.#passage;
    [this.#passage, this.#passageSize, this.#isSpaced] = [[], 0, true];
    // A spreadsheet may end in empty rows, which are no empty grid.
    if (passage.length === 0 || (this.#found && passage.every(isEmptyRow))) return [];
    const scores = this.#preferred.map(({ notation }) => notation.recognise(passage, this.#options));
    const best = Math.max(...scores);
    const isTried = this.#options.from !== "json" && (best > 0 || this.#preferred.length === 1);
    const first = isTried ? this.#preferred[scores.indexOf(best)].notation.read(passage, this.#options) : [];
    const readings = this.#others.read(passage, first, best);
    if (readings.length > 0) return readings;
    const stray = passage.find(({ text }) => !isRemark(text));
    if (this.#found) return stray ? [refuseLine(stray)] : [];
    if (this.#unread.length <= MAX_NAMES) this.#unread.push(...passage.slice(0, MAX_NAMES + 1));
    if (stray && this.#refusals.length < MAX_FAULTS) this.#refusals.push(refuseLine(stray));
    return [];
  }

  /** An input with no puzzle in it is a list of names, or is refused. */
  #readNames(): Reading[] {
    const lines = this.#unread.filter((line) => !isEmptyRow(line));
    if (lines.length === 0) throw new InputError("the input is empty: there is no puzzle in it.");
    const named = (lines.length > MAX_NAMES ? [] : lines).map(
      (line) => findExactly(line, this.#preferred) ?? findNamed(line, this.#families),
    );
    if (!named.some(Boolean)) return this.#others.held.length > 0 ? this.#others.held : [this.#noPuzzle(lines[0])];
    return named.flatMap((reading, k) => reading ?? (isAside(lines[k].text) ? [] : this.#noPuzzle(lines[k])));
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

/** The one puzzle in a text. Throws `InputError`. */
export function readOnly(families: readonly Family[], text: string, options?: ReadOptions): Puzzle {
  const [first, second] = new Importer(families, options).read(text, true);
  if (first instanceof InputError) throw first;
  if (second instanceof InputError) throw second;
  if (second) throw new InputError("the text holds more than one puzzle, and one is wanted.", second.line);
  return first.puzzle;
}

function isEmptyRow({ text }: Line): boolean {
  return /^[\s,;]*$/.test(text);
}
