import { closeSync, fstatSync, lstatSync, openSync, readlinkSync, readSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { type Command, Option } from "commander";
import { InputError } from "../core/errors.ts";

// Decides which files a command may write: none that it reads, none twice, and no database, by any path or link.

/** A flag that names a file or folder to write. Any other flag that names a file is taken for an input. */
export class OutputOption extends Option {}

const NAMES_A_FILE = /[<[](file|input)\b/;
const HEADER_BYTES = 512;
const SQLITE_HEADER = "SQLite format 3\0";
/** SQLite keeps a database's latest changes in files beside it, with these endings. */
const COMPANIONS = ["-wal", "-shm", "-journal"];

/** Why each file of the running command must not be replaced, by its `identify`. */
const protectedFiles = new Map<string, string>();

/** The path that a write to this name reaches through symbolic links, whether or not a file is there yet. */
export function followLinks(name: string): string {
  // This throws for a circle of links, so the recursion ends.
  if (statSync(name, { throwIfNoEntry: false })) return realpathSync.native(name);
  const folder = followLinks(dirname(name));
  const path = join(folder, basename(name));
  return lstatSync(path, { throwIfNoEntry: false }) ? followLinks(resolve(folder, readlinkSync(path))) : path;
}

/** The same text for every name or descriptor of one file. Undefined for a device, a pipe or an impossible name. */
function identify(file: string | number): string | undefined {
  try {
    const stats =
      typeof file === "number"
        ? fstatSync(file, { bigint: true })
        : statSync(file, { bigint: true, throwIfNoEntry: false });
    if (!stats) return followLinks(`${file}`);
    return stats.isFile() ? `${stats.dev}:${stats.ino}` : undefined;
  } catch {
    return undefined;
  }
}

/** The first bytes of a file, one character each. Empty if it is no regular file, or cannot be read. */
export function readHeader(path: string): string {
  try {
    if (!statSync(path).isFile()) return "";
    const [descriptor, bytes] = [openSync(path, "r"), Buffer.alloc(HEADER_BYTES)];
    const end = readSync(descriptor, bytes);
    closeSync(descriptor);
    return bytes.toString("latin1", 0, end);
  } catch {
    return "";
  }
}

function isDatabase(path: string): boolean {
  const ending = COMPANIONS.find((one) => path.endsWith(one));
  return [path, ...(ending ? [path.slice(0, -ending.length)] : [])].some((one) =>
    readHeader(one).startsWith(SQLITE_HEADER),
  );
}

/** Keeps the command from replacing a file. Its flags and arguments need no such call. */
export function protectFile(file: string | number, role = "an input of this command"): void {
  const identity = identify(file);
  if (identity !== undefined) protectedFiles.set(identity, role);
}

export function forgetProtectedFiles(): void {
  protectedFiles.clear();
}

/** Throws `InputError` if writing this file would destroy one that is protected, or a database. */
export function checkTarget(name: string): void {
  const identity = identify(name);
  if (identity === undefined) return;
  const role = protectedFiles.get(identity) ?? (isDatabase(followLinks(name)) && "a database");
  if (role) throw new InputError(`cannot write ${name}: it is ${role}. Name another file.`);
}

/** Checks a command's outputs before it does any work. */
export function checkOutputs(command: Command): void {
  const listValues = (option: Option): string[] =>
    [command.getOptionValue(option.attributeName())].flat().filter((value) => typeof value === "string");
  const outputs = command.options.filter((option) => option instanceof OutputOption);
  const inputs = command.options.filter((option) => !outputs.includes(option) && NAMES_A_FILE.test(option.flags));
  const names = inputs.flatMap(listValues);
  if (command.registeredArguments.some((argument) => NAMES_A_FILE.test(`<${argument.name()}`)))
    names.push(...command.args);
  for (const name of names) protectFile(name === "-" ? 0 : name);
  const { db } = command.opts();
  if (db !== undefined) for (const ending of ["", ...COMPANIONS]) protectFile(db + ending, "a database");
  const writers = new Map([[identify(1), "standard output"]]);
  for (const option of outputs) {
    for (const name of listValues(option).filter((value) => value !== "-")) {
      checkTarget(name);
      const identity = identify(name);
      const rival = identity && writers.get(identity);
      if (rival) throw new InputError(`${rival} and ${option.long} both write ${name}. Give each a file of its own.`);
      writers.set(identity, `${option.long}`);
    }
  }
}
