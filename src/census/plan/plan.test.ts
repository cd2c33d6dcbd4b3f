import { expect, test } from "vitest";
import { readScope } from "../request.ts";
import { listParts } from "./parts.ts";
import { planJobs, queueOrder, sumCosts, threadsThatFit } from "./plan.ts";
import { splitJob } from "./split.ts";

const GB = 2 ** 30;
const plan = (request, memory) =>
  planJobs(readScope(request), listParts(readScope(request).palette), undefined, memory);

test("one box goes backward and all boxes share the graph, longest job first", () => {
  expect(new Set(plan({ boxes: [7777] }).map(({ method }) => method))).toEqual(new Set(["backward"]));
  const jobs = plan({});
  expect(new Set(jobs.map(({ method }) => method))).toEqual(new Set(["shared"]));
  expect(jobs.map(({ cost }) => cost)).toEqual(jobs.map(({ cost }) => cost).sort((a, b) => b - a));
});

test("threads give way to memory, down to a refusal that says what is needed", () => {
  const jobs = plan({});
  expect([64, 4, 2].map((memory) => threadsThatFit(jobs, 8, memory * GB))).toEqual([8, 2, 1]);
  expect(() => threadsThatFit(jobs, 8, GB)).toThrow(/needs 1,\d{3} MB.*1,024 MB is allowed/);
});

test("a slower method is taken if only it fits", () => {
  const request = { boxes: Array.from({ length: 12 }, (_, k) => 1111 * (k % 10) + (k > 9 ? 1 : 0)) };
  expect(() => threadsThatFit(plan(request), 1, GB)).toThrow(/needs/);
  expect(threadsThatFit(plan(request, GB), 1, GB)).toBe(1);
});

test("a queue gets every job once, in a mixed order that ends with the cheapest", () => {
  const scope = readScope({ colors: ["235678"] });
  const jobs = planJobs(scope, listParts(scope.palette));
  const order = queueOrder(jobs).map((job) => jobs.indexOf(job));
  expect(order.toSorted((a, b) => a - b)).toEqual([...jobs.keys()]);
  expect([order.indexOf(0) < 41, order.slice(0, 20).some((rank) => rank > 20), order.at(-1)]).toEqual([true, true, 80]);
});

test("the whole census is split into jobs of under 0.5%, which cover each part's boxes once (slow)", () => {
  const parts = plan({});
  const chains = parts.map(splitJob);
  expect(Math.max(...chains.flat().map(({ cost }) => cost)) / sumCosts(parts)).toBeLessThan(0.005);
  for (const [k, chain] of chains.entries()) {
    expect(chain.every(({ part }) => part === parts[k].part)).toBe(true);
    expect(
      chain
        .flatMap(({ boxes }) => boxes)
        .sort((a, b) => a - b)
        .join(),
    ).toBe(parts[k].boxes.join());
  }
});

test("a short census, or one of a single box, is not split", () => {
  for (const parts of [plan({ colors: ["235678"] }), plan({ boxes: [1111] })]) {
    expect(parts.flatMap(splitJob)).toHaveLength(parts.length);
  }
});
