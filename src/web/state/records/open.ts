import { Store, type StoreOptions } from "../store.ts";
import { BEST } from "./best.ts";
import { CLOCK } from "./clock.ts";
import { DRAFT } from "./drafts.ts";
import { GAME_LOG } from "./game-log.ts";
import { adoptLegacyRecords } from "./legacy.ts";
import { RECEIPT } from "./receipts.ts";
import { LINEUP, WIN } from "./results.ts";
import { STRIP } from "./strips.ts";

/** The records of the site at `path` on this host. */
export function openStore(path: string, storage: Pick<StoreOptions, "shared" | "overflow">): Store {
  const store = new Store({
    ...storage,
    prefix: `puzzlewright/1 ${path.replace(/index\.html$/, "")} `,
    kinds: [GAME_LOG, WIN, BEST, LINEUP, CLOCK, DRAFT, STRIP, RECEIPT],
  });
  adoptLegacyRecords(store);
  return store;
}
