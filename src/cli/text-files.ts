import { createReadStream, fstatSync, statSync } from "node:fs";
import { pipeline } from "node:stream";
import { InputError, LimitError } from "../core/errors.ts";
import { MAX_TEXT } from "../core/reading/text.ts";
import { describeCause } from "./output.ts";

/** The text of a file, or of standard input for `-`, a piece at a time. Throws `InputError`. */
export async function* readText(input: string): AsyncGenerator<string> {
  const { default: Decoder } = await import("autodetect-decoder-stream");
  try {
    // The decoder holds back what it judges the encoding by. A pipe is judged by what comes first, so that it is answered.
    const consumeSize = (input === "-" ? fstatSync(0) : statSync(input)).isFile() ? 2 ** 20 : 4;
    const bytes = input === "-" ? process.stdin : createReadStream(input);
    yield* pipeline(bytes, new Decoder({ defaultEncoding: "utf8", consumeSize }), () => {});
  } catch (error) {
    throw new InputError(`cannot read it: ${describeCause(error as Error)}.`);
  }
}

/** The lines of a file, or of standard input for `-`, with any line ends. Throws `InputError`. */
export async function* readLines(input: string): AsyncGenerator<string> {
  let rest = "";
  for await (const text of readText(input)) {
    const lines = (rest + text).split(/\r*\n|\r(?=[^\r\n])/);
    rest = lines.pop() ?? "";
    yield* lines;
    // An entry is a puzzle and its history.
    if (rest.length > 4 * MAX_TEXT) throw new LimitError("a line is past the limit of 4 MB.");
  }
  yield rest;
}
