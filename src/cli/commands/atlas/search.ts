import { setImmediate } from "node:timers/promises";
import { type DepthOptions, statesAtDepth } from "../../../census/atlas/depth.ts";
import { type DepthStates, makeStatePuzzle } from "../../../census/atlas/depth-plan.ts";
import { type Atlas, type AtlasOptions, atlas } from "../../../census/atlas/open.ts";
import { NO_BOX } from "../../../census/atlas/ranking.ts";
import { boxName } from "../../../census/table.ts";
import { spellerFor, tabulateStates } from "../../../census/tidy.ts";
import { UnmetRequest } from "../../../core/contract/generator.ts";
import type { Row } from "../../../core/tidy.ts";
import { counted, grouped } from "../../../core/words.ts";
import { defaultDatabaseFile } from "../../../store/database.ts";
import { note, print } from "../../output.ts";
import { Progress } from "../../progress.ts";
import type { TableFile } from "../../table-file.ts";
import { Narrator } from "../census/narrator.ts";

// The questions to the atlas that may need a search.

const LINES_A_WRITE = 10_000;

/** The atlas with its lists. They are kept where `census` keeps them, so that either command finds the other's. */
export function listLeaves(options: AtlasOptions): Promise<Atlas> {
  const narrator = new Narrator();
  const { onProgress, onNote } = narrator;
  return atlas({ ...options, cache: options.db ?? defaultDatabaseFile(), onProgress, onNote }).finally(() =>
    narrator.stop(),
  );
}

/** A line for each state. Either form is a puzzle that the other commands read. */
async function printStates(found: DepthStates, json = false, signal?: AbortSignal): Promise<void> {
  const { states, isLeaf } = found;
  const spell = spellerFor(found.box);
  const format = (k: number): string =>
    json ? JSON.stringify(makeStatePuzzle(found, k)) : spell(states[k]) + (isLeaf[k] ? "  # leaf" : "");
  for (let first = 0; first < states.length; first += LINES_A_WRITE) {
    const length = Math.min(LINES_A_WRITE, states.length - first);
    await print(Array.from({ length }, (_, k) => format(first + k)).join("\n"));
    // A turn of the event loop lets an interrupt be handled.
    await setImmediate();
    signal?.throwIfAborted();
  }
}

/** Millions of rows take minutes, so they get a bar of their own. */
async function writeStates(file: TableFile, found: DepthStates, signal?: AbortSignal): Promise<void> {
  const { columns, rows } = tabulateStates(found);
  const bar = new Progress("rows", found.states.length);
  function* countRows(): Generator<Row> {
    let done = 0;
    for (const row of rows) {
      if (++done % LINES_A_WRITE === 0) bar.update(done);
      yield row;
    }
  }
  await file.add({ columns, rows: countRows() }, signal).finally(() => bar.stop());
}

export async function showDepth(options: DepthOptions, json: boolean | undefined, file?: TableFile): Promise<void> {
  const narrator = new Narrator();
  const { onProgress, onNote } = narrator;
  let boxes = 0;
  try {
    for await (const found of statesAtDepth({ ...options, onProgress, onNote })) {
      const { box, depth, states, isLeaf } = found;
      const leaves = grouped(isLeaf.reduce((sum, one) => sum + one, 0));
      boxes++;
      note(
        `Box ${boxName(box)} has ${counted(states.length, "state")} at depth ${depth}${states.length > 0 ? `. Leaves: ${leaves}` : ""}.`,
      );
      if (file) await writeStates(file, found, options.signal);
      if (json || !file) await printStates(found, json, options.signal);
    }
  } finally {
    narrator.stop();
  }
  if (boxes === 0) throw new UnmetRequest(NO_BOX);
  await file?.finish();
}
