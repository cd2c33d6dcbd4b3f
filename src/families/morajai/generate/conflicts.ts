import { describeStars } from "../../../core/contract/difficulty.ts";
import { counted, listed } from "../../../core/words.ts";
import { boundComplexity } from "../grade/complexity.ts";
import { boxesFor } from "../notation/box-choice.ts";
import { decodeGoals, GREATEST_DEPTH } from "../rules.ts";
import { findComplexityRange, intersect, isEmpty } from "./complexity-range.ts";
import type { Change, Request } from "./request.ts";

/** Why no box can meet a request, and changes that might mend it. */
interface Conflict {
  readonly fault: string;
  readonly changes: Change[];
}

const DEMANDS = ["level", "stars", "minutes", "depth"] as const;
type Demand = (typeof DEMANDS)[number];

/** Whether the model of complexity allows any box that meets these parts of a request. */
function allowsBox(request: Request, demands: readonly Demand[]): boolean {
  const [least, most] = demands.includes("depth") ? request.depths : [1, GREATEST_DEPTH];
  const asked = Object.fromEntries(demands.flatMap((name) => (name === "depth" ? [] : [[name, request[name]]])));
  for (let depth = least; depth <= most; depth++)
    if (!isEmpty(intersect(findComplexityRange(asked, depth), boundComplexity(depth)))) return true;
  return false;
}

function describeDemand({ level, stars, minutes = [0, 0], depths }: Request, demand: Demand): string {
  const span = (bounds: readonly number[]): string =>
    [...new Set(bounds.map((bound) => +bound.toFixed(2)))].join(" to ");
  if (demand === "level") return `is ${level}`;
  if (demand === "stars") return `has ${describeStars(stars ?? null)}`;
  if (demand === "minutes") return `takes ${span(minutes)} minutes`;
  return `is solved in ${span(depths)} ${depths[1] === 1 ? "press" : "presses"}`;
}

/** Finds the fewest demands that contradict each other. */
function findClash(request: Request): Conflict | undefined {
  const made = DEMANDS.filter((name) => (name === "depth" ? request.isDepthGiven : request[name] !== undefined));
  const clash = made
    .reduce<Demand[][]>((sets, name) => sets.flatMap((set) => [set, [...set, name]]), [[]])
    .sort((a, b) => a.length - b.length)
    .find((demands) => !allowsBox(request, demands));
  if (!clash) return undefined;
  const isTooQuick = clash.length === 1 && (request.minutes?.[1] ?? Infinity) < 1;
  const mildestFirst: readonly Demand[] = ["depth", "level", "minutes", "stars"];
  return {
    fault: `no box ${listed(clash.map((demand) => describeDemand(request, demand)))}`,
    changes: [
      ...(isTooQuick ? [{ minutes: "0.5-1" }] : []),
      ...mildestFirst.filter((name) => clash.includes(name)).map((name) => ({ [name]: undefined })),
    ],
  };
}

/** What can be seen to rule a request out, without a search. */
export function findConflict(request: Request): Conflict | undefined {
  const { depths, palette, goals, colorCount } = request;
  if (depths[0] > GREATEST_DEPTH)
    return { fault: `no box is deeper than ${GREATEST_DEPTH}`, changes: [{ depth: 25 }, { depth: undefined }] };
  if (palette.length < 2) return { fault: "a puzzle needs two colours or more", changes: [{ colors: undefined }] };
  const goalColors = new Set(decodeGoals(boxesFor(goals, palette)[0])).size;
  if (colorCount && goalColors > colorCount)
    return {
      fault: `the goals alone have more than ${counted(colorCount, "colour")}`,
      changes: [{ colors: goalColors + 1 }, { colors: undefined }, { goals: undefined }],
    };
  return findClash(request);
}
