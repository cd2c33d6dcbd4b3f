import { existsSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, isAbsolute, join, normalize } from "node:path";
import { InputError } from "../core/errors.ts";
import { makeFolder } from "../store/folder.ts";
import { describeCause } from "./output.ts";

type Data = string | Uint8Array;

/** Lists what was written, so that the next run removes just those files that it no longer has. */
const LEDGER = ".puzzlewright-site";
/** The folder of drafts, which only a killed run leaves. */
const DRAFT = /^\.part-\d+$/;
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

function readLedger(folder: string): string[] {
  if (!existsSync(join(folder, LEDGER))) return [];
  const paths = readFileSync(join(folder, LEDGER), "utf8").split(/\r?\n/);
  return paths.filter((path) => path && !isAbsolute(path) && !normalize(path).startsWith(".."));
}

/**
 * Writes every file as a draft before it replaces any, so a full disk leaves the old site whole. The ledger lists a
 * file before it exists, so none is ever left behind.
 */
function replaceFiles(folder: string, files: ReadonlyMap<string, Data>): void {
  const earlier = new Set(readLedger(folder));
  const foreign = [...files.keys()].find((path) => !earlier.has(path) && existsSync(join(folder, path)));
  if (foreign)
    throw new InputError(`${join(folder, foreign)} was not written by \`publish\`. Move it, or name another folder.`);
  const isNew = !existsSync(folder);
  makeFolder(folder);
  for (const name of readdirSync(folder)) if (DRAFT.test(name)) rmSync(join(folder, name), { recursive: true });
  const drafts = join(folder, `.part-${process.pid}`);
  const writes: [path: string, data: Data][] = [
    [LEDGER, [...new Set([...earlier, ...files.keys()])].join("\n")],
    ...files,
    [LEDGER, [...files.keys()].join("\n")],
  ];
  try {
    makeFolder(drafts);
    for (const [k, [, data]] of writes.entries()) writeFileSync(join(drafts, `${k}`), data);
    for (const [k, [path]] of writes.entries()) {
      const isLast = k === writes.length - 1;
      if (isLast) for (const old of earlier) if (!files.has(old)) rmSync(join(folder, old), { force: true });
      makeFolder(dirname(join(folder, path)));
      renameSync(join(drafts, `${k}`), join(folder, path));
    }
  } finally {
    rmSync(drafts, { recursive: true, force: true });
    if (isNew && readdirSync(folder).length === 0) rmSync(folder, { recursive: true });
  }
}

/**
 * Gathers all the files in memory, and only then writes them, in one short step that Ctrl-C does not interrupt.
 * Files of the user's own, such as CNAME, stay.
 */
export async function writeFolder(folder: string, source: AsyncIterable<[path: string, data: Data]>): Promise<void> {
  const files = new Map<string, Data>();
  for await (const [path, data] of source) files.set(path, data);
  const ignore = (): void => {};
  for (const signal of SIGNALS) process.on(signal, ignore);
  try {
    replaceFiles(folder, files);
  } catch (error) {
    throw error instanceof InputError
      ? error
      : new InputError(`cannot write ${folder}: ${describeCause(error as Error)}.`);
  } finally {
    for (const signal of SIGNALS) process.off(signal, ignore);
  }
}
