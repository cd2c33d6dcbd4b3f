import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { utf8toString } from "@exodus/bytes/utf8.js";
import { MAX_TEXT } from "./text.ts";

/** The most bytes that a stream holds back. Text with no ASCII in so many is past the limit for one puzzle. */
const MAX_HELD = 4 * MAX_TEXT;

function isUtf8(bytes: Uint8Array): boolean {
  try {
    utf8toString(bytes);
    return true;
  } catch {
    return false;
  }
}

/** Reads UTF-8, or Windows-1252 where the bytes are not UTF-8. A byte-order mark overrides both, and the label. */
export function decodeText(bytes: Uint8Array, label?: string): string {
  return legacyHookDecode(bytes, label ?? (isUtf8(bytes) ? "utf-8" : "windows-1252"));
}

/** `decodeText` for a stream, whose chunks may end inside a character. */
export class ByteDecoder {
  #held = new Uint8Array();
  /** What the stream's byte-order mark says, or null if it has none. */
  #marked: string | null | undefined;

  decode(chunk: Uint8Array, last: boolean): string {
    const bytes = new Uint8Array(this.#held.length + chunk.length);
    bytes.set(this.#held);
    bytes.set(chunk, this.#held.length);
    const label = (this.#marked === undefined ? getBOMEncoding(bytes) : this.#marked) ?? undefined;
    const end = last ? bytes.length : findCut(bytes, label?.startsWith("utf-16") ? 2 : 1);
    if (end > 0) this.#marked = label ?? null;
    this.#held = bytes.subarray(end);
    return decodeText(bytes.subarray(0, end), label);
  }
}

/** The end of the last code unit whose bytes are all ASCII. No character of these encodings goes on after one. */
function findCut(bytes: Uint8Array, unit: number): number {
  const whole = bytes.length - (bytes.length % unit);
  let end = whole;
  while (end > 0 && (bytes[end - 1] | bytes[end - unit]) >= 0x80) end -= unit;
  return whole - end > MAX_HELD ? whole : end;
}
