import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import { Switch } from "../parts/controls.tsx";
import { identifyPuzzle } from "../state/records/identity.ts";
import { WIN } from "../state/records/results.ts";
import type { Result } from "../state/records/shapes.ts";
import { request } from "../state/site.ts";
import { useSetting, useStore } from "../state/storage.ts";

const SETTING = "sendsTimes";

/** Gives the function to call on a win. It sends the time of a first solve without hints, if `dailyId` is set. */
export function useTimeReport(puzzle: Puzzle, dailyId: string | undefined): (result: Result) => void {
  const store = useStore();
  const [isAllowed] = useSetting(SETTING, true);
  const game = useMemo(() => ({ wasWon: store.read(WIN, identifyPuzzle(puzzle).id) !== undefined }), []);
  return ({ seconds, hints }) => {
    const isFirst = !game.wasWon;
    game.wasWon = true;
    if (!(dailyId && isAllowed && isFirst && hints === 0 && seconds > 0)) return;
    // A time that is lost costs the player nothing, so a failure is not shown.
    request(`puzzles/${dailyId}/times`, { method: "POST", body: JSON.stringify({ seconds }) }).catch(() => {});
  };
}

/** Tells the player what is recorded, and lets them decline. */
export function TimeReportNotice(): JSX.Element {
  const [isAllowed, setAllowed] = useSetting(SETTING, true);
  return (
    <div class="small">
      <Switch on={isAllowed} onChange={setAllowed}>
        Send my solve time to this site, for its estimates. It keeps only the seconds, and nothing about me.
      </Switch>
    </div>
  );
}
