import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { PublicPuzzle } from "../../catalog/public.ts";
import { formatDay } from "../../core/days.ts";
import { counted } from "../../core/words.ts";
import { families, familyNamed } from "../../registry.ts";
import { VIEWS } from "../families/views.ts";
import { moveFocus } from "../parts/arrow-keys.ts";
import { CopyButton } from "../parts/buttons.tsx";
import { DifficultyBadge } from "../parts/controls.tsx";
import { LoadFailure, Problem, Trouble, Waiting } from "../parts/messages.tsx";
import { Preview, writeCredit } from "../parts/preview.tsx";
import { useLoaded } from "../state/loaded.ts";
import { Game } from "../state/records/game.ts";
import { areResultsDamaged, countStreak, listUncheckedDays, readResults } from "../state/records/results.ts";
import type { Result } from "../state/records/shapes.ts";
import { describeResult, writeShareText } from "../state/share.ts";
import { loadDay, longDate, type PageProps } from "../state/site.ts";
import { useStore, useStored } from "../state/storage.ts";

function DailyCard({ daily, result }: { daily: PublicPuzzle; result?: Result }): JSX.Element {
  const { date, family, mode, puzzle } = daily;
  const { title } = familyNamed(family);
  const store = useStore();
  const begun = useStored(store, () => new Game(store, puzzle).canRestart);
  const verb = result ? "See" : begun ? "Continue" : "Play";
  return (
    <li class="card daily">
      <Preview puzzle={puzzle} />
      <div>
        <h2>
          {title} <DifficultyBadge {...daily} />
        </h2>
        {writeCredit(puzzle) && <p class="credit">{writeCredit(puzzle)}</p>}
        <p>{VIEWS[family].motto}</p>
        <p class={result ? "done small" : "faint small"}>{result ? `✓ Solved: ${describeResult(result)}` : mode}</p>
        <div class="row">
          <a
            class={`button ${result ? "" : "primary"}`}
            href={`#/daily/${date}/${family}`}
            aria-label={`${verb} ${title}`}
          >
            {verb}
          </a>
          <a href={`#/learn/${family}`} aria-label={`How to play ${title}`}>
            How to play
          </a>
        </div>
      </div>
    </li>
  );
}

export function Today({ site, path: [asked] }: PageProps): JSX.Element {
  const day = asked || (site.days.at(-1) ?? formatDay());
  const store = useStore();
  const { value: dailies, error, reload } = useLoaded(() => loadDay(store, site, day), [day], site);
  const [results, days, isDamaged] = useStored(
    store,
    () => [readResults(store, day), countStreak(store), areResultsDamaged(store, day)] as const,
  );
  // A daily that was won from a link joins the streak once its day has been loaded. A failure can wait for next time.
  useEffect(() => {
    for (const other of listUncheckedDays(store)) if (other !== day) loadDay(store, site, other).catch(() => {});
  }, [site]);
  if (asked && !site.days.includes(asked))
    return <Trouble title="No puzzles on that day">The archive has the days that there are.</Trouble>;
  return (
    <>
      <div class="heading">
        <div>
          <p class="eyebrow">{longDate(day)}</p>
          <h1>{day === formatDay() ? "Today's puzzles" : asked ? "From the archive" : "The latest puzzles"}</h1>
        </div>
        <div class="row">
          <span class="streak">{days > 0 ? `Streak: ${counted(days, "day")}` : "Solve one to start a streak"}</span>
          {Object.keys(results).length > 0 && (
            <CopyButton text={writeShareText(store, site, day)}>Share result</CopyButton>
          )}
        </div>
      </div>
      {!asked && day !== formatDay() && (site.isCopy || !navigator.onLine) && (
        <p class="notice warning" role="status">
          These are not today's puzzles. The site cannot be reached, and today's will come once it can.
        </p>
      )}
      {error && !dailies && <LoadFailure what="the puzzles" error={error} onRetry={reload} />}
      <Problem
        staysPut
        text={
          isDamaged && "your saved results for this day were damaged. Open a puzzle that you solved to record it again"
        }
      />
      {!dailies && !error && <Waiting />}
      {dailies?.length === 0 && (
        <div class="card">
          <p>
            {site.days.length === 0 ? "Nothing is published yet." : "This day's puzzles were taken down."} Meanwhile,
            learn a puzzle or make one in the Studio.
          </p>
          <div class="row">
            {families.map(({ name, title }) => (
              <a key={name} class="button" href={`#/learn/${name}`}>
                {title}
              </a>
            ))}
          </div>
        </div>
      )}
      <ul class="dailies plain" onKeyDown={moveFocus}>
        {dailies?.map((daily) => (
          <DailyCard key={daily.id} daily={daily} result={results[daily.family]} />
        ))}
      </ul>
      <p class="faint small">New puzzles come at 00:00 UTC, the same for everyone.</p>
    </>
  );
}
