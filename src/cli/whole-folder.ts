import { existsSync, readdirSync, readFileSync, realpathSync, rmdirSync, rmSync, statSync } from "node:fs";
import { dirname, isAbsolute, join, normalize } from "node:path";
import { isExport } from "../catalog/transfer/formats.ts";
import { InputError } from "../core/errors.ts";
import { makeFolder } from "../store/folder.ts";
import { describeCause } from "./output.ts";
import { readHeader } from "./targets.ts";
import { abandonFiles, sweepDrafts, WholeFile, writeTogether } from "./whole-file.ts";

/** Lists what was written, so that the next run removes just those files that it no longer has. */
const LEDGER = ".puzzlewright-site";
/** A database of ours has "PZWR" at byte 68. */
const DATABASE_HEADER = /^SQLite format 3\0.{52}PZWR/s;
/** A folder with more files of its user's own is not looked through, and so is refused. */
const MAX_OWN_FILES = 100_000;

function readLedger(folder: string): string[] {
  if (!existsSync(join(folder, LEDGER))) return [];
  const paths = readFileSync(join(folder, LEDGER), "utf8").split(/\r?\n/);
  return paths.filter((path) => path && !isAbsolute(path) && !normalize(path).startsWith(".."));
}

/** Refuses a folder that holds a catalog or an export at any depth. It follows links, as an upload may. */
export function checkNoCatalogIn(folder: string): void {
  const ours = new Set(readLedger(folder).map((path) => join(folder, path)));
  const [waiting, seen] = [[folder], new Set<string>()];
  for (const path of waiting) {
    const header = readHeader(path);
    if (DATABASE_HEADER.test(header) || isExport(header))
      throw new InputError(
        `${path} is a catalog, and uploading the site would give away its coming days. Publish to a folder of its own.`,
      );
    if (!existsSync(path) || !statSync(path).isDirectory() || seen.has(realpathSync(path))) continue;
    seen.add(realpathSync(path));
    for (const name of readdirSync(path)) if (!ours.has(join(path, name))) waiting.push(join(path, name));
    if (waiting.length > MAX_OWN_FILES)
      throw new InputError(`${folder} holds too many other files. Publish to a folder of its own.`);
  }
}

function isUnchanged(path: string, data: string | Uint8Array): boolean {
  return existsSync(path) && readFileSync(path).equals(Buffer.from(data));
}

/** Removes a file, and its folder if it was the last one there. */
function removeFile(path: string): void {
  rmSync(path, { force: true });
  if (existsSync(dirname(path)) && readdirSync(dirname(path)).length === 0) rmdirSync(dirname(path));
}

/**
 * Makes a folder hold these files in place of those of the last run. A full disk leaves the old ones whole, and files
 * of the user's own, such as CNAME, stay. It never waits, so no signal is handled before it ends. A file whose
 * contents are null stays as it is.
 */
export function writeFolder(folder: string, files: ReadonlyMap<string, string | Uint8Array | null>): void {
  const earlier = new Set(readLedger(folder));
  const foreign = [...files.keys()].find((path) => !earlier.has(path) && existsSync(join(folder, path)));
  if (foreign)
    throw new InputError(`${join(folder, foreign)} was not written by \`publish\`. Move it, or name another folder.`);
  const isNew = !existsSync(folder);
  const open = (path: string): WholeFile => new WholeFile(join(folder, path), { sweeps: false });
  try {
    for (const inner of new Set([...files.keys()].map((path) => dirname(join(folder, path))))) {
      makeFolder(inner);
      sweepDrafts(inner);
    }
    // Drafts in a folder of this name may hold coming days. A killed run of version 0.4 or earlier left them.
    for (const name of readdirSync(folder))
      if (/^\.part-\d+$/.test(name)) rmSync(join(folder, name), { recursive: true });
    const changed = [...files].flatMap(([path, data]) =>
      data === null || isUnchanged(join(folder, path), data) ? [] : [[open(path), data] as const],
    );
    const ledger = open(LEDGER).write([...files.keys()].join("\n"));
    // The ledger lists a file before it exists and until it is gone, so that a killed run leaves none unlisted.
    const both = [...new Set([...earlier, ...files.keys()])].join("\n");
    writeTogether([[open(LEDGER), both], ...changed]);
    for (const old of earlier) if (!files.has(old)) removeFile(join(folder, old));
    ledger.finish();
  } catch (error) {
    abandonFiles();
    if (isNew && existsSync(folder)) rmSync(folder, { recursive: true });
    if (error instanceof InputError) throw error;
    throw new InputError(`cannot write ${folder}: ${describeCause(error as Error)}.`);
  }
}
