import { type ChildProcess, fork } from "node:child_process";
import { randomUUID } from "node:crypto";
import { Readable } from "node:stream";
import type { Catalog } from "../../catalog/catalog.ts";
import { Refusal, UnknownEntry } from "../../catalog/entry.ts";
import { builtFile } from "../../jobs/built-file.ts";
import { listPlugins } from "../../jobs/plugins.ts";
import { IN_MEMORY } from "../../store/database.ts";
import type { Order, Report, Task } from "./shapes.ts";

const MAX_RUNNING = 4;
/** The oldest tasks that have ended are forgotten, with their files, when there are more than this. */
const MAX_KEPT = 20;

export interface TasksOptions extends Pick<Order, "threads" | "timeout"> {
  readonly onFault: (error: unknown) => void;
}

interface Run {
  task: Task;
  readonly child: ChildProcess;
  readonly output: Buffer[];
  readonly ended: Promise<void>;
}

/**
 * The desk's long work. Each task has a process with its own connection to the catalog, as a command has. So it takes
 * no time or memory from requests, and ending it at any moment leaves the catalog whole.
 */
export class Tasks {
  readonly #catalog: Catalog;
  readonly #options: TasksOptions;
  readonly #runs = new Map<string, Run>();

  constructor(catalog: Catalog, options: TasksOptions) {
    [this.#catalog, this.#options] = [catalog, options];
  }

  /** The oldest first. */
  list(): Task[] {
    return [...this.#runs.values()].map(({ task }) => task);
  }

  /** Starts a task, which takes the place of an ended one with the same title. */
  start(heading: Pick<Task, "kind" | "title" | "subject">, options: object, input: readonly Uint8Array[] = []): Task {
    this.#makeRoom(heading.title);
    const { threads, timeout, onFault } = this.#options;
    const child = fork(builtFile("task-process.js"), { execArgv: [], stdio: ["pipe", "pipe", "inherit", "ipc"] });
    const update = ({ fault, ...changes }: Report): void => {
      if (fault) onFault(fault);
      run.task = { ...run.task, ...changes };
    };
    let last: Report = { state: "failed", outcome: "its process ended early, perhaps for lack of memory." };
    // The last report counts only once the whole file has come.
    child.on("message", (report: Report) => {
      if (report.state) last = report;
      else update(report);
    });
    const ended = new Promise<void>((resolve) => child.on("close", () => resolve()).on("error", () => resolve()));
    const run: Run = {
      task: { id: randomUUID(), ...heading, state: "running", notes: [], warnings: [] },
      child,
      output: [],
      ended: ended.then(() => update(child.killed && last.state !== "done" ? { state: "stopped" } : last)),
    };
    this.#runs.set(run.task.id, run);
    child.stdout?.on("data", (bytes) => run.output.push(bytes));
    // A process that ends before it has read its input says why itself.
    if (child.stdin) Readable.from(input).pipe(child.stdin.on("error", () => {}));
    const database = this.#catalog.file;
    child.send({ kind: heading.kind, options, database, plugins: listPlugins(), threads, timeout } satisfies Order);
    return run.task;
  }

  /** The pieces of the file that a task has made. */
  readFile(id: string): readonly Buffer[] {
    const { task, output } = this.#find(id);
    if (!task.file) throw new UnknownEntry("this task has no file.");
    return output;
  }

  /** Stops a task that is running, and forgets one that has ended. */
  async remove(id: string): Promise<void> {
    const { task, child, ended } = this.#find(id);
    if (task.state === "running") child.kill("SIGKILL");
    else this.#runs.delete(id);
    await ended;
  }

  async close(): Promise<void> {
    await Promise.all(this.list().map(({ id }) => this.remove(id)));
  }

  #find(id: string): Run {
    const run = this.#runs.get(id);
    if (!run) throw new UnknownEntry("there is no such task. The server may have been restarted.");
    return run;
  }

  #makeRoom(title: string): void {
    if (this.#catalog.file === IN_MEMORY) throw new Refusal("this work needs a catalog that is kept in a file.");
    const running = this.list().filter(({ state }) => state === "running");
    if (running.some((task) => task.title === title)) throw new Refusal("this is under way already.");
    if (running.length >= MAX_RUNNING) throw new Refusal(`${MAX_RUNNING} tasks are running. Wait for one to end.`);
    for (const task of this.list())
      if (task.state !== "running" && (task.title === title || this.#runs.size >= MAX_KEPT)) this.#runs.delete(task.id);
  }
}
