import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { dayAfter, formatDay } from "../../core/days.ts";
import { RELOAD_ADVICE, useLoaded } from "../state/loaded.ts";
import { DRAFT } from "../state/records/drafts.ts";
import { WIN } from "../state/records/results.ts";
import { useSetting, useStore, useStored } from "../state/storage.ts";
import { Button } from "./buttons.tsx";
import { download } from "./download.ts";
import { Problem } from "./messages.tsx";

const DAYS_BETWEEN_OFFERS = 7;

/** The day from which the export is offered, and the function that puts the offer off. */
function useOfferDay(): [string, () => void] {
  const [day, setDay] = useSetting("export offer", "");
  return [day, () => setDay(dayAfter(formatDay(), DAYS_BETWEEN_OFFERS))];
}

export function ExportButton(): JSX.Element {
  const [store, [, putOff]] = [useStore(), useOfferDay()];
  const [hasFailed, setFailed] = useState(false);
  const save = async (): Promise<void> => {
    const backup = await import("../state/records/backup.ts").catch(() => undefined);
    setFailed(!backup);
    if (!backup) return;
    download(`progress-${formatDay()}.json`, backup.exportBackup(store));
    putOff();
  };
  return (
    <>
      <Button class="primary" onClick={save}>
        Export progress
      </Button>
      <Problem text={hasFailed && `nothing was exported. ${RELOAD_ADVICE}`} />
    </>
  );
}

/** Once there is a win or a draft to lose, asks the browser to keep the storage, and offers the export unless it agrees. */
export function BackupOffer(): JSX.Element | null {
  const [store, [day, putOff]] = [useStore(), useOfferDay()];
  const hasWork = useStored(store, () => [WIN, DRAFT].some((kind) => store.listIds(kind).length > 0));
  // A page without HTTPS has no `navigator.storage`.
  const isAtRisk = useLoaded(async () => hasWork && !(await navigator.storage?.persist()), [hasWork]);
  if (!(isAtRisk.value || isAtRisk.error) || formatDay() < day) return null;
  return (
    <div class="notice row small backup-offer">
      <span>Your progress is in this browser alone, which may clear it. Safari does after seven days away.</span>
      <ExportButton />
      <Button onClick={putOff}>Not now</Button>
    </div>
  );
}
