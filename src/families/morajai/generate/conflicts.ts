import { describeStars } from "../../../core/contract/difficulty.ts";
import { counted, listed } from "../../../core/words.ts";
import { COLORS } from "../colors.ts";
import { boundComplexity } from "../grade/complexity.ts";
import { decodeGoals, GREATEST_DEPTH } from "../rules.ts";
import { findComplexityRange, intersect, isEmpty } from "./complexity-range.ts";
import { findDraftClash } from "./draft-clashes.ts";
import { listBoxes } from "./moves.ts";
import { IMPLIED, listNeeds } from "./needs.ts";
import { applyLimits, type Conflict, type Request } from "./request.ts";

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

/** What rules a technique out: too few presses, or a colour that cannot be there. */
function findTechniqueClash({ uses, avoids, depths, tiles, palette }: Request): Conflict | undefined {
  const possible = new Set([...tiles, ...(tiles.includes(-1) ? palette : [])]);
  for (const name of uses) {
    const [{ colors, leastDepth }, others] = [listNeeds(name), uses.filter((other) => other !== name)];
    const without = { uses: others.join() || undefined };
    if (leastDepth > depths[1])
      return { fault: `${name} takes ${leastDepth} presses or more`, changes: [{ depth: undefined }, without] };
    const lacking = colors.find((color) => !possible.has(color));
    if (lacking !== undefined) {
      const fault = `${name} takes a tile that is ${COLORS[lacking]}, and the box can have none`;
      return { fault, changes: [{ colors: undefined }, without] };
    }
    const implied = avoids.find((other) => IMPLIED[name]?.includes(other));
    if (implied) {
      const changes = [{ avoids: avoids.filter((other) => other !== implied).join() || undefined }];
      return { fault: `every box that uses ${name} uses ${implied} too`, changes };
    }
  }
  return undefined;
}

/** What can be seen to rule a request out, without a search. */
export function findConflict(preferred: Request): Conflict | undefined {
  const request = applyLimits(preferred);
  const { depths, palette, colorCount, draft } = request;
  if (depths[0] > GREATEST_DEPTH)
    return { fault: `no box is deeper than ${GREATEST_DEPTH}`, changes: [{ depth: 25 }, { depth: undefined }] };
  if (palette.length < 2 && !draft)
    return { fault: "a puzzle needs two colours or more", changes: [{ colors: undefined }] };
  const goalColors = draft ? 0 : new Set(decodeGoals(listBoxes(request)[0])).size;
  if (colorCount && goalColors > colorCount)
    return {
      fault: `the goals alone have more than ${counted(colorCount, "colour")}`,
      changes: [{ colors: goalColors + 1 }, { colors: undefined }, { goals: undefined }],
    };
  return (draft && findDraftClash(draft, request)) ?? findTechniqueClash(request) ?? findClash(request);
}
