import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { grouped } from "../../core/words.ts";
import { type ChartRow, drawChart, type TabulatedChart } from "../../print/charts.ts";
import { Headings } from "../parts/headings.tsx";

const KEY_STEPS: Readonly<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  PageDown: -10,
  PageUp: 10,
  Home: -Infinity,
  End: Infinity,
};

/** Such as "Depth 12", and then a line for each series. */
function describeRow({ columns: [axis, ...series] }: TabulatedChart, { label, values }: ChartRow): string[] {
  return [`${axis} ${label}`, ...series.map((name, k) => `${name}: ${grouped(values[k])}`)];
}

function ValuesTable({ chart: { title, columns, rows } }: { chart: TabulatedChart }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>As a table</summary>
      {isOpen && (
        <table class="chart-values" aria-label={title}>
          <Headings names={columns} />
          <tbody>
            {rows.map(({ label, values }) => (
              <tr key={label}>
                <th scope="row">{label}</th>
                {values.map((value, k) => (
                  <td key={k}>{grouped(value)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </details>
  );
}

/** A chart whose exact values show under the pointer or the finger, at a place that the arrow keys move, and as a table. */
export function ChartFigure({ chart }: { chart: TabulatedChart }): JSX.Element {
  const { rows, title } = chart;
  const canvas = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  /** By row, its distance from the chart's left edge. */
  const [lefts, setLefts] = useState<readonly number[]>([]);
  const [pointed, setPointed] = useState<number>();
  const at = Math.min(pointed ?? 0, rows.length - 1);
  useLayoutEffect(() => {
    const element = canvas.current;
    if (!element) return;
    setWidth(element.clientWidth);
    const observer = new ResizeObserver(() => setWidth(element.clientWidth));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    if (width === 0) return;
    const svg = drawChart(chart, document, width);
    canvas.current?.replaceChildren(svg);
    const scale = svg.scale("x");
    setLefts(rows.map(({ x }) => scale?.apply(x)));
  }, [chart, width]);

  const point = ({ clientX }: PointerEvent): void => {
    const x = clientX - (canvas.current?.getBoundingClientRect().left ?? 0);
    const distances = lefts.map((left) => Math.abs(left - x));
    setPointed(distances.indexOf(Math.min(...distances)));
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === "Escape") setPointed(undefined);
    if (!(event.key in KEY_STEPS) || event.altKey) return;
    event.preventDefault();
    setPointed(Math.max(0, Math.min(rows.length - 1, at + KEY_STEPS[event.key])));
  };
  const lines = describeRow(chart, rows[at]);
  return (
    <figure class="card chart">
      <figcaption>{title}</figcaption>
      <div
        class="plot"
        role="slider"
        tabIndex={0}
        aria-label={`A chart: ${title}`}
        aria-valuemin={0}
        aria-valuemax={rows.length - 1}
        aria-valuenow={at}
        aria-valuetext={lines.join(". ")}
        onPointerDown={point}
        onPointerMove={point}
        // A finger's values stay after it is lifted, so that they can be read.
        onPointerLeave={({ pointerType }) => pointerType === "mouse" && setPointed(undefined)}
        onFocus={() => setPointed((row) => row ?? 0)}
        onBlur={() => setPointed(undefined)}
        onKeyDown={onKeyDown}
      >
        <div ref={canvas} aria-hidden="true" />
        {pointed !== undefined && (
          <div class="pointed" style={{ "--at": `${lefts[at]}px`, "--share": `${(100 * lefts[at]) / width}%` }}>
            <p>
              {lines.map((line, k) => (
                <span key={k}>{line}</span>
              ))}
            </p>
          </div>
        )}
      </div>
      <ValuesTable chart={chart} />
    </figure>
  );
}
