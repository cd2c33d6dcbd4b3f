import { z } from "zod";
import { MAX_NAME } from "../../core/limits.ts";

// A task is long work that the review desk asks for. It runs in a process of its own, and the desk asks how it stands.

const MAX_TIMEOUT = 86_400;

export const By = z.string().trim().min(1).max(MAX_NAME).default("a reviewer");
const Name = z.string().max(MAX_NAME);
const Text = z.string().optional();
const Timeout = z.coerce.number().positive().max(MAX_TIMEOUT).optional().describe("The most seconds for one puzzle");

/** What each kind of task is given. They are the options of the command of the same name. */
export const TASK_OPTIONS = {
  add: z.object({ by: By, family: Text, private: z.stringbool().optional(), timeout: Timeout }),
  check: z.strictObject({ id: Text.describe("Default: all that waits for review"), timeout: Timeout }),
  fill: z.strictObject({ by: By, days: z.string(), from: Text, family: Text, auto: z.boolean().optional() }),
  week: z.strictObject({ text: z.string().describe("YAML or JSON") }),
  round: z.strictObject({
    by: By,
    reserve: Name,
    minutes: Text,
    count: Text,
    stars: Text,
    family: Text,
    uses: Text,
    avoids: Text,
    seed: Text,
  }),
  swap: z.strictObject({ by: By, round: Name, puzzle: z.string().describe("Its id, or its number from 1") }),
  print: z.strictObject({ round: Name, paper: z.enum(["instructions", "booklet", "key"]), size: Text, author: Text }),
  calibrate: z.strictObject({ dryRun: z.boolean().optional(), reset: z.boolean().optional() }),
  upgrade: z.strictObject({ timeout: Timeout }),
  export: z.strictObject({}),
  import: z.object({ timeout: Timeout }),
};

export type TaskKind = keyof typeof TASK_OPTIONS;
export type TaskOptions<Kind extends TaskKind> = z.infer<(typeof TASK_OPTIONS)[Kind]>;

export const Task = z
  .object({
    id: z.string(),
    kind: z.enum(Object.keys(TASK_OPTIONS) as TaskKind[]),
    subject: z.string().optional().describe("The round or the entry that it works on"),
    title: z.string(),
    state: z.enum(["running", "done", "failed", "stopped"]),
    done: z.int().optional().describe("How many of its steps are done"),
    total: z.int().optional(),
    outcome: z.string().optional().describe("What it did, or why it failed"),
    notes: z.array(z.string()).readonly(),
    warnings: z.array(z.string()).readonly(),
    file: z.string().optional().describe("The name of the file that it has made"),
  })
  .meta({ id: "Task" });
export type Task = Readonly<z.infer<typeof Task>>;

/** What a task's process is told. Its standard input is the file that came with the request. */
export interface Order {
  readonly kind: TaskKind;
  readonly options: object;
  /** The catalog's file. */
  readonly database: string;
  readonly plugins: readonly string[];
  readonly threads: number;
  readonly timeout: number;
}

/** What it tells the server: fields that have changed, or a fault that is not the user's. Its standard output is its file. */
export type Report = Partial<Task> & { readonly fault?: string };
