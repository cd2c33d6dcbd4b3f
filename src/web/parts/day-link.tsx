import type { JSX } from "preact";
import { longDate, todayOf } from "../../core/days.ts";
import type { Site } from "../../site/description.ts";
import { Pip } from "../families/emblems.tsx";
import { listOffered, readResults } from "../state/records/results.ts";
import { useStore, useStored } from "../state/storage.ts";

interface Props {
  readonly site: Site;
  readonly day: string;
  /** What the square says, such as the day of the month. */
  readonly children: string | number;
  readonly isCurrent?: boolean;
}

/** A day's square in a calendar, with a pip for each of its puzzles. A day without puzzles is no link. */
export function DayLink({ site, day, children, isCurrent = day === todayOf(site) }: Props): JSX.Element {
  const store = useStore();
  const [offered, solved] = useStored(store, () => [
    listOffered(store, site, day),
    Object.keys(readResults(store, day)),
  ]);
  if (!site.days.includes(day))
    return (
      <span class="date" aria-hidden="true">
        {children}
      </span>
    );
  return (
    <a
      class={solved.length > 0 && solved.length === offered.length ? "date complete" : "date"}
      href={`#/day/${day}`}
      aria-label={`${longDate(day)}, ${solved.length} of ${offered.length} solved`}
      aria-current={isCurrent ? "date" : undefined}
    >
      {children}
      <span class="pips">
        {offered.map((family) => (
          <Pip key={family} family={family} isSolved={solved.includes(family)} />
        ))}
      </span>
    </a>
  );
}
