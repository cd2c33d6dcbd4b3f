import {
  accessSync,
  closeSync,
  constants,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import { InputError } from "../core/errors.ts";
import { describeCause } from "./output.ts";

/**
 * A file that is written a piece at a time, and then appears whole or not at all.
 * Making one checks that it can be written, so a long run fails at its start rather than its end.
 */
export class WholeFile {
  readonly #name: string;
  #path: string;
  /** The temporary file that takes the pieces. A device or a pipe cannot be replaced, so it is written directly. */
  #draft: string;
  #descriptor: number | undefined;
  /** A closed pipe ends the process at once, which must leave no draft behind. */
  readonly #onExit = (): void => this.abandon();

  constructor(name: string) {
    [this.#name, this.#path, this.#draft] = [name, name, name];
    this.#explaining(() => {
      const existing = statSync(name, { throwIfNoEntry: false });
      if (existing?.isDirectory()) throw new Error("it is a folder");
      if (existing) accessSync(name, constants.W_OK);
      if (existing && !existing.isFile()) return;
      this.#path = existing ? realpathSync(name) : name;
      this.#draft = `${this.#path}.${process.pid}.part`;
      accessSync(dirname(this.#path), constants.W_OK);
    });
  }

  write(data: string | Uint8Array): this {
    this.#explaining(() => {
      if (this.#descriptor === undefined) {
        this.#descriptor = openSync(this.#draft, "w");
        process.once("exit", this.#onExit);
      }
      writeFileSync(this.#descriptor, data);
    });
    return this;
  }

  finish(): void {
    this.write("").#explaining(() => {
      this.#close();
      if (this.#draft !== this.#path) renameSync(this.#draft, this.#path);
    });
  }

  abandon(): void {
    this.#close();
    if (this.#draft !== this.#path) rmSync(this.#draft, { force: true });
  }

  #close(): void {
    const descriptor = this.#descriptor;
    this.#descriptor = undefined;
    process.off("exit", this.#onExit);
    if (descriptor !== undefined) closeSync(descriptor);
  }

  #explaining(act: () => void): void {
    try {
      act();
    } catch (error) {
      if (this.#descriptor !== undefined) this.abandon();
      throw new InputError(`cannot write ${this.#name}: ${describeCause(error as Error)}.`);
    }
  }
}
