import type { Command } from "commander";
import { InputError } from "../../core/errors.ts";
import type { WorkerOptions } from "../../workers/serve-jobs.ts";
import { addMachineOptions, examples, readRedis, redisOption } from "../flags.ts";
import { note } from "../output.ts";

async function work(flags: Partial<WorkerOptions>): Promise<void> {
  const redis = readRedis(flags.redis ?? (process.env.PUZZLEWRIGHT_REDIS ? true : undefined));
  if (!redis) throw new InputError("a worker needs --redis URL, or that URL in PUZZLEWRIGHT_REDIS.");
  const interrupt = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => interrupt.abort());
  const { serveJobs } = await import("../../workers/serve-jobs.ts");
  await serveJobs({ ...flags, redis, signal: interrupt.signal, onNote: note });
  note("Stopped. Other workers will take the jobs that were in hand.");
  // While Redis is away, the queue's own connection would go on trying to reach it.
  process.exit();
}

export function addWorker(program: Command): void {
  const command = program
    .command("worker")
    .description("do the jobs that census, generate and mine put on a Redis queue")
    .addOption(redisOption("take jobs from"));
  addMachineOptions(command)
    .addHelpText("after", examples("worker --redis redis://:password@host:6379 --threads 8"))
    .action(work);
}
