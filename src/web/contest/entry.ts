import type { ContestEntry } from "../../catalog/contests/shapes.ts";
import { Refused } from "../state/site.ts";
import type { Kind, Store } from "../state/store.ts";
import { askContest } from "./routes.ts";

/** What the server last said of an entry. The pages show this copy, so play goes on without a connection. */
export interface SavedEntry extends ContestEntry {
  readonly contest: string;
  /** When its time ends by this device's clock, which may differ from the server's. */
  readonly localEnd: number;
}

/** Its id is the entry's token. */
export const ENTRY: Kind<SavedEntry> = { name: "contest-entry" };

/** Null if the contest has no entry with this token. */
export function fetchEntry(contest: string, token: string): Promise<ContestEntry | null> {
  return askContest<ContestEntry>(contest, "entry", { token }).catch((error) => {
    if (error instanceof Refused) return null;
    throw error;
  });
}

export function saveEntry(store: Store, contest: string, entry: ContestEntry): void {
  // Replies can overtake each other.
  if (entry.now < (store.read(ENTRY, entry.token)?.now ?? "")) return;
  const localEnd = Date.now() + Date.parse(entry.endsAt) - Date.parse(entry.now);
  store.write(ENTRY, entry.token, { ...entry, contest, localEnd });
}

/** As `fetchEntry`, and it brings the saved copy up to date. */
export async function refreshEntry(store: Store, contest: string, token: string): Promise<ContestEntry | null> {
  const entry = await fetchEntry(contest, token);
  if (entry) saveEntry(store, contest, entry);
  else store.remove(ENTRY, token);
  return entry;
}
