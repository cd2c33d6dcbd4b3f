import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Settings } from "../src/core/contract/options.ts";

/** One line of the table. The ratio is ours over the baseline's. */
export interface Row {
  readonly what: string;
  readonly ours: number;
  readonly baseline: string;
  readonly theirs: number;
  /** Seconds, unless this names another. */
  readonly unit?: string;
  readonly remark?: string;
}

export type Bench = () => AsyncGenerator<Row>;

export interface Run {
  readonly seconds: number;
  readonly stdout: string;
  readonly stderr: string;
}

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
const REPORT_PEAK = `data:text/javascript,import { isMainThread } from "node:worker_threads";
  if (isMainThread) process.on("exit", () => console.error("peak", process.resourceUsage().maxRSS));`;

export function runProgram(program: string, args: readonly string[], input = "", env = {}): Run {
  const started = performance.now();
  const { stdout, stderr, status, error } = spawnSync(program, args, {
    input,
    env: { ...process.env, ...env },
    encoding: "utf8",
    maxBuffer: 2 ** 29,
  });
  if (error || (status !== 0 && status !== 1)) throw new Error(`${program} failed: ${error?.message ?? stderr}`);
  return { seconds: (performance.now() - started) / 1000, stdout, stderr };
}

/** Runs the built command, start-up included, and notes its peak resident memory. */
export function runCommand(
  args: readonly string[],
  input = "",
  command = here("../dist/cli.js"),
): Run & { readonly peak: string } {
  const run = runProgram(process.execPath, ["--import", REPORT_PEAK, command, ...args], input);
  return { ...run, peak: `peak ${Math.round(Number(/peak (\d+)/.exec(run.stderr)?.[1]) / 1024)} MB` };
}

export function medianRun<T extends { readonly seconds: number }>(times: number, run: () => T): T {
  return Array.from({ length: times }, run).sort((a, b) => a.seconds - b.seconds)[times >> 1];
}

/** Compiles a C baseline, and returns the program's path. */
export function compile(name: string, ...flags: readonly string[]): string {
  mkdirSync(here("build"), { recursive: true });
  execFileSync("gcc", ["-O3", "-march=native", ...flags, here(`baseline/${name}.c`), "-o", here(`build/${name}`)]);
  return here(`build/${name}`);
}

/** A time means nothing if the answer is wrong. */
export function mustAgree(what: string, ours: unknown, theirs: unknown): void {
  if (JSON.stringify(ours) !== JSON.stringify(theirs)) throw new Error(`${what}: the answers differ`);
}

export async function timed(work: () => unknown): Promise<number> {
  const started = performance.now();
  await work();
  return (performance.now() - started) / 1000;
}

/** A module as it is shipped. The loader that runs these files adds work to every closure of the source. */
export function built<Module>(name: string): Promise<Module> {
  return import(new URL(`../dist/${name}`, import.meta.url).href);
}

/** A request as the command's flags, for a row's label. */
export function spell(settings: Settings): string {
  return Object.entries(settings)
    .map(([name, value]) => `--${name}${value === true ? "" : ` ${value}`}`)
    .join(" ");
}
