import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import { todayOf } from "../../core/days.ts";
import { writeCredit } from "../../core/words.ts";
import type { Site } from "../../site/description.ts";
import { Emblem } from "../families/emblems.tsx";
import { PLAYABLE } from "../families/playable.ts";
import { Icon } from "../parts/icon.tsx";
import { Countdown, Medals, ShareButton, Streak } from "../parts/rewards.tsx";
import { countStreak, listOffered, type RatedResult, readResults } from "../state/records/results.ts";
import { describeResult, formatClock } from "../state/share.ts";
import { useStore, useStored } from "../state/storage.ts";
import { useWork } from "../work/work.ts";

/** The player's time and the estimate, as two bars on one scale. */
function Pace({ seconds, minutes }: { seconds: number; minutes?: number }): JSX.Element {
  const times = Object.entries({ "Your time": seconds, ...(minutes && { Estimate: Math.round(60 * minutes) }) });
  const longest = Math.max(1, ...times.map(([, time]) => time));
  return (
    <dl class="pace">
      {times.map(([label, time]) => (
        <div key={label} style={{ "--share": time / longest }}>
          <dt>{label}</dt>
          <dd>{formatClock(time)}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Where to go from a daily: to the next puzzle that is unsolved, on its own day or else today, or to wait. */
function NextSteps({ site, day }: { site: Site; day: string }): JSX.Element {
  const [store, today] = [useStore(), todayOf(site)];
  const findUnsolved = (date: string): string | undefined =>
    site.days.includes(date)
      ? listOffered(store, site, date).find((name) => !readResults(store, date)[name])
      : undefined;
  const [family, todays] = useStored(store, () => [findUnsolved(day), findUnsolved(today)]);
  return (
    <>
      {family ? (
        <a class="button primary" href={`#/daily/${day}/${family}`}>
          Next: {PLAYABLE[family].title}
        </a>
      ) : todays ? (
        <a class="button primary" href="#/">
          Today's puzzles
        </a>
      ) : (
        <Countdown site={site} />
      )}
      <ShareButton site={site} day={day} primary={!(family || todays)} />
    </>
  );
}

interface Props {
  readonly site: Site;
  readonly puzzle: Puzzle;
  /** The day whose daily it is, if any. */
  readonly day?: string;
  readonly result: RatedResult;
  /** The win was just now, so the card lets the board answer before it comes in. */
  readonly isFresh: boolean;
  readonly onClose: () => void;
  /** Where to go from a puzzle that is no daily. Default: to today's. */
  readonly children?: ComponentChildren;
}

/** The card of a win, in front of the board. */
export function WinCard({ site, puzzle, day, result, isFresh, onClose, children }: Props): JSX.Element {
  const [store, dialog, idea] = [useStore(), useRef<HTMLDialogElement>(null), useWork("idea")];
  const { family } = puzzle;
  const [streak, first] = useStored(store, () => [countStreak(store), day && readResults(store, day)[family]] as const);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  useEffect(() => idea.start(puzzle), []);
  return (
    <dialog
      ref={dialog}
      class={isFresh ? "win-card fresh" : "win-card"}
      data-family={family}
      aria-labelledby="win-title"
      closedby="any"
      onClose={onClose}
    >
      <header>
        <p class="eyebrow">
          <Emblem family={family} /> {PLAYABLE[family].title} solved
        </p>
        {/* The focus starts here, so that one key too many presses no button. */}
        <h2 id="win-title" tabIndex={-1} autofocus>
          {writeCredit(puzzle) || "Well done"}
        </h2>
        <button type="button" class="quiet round" aria-label="Close" onClick={() => dialog.current?.close()}>
          <Icon name="close" />
        </button>
      </header>
      <div class="feats">
        <Pace {...result} />
        <Medals result={result} />
      </div>
      <div class="story">
        {(result.score || (day && streak > 0)) && (
          <p class="row">
            {day && streak > 0 && <Streak days={streak} />}
            <span>{result.score}</span>
          </p>
        )}
        {first && describeResult(first) !== describeResult(result) && (
          <p class="faint">Your first result stands: {describeResult(first)}.</p>
        )}
        <p class="idea" aria-live="polite">
          {idea.value && (
            <>
              <b>The idea.</b> {idea.value}
            </>
          )}
        </p>
      </div>
      <div class="row onward">
        {day ? (
          <NextSteps site={site} day={day} />
        ) : (
          (children ?? (
            <a class="button primary" href="#/">
              Today's puzzles
            </a>
          ))
        )}
      </div>
    </dialog>
  );
}
