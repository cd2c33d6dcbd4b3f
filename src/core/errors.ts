import { mention } from "./words.ts";

/** Bad input or usage. The message says what is wrong and how to correct it. `line` is the line of the input. */
export class InputError extends Error {
  override name = "InputError";
  line: number | undefined;
  /** The option whose value is at fault, in camelCase. */
  declare option?: string;

  constructor(message: string, line?: number) {
    super(message);
    this.line = line;
  }
}

/** Input past one of the stated limits, which the message names. */
export class LimitError extends InputError {
  override name = "LimitError";
}

/** The result of `read`, or the input error that it threw. An error without a line is given `line`. */
export function attempt<T>(read: () => T, line?: number): T | InputError {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    error.line ??= line;
    return error;
  }
}

/** Reads an option's value. `read` is given the name to start its messages with, and its errors carry that name. */
export function blameOption<T>(option: string, read: (name: string) => T): T {
  const value = attempt(() => read(mention(option)));
  if (value instanceof InputError) throw Object.assign(value, { option });
  return value;
}

/** An error in one option's value. `fault` follows the option's name: "must be a number." */
export function optionError(option: string, fault: string): InputError {
  return Object.assign(new InputError(`${mention(option)} ${fault}`), { option });
}
