import { parseHTML } from "linkedom";
import {
  describeComparison,
  describeSpread,
  describeSymmetries,
  findExtremes,
  someBoxes,
} from "../census/atlas/findings.ts";
import { MAX_APART } from "../census/report.ts";
import { type BoxTable, boxName } from "../census/table.ts";
import { addCaption, element, escapeXml, type Picture, sheet, toSvg } from "../core/picture.ts";
import { grouped } from "../core/words.ts";
import { type Chart, depthChart, drawChart, gapChart, spreadCharts } from "./charts.ts";

const STYLE = `body{font:16px/1.5 system-ui,sans-serif;max-width:44rem;margin:2rem auto;padding:0 1rem;color:#1c1b1f}
svg{max-width:100%;height:auto}table{border-collapse:collapse;margin:1rem 0;font-variant-numeric:tabular-nums}
td,th{padding:.15rem .8rem;text-align:right;border-bottom:1px solid #ddd}`;

export function makeChartPicture(chart: Chart): Picture {
  const svg = drawChart(chart, parseHTML("<html></html>").document);
  const [width, height] = ["width", "height"].map((side) => Number(svg.getAttribute(side)));
  return addCaption({ width, height, description: "A chart.", markup: svg.outerHTML }, chart.title);
}

function listCharts(tables: readonly BoxTable[], states: number): Chart[] {
  if (tables.length <= MAX_APART)
    return [depthChart(tables), ...(tables.length === 2 ? [gapChart(tables[0], tables[1])] : [])];
  const extremes = findExtremes(tables).map(({ boxes }) => boxes[0]);
  const four = depthChart(tables.filter(({ box }) => extremes.includes(box)));
  return [...spreadCharts(tables, states), { ...four, title: "The extreme boxes" }];
}

export function atlasSvg(tables: readonly BoxTable[], states: number): string {
  return toSvg(sheet(listCharts(tables, states).map(makeChartPicture)));
}

const text = (tag: string, words: string): string => element(tag, {}, escapeXml(words));

function tableFrom(rows: readonly (readonly string[])[]): string {
  return element(
    "table",
    {},
    ...rows.map((row, k) => element("tr", {}, ...row.map((cell) => text(k > 0 ? "td" : "th", cell)))),
  );
}

/** The report as one HTML page, with its styles and charts inline. */
export function atlasHtml(tables: readonly BoxTable[], states: number): string {
  const paragraphs = (lines: readonly string[]): string[] => lines.map((line) => text("p", line));
  const charts = listCharts(tables, states).map((chart) => toSvg(makeChartPicture(chart)));
  const body =
    tables.length > MAX_APART
      ? [
          ...paragraphs(describeSpread(tables, states)),
          tableFrom([
            ["Extreme", "Value", "Where"],
            ...findExtremes(tables).map(({ what, value, boxes }) => [what, grouped(value), someBoxes(boxes)]),
          ]),
          ...charts,
          text("h2", "Symmetries"),
          ...paragraphs(describeSymmetries(tables)),
        ]
      : [
          ...paragraphs(tables.length === 2 ? describeComparison(tables[0], tables[1]) : []),
          ...charts,
          ...tables.flatMap(({ box, depths, leaves, solvable }) => [
            text("h2", `Box ${boxName(box)}`),
            tableFrom([
              ["Depth", "States", "Leaves"],
              ...depths.map((count, depth) => [depth, count, leaves[depth]].map(grouped)),
              ["All", grouped(solvable), grouped(leaves.reduce((a, b) => a + b))],
            ]),
          ]),
        ];
  const title = "The Mora Jai atlas";
  const head = `<meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>${title}</title><style>${STYLE}</style>`;
  return `<!doctype html>\n<html lang="en"><head>${head}</head><body><main>${[text("h1", title), ...body].join("\n")}</main></body></html>\n`;
}
