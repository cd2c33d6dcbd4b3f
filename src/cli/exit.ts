export const EXIT = { done: 0, no: 1, badInput: 2, undecided: 3, interrupted: 130 } as const;

/** Over many puzzles, the highest status stands. */
export function raiseExit(status: number): void {
  process.exitCode = Math.max(Number(process.exitCode ?? 0), status);
}
