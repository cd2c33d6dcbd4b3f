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
  /** Every kind that has a `merge`, or is a cache. */
  readonly kinds: readonly Kind<unknown>[];
}

/** This tab's copy of a record. */
interface Entry {
  /** What the shared storage held when it was last read. */
  text: string | null;
  value?: unknown;
  wasSaved?: boolean;
  wasDamaged?: boolean;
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

function listKeys(open: () => Storage): string[] {
  return tryStorage(() => Array.from({ length: open().length }, (_, k) => open().key(k) ?? "")) ?? [];
}

function refuse(): never {
  throw new Error("there is no storage");
}

/**
 * One tab's view of the saved records. Browsers have no lock on storage, so two tabs can overwrite each other. Each tab
 * therefore keeps a copy of the records that it has used, merges it with what it finds, and writes back what was lost.
 * Without options, the records live in memory alone.
 */
export class Store {
  /** Tells this tab's changes from those of other tabs. */
  readonly tab: string = Math.random().toString(36).slice(2, 6).padEnd(4, "0");
  /** Set while some change is held by this tab alone. */
  problem?: SaveProblem;
  readonly #options: StoreOptions;
  /** By key in the storage. */
  readonly #entries = new Map<string, Entry>();
  readonly #unsaved = new Set<string>();
  readonly #listeners = new Set<() => void>();

  constructor(options: StoreOptions = { prefix: "", shared: refuse, overflow: refuse, kinds: [] }) {
    this.#options = options;
    for (const key of listKeys(options.overflow).filter((key) => key.startsWith(options.prefix))) {
      const value = unseal(options.overflow().getItem(key));
      if (value === undefined) continue;
      this.#entries.set(key, { text: null, value });
      this.#unsaved.add(key);
    }
    this.refresh();
  }

  /** The same object for as long as the record is unchanged. */
  read<T>(kind: Kind<T>, id?: string): T | undefined {
    return this.#load(this.#makeKey(kind, id)).value as T | undefined;
  }

  /** Whether this tab has found the record damaged. Such a record reads as missing. */
  wasDamaged(kind: Kind<unknown>, id?: string): boolean {
    return this.#load(this.#makeKey(kind, id)).wasDamaged ?? false;
  }

  listIds(kind: Kind<unknown>): string[] {
    const [start, keys] = [this.#makeKey(kind, ""), new Set([...listKeys(this.#options.shared), ...this.#unsaved])];
    return [...keys].filter((key) => key.startsWith(start)).map((key) => key.slice(start.length));
  }

  /** Merges `change` into the record. If the kind has no `merge`, it replaces the record. */
  write<T>(kind: Kind<T>, id: string | undefined, change: T): void {
    const key = this.#makeKey(kind, id);
    const entry = this.#load(key);
    const value = kind.merge?.((entry.value ?? change) as T, change) ?? change;
    if (JSON.stringify(value) === JSON.stringify(entry.value)) return;
    entry.value = value;
    this.#unsaved.add(key);
    this.#save();
  }

  remove(kind: Kind<unknown>, id?: string): void {
    const key = this.#makeKey(kind, id);
    this.#entries.delete(key);
    this.#unsaved.delete(key);
    for (const open of [this.#options.shared, this.#options.overflow]) tryStorage(() => open().removeItem(key));
    this.#save();
  }

  /** Takes in what other tabs wrote, and tries again to save what is unsaved. */
  refresh(): void {
    for (const key of this.#entries.keys()) this.#load(key);
    this.#save();
  }

  /**
   * For when the page is left. Another tab may have overwritten this one's last writes without this one having heard yet,
   * so they go into the tab's own storage, from which the next page merges them back.
   */
  handOver(): void {
    for (const key of this.#entries.keys()) {
      const [kind, { value, wasSaved }] = [this.#findKind(key), this.#load(key)];
      if (wasSaved && kind && !kind.isCache && value !== undefined)
        tryStorage(() => this.#options.overflow().setItem(key, seal(JSON.stringify(value))));
    }
  }

  /** Calls `listener` whenever a record may have changed. Returns the function that ends this. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  #makeKey({ name }: Kind<unknown>, id: string | undefined): string {
    return this.#options.prefix + (id === undefined ? name : `${name} ${id}`);
  }

  #findKind(key: string): Kind<unknown> | undefined {
    return this.#options.kinds.find((kind) => `${key} `.startsWith(this.#makeKey(kind, "")));
  }

  #load(key: string): Entry {
    const entry = this.#entries.get(key) ?? { text: null };
    this.#entries.set(key, entry);
    const text = tryStorage(() => this.#options.shared().getItem(key)) ?? null;
    if (entry.text === text) return entry;
    const [own, stored, merge] = [entry.value, unseal(text), this.#findKind(key)?.merge];
    // A record that is gone from the storage was removed on purpose, so a copy that was saved goes too.
    const keepsOwn = own !== undefined && (this.#unsaved.has(key) || (merge && text !== null));
    entry.value = !keepsOwn ? stored : merge && stored !== undefined ? merge(stored, own) : own;
    entry.text = text;
    entry.wasDamaged ||= text !== null && stored === undefined;
    if (keepsOwn && JSON.stringify(entry.value) !== JSON.stringify(stored)) this.#unsaved.add(key);
    return entry;
  }

  #save(): void {
    const { shared, overflow } = this.#options;
    this.problem = undefined;
    for (const key of this.#unsaved) {
      const entry = this.#load(key);
      const text = seal(JSON.stringify(entry.value));
      try {
        shared().setItem(key, text);
        Object.assign(entry, { text, wasSaved: true });
        this.#unsaved.delete(key);
        tryStorage(() => overflow().removeItem(key));
      } catch (error) {
        if (!this.#findKind(key)?.isCache)
          this.problem = (error as Error).name === "QuotaExceededError" ? "full" : "forbidden";
        tryStorage(() => overflow().setItem(key, text));
      }
    }
    for (const listener of this.#listeners) listener();
  }
}
