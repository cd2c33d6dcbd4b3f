import * as Plot from "@observablehq/plot";
import { gapsBetween } from "../census/atlas/findings.ts";
import { type BoxTable, boxName } from "../census/table.ts";

/** A chart that is not yet drawn, so that Node and a browser can each draw it in their own document. */
export interface Chart {
  readonly title: string;
  readonly options: Plot.PlotOptions;
}

/** A chart with its exact values: the names of the horizontal axis and of each series, and a row for each point. */
export interface TabulatedChart extends Chart {
  readonly columns: readonly string[];
  readonly rows: readonly ChartRow[];
}

export interface ChartRow {
  /** Where it lies on the horizontal axis, and what that place is called. */
  readonly x: number;
  readonly label: string;
  readonly values: readonly number[];
}

/** A colour and a dash pattern for each series. Every colour has a contrast of 3 or more on white and on near black. */
export const PENS = [
  ["#2f7fd8", "none"],
  ["#d9622b", "7 4"],
  ["#2e9963", "2 3"],
  ["#a463d6", "10 3 2 3"],
  ["#b08400", "4 4"],
  ["#d6538f", "12 6"],
] as const;
const [[BLUE]] = PENS;

const KEY_LINE = 16;

export function drawChart({ options }: Chart, document: Document, width = 640): SVGSVGElement & Plot.Plot {
  const height = Math.max(230, width / 2 - 30) + (options.marginTop ?? 30);
  const frame = { width, height, marginLeft: 56, marginTop: 30, marginBottom: 40 };
  return Plot.plot({ document, ...frame, style: { fontSize: "12px" }, ...options }) as SVGSVGElement & Plot.Plot;
}

interface Series {
  readonly name: string;
  readonly counts: readonly number[];
}

/** The first and the last depth that a chart shows. */
type DepthRange = readonly [number, number];

const ALL_DEPTHS: DepthRange = [0, Infinity];
const MAX_DEPTH_TICKS = 8;

/** An axis of depths. Its ticks are whole numbers, so that no label repeats. */
function makeDepthAxis(from: number, to: number, margin = 0): Plot.ScaleOptions {
  const step = [1, 2, 5, 10, 20].find((size) => (to - from) / size <= MAX_DEPTH_TICKS) ?? 50;
  const ticks = Array.from({ length: to - from + 1 }, (_, k) => from + k).filter((depth) => depth % step === 0);
  return { label: "Depth", domain: [from - margin, to + margin], ticks, tickFormat: "d" };
}

/** A linear axis that includes 0. It spans at least 5, so that its ticks are whole numbers. */
function makeCountAxis(counts: readonly number[]): Plot.ScaleOptions {
  const least = Math.min(0, ...counts);
  return { domain: [least, Math.max(0, least + 5, ...counts)], nice: true, ticks: 5, tickFormat: "~s" };
}

function listDepthRows([from, to]: DepthRange, read: (depth: number) => number[]): ChartRow[] {
  return Array.from({ length: to - from + 1 }, (_, k) => ({
    x: from + k,
    label: `${from + k}`,
    values: read(from + k),
  }));
}

/** Counts by depth. `range` zooms in on some depths. */
function countsChart(title: string, series: readonly Series[], range = ALL_DEPTHS): TabulatedChart {
  const marks = series.flatMap(({ name, counts }, k) => {
    const points = [...counts.entries()].filter(
      ([depth, count]) => count > 0 && depth >= range[0] && depth <= range[1],
    );
    const pen = { stroke: PENS[k][0], strokeDasharray: PENS[k][1], strokeWidth: 2 };
    // The key to a series is a short stroke of its pen, and its name. It stands above the plot, where no line runs.
    const key = { frameAnchor: "top-left", dx: 50, dy: -10 - KEY_LINE * (series.length - k) } as const;
    const symbol = { draw: (path: CanvasPath) => [path.moveTo(-16, 0), path.lineTo(16, 0)] };
    const sample = Plot.dot([0], { ...key, ...pen, dx: 30, dy: key.dy + 6, r: 16, symbol });
    return [Plot.line(points, pen), sample, Plot.text([name], key)];
  });
  const shown = series.flatMap(({ counts }) => counts.slice(range[0], range[1] + 1)).filter((count) => count > 0);
  const [least, most] = [Math.ceil(Math.log10(Math.min(...shown))), Math.floor(Math.log10(Math.max(...shown)))];
  // A logarithmic axis is labelled at powers of ten, so counts that span fewer than three of them get a linear one.
  const scale: Plot.ScaleOptions =
    most - least >= 2
      ? { type: "log", ticks: Array.from({ length: most - least + 1 }, (_, k) => 10 ** (least + k)), tickFormat: "~s" }
      : makeCountAxis(shown);
  const last = Math.min(range[1], Math.max(...series.map(({ counts }) => counts.length - 1)));
  const [x, y] = [makeDepthAxis(range[0], last), { ...scale, label: "Count", grid: true }];
  return {
    title,
    options: { x, y, marks, marginTop: 14 + KEY_LINE * series.length },
    columns: ["Depth", ...series.map(({ name }) => name)],
    rows: listDepthRows([range[0], last], (depth) => series.map(({ counts }) => counts[depth] ?? 0)),
  };
}

export function depthChart(tables: readonly BoxTable[], range?: DepthRange): TabulatedChart {
  const series = tables.map(({ box, depths }) => ({ name: boxName(box), counts: depths }));
  if (tables.length === 1) series.push({ name: "Its leaves", counts: tables[0].leaves });
  return countsChart("States at each depth", series, range);
}

function drawBars(rows: readonly ChartRow[]): Plot.Markish[] {
  const bars = Plot.rectY(rows, {
    x1: ({ x }) => x - 0.4,
    x2: ({ x }) => x + 0.4,
    y: ({ values }) => values[0],
    fill: BLUE,
  });
  return [bars, Plot.ruleY([0])];
}

export function gapChart(one: BoxTable, other: BoxTable, range = ALL_DEPTHS): TabulatedChart {
  const gaps = gapsBetween(one, other);
  const last = Math.min(range[1], gaps.length - 1);
  const rows = listDepthRows([range[0], last], (depth) => [gaps[depth]]);
  const x = makeDepthAxis(range[0], last, 0.5);
  const y = { ...makeCountAxis(rows.map(({ values }) => values[0])), label: "States", grid: true };
  const title = `States of ${one.box}, less those of ${other.box}`;
  return { title, options: { x, y, marks: drawBars(rows) }, columns: ["Depth", "Difference"], rows };
}

/** A bar for each whole number, or if some values are fractions, for those from each whole number up to the next. */
function histogram(title: string, label: string, values: readonly number[]): TabulatedChart {
  const [isWhole, floors] = [values.every(Number.isInteger), values.map(Math.floor)];
  const least = Math.min(...floors);
  const counts = Array.from({ length: Math.max(...floors) - least + 1 }, () => 0);
  for (const floor of floors) counts[floor - least]++;
  const rows = counts.map((count, k): ChartRow => {
    const from = least + k;
    return { x: isWhole ? from : from + 0.5, label: isWhole ? `${from}` : `${from} to ${from + 1}`, values: [count] };
  });
  const options = { x: { label }, y: { label: "Boxes", grid: true }, marks: drawBars(rows) };
  return { title, options, columns: [label, "Boxes"], rows };
}

export function spreadCharts(tables: readonly BoxTable[], states: number): TabulatedChart[] {
  const total = (field: "depths" | "leaves"): number[] => {
    const sums: number[] = [];
    for (const table of tables)
      for (const [depth, count] of table[field].entries()) sums[depth] = (sums[depth] ?? 0) + count;
    return sums;
  };
  const shares = tables.map(({ solvable }) => (100 * solvable) / states);
  const depths = tables.map(({ maxDepth }) => maxDepth);
  return [
    histogram("Boxes by their share of solvable states", "Solvable (%)", shares),
    histogram("Boxes by their greatest depth", "Greatest depth", depths),
    countsChart("All boxes together", [
      { name: "States", counts: total("depths") },
      { name: "Leaves", counts: total("leaves") },
    ]),
  ];
}
