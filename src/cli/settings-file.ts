import { existsSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import type { OpenPuzzle } from "../batch/written-settings.ts";
import { InputError, LimitError, optionError } from "../core/errors.ts";
import { MAX_TEXT } from "../core/reading/text.ts";
import { mention, quoted } from "../core/words.ts";
import { readOptionPuzzle } from "./input.ts";
import { protectFile } from "./targets.ts";
import { readText } from "./text-files.ts";

/** No puzzle's own text ends like this. */
const FILE_NAME = /\.(txt|jsonl?|[ct]sv)$/i;

/** Opens the puzzles that a file names, from that file's folder, and keeps the command from overwriting them. */
function openBeside(file: string): OpenPuzzle {
  return async (text, family, option) => {
    const path = resolve(dirname(file), text);
    if (!existsSync(path) || !statSync(path).isFile()) {
      if (FILE_NAME.test(text)) throw optionError(option, `names ${quoted(text)}, and there is no file ${path}.`);
      return undefined;
    }
    protectFile(path, `a file that ${file} reads`);
    return readOptionPuzzle(path, family, option).catch((error) => {
      throw error instanceof InputError ? new InputError(`${mention(option)}: ${error.message}`) : error;
    });
  };
}

/** Gives the text of a recipe or a week to `read`, and puts the file's name before an error. */
export async function loadSettingsFile<T>(
  file: string,
  read: (text: string, open: OpenPuzzle) => Promise<T>,
): Promise<T> {
  try {
    let text = "";
    for await (const piece of readText(file)) {
      text += piece;
      if (text.length > MAX_TEXT) throw new LimitError("it is past the limit of 1 MB.");
    }
    return await read(text.replace(/\r\n?/g, "\n"), openBeside(file));
  } catch (error) {
    if (error instanceof InputError) error.message = `${file}${error.line ? `:${error.line}` : ""}: ${error.message}`;
    throw error;
  }
}
