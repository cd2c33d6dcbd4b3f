import type { Hint } from "../../../core/contract/family.ts";
import { type HintPage, splitPages } from "../../../core/contract/sketch.ts";
import { Budget } from "../../../core/search/budget.ts";
import { capitalise, counted } from "../../../core/words.ts";
import { COLORS } from "../colors.ts";
import { type TracedPress, tracePresses } from "../grade/press-trace.ts";
import { CENTRE, CORNER_NAMES, CORNERS, decodeGoals, encodeGoals, encodeState, PLACES } from "../rules.ts";
import { firstSolution } from "../solve/solve.ts";
import type { MoraJaiMove, MoraJaiPuzzle, MoraJaiState } from "../types.ts";
import { COLOR_RULES } from "./color-rules.ts";
import { explain } from "./explain.ts";
import { tellNextLandmark } from "./idea.ts";
import { findLandmarks } from "./landmarks.ts";
import { explainLoss } from "./loss.ts";
import { describeEffect, nameCorners, nameTile } from "./place-words.ts";
import { countPressesToSettle, findPurpose } from "./purpose.ts";

type Page = HintPage<MoraJaiMove>;

/** Names the corners that the solution settles first. */
function tellAim(trace: readonly TracedPress[], goals: readonly number[]): Page {
  const presses = countPressesToSettle(trace, goals);
  const soonest = Math.min(...presses.filter((count) => count > 0));
  const cells = CORNERS.filter((_, k) => presses[k] === soonest);
  if (soonest === trace.length)
    return { text: `${soonest > 1 ? "The last" : "It"} settles ${nameCorners(cells)}.`, cells };
  return { text: `First settle ${nameCorners(cells)}, which takes ${soonest}.`, cells };
}

/** Names the colour to press, and recalls its rule. */
function tellColor({ place, acting, copies, before }: TracedPress): Page {
  const [own, role] = [COLORS[before[place]], COLORS[acting]];
  const cells = PLACES.filter((other) => before[other] === before[place]);
  if (!copies) return { text: `Try ${own}. It ${COLOR_RULES[own]}.`, cells };
  const rule = COLOR_RULES[role].replaceAll(role, own);
  return { text: `Try blue. Copying the ${role} centre, it ${rule}.`, cells: [...cells, CENTRE] };
}

function tellPress(trace: readonly TracedPress[], goals: readonly number[]): Page {
  const [first] = trace;
  const purpose = findPurpose(trace, goals);
  const role = first.copies ? `, which acts as ${COLORS[first.acting]}` : "";
  const order = `Press ${nameTile(first.before, first.place)}${role}. ${capitalise(describeEffect(first))}.`;
  return {
    text: purpose ? `${order} ${purpose.text}` : order,
    cells: [...new Set([first.place, ...(purpose?.cells ?? [])])],
    ghosts: [{ tile: first.place + 1 }],
  };
}

function tellButton(k: number): string {
  return `Press the round button at the ${CORNER_NAMES[k]}`;
}

function hintRestart({ goals }: MoraJaiPuzzle, { tiles }: MoraJaiState, budget: Budget): Hint<MoraJaiMove> {
  const { text, cells } = explainLoss(encodeGoals(goals), encodeState(tiles), budget);
  const wrong = CORNERS.findIndex((corner, k) => tiles[corner] !== goals[k]);
  const pages: Page[] = [
    { text: `The box can no longer be won: ${text}. Undo, or start again.`, cells: [], deadEnd: cells },
    { text: `${tellButton(wrong)} to start again. A button resets the box when its corner does not match.`, cells: [] },
  ];
  return { ...splitPages(pages), cells: [CORNERS[wrong]], move: { button: wrong + 1 } };
}

/** The first press of a shortest solution, or a button. The last text says what to do without the others. */
export function hint(puzzle: MoraJaiPuzzle, state: MoraJaiState, budget = new Budget()): Hint<MoraJaiMove> | undefined {
  const dark = state.lit.indexOf(false);
  if (dark < 0) return undefined;
  const rest = { ...puzzle, tiles: state.tiles };
  const landmarks = findLandmarks(rest, budget);
  if (!landmarks) return firstSolution(puzzle, budget) && hintRestart(puzzle, state, budget);
  const { solution } = landmarks;
  if (solution.length === 0) {
    const text = `All four corners match. ${tellButton(dark)} to light it.`;
    return { ...splitPages<MoraJaiMove>([{ text, cells: [] }]), cells: [CORNERS[dark]], move: { button: dark + 1 } };
  }
  const [trace, goals] = [tracePresses(encodeState(state.tiles), solution), decodeGoals(encodeGoals(puzzle.goals))];
  const idea = tellNextLandmark(rest, landmarks, trace) ?? tellAim(trace, goals);
  const nudge = { ...idea, text: `${counted(trace.length, "press", "presses")} to go. ${idea.text}` };
  const pages = [nudge, tellColor(trace[0]), tellPress(trace, goals)];
  const [{ cells, technique }] = explain(rest, solution.slice(0, 1));
  return { ...splitPages(pages), cells, move: { tile: solution[0] }, technique };
}
