import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { describeStars, MAX_STARS } from "../../core/contract/difficulty.ts";
import { Emblem } from "../families/emblems.tsx";
import { PLAYABLE } from "../families/playable.ts";
import { Headings } from "../parts/headings.tsx";
import { countLongestStreak, countStreak, type RatedResult } from "../state/records/results.ts";
import { formatClock } from "../state/share.ts";
import { loadDay, type PageProps } from "../state/site.ts";
import { listResults, summarise } from "../state/statistics.ts";
import { useStore, useStored } from "../state/storage.ts";

function Figures({ figures }: { figures: Readonly<Record<string, number>> }): JSX.Element {
  return (
    <dl class="figures">
      {Object.entries(figures).map(([label, figure]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}

function FamilyCard({ family, results }: { family: string; results: readonly RatedResult[] }): JSX.Element {
  const { solved, unaided, quick } = summarise(results);
  const rows = Array.from({ length: MAX_STARS }, (_, k) => summarise(results.filter(({ stars }) => stars === k + 1)));
  const most = Math.max(1, ...rows.map((row) => row.solved));
  const showTime = (seconds?: number): string => (seconds === undefined ? "–" : formatClock(seconds));
  return (
    <section class="card record" data-family={family}>
      <h2>
        <Emblem family={family} /> {PLAYABLE[family].title}
      </h2>
      <Figures figures={{ Solved: solved, "No hints": unaided, "Beat the estimate": quick }} />
      <table>
        <Headings names={["Stars", "Solved", "Best", "Median"]} />
        <tbody>
          {rows.map((row, k) => (
            <tr key={k}>
              <th scope="row" aria-label={describeStars(k + 1)}>
                {"★".repeat(k + 1)}
              </th>
              <td class="tallied" style={{ "--share": row.solved / most }}>
                {row.solved}
              </td>
              <td>{showTime(row.best)}</td>
              <td>{showTime(row.median)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export function Statistics({ site }: PageProps): JSX.Element {
  const store = useStore();
  const [results, streak, longest] = useStored(
    store,
    () => [listResults(store), countStreak(store), countLongestStreak(store)] as const,
  );
  // A day that an earlier version recorded gets its stars and estimates when it is loaded. A failure can wait.
  useEffect(() => {
    const unrated = new Set(results.flatMap(({ day, minutes }) => (minutes === undefined ? day : [])));
    for (const day of unrated) loadDay(store, site, day).catch(() => {});
  }, [site.days.length]);
  const days = new Set(results.map(({ day }) => day)).size;
  return (
    <>
      <h1>Statistics</h1>
      {results.length === 0 && (
        <p class="lead">
          Nothing is solved yet. <a href="#/">Today's puzzles</a> are the place to start.
        </p>
      )}
      <div class="card overall">
        <Figures figures={{ Streak: streak, "Longest streak": longest, Solved: results.length, "Days played": days }} />
      </div>
      <div class="records">
        {Object.keys(PLAYABLE).map((name) => (
          <FamilyCard key={name} family={name} results={results.filter(({ family }) => family === name)} />
        ))}
      </div>
      <p class="faint small">
        A streak counts the days in a row on which you solved one of that day's puzzles. Best and median times are of
        puzzles solved without hints. It is all kept in this browser: <a href="#/progress">export it</a> to keep a copy.
      </p>
    </>
  );
}
