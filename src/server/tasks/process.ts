import { once } from "node:events";
import { text } from "node:stream/consumers";
import { Catalog } from "../../catalog/catalog.ts";
import { Refusal } from "../../catalog/entry.ts";
import { UnmetRequest } from "../../core/contract/generator.ts";
import { InputError } from "../../core/errors.ts";
import { loadPlugins } from "../../jobs/plugins.ts";
import { lowerPriority } from "../../jobs/priority.ts";
import type { Order, Report } from "./shapes.ts";
import { WORK, type Workshop } from "./work.ts";

// The process of one task. `Tasks` starts it.

/** A task keeps this many notes, and as many warnings. */
const MAX_LINES = 50;

const send = (report: Report): Promise<unknown> => new Promise((sent) => process.send?.(report, sent));

/** A function that adds a line to one of the task's lists. */
function openList(name: "notes" | "warnings"): (line: string) => void {
  const lines: string[] = [];
  return (line) => {
    const more = lines.push(line) - MAX_LINES;
    send({ [name]: more > 0 ? [...lines.slice(0, MAX_LINES), `${more} more are left out here.`] : lines });
  };
}

async function work({ kind, options, database, plugins, threads, timeout }: Order): Promise<Report> {
  await loadPlugins(plugins);
  const [note, warn] = [openList("notes"), openList("warnings")];
  const catalog = new Catalog(database, { onNote: note, onDamage: warn });
  const workshop: Workshop = {
    catalog,
    input: await text(process.stdin),
    note,
    warn,
    onProgress: (done, total) => void send({ done, total }),
    write: (bytes) => new Promise((written) => process.stdout.write(bytes, written)),
  };
  return WORK[kind](workshop, { threads, timeout, ...options } as never).finally(() => catalog.close());
}

function describeFailure(error: Error): Report {
  if (error instanceof InputError && error.line) return { outcome: `line ${error.line}: ${error.message}` };
  if ([InputError, Refusal, UnmetRequest].some((kind) => error instanceof kind)) return { outcome: error.message };
  return { outcome: error.message, fault: `${error}` };
}

lowerPriority();
process.on("disconnect", () => process.exit());
const [order] = await once(process, "message");
await work(order).then(
  (report) => send({ ...report, state: "done" }),
  (error) => send({ ...describeFailure(error), state: "failed" }),
);
process.disconnect();
