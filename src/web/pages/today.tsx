import type { JSX } from "preact";
import type { PublicPuzzle } from "../../catalog/public.ts";
import { formatDay } from "../../core/days.ts";
import { counted } from "../../core/words.ts";
import { families, familyNamed } from "../../registry.ts";
import { VIEWS } from "../families/views.ts";
import { DifficultyBadge } from "../parts/controls.tsx";
import { CopyButton, Problem, Trouble, Waiting } from "../parts/messages.tsx";
import { Preview, writeCredit } from "../parts/preview.tsx";
import { isBegun } from "../state/game.ts";
import { useLoaded } from "../state/loaded.ts";
import { areResultsDamaged, describeResult, type Result, resultsOn, shareText, streak } from "../state/results.ts";
import { loadDay, longDate, type PageProps } from "../state/site.ts";

function DailyCard({ daily, result }: { daily: PublicPuzzle; result?: Result }): JSX.Element {
  const { date, family, stars, minutes, level, mode, puzzle } = daily;
  const { title } = familyNamed(family);
  const verb = result ? "See" : isBegun(puzzle) ? "Continue" : "Play";
  return (
    <article class="card daily">
      <Preview puzzle={puzzle} />
      <div>
        <h2>
          {title} <DifficultyBadge stars={stars} minutes={minutes} level={level} />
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
    </article>
  );
}

export function Today({ site, path: [asked] }: PageProps): JSX.Element {
  const day = asked || (site.days.at(-1) ?? formatDay());
  const { value: dailies, error } = useLoaded(() => loadDay(site, day), [day]);
  if (asked && !site.days.includes(asked))
    return <Trouble title="No puzzles on that day">The archive has the days that there are.</Trouble>;
  const [results, days] = [resultsOn(day), streak()];
  return (
    <>
      <div class="heading">
        <div>
          <p class="eyebrow">{longDate(day)}</p>
          <h1>{day === formatDay() ? "Today's puzzles" : asked ? "From the archive" : "The latest puzzles"}</h1>
        </div>
        <div class="row">
          <span class="streak">{days > 0 ? `Streak: ${counted(days, "day")}` : "Solve one to start a streak"}</span>
          {Object.keys(results).length > 0 && <CopyButton text={shareText(site, day)}>Share result</CopyButton>}
        </div>
      </div>
      <Problem
        text={
          error ??
          (areResultsDamaged(day) &&
            "your saved results for this day were damaged. Open a puzzle that you solved to record it again")
        }
      />
      {!dailies && !error && <Waiting />}
      {dailies?.length === 0 && (
        <div class="card">
          <p>Nothing is published yet. Meanwhile, learn a puzzle or make one in the Studio.</p>
          <div class="row">
            {families.map(({ name, title }) => (
              <a key={name} class="button" href={`#/learn/${name}`}>
                {title}
              </a>
            ))}
          </div>
        </div>
      )}
      <div class="dailies">
        {dailies?.map((daily) => (
          <DailyCard key={daily.id} daily={daily} result={results[daily.family]} />
        ))}
      </div>
      <p class="faint small">New puzzles come at 00:00 UTC, the same for everyone.</p>
    </>
  );
}
