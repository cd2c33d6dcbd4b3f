import type { ComponentChildren, JSX } from "preact";
import type { Standing } from "../../catalog/contests/shapes.ts";
import { LoadFailure, Waiting } from "../parts/messages.tsx";
import { formatClock } from "../state/share.ts";
import { askContest, contestRoute, usePolled } from "./routes.ts";

interface Props {
  readonly contest: string;
  /** The reader's own name, whose row is marked. */
  readonly own?: string;
  /** A change loads the table again. */
  readonly revision?: unknown;
  /** What an editor may do with an entry. */
  readonly renderAction?: (name: string) => ComponentChildren;
}

export function Standings({ contest, own, revision, renderAction }: Props): JSX.Element {
  const { value, error, reload } = usePolled(
    () => askContest<{ standings: Standing[] }>(contest, "standings"),
    [contest],
    revision,
  );
  const failure = error && <LoadFailure what="the standings" error={error} onRetry={reload} />;
  if (!value) return failure || <Waiting />;
  if (value.standings.length === 0) return <p class="faint">Nobody has entered.</p>;
  return (
    <>
      {failure}
      <table class="standings">
        <thead>
          <tr>
            {["Rank", "Name", "Solved", "Points", "Time"].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {value.standings.map(({ rank, name, solved, points, seconds }) => (
            <tr key={name} aria-current={name === own || undefined}>
              <td>{rank}</td>
              <td>
                <bdi>{name}</bdi> {renderAction?.(name)}
              </td>
              <td>{solved}</td>
              <td>{points}</td>
              <td>{solved > 0 ? formatClock(Math.floor(seconds)) : "–"}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p>
        <a href={`api/${contestRoute(contest, "standings.csv")}`} download>
          Download as CSV
        </a>
      </p>
    </>
  );
}
