import type { ContestEntry } from "../../catalog/contests/shapes.ts";
import { Refused } from "../state/site.ts";
import type { Kind, Store } from "../state/store.ts";
import { askContest } from "./routes.ts";

/** What the server last said of an entry. The pages show this copy, so play goes on without a connection. */
export interface SavedEntry extends ContestEntry {
  readonly contest: string;
  /** When its time ends by this device's clock, which may differ from the server's. */
  readonly localEnd: number;
  /** How the editor has changed its clock, until the entrant puts the news away. */
  readonly change?: "extended" | "shortened";
}

/** Its id is the entry's token. */
export const ENTRY: Kind<SavedEntry> = { name: "contest-entry" };

/** If the contest has no entry with this token, the refusal says why: the editor may have removed it. */
export function fetchEntry(contest: string, token: string): Promise<ContestEntry | Refused> {
  return askContest<ContestEntry>(contest, "entry", { token }).catch((error) => {
    if (error instanceof Refused) return error;
    throw error;
  });
}

export function saveEntry(store: Store, contest: string, entry: ContestEntry): void {
  const { now = "", endsAt = entry.endsAt, change: earlier } = store.read(ENTRY, entry.token) ?? {};
  // Replies can overtake each other.
  if (entry.now < now) return;
  const localEnd = Date.now() + Date.parse(entry.endsAt) - Date.parse(entry.now);
  const change = entry.endsAt === endsAt ? earlier : entry.endsAt > endsAt ? "extended" : "shortened";
  store.write(ENTRY, entry.token, { ...entry, contest, localEnd, change });
}

/** As `fetchEntry`, and it brings the saved copy up to date. */
export async function refreshEntry(store: Store, contest: string, token: string): Promise<ContestEntry | Refused> {
  const entry = await fetchEntry(contest, token);
  if (entry instanceof Refused) store.remove(ENTRY, token);
  else saveEntry(store, contest, entry);
  return entry;
}
