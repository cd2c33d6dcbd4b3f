import { EXIT, raiseExit } from "./exit.ts";

/** Runs work that Ctrl-C or a kill aborts through its signal, so that it can clean up. True if it was stopped. */
export async function runInterruptibly(work: (signal: AbortSignal) => Promise<void>): Promise<boolean> {
  const interrupt = new AbortController();
  const stop = (): void => interrupt.abort();
  process.once("SIGINT", stop).once("SIGTERM", stop);
  try {
    await work(interrupt.signal);
    return false;
  } catch (error) {
    if (!interrupt.signal.aborted) throw error;
    raiseExit(EXIT.interrupted);
    return true;
  } finally {
    process.off("SIGINT", stop).off("SIGTERM", stop);
  }
}
