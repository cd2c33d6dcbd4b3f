import * as Plot from "@observablehq/plot";
import { gapsBetween } from "../census/atlas/findings.ts";
import { type BoxTable, boxName } from "../census/table.ts";

/** A chart that is not yet drawn, so that Node and a browser can each draw it in their own document. */
export interface Chart {
  readonly title: string;
  readonly options: Plot.PlotOptions;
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

export function drawChart({ options }: Chart, document: Document, width = 640): SVGSVGElement {
  const frame = { width, height: Math.max(260, width / 2), marginLeft: 56, marginTop: 30, marginBottom: 40 };
  return Plot.plot({ document, ...frame, style: { fontSize: "12px" }, ...options }) as SVGSVGElement;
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

/** Counts by depth. `range` zooms in on some depths. */
function countsChart(title: string, series: readonly Series[], range = ALL_DEPTHS): Chart {
  const marks = series.flatMap(({ name, counts }, k) => {
    const points = [...counts.entries()].filter(
      ([depth, count]) => count > 0 && depth >= range[0] && depth <= range[1],
    );
    const pen = { stroke: PENS[k][0], strokeDasharray: PENS[k][1], strokeWidth: 2 };
    // The key to a series is a short stroke of its pen, and its name.
    const key = { frameAnchor: "bottom-left", dx: 50, dy: -10 - 16 * (series.length - 1 - k) } as const;
    const symbol = { draw: (path: CanvasPath) => [path.moveTo(-16, 0), path.lineTo(16, 0)] };
    const sample = Plot.dot([0], { ...key, ...pen, dx: 30, dy: key.dy - 6, r: 16, symbol });
    return [Plot.line(points, pen), sample, Plot.text([name], key)];
  });
  const shown = series.flatMap(({ counts }) => counts.slice(range[0], range[1] + 1)).filter((count) => count > 0);
  const [least, most] = [Math.ceil(Math.log10(Math.min(...shown))), Math.floor(Math.log10(Math.max(...shown)))];
  // A logarithmic axis is labelled at powers of ten, so counts that span fewer than three of them get a linear one.
  const scale: Plot.ScaleOptions =
    most - least >= 2
      ? { type: "log", ticks: Array.from({ length: most - least + 1 }, (_, k) => 10 ** (least + k)), tickFormat: "~s" }
      : makeCountAxis(shown);
  const x = makeDepthAxis(range[0], Math.min(range[1], Math.max(...series.map(({ counts }) => counts.length - 1))));
  return { title, options: { x, y: { ...scale, label: "Count", grid: true }, marks } };
}

export function depthChart(tables: readonly BoxTable[], range?: DepthRange): Chart {
  const series = tables.map(({ box, depths }) => ({ name: boxName(box), counts: depths }));
  if (tables.length === 1) series.push({ name: "Its leaves", counts: tables[0].leaves });
  return countsChart("States at each depth", series, range);
}

export function gapChart(one: BoxTable, other: BoxTable, range = ALL_DEPTHS): Chart {
  const gaps = gapsBetween(one, other).slice(range[0], range[1] + 1);
  const edge =
    (offset: number) =>
    (_: number, k: number): number =>
      range[0] + k + offset;
  const marks = [Plot.rectY(gaps, { x1: edge(-0.4), x2: edge(0.4), y: Plot.identity, fill: BLUE }), Plot.ruleY([0])];
  const x = makeDepthAxis(range[0], range[0] + gaps.length - 1, 0.5);
  const y = { ...makeCountAxis(gaps), label: "States", grid: true };
  return { title: `States of ${one.box}, less those of ${other.box}`, options: { x, y, marks } };
}

function histogram(title: string, label: string, values: readonly number[]): Chart {
  const marks = [
    Plot.rectY(values, { ...Plot.binX({ y: "count" }, { x: Plot.identity, interval: 1 }), fill: BLUE }),
    Plot.ruleY([0]),
  ];
  return { title, options: { x: { label }, y: { label: "Boxes", grid: true }, marks } };
}

export function spreadCharts(tables: readonly BoxTable[], states: number): Chart[] {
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
