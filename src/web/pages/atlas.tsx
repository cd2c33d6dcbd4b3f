import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { unpackAtlas } from "../../census/atlas/file.ts";
import { describeSpread, describeSymmetries, findExtremes } from "../../census/atlas/findings.ts";
import type { BoxTable } from "../../census/table.ts";
import { grouped } from "../../core/words.ts";
import { COLORS } from "../../families/morajai/colors.ts";
import { spreadCharts } from "../../print/charts.ts";
import { ChartFigure } from "../atlas/chart.tsx";
import { type Comparison, readComparison, showComparison } from "../atlas/comparison.ts";
import { Explorer } from "../atlas/explorer.tsx";
import { Ranking } from "../atlas/ranking.tsx";
import { Button } from "../parts/buttons.tsx";
import { Trouble, Waiting } from "../parts/messages.tsx";
import { useLoaded } from "../state/loaded.ts";
import type { PageProps } from "../state/site.ts";
import "../atlas/atlas.css";

const STATES = COLORS.length ** 9;

async function loadAtlas(): Promise<BoxTable[]> {
  const response = await fetch("atlas.msgpack");
  if (!response.ok) throw new Error(`status ${response.status}`);
  return unpackAtlas(new Uint8Array(await response.arrayBuffer()));
}

export function Atlas({ site, path }: PageProps): JSX.Element {
  const { value: tables, error, reload } = useLoaded(loadAtlas, []);
  const comparison = readComparison(path);
  const explorer = useRef<HTMLHeadingElement>(null);
  const showBox = (side: Partial<Comparison>): void => {
    showComparison({ ...comparison, ...side });
    explorer.current?.scrollIntoView();
  };
  // A link from elsewhere opens at its chart. An address that this page made, or that is returned to, has a state.
  useLayoutEffect(() => {
    if (path[0] && history.state === null) explorer.current?.scrollIntoView();
  }, [tables, `${path}`]);
  const whole = useMemo(
    () =>
      tables && {
        spread: describeSpread(tables, STATES),
        extremes: findExtremes(tables),
        charts: spreadCharts(tables, STATES),
        symmetries: describeSymmetries(tables),
      },
    [tables],
  );
  if (error)
    return (
      <Trouble title="The atlas did not load" onRetry={reload}>
        It is a few megabytes, and needs a connection the first time.
      </Trouble>
    );
  if (!tables || !whole) return <Waiting />;
  return (
    <>
      <p class="eyebrow">The census of Mora Jai</p>
      <h1>Atlas</h1>
      <p class="lead">
        A box is a choice of four goals, and a state's depth is the fewest presses that solve it. {whole.spread[0]}
      </p>
      <div class="extremes">
        {whole.extremes.map(({ what, value, boxes }) => (
          <div key={what} class="card">
            <p class="faint small">{what}</p>
            <p class="number">{grouped(value)}</p>
            <div class="row">
              {boxes.map((id) => (
                <Button
                  key={id}
                  aria-pressed={id === comparison.box}
                  aria-label={`Show box ${id}`}
                  onClick={() => showBox({ box: id })}
                >
                  {id}
                </Button>
              ))}
            </div>
          </div>
        ))}
      </div>
      <h2 ref={explorer} class="explorer-heading">
        One box, or two
      </h2>
      <Explorer site={site} tables={tables} comparison={comparison} />
      <h2>Ranking</h2>
      <Ranking
        tables={tables}
        comparison={comparison}
        onChange={(query) => showComparison({ ...comparison, query }, true)}
        onShow={showBox}
      />
      <h2>All boxes</h2>
      <p>{whole.spread.slice(1).join(" ")}</p>
      <div class="charts">
        {whole.charts.map((chart) => (
          <ChartFigure key={chart.title} chart={chart} />
        ))}
      </div>
      <h2>Symmetries</h2>
      <ul class="rules">
        {whole.symmetries.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      <p class="faint small">Chandler Griscom published the first census, in 2025. This one agrees with its figures.</p>
    </>
  );
}
