import { parseHTML } from "linkedom";
import { expect, test } from "vitest";
import { makeTable } from "../census/table.ts";
import { depthChart, drawChart, gapChart, spreadCharts } from "./charts.ts";

const [ONE, OTHER] = [makeTable(7777, [1, 20, 300, 4], [0, 0, 7, 4]), makeTable(6666, [1, 25], [0, 25])];
const tabulate = ({ columns, rows }) => [columns, ...rows.map(({ label, values }) => [label, ...values])].map(String);

test("a chart holds the exact values of the depths that it shows", () => {
  expect(tabulate(depthChart([ONE], [2, 9]))).toEqual(["Depth,7777 (all yellow),Its leaves", "2,300,7", "3,4,4"]);
  expect(tabulate(depthChart([ONE, OTHER], [1, 2])).slice(1)).toEqual(["1,20,25", "2,300,0"]);
  expect(tabulate(gapChart(ONE, OTHER, [1, 2]))).toEqual(["Depth,Difference", "1,-5", "2,300"]);
});

test("a histogram counts each box once", () => {
  const [shares, depths] = spreadCharts([ONE, OTHER], 10_000).map(tabulate);
  expect(shares).toEqual(["Solvable (%),Boxes", "0 to 1,1", "1 to 2,0", "2 to 3,0", "3 to 4,1"]);
  expect(depths).toEqual(["Greatest depth,Boxes", "1,1", "2,0", "3,1"]);
});

test("the key stands above the plot, where no line can cross it", () => {
  const svg = drawChart(depthChart([ONE, OTHER]), parseHTML("<html></html>").document);
  const readShift = (element) => Number(/,(.*)\)/.exec(element.getAttribute("transform"))[1]);
  const keys = [...svg.querySelectorAll("[aria-label=text] text")].map(
    (one) => readShift(one) + readShift(one.parentNode),
  );
  expect(keys).toHaveLength(2);
  for (const top of keys) expect([top >= 0, top + 12 < svg.scale("y").range[1]]).toEqual([true, true]);
});
