import type { Insight } from "../../../core/contract/puzzle.ts";
import { Budget } from "../../../core/search/budget.ts";
import { counted, listed } from "../../../core/words.ts";
import type { TracedPress } from "../grade/press-trace.ts";
import { CORNERS } from "../rules.ts";
import type { Color, MoraJaiPuzzle } from "../types.ts";
import { type Action, countRuns, HAVE_BLUE_COPY, listInstructions } from "./actions.ts";
import { countColor, type Landmarks, listShortColors, proveLandmarks } from "./landmarks.ts";
import { nameCorners } from "./place-words.ts";
import type { Remark } from "./purpose.ts";

/** A sentence names no more actions than this. */
const MAX_ACTIONS = 3;
/** A hint says so when a claim has no reason that a player could check by eye. */
const BY_SEARCH = "A computer search shows that from here, every";

/** Why the colours must change. A box has landmarks in order only if it is short of some goal's colour. */
function tellShortage({ tiles, goals }: MoraJaiPuzzle): string {
  const short = listShortColors({ tiles, goals });
  const needed = short.map((color) => counted(countColor(goals, color), `${color} tile`));
  const held =
    short.length > 1
      ? listed(short.map((color) => `${countColor(tiles, color) || "no"} ${color}`))
      : countColor(tiles, short[0]) || "none";
  return `The goals need ${listed(needed)}, and the box has ${held}.`;
}

/** The rules that can add a tile of a colour. No press brings orange, red or white into a box that has none. */
function tellMakers(color: Color, { tiles }: MoraJaiPuzzle): string {
  const makers: Color[] = ["orange"];
  if (["black", "red", "blue"].includes(color)) makers.push("red");
  if (["gray", "white", "blue"].includes(color)) makers.push("white");
  const rules = makers.filter((maker) => tiles.includes(maker)).map((maker) => `${maker}'s`);
  return `Only ${listed(rules, "or")} rule can make ${color} here.`;
}

function tellInOrder(actions: readonly Action[]): string {
  return countRuns(actions.map(({ text }) => text)).join(", then ");
}

/** "have blue copy black, have blue copy red" becomes "have blue copy black and red", and likewise for corners. */
function tellTogether(actions: readonly Action[]): string {
  const told = actions.slice(0, MAX_ACTIONS);
  const corners = told.filter(({ kind }) => kind === "give up").flatMap(({ cells }) => cells);
  const roles = told.filter(({ kind }) => kind === "copy").map(({ text }) => text.replace(HAVE_BLUE_COPY, ""));
  const texts = told.map(({ kind, text }) => {
    if (kind === "give up") return `give up ${nameCorners(CORNERS.filter((corner) => corners.includes(corner)))}`;
    return kind === "copy" ? HAVE_BLUE_COPY + listed(roles) : text;
  });
  return listInstructions([...new Set(texts)]);
}

/** What every solution must do, and what else the shortest ones do, in three statements at most. */
export function tellIdea(puzzle: MoraJaiPuzzle, budget = new Budget()): Insight[] {
  const { inOrder, always, shortest } = proveLandmarks(puzzle, budget);
  const idea: Insight[] = [];
  const also = (): string => (idea.length > 0 ? " also" : "");
  if (inOrder.length > 0)
    idea.push({ scope: "every", text: `${tellShortage(puzzle)} Every solution must ${tellInOrder(inOrder)}.` });
  if (always.length > 0) idea.push({ scope: "every", text: `Every solution must${also()} ${tellTogether(always)}.` });
  // Where a tile is pressed is worth saying of the shortest solutions only if little else is known.
  const telling = shortest.filter(({ kind }, k) => kind !== "bring" || (idea.length === 0 && k < 2));
  if (telling.length > 0)
    idea.push({ scope: "shortest", text: `Every shortest solution must${also()} ${tellTogether(telling)}.` });
  return idea;
}

/** For a hint: the changes of colour that lie ahead, or else the next landmark that is worth telling. */
export function tellNextLandmark(
  position: MoraJaiPuzzle,
  { inOrder, others, isUnavoidable }: Landmarks,
  trace: readonly TracedPress[],
): Remark | undefined {
  if (inOrder.length > 0) {
    const short = listShortColors(position);
    const reason = [tellShortage(position), ...short.map((color) => tellMakers(color, position))].join(" ");
    // To make more of what is short follows from that reason. Anything else took a search.
    const isPlain = inOrder.every(({ text }) => short.some((color) => text === `make more ${color}`));
    const text = isPlain ? reason : `${reason} ${BY_SEARCH} solution must ${tellInOrder(inOrder)}.`;
    return { text, cells: inOrder[0].cells };
  }
  const ahead = trace.flatMap((press) => others.filter(({ isDoneBy }) => isDoneBy(press)));
  const next = ahead.find(({ kind }) => kind !== "bring") ?? ahead.at(0);
  if (!next) return undefined;
  const isNeeded = isUnavoidable(next);
  if (!isNeeded && next.kind === "bring") return undefined;
  return { text: `${BY_SEARCH} ${isNeeded ? "" : "shortest "}solution must ${next.text}.`, cells: next.cells };
}
