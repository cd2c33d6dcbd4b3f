import { makeFingerprint } from "../../core/contract/grade.ts";

/** A kind of record. A record's name is its kind's name, followed by its id if the kind has many. */
export interface Kind<T> {
  readonly name: string;
  /**
   * Joins two copies of a record, as in a state-based CRDT: the order of the copies makes no difference, and nor does
   * joining one twice. Without it, the last write wins.
   */
  merge?(one: T, other: T): T;
  /** It can be fetched again, so failing to save it is no problem of the user's. */
  readonly isCache?: boolean;
}

/** Why a write failed. */
export type SaveProblem = "full" | "forbidden";

export interface StoreOptions {
  /** Starts every key, so that sites on one host keep apart. */
  readonly prefix: string;
  /** The storage that all tabs share. It is a function because a browser that forbids storage throws on access. */
  readonly shared: () => Storage;
  /** This tab's own storage. It holds what does not fit in the shared one, so that a reload does not lose it. */
  readonly overflow: () => Storage;
  /** Every kind that has a `merge`. */
  readonly kinds: readonly Kind<unknown>[];
}

interface Entry {
  /** What the shared storage held when it was last read. */
  readonly text: string | null;
  readonly value: unknown;
}

const CHECKSUM_LENGTH = 8;

/** JSON after a checksum, by which damage is noticed. */
function seal(json: string): string {
  return makeFingerprint("saved", json).slice(0, CHECKSUM_LENGTH) + json;
}

function unseal(text: string | null): unknown {
  const json = text?.slice(CHECKSUM_LENGTH);
  return json && text === seal(json) ? JSON.parse(json) : undefined;
}

/** What `use` gives, or undefined if the browser refuses it. */
function tryStorage<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/**
 * One tab's view of the saved records. Browsers have no lock on storage, so two tabs can overwrite each other. Each tab
 * therefore keeps a copy of the records that it has used, merges it with what it finds, and writes back what was lost.
 * Without options, the records live in memory alone.
 */
export class Store {
  /** Tells this tab's changes from those of other tabs. */
  readonly tab: string = Math.random().toString(36).slice(2, 6).padEnd(4, "0");
  readonly #options?: StoreOptions;
  readonly #entries = new Map<string, Entry>();
  readonly #unsaved = new Set<string>();
  readonly #written = new Set<string>();
  readonly #damaged = new Set<string>();
  readonly #listeners = new Set<() => void>();
  #problem?: SaveProblem;

  constructor(options?: StoreOptions) {
    this.#options = options;
    if (!options) return;
    for (const name of this.#listNames(options.overflow)) {
      const value = unseal(options.overflow().getItem(options.prefix + name));
      if (value === undefined) continue;
      this.#entries.set(name, { text: null, value });
      this.#unsaved.add(name);
    }
    this.#save();
  }

  /** Set while some change is held by this tab alone. */
  get problem(): SaveProblem | undefined {
    return this.#problem;
  }

  /** The same object for as long as the record is unchanged. */
  read<T>(kind: Kind<T>, id?: string): T | undefined {
    return this.#load(nameRecord(kind, id)).value as T | undefined;
  }

  /** Whether this tab has found the record damaged. Such a record reads as missing. */
  wasDamaged(kind: Kind<unknown>, id?: string): boolean {
    this.read(kind, id);
    return this.#damaged.has(nameRecord(kind, id));
  }

  listIds(kind: Kind<unknown>): string[] {
    const names = new Set([...(this.#options ? this.#listNames(this.#options.shared) : []), ...this.#unsaved]);
    return [...names]
      .filter((name) => name.startsWith(`${kind.name} `))
      .map((name) => name.slice(kind.name.length + 1));
  }

  /** Merges `change` into the record. If the kind has no `merge`, it replaces the record. */
  write<T>(kind: Kind<T>, id: string | undefined, change: T): void {
    const name = nameRecord(kind, id);
    const { text, value: before } = this.#load(name);
    const value = kind.merge ? kind.merge((before ?? change) as T, change) : change;
    if (JSON.stringify(value) === JSON.stringify(before)) return;
    this.#entries.set(name, { text, value });
    this.#unsaved.add(name);
    this.#save();
  }

  remove(kind: Kind<unknown>, id?: string): void {
    const [name, options] = [nameRecord(kind, id), this.#options];
    this.#entries.delete(name);
    this.#unsaved.delete(name);
    if (options)
      for (const open of [options.shared, options.overflow]) tryStorage(() => open().removeItem(options.prefix + name));
    this.#save();
  }

  /** Takes in what other tabs wrote, and tries again to save what is unsaved. */
  refresh(): void {
    for (const name of this.#entries.keys()) this.#load(name);
    this.#save();
  }

  /**
   * For when the page is left. Another tab may have overwritten this one's last writes without this one having heard yet,
   * so they go into the tab's own storage, from which the next page merges them back.
   */
  handOver(): void {
    const options = this.#options;
    for (const name of this.#written) {
      const [kind, { value }] = [this.#findKind(name), this.#load(name)];
      if (options && kind?.merge && !kind.isCache && value !== undefined)
        tryStorage(() => options.overflow().setItem(options.prefix + name, seal(JSON.stringify(value))));
    }
  }

  /** Calls `listener` whenever a record may have changed. Returns the function that ends this. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  #listNames(open: () => Storage): string[] {
    const prefix = this.#options?.prefix ?? "";
    const keys = tryStorage(() => Array.from({ length: open().length }, (_, k) => open().key(k) ?? "")) ?? [];
    return keys.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
  }

  #findKind(name: string): Kind<unknown> | undefined {
    return this.#options?.kinds.find((kind) => kind.name === name.split(" ")[0]);
  }

  #load(name: string): Entry {
    const [options, held] = [this.#options, this.#entries.get(name)];
    const text = (options && tryStorage(() => options.shared().getItem(options.prefix + name))) ?? null;
    if (held?.text === text) return held;
    const stored = unseal(text);
    if (text !== null && stored === undefined) this.#damaged.add(name);
    const merge = this.#findKind(name)?.merge;
    // A record that is gone from the storage was removed on purpose, so a copy that was saved goes too.
    const keepsCopy = held?.value !== undefined && (this.#unsaved.has(name) || (merge && text !== null));
    const value = !keepsCopy ? stored : merge && stored !== undefined ? merge(stored, held.value) : held.value;
    if (keepsCopy && JSON.stringify(value) !== JSON.stringify(stored)) this.#unsaved.add(name);
    this.#entries.set(name, { text, value });
    return { text, value };
  }

  #save(): void {
    this.#problem = undefined;
    if (this.#options) for (const name of this.#unsaved) this.#saveRecord(this.#options, name);
    for (const listener of this.#listeners) listener();
  }

  #saveRecord({ prefix, shared, overflow }: StoreOptions, name: string): void {
    const { value } = this.#load(name);
    const text = seal(JSON.stringify(value));
    try {
      shared().setItem(prefix + name, text);
      this.#entries.set(name, { text, value });
      this.#unsaved.delete(name);
      this.#written.add(name);
      tryStorage(() => overflow().removeItem(prefix + name));
    } catch (error) {
      if (!this.#findKind(name)?.isCache)
        this.#problem = (error as Error).name === "QuotaExceededError" ? "full" : "forbidden";
      tryStorage(() => overflow().setItem(prefix + name, text));
    }
  }
}

function nameRecord(kind: Kind<unknown>, id: string | undefined): string {
  return id === undefined ? kind.name : `${kind.name} ${id}`;
}
