import fc from "fast-check";
import { afterAll, vi } from "vitest";

fc.configureGlobal({ seed: Number(process.env.TEST_SEED ?? 2026) });

// The files of src/ share a process. Each file's copy of the command listens to standard output.
process.stdout.setMaxListeners(0);
afterAll(() => {
  vi.useRealTimers().unstubAllGlobals().unstubAllEnvs().restoreAllMocks();
});
