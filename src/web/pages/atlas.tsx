import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { unpackAtlas } from "../../census/atlas/file.ts";
import {
  describeComparison,
  describeSize,
  describeSpread,
  describeSymmetries,
  findExtremes,
} from "../../census/atlas/findings.ts";
import type { BoxTable } from "../../census/table.ts";
import { capitalise, grouped } from "../../core/words.ts";
import { COLORS } from "../../families/morajai/colors.ts";
import { CORNER_NAMES } from "../../families/morajai/rules.ts";
import { type Chart, depthChart, drawChart, gapChart, spreadCharts } from "../../print/charts.ts";
import { DeepestStates } from "../atlas/deepest.tsx";
import { Ranking } from "../atlas/ranking.tsx";
import { Button } from "../parts/buttons.tsx";
import { Field, Select, Switch } from "../parts/controls.tsx";
import { Trouble, Waiting } from "../parts/messages.tsx";
import { useLoaded } from "../state/loaded.ts";
import { navigate } from "../state/route.ts";
import type { PageProps } from "../state/site.ts";

const STATES = COLORS.length ** 9;

/** What the page shows. The address holds it, as in `#/atlas/7777+6666/7-12/by=leaves`. */
interface Comparison {
  readonly box: string;
  readonly other?: string;
  /** The first and last depth. */
  readonly zoom?: readonly [number, number];
  /** The ranking's options. */
  readonly query: string;
}

function readComparison(path: readonly string[]): Comparison {
  const [boxes = "", depths = ""] = path;
  const [, box = "7777", other] = /^(\d{4})(?:\+(\d{4}))?$/.exec(boxes) ?? [];
  const [, from, to] = /^(\d+)-(\d+)$/.exec(depths)?.map(Number) ?? [];
  return { box, other, zoom: from < to ? [from, to] : undefined, query: path.find((word) => word.includes("=")) ?? "" };
}

/** A slider takes many steps, so with `replaces` a change leaves no entry for Back. */
function showComparison({ box, other, zoom, query }: Comparison, replaces = false): void {
  const path = [other ? `${box}+${other}` : box, zoom?.join("-"), query];
  navigate(`#/atlas/${path.filter(Boolean).join("/")}`, { replaces });
}

async function loadAtlas(): Promise<BoxTable[]> {
  const response = await fetch("atlas.msgpack");
  if (!response.ok) throw new Error(`status ${response.status}`);
  return unpackAtlas(new Uint8Array(await response.arrayBuffer()));
}

function ChartFigure({ chart }: { chart: Chart }): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const svg = drawChart(chart, document, frame.current?.clientWidth);
    for (const part of svg.querySelectorAll("[aria-label]")) part.removeAttribute("aria-label");
    frame.current?.replaceChildren(svg);
  }, [chart]);
  return (
    <figure class="card chart">
      <figcaption>{chart.title}</figcaption>
      <div ref={frame} role="img" aria-label={`A chart: ${chart.title}`} />
    </figure>
  );
}

function BoxPicker(props: { legend: string; box: string; onChange(box: string): void }): JSX.Element {
  const { legend, box, onChange } = props;
  return (
    <fieldset class="goals">
      <legend>
        {legend} {box}
      </legend>
      {[0, 1, 3, 2].map((k) => (
        <Select
          key={k}
          label={capitalise(CORNER_NAMES[k])}
          value={box[k]}
          choices={[...COLORS.entries()]}
          onChange={(digit) => onChange([...box].with(k, digit).join(""))}
        />
      ))}
    </fieldset>
  );
}

function Explorer({ tables, comparison }: { tables: readonly BoxTable[]; comparison: Comparison }): JSX.Element {
  const { box, other, zoom = [0, Infinity] } = comparison;
  const setBox = (next: string): void => showComparison({ ...comparison, box: next });
  const setOther = (next?: string): void => showComparison({ ...comparison, other: next });
  const shown = [box, ...(other ? [other] : [])].map((id) => tables[Number(id)]);
  const [table, second] = shown;
  const deepest = Math.max(...shown.map(({ maxDepth }) => maxDepth));
  const [from, to] = [Math.max(0, Math.min(zoom[0], deepest - 1)), Math.min(zoom[1], deepest)];
  const setZoom = (first: number, last: number): void =>
    showComparison({ ...comparison, zoom: first === 0 && last === deepest ? undefined : [first, last] }, true);
  const setFrom = (typed: string): void => setZoom(Math.min(Number(typed), to - 1), to);
  const setTo = (typed: string): void => setZoom(from, Math.max(Number(typed), from + 1));
  const slider = { type: "range", min: 0, max: deepest } as const;
  const lines = second ? describeComparison(table, second) : [describeSize(table)];
  return (
    <div class="split">
      <div>
        <BoxPicker legend="Box" box={box} onChange={setBox} />
        <Switch on={other !== undefined} onChange={(on) => setOther(on ? "6666" : undefined)}>
          Overlay another box
        </Switch>
        {other && <BoxPicker legend="Other box" box={other} onChange={setOther} />}
        <div role="status">
          {lines.map((line) => (
            <p key={line}>{line}</p>
          ))}
        </div>
      </div>
      <div>
        <ChartFigure chart={depthChart(shown, [from, to])} />
        <div class="goals">
          <Field {...slider} label={`Zoom from depth ${from}`} value={from} onChange={setFrom} />
          <Field {...slider} label={`To depth ${to}`} value={to} onChange={setTo} />
        </div>
        {second && <ChartFigure chart={gapChart(table, second, [from, to])} />}
      </div>
      {[...new Set(shown)].map((one) => (
        <DeepestStates key={one.box} table={one} />
      ))}
    </div>
  );
}

export function Atlas({ path }: PageProps): JSX.Element {
  const { value: tables, error, reload } = useLoaded(loadAtlas, []);
  const comparison = readComparison(path);
  const explorer = useRef<HTMLHeadingElement>(null);
  const showBox = (box: string): void => {
    showComparison({ ...comparison, box });
    explorer.current?.scrollIntoView();
  };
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
                  onClick={() => showBox(id)}
                >
                  {id}
                </Button>
              ))}
            </div>
          </div>
        ))}
      </div>
      <h2 ref={explorer}>One box</h2>
      <Explorer tables={tables} comparison={comparison} />
      <h2>Ranking</h2>
      <Ranking
        tables={tables}
        query={comparison.query}
        shown={comparison.box}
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
