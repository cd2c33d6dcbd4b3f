import { once } from "node:events";
import { spellAsFlags } from "../core/contract/option-text.ts";
import { noPaint, type Paint } from "../core/picture.ts";
import { printable } from "../core/words.ts";
import { EXIT } from "./exit.ts";

// A reader may close the pipe early, as `head` does. That is no error.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE") process.exit();
  complain(`cannot write the output: ${error.message}`);
  process.exit(EXIT.badInput);
});

/** Prints a result. Waiting for a slow reader keeps a long stream out of memory. */
export async function print(text: string): Promise<void> {
  if (!process.stdout.write(`${text}\n`)) await once(process.stdout, "drain");
}

export function printJson(value: unknown): Promise<void> {
  return print(JSON.stringify(value));
}

/** A mistyped flag is repeated in its message, and it may hold a URL with a password. */
const PASSWORD = /(\w:\/\/[^\s:/]*:)\S*@/g;

/** Prints anything that is not a result on standard error, with the options that it mentions spelt as flags. */
export function note(text: string): void {
  process.stderr.write(`${printable(spellAsFlags(text)).replace(PASSWORD, "$1…@")}\n`);
}

export function complain(message: string): void {
  note(`puzzlewright: ${message}`);
}

function channels(color: string): string {
  return [1, 3, 5].map((at) => Number.parseInt(color.slice(at, at + 2), 16)).join(";");
}

/** The nearest colour in the cube that 256-colour terminals have. */
function cubeIndex(color: string): number {
  const step = (value: string): number => Math.max(0, Math.round((Number(value) - 55) / 40));
  return (
    16 +
    channels(color)
      .split(";")
      .reduce((index, value) => index * 6 + step(value), 0)
  );
}

export function terminalPaint(): Paint {
  if (process.env.NO_COLOR || !process.stdout.isTTY || !process.stdout.hasColors(256)) return noPaint;
  const code = (color: string): string =>
    process.stdout.hasColors(2 ** 24) ? `2;${channels(color)}` : `5;${cubeIndex(color)}`;
  return (text, ink, paper) => `\x1b[38;${code(ink)}${paper ? `;48;${code(paper)}` : ""}m${text}\x1b[0m`;
}

/** A system error's cause, without its code and the path that the message already names. */
export function describeCause(error: Error): string {
  return /^\w+: ([^,]+),/.exec(error.message)?.[1] ?? error.message;
}
