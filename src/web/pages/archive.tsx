import type { JSX } from "preact";
import { dayAfter, longDate, WEEKDAYS, weekdayOf } from "../../core/days.ts";
import type { Site } from "../../site/description.ts";
import { Pip } from "../families/emblems.tsx";
import { PLAYABLE } from "../families/playable.ts";
import { moveFocus } from "../parts/arrow-keys.ts";
import { DifficultyBadge, describeDifficulty } from "../parts/controls.tsx";
import { DayLink } from "../parts/day-link.tsx";
import { Headings } from "../parts/headings.tsx";
import { LoadFailure, Waiting } from "../parts/messages.tsx";
import { useLoaded } from "../state/loaded.ts";
import { useHistoryState } from "../state/place.ts";
import { listOffered, readResults } from "../state/records/results.ts";
import { loadDay, type PageProps } from "../state/site.ts";
import { useStore, useStored } from "../state/storage.ts";

const FAMILIES = Object.values(PLAYABLE);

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
        <Headings names={["Day", ...FAMILIES.map(({ title }) => title)]} />
        <tbody>
          {days.map((day, k) => (
            <tr key={day}>
              <th scope="row">{Number(day.slice(-2))}</th>
              {FAMILIES.map(({ name, title }) => {
                const daily = loaded[k]?.find(({ family }) => family === name);
                const isSolved = name in readResults(store, day);
                return (
                  <td key={name}>
                    {!loaded[k] && "?"}
                    {daily && (
                      <a
                        href={`#/daily/${day}/${name}`}
                        aria-label={`${title} of ${day}: ${[daily.puzzle.name, describeDifficulty(daily), isSolved && "solved"].filter(Boolean).join(", ")}`}
                      >
                        {describeDifficulty(daily) ? <DifficultyBadge {...daily} /> : "Play"}
                        {daily.puzzle.name && <span class="credit">{daily.puzzle.name}</span>}
                        {isSolved && <span class="done">✓ Solved</span>}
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

function Month({ site, month }: { site: Site; month: string }): JSX.Element {
  // Each day is a request, so a month's stars are loaded only when it is opened.
  const [isOpen, setOpen] = useHistoryState(`is open ${month}`, false);
  const published = site.days.filter((day) => day.startsWith(month));
  const store = useStore();
  const [solved, offered] = useStored(store, () => [
    published.flatMap((day) => Object.keys(readResults(store, day))).length,
    published.flatMap((day) => listOffered(store, site, day)).length,
  ]);
  const first = `${month}-01`;
  const days = Array.from({ length: 31 }, (_, k) => dayAfter(first, k)).filter((day) => day.startsWith(month));
  return (
    <section class="card">
      <div class="heading">
        <h2>{longDate(first, { month: "long", year: "numeric" })}</h2>
        <span class="faint small">
          {solved} of {offered} solved
        </span>
      </div>
      <fieldset class="month" style={{ "--first": weekdayOf(first) + 1 }} aria-label="Days" onKeyDown={moveFocus}>
        {WEEKDAYS.map((name) => (
          <b key={name} aria-hidden="true">
            {name.slice(0, 2)}
          </b>
        ))}
        {days.map((day, k) => (
          <DayLink key={day} site={site} day={day}>
            {k + 1}
          </DayLink>
        ))}
      </fieldset>
      <details open={isOpen} onToggle={({ currentTarget: { open } }) => open === isOpen || setOpen(open)}>
        <summary>Stars and minutes</summary>
        {isOpen && <StarTable site={site} days={published.toReversed()} />}
      </details>
    </section>
  );
}

export function Archive({ site }: PageProps): JSX.Element {
  const [store, latest = ""] = [useStore(), site.days.at(-1)];
  // The latest day tells which families the site has, for the days that are not loaded.
  useLoaded(() => loadDay(store, site, latest), [latest]);
  const months = [...new Set(site.days.map((day) => day.slice(0, 7)))].reverse();
  return (
    <>
      <h1>Archive</h1>
      {months.length === 0 ? (
        <p class="faint">Nothing is published yet.</p>
      ) : (
        <p class="row faint">
          <span>A filled shape is a solved puzzle:</span>
          <span class="row pip-key">
            {FAMILIES.map(({ name, title }) => (
              <span key={name}>
                <Pip family={name} isSolved /> {title}
              </span>
            ))}
          </span>
        </p>
      )}
      <div class="months">
        {months.map((month) => (
          <Month key={month} site={site} month={month} />
        ))}
      </div>
    </>
  );
}
