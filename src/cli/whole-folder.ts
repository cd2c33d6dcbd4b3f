import { existsSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, isAbsolute, join, normalize } from "node:path";
import { InputError } from "../core/errors.ts";
import { makeFolder } from "../store/folder.ts";
import { describeCause } from "./output.ts";

/** Lists what was written, so that the next run removes just those files that it no longer has. */
const LEDGER = ".puzzlewright-site";

function earlierFiles(folder: string): string[] {
  if (!existsSync(join(folder, LEDGER))) return [];
  const paths = readFileSync(join(folder, LEDGER), "utf8").split(/\r?\n/);
  return paths.filter((path) => path && !isAbsolute(path) && !normalize(path).startsWith(".."));
}

/** Writes all the files to a temporary folder, and only then moves them in. Other files, such as CNAME, stay. */
export async function writeFolder(folder: string, files: AsyncIterable<[string, string | Uint8Array]>): Promise<void> {
  const [draft, existed] = [join(folder, `.part-${process.pid}`), existsSync(folder)];
  const paths: string[] = [];
  try {
    const earlier = new Set(earlierFiles(folder));
    for await (const [path, data] of files) {
      if (!earlier.has(path) && existsSync(join(folder, path)))
        throw new InputError(`${join(folder, path)} was not written by \`publish\`. Move it, or name another folder.`);
      makeFolder(dirname(join(draft, path)));
      writeFileSync(join(draft, path), data);
      paths.push(path);
    }
    const record = (names: Iterable<string>): void => {
      writeFileSync(join(draft, LEDGER), [...names].join("\n"));
      renameSync(join(draft, LEDGER), join(folder, LEDGER));
    };
    record(new Set([...earlier, ...paths]));
    for (const path of paths) {
      makeFolder(dirname(join(folder, path)));
      renameSync(join(draft, path), join(folder, path));
      earlier.delete(path);
    }
    for (const path of earlier) rmSync(join(folder, path), { force: true });
    record(paths);
  } catch (error) {
    throw error instanceof InputError
      ? error
      : new InputError(`cannot write ${folder}: ${describeCause(error as Error)}.`);
  } finally {
    if (existsSync(draft)) rmSync(draft, { recursive: true });
    if (!existed && existsSync(folder) && readdirSync(folder).length === 0) rmSync(folder, { recursive: true });
  }
}
