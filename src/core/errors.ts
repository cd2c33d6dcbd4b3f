/** Bad input or usage. The message gives the cause and the mend; `line` is where the text shows it. */
export class InputError extends Error {
  override name = "InputError";
  line: number | undefined;

  constructor(message: string, line?: number) {
    super(message);
    this.line = line;
  }
}

/** Input past one of the stated limits, which the message names. */
export class LimitError extends InputError {
  override name = "LimitError";
}

/** The result of `read`, or the input error that it raised, placed at `line` unless it knows better. */
export function attempt<T>(read: () => T, line?: number): T | InputError {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    error.line ??= line;
    return error;
  }
}
