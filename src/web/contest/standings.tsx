import type { ComponentChildren, JSX } from "preact";
import type { Contest, PublicStandings, Standing } from "../../catalog/contests/shapes.ts";
import { Headings } from "../parts/headings.tsx";
import { LoadFailure, Waiting } from "../parts/messages.tsx";
import { formatClock } from "../state/share.ts";
import { askContest, contestRoute, usePolled } from "./routes.ts";
import { describeWithholding } from "./schedule.ts";

interface TableProps<Row> {
  readonly standings: readonly Row[];
  /** The reader's own name, whose row is marked. */
  readonly own?: string;
  /** What stands beside a name. */
  readonly renderDetails?: (row: Row) => ComponentChildren;
}

export function StandingsTable<Row extends Standing>({ standings, own, renderDetails }: TableProps<Row>): JSX.Element {
  if (standings.length === 0) return <p class="faint">Nobody has entered.</p>;
  return (
    <table class="standings" aria-label="Standings">
      <Headings names={["Rank", "Name", "Solved", "Points", "Time"]} />
      <tbody>
        {standings.map((row) => (
          <tr key={row.name} aria-current={row.name === own || undefined}>
            <td>{row.rank}</td>
            <td>
              <bdi>{row.name}</bdi> {renderDetails?.(row)}
            </td>
            <td>{row.solved}</td>
            <td>{row.points}</td>
            <td>{row.solved > 0 ? formatClock(Math.floor(row.seconds)) : "–"}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The public standings. They load again when the reader's own `points` change. */
export function Standings({ contest, own, points }: { contest: Contest; own?: string; points?: number }): JSX.Element {
  const { name, state, freeze, hideStandings } = contest;
  const load = (): Promise<PublicStandings> => askContest(name, "standings");
  const { value, error, reload } = usePolled(load, [name], `${[points, state, freeze, hideStandings]}`);
  const failure = error && <LoadFailure what="the standings" error={error} onRetry={reload} />;
  if (!value) return failure || <Waiting />;
  return (
    <>
      {failure}
      {value.withheld && (
        <p class="notice" role="status">
          {value.withheld === "frozen" && <b>The standings are frozen. </b>}
          {describeWithholding(contest)}
        </p>
      )}
      {value.withheld !== "hidden" && <StandingsTable standings={value.standings} own={own} />}
      {value.standings.length > 0 && (
        <p>
          <a href={`api/${contestRoute(name, "standings.csv")}`} download>
            Download as CSV
          </a>
        </p>
      )}
    </>
  );
}
