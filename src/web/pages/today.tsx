import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { PublicPuzzle } from "../../catalog/public.ts";
import { dayAfter, longDate, todayOf, WEEKDAYS, weekdayOf } from "../../core/days.ts";
import { writeCredit } from "../../core/words.ts";
import type { Site } from "../../site/description.ts";
import { findDayPage, writeDayPath } from "../../site/description.ts";
import { Emblem } from "../families/emblems.tsx";
import { PLAYABLE } from "../families/playable.ts";
import { VIEWS } from "../families/views.ts";
import { moveFocus } from "../parts/arrow-keys.ts";
import { DifficultyBadge } from "../parts/controls.tsx";
import { DayLink } from "../parts/day-link.tsx";
import { LoadFailure, Problem, Trouble, Waiting } from "../parts/messages.tsx";
import { Preview } from "../parts/preview.tsx";
import { Countdown, Medals, ShareButton, Streak } from "../parts/rewards.tsx";
import { useLoaded } from "../state/loaded.ts";
import { Game } from "../state/records/game.ts";
import {
  areResultsDamaged,
  countStreak,
  listUncheckedDays,
  type RatedResult,
  readResults,
} from "../state/records/results.ts";
import { describeResult } from "../state/share.ts";
import { loadDay, type PageProps } from "../state/site.ts";
import { useStore, useStored } from "../state/storage.ts";

/** What opening a board leads to. A result can outlive its board, which may be cleared, removed or never imported. */
function chooseVerb(game: Game, hasResult: boolean): string {
  if (game.position.isWon) return "See";
  if (game.canRestart) return "Continue";
  return hasResult ? "Replay" : "Play";
}

function DailyCard({ daily, result }: { daily: PublicPuzzle; result?: RatedResult }): JSX.Element {
  const { date, family, mode, puzzle } = daily;
  const { title } = PLAYABLE[family];
  const store = useStore();
  const verb = useStored(store, () => chooseVerb(new Game(store, puzzle), result !== undefined));
  const link = `#/daily/${date}/${family}`;
  return (
    <li class="card daily" data-family={family}>
      <div class="showcase">
        <Preview puzzle={puzzle} />
        {/* biome-ignore lint/a11y/useAnchorContent: it lets a tap on the picture do what the button below does. */}
        <a href={link} tabIndex={-1} aria-hidden="true" />
      </div>
      <div class="caption">
        <h2>
          <span>
            <Emblem family={family} /> {title}
          </span>{" "}
          <DifficultyBadge {...daily} />
        </h2>
        {writeCredit(puzzle) && <p class="credit">{writeCredit(puzzle)}</p>}
        {result ? (
          <div class="outcome">
            <Medals result={result} />
            <p class="done small">Solved: {describeResult(result)}</p>
          </div>
        ) : (
          <p class="faint">
            {VIEWS[family].motto} <span class="mode">{mode}</span>
          </p>
        )}
        <div class="row">
          <a class={`button ${result ? "" : "primary"}`} href={link} aria-label={`${verb} ${title}`}>
            {verb}
          </a>
          <a class="lesson" href={`#/learn/${family}`} aria-label={`How to play ${title}`}>
            How to play
          </a>
        </div>
      </div>
    </li>
  );
}

/** The week of `day`, from Monday. */
function Week({ site, day }: { site: Site; day: string }): JSX.Element {
  return (
    <nav class="week" aria-label="This week" onKeyDown={moveFocus}>
      {WEEKDAYS.map((name, k) => (
        <DayLink key={name} site={site} day={dayAfter(day, k - weekdayOf(day))} isCurrent={k === weekdayOf(day)}>
          {name.slice(0, 3)}
        </DayLink>
      ))}
    </nav>
  );
}

export function Today({ site, path: [asked] }: PageProps): JSX.Element {
  const today = todayOf(site);
  const day = asked || (site.days.at(-1) ?? today);
  const store = useStore();
  const { value: dailies, error, reload } = useLoaded(() => loadDay(store, site, day), [day], site);
  const [results, streak, isDamaged] = useStored(
    store,
    () => [readResults(store, day), countStreak(store), areResultsDamaged(store, day)] as const,
  );
  // A daily that was won from a link joins the streak once its day has been loaded. A failure can wait for next time.
  useEffect(() => {
    for (const other of listUncheckedDays(store)) if (other !== day) loadDay(store, site, other).catch(() => {});
  }, [site]);
  if (asked && !site.days.includes(asked))
    return <Trouble title="No puzzles on that day">The archive has the days that there are.</Trouble>;
  const hasResults = Object.keys(results).length > 0;
  return (
    <>
      <div class="heading">
        <div>
          <p class="eyebrow">{longDate(day)}</p>
          <h1>{day === today ? "Today's puzzles" : asked ? "From the archive" : "The latest puzzles"}</h1>
        </div>
        <div class="row">
          {streak > 0 && <Streak days={streak} />}
          {day === today && !hasResults && Boolean(dailies?.length) && (
            <span class="faint">Solve one to {streak > 0 ? "keep it going" : "start a streak"}</span>
          )}
          {hasResults && <ShareButton site={site} day={day} />}
        </div>
      </div>
      {!asked && day !== today && (site.isCopy || !navigator.onLine) && (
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
          <p>{site.days.length === 0 ? "Nothing is published yet." : "This day's puzzles were taken down."}</p>
          <a class="button" href="#/learn">
            Learn a puzzle meanwhile
          </a>
        </div>
      )}
      <ul class="dailies plain" onKeyDown={moveFocus}>
        {dailies?.map((daily) => (
          <DailyCard key={daily.id} daily={daily} result={results[daily.family]} />
        ))}
      </ul>
      {site.days.length > 0 && (
        <div class="outlook">
          <Week site={site} day={day} />
          <Countdown site={site} />
        </div>
      )}
      {findDayPage(site, day) && (
        <p class="row small">
          <a href={writeDayPath(day)}>A page to print</a>
          <a href="feed.xml">Follow by feed</a>
        </p>
      )}
    </>
  );
}
