import {
  accessSync,
  closeSync,
  constants,
  fchmodSync,
  fchownSync,
  fsyncSync,
  openSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { InputError } from "../core/errors.ts";
import { describeCause } from "./output.ts";
import { checkTarget, followLinks } from "./targets.ts";

// Every file that the command writes goes through here.

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
/** The name of a draft, which holds the id of the process that writes it. */
const DRAFT = /^\.puzzlewright-(\d+)-\d+\.part$/;

/** The files that are begun and not finished. */
const unfinished = new Set<WholeFile>();
let drafts = 0;

/** Removes the drafts of all unfinished files, which leaves any earlier files of their names as they were. */
export function abandonFiles(): void {
  for (const file of unfinished) file.abandon();
}

/** A command that listens for the signal itself ends in its own time, and abandons its files then. */
function abandonAndEnd(signal: NodeJS.Signals): void {
  if (process.listenerCount(signal) > 1) return;
  abandonFiles();
  process.kill(process.pid, signal);
}

/** Listens only while there is a draft, since a listener keeps Ctrl-C from ending a search at once. */
function trackDraft(file: WholeFile, isOpen: boolean): void {
  unfinished[isOpen ? "add" : "delete"](file);
  if (unfinished.size !== Number(isOpen)) return;
  const change = isOpen ? "prependListener" : "off";
  process[change]("exit", abandonFiles);
  for (const signal of SIGNALS) process[change](signal, abandonAndEnd);
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== "ESRCH";
  }
}

/** Removes the drafts that were left in a folder by a process that was killed outright. */
export function sweepDrafts(folder: string): void {
  for (const name of readdirSync(folder)) {
    const [, pid] = DRAFT.exec(name) ?? [];
    if (pid && !isRunning(Number(pid))) rmSync(join(folder, name), { force: true });
  }
}

/** A file that is written a piece at a time into a draft beside it, and then appears whole or not at all. */
export class WholeFile {
  readonly #name: string;
  readonly #mode: number;
  #path: string;
  /** A device or a pipe cannot be replaced, so it has no draft and is written directly. */
  #draft: string | undefined;
  #descriptor: number | undefined;

  /**
   * Checks that the file may be written, so that a long run fails at its start and not at its end. A new file that
   * `isPrivate` can be read by its owner alone. One that exists keeps its mode.
   */
  constructor(name: string, { isPrivate = false, sweeps = true } = {}) {
    [this.#name, this.#path, this.#mode] = [name, name, isPrivate ? 0o600 : 0o666];
    checkTarget(name);
    this.#explaining(() => {
      const existing = statSync(name, { throwIfNoEntry: false });
      if (existing?.isDirectory() || basename(name) === "" || /[/\\]$/.test(name)) throw new Error("it is a folder");
      if (existing) accessSync(name, constants.W_OK);
      if (existing && !existing.isFile()) return;
      this.#path = followLinks(name);
      const folder = dirname(this.#path);
      accessSync(folder, constants.W_OK);
      if (sweeps) sweepDrafts(folder);
      this.#draft = join(folder, `.puzzlewright-${process.pid}-${++drafts}.part`);
    });
  }

  write(data: string | Uint8Array): this {
    this.#explaining(() => writeFileSync(this.#descriptor ?? this.#open(), data));
    return this;
  }

  /** Ends the writing, so that putting the file in place needs no more room on the disk. */
  close(): this {
    if (!unfinished.has(this)) this.write("");
    this.#explaining(() => {
      if (this.#descriptor !== undefined && this.#draft) fsyncSync(this.#descriptor);
      this.#release();
    });
    return this;
  }

  /** Puts the file in place. */
  finish(): void {
    this.close().#explaining(() => this.#draft && renameSync(this.#draft, this.#path));
    trackDraft(this, false);
  }

  abandon(): void {
    if (!unfinished.has(this)) return;
    trackDraft(this, false);
    if (this.#draft) rmSync(this.#draft, { force: true });
    this.#release();
  }

  #open(): number {
    const earlier = this.#draft && statSync(this.#path, { throwIfNoEntry: false });
    trackDraft(this, true);
    this.#descriptor = openSync(this.#draft ?? this.#path, "w", earlier ? 0o600 : this.#mode);
    if (earlier) {
      const isAllowed = process.getuid?.() === 0 || process.getgroups?.().includes(earlier.gid);
      if (isAllowed) fchownSync(this.#descriptor, process.getuid?.() === 0 ? earlier.uid : -1, earlier.gid);
      fchmodSync(this.#descriptor, earlier.mode);
    }
    return this.#descriptor;
  }

  #release(): void {
    const descriptor = this.#descriptor;
    this.#descriptor = undefined;
    if (descriptor !== undefined) closeSync(descriptor);
  }

  #explaining(act: () => unknown): void {
    try {
      act();
    } catch (error) {
      this.abandon();
      throw new InputError(`cannot write ${this.#name}: ${describeCause(error as Error)}.`);
    }
  }
}

/** Writes several files before it puts any in place, so that a full disk leaves all the earlier ones as they were. */
export function writeTogether(
  files: readonly (readonly [WholeFile | undefined, string | Uint8Array | undefined])[],
): void {
  const written = files.flatMap(([file, data]) => (file && data !== undefined ? file.write(data).close() : []));
  for (const file of written) file.finish();
}
