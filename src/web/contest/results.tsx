import type { JSX } from "preact";
import type { Results } from "../../catalog/contests/shapes.ts";
import { counted } from "../../core/words.ts";
import { familyNamed } from "../../registry.ts";
import type { Site } from "../../site/description.ts";
import { Preview } from "../parts/preview.tsx";
import { packPuzzle, playLink } from "../state/link.ts";
import { formatClock } from "../state/share.ts";

/** A contest's puzzles, each with how many solved it and how fast. */
export function PuzzleResults({ entrants, results, site }: Results & { site: Site }): JSX.Element {
  return (
    <ol class="shelf results">
      {results.map(({ index, family, worth, solved, fastest = 0, median = 0, puzzle }) => {
        const title = `${index + 1}: ${familyNamed(family).title}`;
        return (
          <li key={index} data-family={family}>
            <div class="card">
              {puzzle && <Preview puzzle={puzzle} />}
              {puzzle ? <a href={playLink(puzzle)}>Play {title}</a> : <span>{title}, taken down</span>}
              <small class="faint">{counted(worth, "point")}</small>
              <progress max={entrants || 1} value={solved} aria-hidden="true" />
              <small>
                Solved by {solved} of {entrants}
              </small>
              {solved > 0 && (
                <small>
                  Fastest {formatClock(Math.floor(fastest))}, median {formatClock(Math.floor(median))}
                </small>
              )}
              {puzzle && site.workshop !== false && <a href={`#/studio/${packPuzzle(puzzle)}`}>Explanation</a>}
            </div>
          </li>
        );
      })}
    </ol>
  );
}
