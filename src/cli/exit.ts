export const EXIT = { done: 0, no: 1, badInput: 2, undecided: 3, interrupted: 130 } as const;

/** Sets the exit status unless a higher one is set, so that a run over many puzzles reports the worst. */
export function raiseExit(status: number): void {
  process.exitCode = Math.max(Number(process.exitCode ?? 0), status);
}
