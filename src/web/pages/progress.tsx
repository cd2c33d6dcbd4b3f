import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { counted } from "../../core/words.ts";
import { ExportButton } from "../parts/backup-offer.tsx";
import { Button } from "../parts/buttons.tsx";
import { Problem } from "../parts/messages.tsx";
import { importBackup, MAX_BACKUP_BYTES } from "../state/records/backup.ts";
import { listDrafts } from "../state/records/drafts.ts";
import { removeGames } from "../state/records/game.ts";
import { listReceipts } from "../state/records/receipts.ts";
import { countStreak } from "../state/records/results.ts";
import { useStore, useStored } from "../state/storage.ts";

export function Progress(): JSX.Element {
  const store = useStore();
  const [outcome, setOutcome] = useState<{ news?: string; problem?: string }>({});
  const holdings = useStored(store, () => [
    `Streak: ${counted(countStreak(store), "day")}`,
    counted(listDrafts(store).length, "draft"),
    counted(listReceipts(store).length, "receipt"),
  ]);
  const importFile = async (input: HTMLInputElement): Promise<void> => {
    const [file] = input.files ?? [];
    if (!file) return;
    try {
      if (file.size > MAX_BACKUP_BYTES) throw new Error("that file is too large to be exported progress.");
      const changed = importBackup(store, await file.text());
      setOutcome({
        news: changed > 0 ? `Imported ${counted(changed, "record")}.` : "This browser already has all of that.",
      });
    } catch (error) {
      setOutcome({ problem: (error as Error).message });
    }
    input.value = "";
  };
  const makeRoom = (): void => {
    removeGames(store);
    setOutcome({ news: "The boards are removed." });
  };
  return (
    <section class="narrow">
      <h1>Your progress</h1>
      <p>
        Your boards, results, drafts and receipts are kept in this browser alone, and a browser may clear them. Export
        them as a backup, or to take them to another device.
      </p>
      <p class="faint">{holdings.join(" · ")}</p>
      <div class="row">
        <ExportButton />
      </div>
      <label class="field">
        <span>Import progress</span>
        <input type="file" accept=".json,application/json" onChange={(event) => importFile(event.currentTarget)} />
        <small>The file is added to what is here, and removes none of it.</small>
      </label>
      <div role="status">{outcome.news && <p class="notice">{outcome.news}</p>}</div>
      <Problem text={outcome.problem} />
      <h2>Make room</h2>
      <p>Boards take most of the room. Your results, streak, drafts and receipts stay when they are removed.</p>
      <Button question="Remove every saved board, with those that you have not finished?" onClick={makeRoom}>
        Remove the boards
      </Button>
    </section>
  );
}
