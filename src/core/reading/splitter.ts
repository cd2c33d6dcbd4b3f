import { createScanner } from "jsonc-parser";
import { InputError, LimitError } from "../errors.ts";
import { isFence, type Line, MAX_TEXT } from "./text.ts";

/** A line of text that is not empty, the source of one JSON object, or a fault between the objects of an array. */
export type Piece = (Line & { readonly kind: "line" | "json" }) | InputError;

const JSON_START = /[^\S\n]*(?:,[^\S\n]*)?(?=\{|\/\*)/y;
const ARRAY_START = /[^\S\n]*\[/y;
const BETWEEN_OBJECTS = /[\s,]*/y;
const UP_TO_OBJECT = /[^{\]]*/y;
/** How far the comments after a bracket are searched for the first item, which tells puzzles from tiles. */
const MAX_PEEK = 4096;

export function tooMuchText(line: number): LimitError {
  return new LimitError("the text of one puzzle is past the limit of 1 MB. Put a blank line between puzzles.", line);
}

/**
 * Cuts a stream of text into lines and JSON objects, holding no more than one of them at a time.
 * Objects may stand in an array, on lines of their own, or among lines of text.
 */
export class Splitter {
  #text = "";
  #at = 0;
  #line = 1;
  #afterReturn = false;
  /** The line of the array's `[`, while inside one. */
  #arrayLine = 0;

  *split(more: string, last: boolean): Generator<Piece> {
    const fresh = this.#afterReturn && more.startsWith("\n") ? more.slice(1) : more;
    if (more) this.#afterReturn = more.endsWith("\r");
    this.#text = this.#text.slice(this.#at) + fresh.replace(/\r{1,2}\n|\r/g, "\n").replace(/\ufeff/g, "");
    this.#at = 0;
    while (this.#at < this.#text.length) {
      const piece = this.#arrayLine ? this.#nextInArray(last) : this.#next(last);
      if (piece === "wait") break;
      if (piece) yield piece;
    }
    if (this.#text.length - this.#at > MAX_TEXT) throw tooMuchText(this.#line);
    if (last && this.#arrayLine) {
      yield new InputError(
        "the JSON array is never closed, so the file may be cut short. End it with ].",
        this.#arrayLine,
      );
    }
  }

  #match(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.#at;
    return pattern.exec(this.#text);
  }

  #take(length: number): Line {
    const taken = { number: this.#line, text: this.#text.slice(this.#at, this.#at + length) };
    if (length > MAX_TEXT) throw tooMuchText(this.#line);
    this.#at += length;
    for (let at = taken.text.indexOf("\n"); at >= 0; at = taken.text.indexOf("\n", at + 1)) this.#line++;
    return taken;
  }

  #next(last: boolean): Piece | "wait" | undefined {
    if (this.#text[this.#at] === "\n") {
      this.#at++;
      this.#line++;
      return undefined;
    }
    const start = this.#match(JSON_START);
    if (start) {
      this.#take(start[0].length);
      return this.#text[this.#at] === "{" ? this.#object(last) : this.#skipComment(last);
    }
    const bracket = this.#match(ARRAY_START)?.[0];
    const inside = bracket && this.#peek(this.#at + bracket.length);
    if (bracket && (inside === "{" || inside === "]")) {
      this.#arrayLine = this.#take(bracket.length).number;
      return undefined;
    }
    const end = this.#text.indexOf("\n", this.#at);
    if ((inside === "" || end < 0) && !last) return "wait";
    const { number, text } = this.#take((end < 0 ? this.#text.length : end + 1) - this.#at);
    return { kind: "line", number, text: text.replace("\n", "") };
  }

  /** The next character that is in no comment, or nothing if the text so far does not tell. */
  #peek(from: number): string {
    const scanner = createScanner(this.#text.slice(from, from + MAX_PEEK).replaceAll("\u00a0", " "), true);
    scanner.scan();
    const at = from + scanner.getTokenOffset();
    return this.#text[at] === "/" && at + 1 === this.#text.length ? "" : this.#text.charAt(at);
  }

  #nextInArray(last: boolean): Piece | "wait" | undefined {
    this.#take(this.#match(BETWEEN_OBJECTS)?.[0].length ?? 0);
    const next = this.#text[this.#at];
    if (next === undefined) return "wait";
    if (next === "{") return this.#object(last);
    if (next === "/") return this.#skipComment(last);
    if (next === "]") {
      this.#take(1);
      this.#arrayLine = 0;
      return undefined;
    }
    const length = this.#match(UP_TO_OBJECT)?.[0].length ?? 0;
    if (this.#at + length === this.#text.length && !last) return "wait";
    return new InputError("each puzzle in a JSON array must be an object, in { }.", this.#take(length).number);
  }

  #skipComment(last: boolean): Piece | "wait" | undefined {
    const scanner = createScanner(this.#text);
    scanner.setPosition(this.#at);
    scanner.scan();
    if (scanner.getPosition() >= this.#text.length && !last) return "wait";
    const { number, text } = this.#take(scanner.getPosition() - this.#at);
    if (text === "/" || scanner.getTokenError())
      return new InputError("this comment is malformed. Write it between /* and */, or after //.", number);
    // Among lines of text, a comment may be a heading that matters.
    return this.#arrayLine ? undefined : { kind: "line", number, text: `// ${text.replaceAll("\n", " ")}` };
  }

  #object(last: boolean): Piece | "wait" {
    const end = this.#findObjectEnd(last) ?? (last ? this.#text.length : undefined);
    return end === undefined ? "wait" : { kind: "json", ...this.#take(end - this.#at) };
  }

  /** Where the object closes, or where the next puzzle starts if it never does, so that one bad line costs no other. */
  #findObjectEnd(last: boolean): number | undefined {
    const text = this.#text;
    const scanner = createScanner(text, true);
    scanner.setPosition(this.#at);
    let depth = 0;
    // The first character of the token before.
    let previous = "";
    for (scanner.scan(); scanner.getTokenOffset() < text.length; scanner.scan()) {
      const offset = scanner.getTokenOffset();
      const mark = text[offset];
      if (mark === "}" && --depth === 0) return offset + 1;
      if (mark === "{" && depth++ > 0 && text[offset - 1] === "\n") {
        const end = text.indexOf("\n", offset);
        if (end < 0 && !last) return undefined;
        const isPuzzle = /"(family|format)"/.test(text.slice(offset, end < 0 ? undefined : end));
        if (isPuzzle || !"[,:".includes(previous)) return offset - 1;
      }
      previous = mark;
    }
    return undefined;
  }
}

/** Whether a line between JSON objects is plainly no puzzle: blank, a fence, a comment or a heading. */
export function isAside(text: string): boolean {
  return isFence(text) || /^(,?$|#|\/\/)/.test(text.trim());
}
