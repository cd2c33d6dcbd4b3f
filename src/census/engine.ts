import { execFile } from "node:child_process";
import { readChoice } from "../core/contract/options.ts";
import { builtFile } from "../jobs/built-file.ts";
import type { JobRunner } from "../jobs/runner.ts";
import { ThreadPool } from "../jobs/threads.ts";
import { openGpu } from "./gpu/device.ts";
import { GpuEngine } from "./gpu/engine.ts";

const ENGINES = ["auto", "cpu", "gpu"] as const;
export type Engine = (typeof ENGINES)[number];

const PROBE_MILLISECONDS = 20_000;

export function readEngine(typed: string = "auto"): Engine {
  return readChoice("the engine", typed, ENGINES);
}

function hasRealGpu(): Promise<boolean> {
  return new Promise((resolve) =>
    execFile(process.execPath, [builtFile("gpu-probe.js")], { timeout: PROBE_MILLISECONDS }, (error) =>
      resolve(!error),
    ),
  );
}

/** This machine's runner. `auto` takes a GPU if there is a real one, and never a software adapter. */
export async function openEngine(engine: Engine, threads: number, onNote: (text: string) => void): Promise<JobRunner> {
  if (engine === "cpu" || (engine === "auto" && !(await hasRealGpu()))) return new ThreadPool(threads);
  const gpu = await openGpu();
  return new GpuEngine(gpu, new ThreadPool(threads), { open: openGpu, mayUseCpu: engine === "auto", onNote });
}
