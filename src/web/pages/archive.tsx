import type { JSX } from "preact";
import { dayAfter, weekdayOf } from "../../core/days.ts";
import { families } from "../../registry.ts";
import type { Site } from "../../site/description.ts";
import { moveFocus } from "../parts/arrow-keys.ts";
import { DifficultyBadge, describeDifficulty } from "../parts/controls.tsx";
import { LoadFailure, Waiting } from "../parts/messages.tsx";
import { useLoaded } from "../state/loaded.ts";
import { useHistoryState } from "../state/place.ts";
import { readResults } from "../state/records/results.ts";
import { loadDay, longDate, type PageProps } from "../state/site.ts";
import { useStore, useStored } from "../state/storage.ts";

/** A row for each day. */
function StarTable({ site, days }: { site: Site; days: readonly string[] }): JSX.Element {
  const store = useStore();
  const { value: outcomes, reload } = useLoaded(
    () => Promise.allSettled(days.map((day) => loadDay(store, site, day))),
    days,
  );
  if (!outcomes) return <Waiting />;
  const loaded = outcomes.map((outcome) => (outcome.status === "fulfilled" ? outcome.value : undefined));
  const failure = outcomes.find((outcome) => outcome.status === "rejected");
  return (
    <>
      {failure && <LoadFailure what="some days" error={failure.reason.message} onRetry={reload} />}
      <table class="star-table" onKeyDown={moveFocus}>
        <thead>
          <tr>
            <th scope="col">Day</th>
            {families.map(({ name, title }) => (
              <th key={name} scope="col">
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {days.map((day, k) => (
            <tr key={day}>
              <th scope="row">{Number(day.slice(-2))}</th>
              {families.map(({ name, title }) => {
                const daily = loaded[k]?.find(({ family }) => family === name);
                return (
                  <td key={name}>
                    {!loaded[k] && "?"}
                    {daily && (
                      <a
                        href={`#/daily/${day}/${name}`}
                        aria-label={`${title} of ${day}: ${[daily.puzzle.name, describeDifficulty(daily)].filter(Boolean).join(", ")}`}
                      >
                        {describeDifficulty(daily) ? <DifficultyBadge {...daily} /> : "Play"}
                        {daily.puzzle.name && <span class="credit">{daily.puzzle.name}</span>}
                      </a>
                    )}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

function Month({ site, month, isLatest }: { site: Site; month: string; isLatest: boolean }): JSX.Element {
  // Each day is a request, so a month's stars are loaded only when it is opened.
  const [isOpen, setOpen] = useHistoryState(`is open ${month}`, isLatest);
  const published = new Set(site.days.filter((day) => day.startsWith(month)));
  const store = useStore();
  const ticks = useStored(store, () =>
    Object.fromEntries([...published].map((day) => [day, Object.keys(readResults(store, day)).length])),
  );
  const first = `${month}-01`;
  const days = Array.from({ length: 31 }, (_, k) => dayAfter(first, k)).filter((day) => day.startsWith(month));
  return (
    <section class="card">
      <h2>{longDate(first, { month: "long", year: "numeric" })}</h2>
      <fieldset class="month" aria-label="Days" onKeyDown={moveFocus}>
        {["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"].map((name) => (
          <b key={name} aria-hidden="true">
            {name}
          </b>
        ))}
        {days.map((day, k) => {
          const style = k === 0 ? { gridColumnStart: weekdayOf(day) + 1 } : undefined;
          if (!published.has(day))
            return (
              <span key={day} style={style} aria-hidden="true">
                {k + 1}
              </span>
            );
          const solved = ticks[day];
          return (
            <a key={day} style={style} href={`#/day/${day}`} aria-label={`${longDate(day)}, ${solved} solved`}>
              {k + 1}
              <small>{"✓".repeat(solved)}</small>
            </a>
          );
        })}
      </fieldset>
      <details open={isOpen} onToggle={({ currentTarget: { open } }) => open === isOpen || setOpen(open)}>
        <summary>Stars and minutes</summary>
        {isOpen && <StarTable site={site} days={[...published].reverse()} />}
      </details>
    </section>
  );
}

export function Archive({ site }: PageProps): JSX.Element {
  const { days } = site;
  const months = [...new Set(days.map((day) => day.slice(0, 7)))].reverse();
  return (
    <>
      <h1>Archive</h1>
      <p class="faint">
        {days.length > 0
          ? "Every day so far, with a tick for each puzzle that you solved."
          : "Nothing is published yet."}
      </p>
      <div class="months">
        {months.map((month, k) => (
          <Month key={month} site={site} month={month} isLatest={k === 0} />
        ))}
      </div>
    </>
  );
}
