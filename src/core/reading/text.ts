import { InputError } from "../errors.ts";

/** The most text that one puzzle may take. */
export const MAX_TEXT = 2 ** 20;

export interface Line {
  /** From 1. */
  readonly number: number;
  readonly text: string;
}

/** Text of Latin letters saved as UTF-16 has a zero in every other byte, with or without a byte-order mark. */
function encodingOf([first, second, third, fourth]: Uint8Array): string {
  const notText = (kind: string): InputError =>
    new InputError(`this is ${kind}, not plain text. Save it as text or CSV in UTF-8.`);
  if (first === 0x50 && second === 0x4b && third === 3 && fourth === 4) throw notText("a workbook or a zip file");
  if (first === 0xff && second === 0xfe && third === 0 && fourth === 0) throw notText("UTF-32");
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0 && fourth === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0 && third === 0)) return "utf-16be";
  return "utf-8";
}

const WINDOWS_PUNCTUATION: Readonly<Record<string, string>> = {
  "\x85": "…",
  "\x91": "‘",
  "\x92": "’",
  "\x93": "“",
  "\x94": "”",
  "\x95": "•",
  "\x96": "–",
  "\x97": "—",
};

/** Turns a stream of bytes into text: UTF-8, UTF-16, or Windows-1252 where the bytes are not UTF-8. */
export class ByteDecoder {
  #head: Uint8Array = new Uint8Array();
  #decoder: TextDecoder | undefined;
  #sawUtf8 = false;

  decode(chunk: Uint8Array, last: boolean): string {
    let bytes = chunk;
    if (!this.#decoder) {
      bytes = new Uint8Array(this.#head.length + chunk.length);
      bytes.set(this.#head);
      bytes.set(chunk, this.#head.length);
      this.#head = bytes;
      if (bytes.length < 4 && !last) return "";
      this.#decoder = new TextDecoder(encodingOf(bytes));
    }
    const text = this.#decoder.decode(bytes, { stream: !last });
    if (this.#decoder.encoding !== "utf-8") return text;
    this.#sawUtf8 ||= /[\u0080-\ufffc]/.test(text);
    if (this.#sawUtf8 || !text.includes("\ufffd")) return text;
    // Node 20's own decoder reads Windows-1252 as Latin-1, which lacks the punctuation that word processors add.
    return Array.from(bytes, (byte) => String.fromCharCode(byte))
      .join("")
      .replace(/[\x85\x91-\x97]/g, (mark) => WINDOWS_PUNCTUATION[mark]);
  }
}

const TERMINAL_COLORS = new RegExp(`${String.fromCharCode(27)}\\[[\\d;]*m`, "g");

/**
 * Undoes what terminals, keyboards, word processors and web pages do to a line. Tabs stay, even at the ends,
 * because they may mark a spreadsheet's empty cells.
 */
export function cleanLine(text: string): string {
  return text
    .replace(TERMINAL_COLORS, "")
    .normalize("NFKC")
    .replace(/\ufe0e|\ufe0f|\p{Cf}|[^\P{Cc}\t]/gu, "")
    .replace(/[‐-―−]/g, "-")
    .replace(/[‘’]/g, "'")
    .replace(/[“”„]/g, '"')
    .replace(/^ *(> ?)+/, "")
    .replace(/`/g, "")
    .replace(/ +/g, " ")
    .replace(/^ | $/g, "");
}

export function isFence(text: string): boolean {
  return /^\s*(```|~~~)[\w -]*$/.test(text);
}
