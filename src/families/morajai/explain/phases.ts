import type { Phase } from "../../../core/contract/puzzle.ts";
import { Budget } from "../../../core/search/budget.ts";
import { capitalise, counted } from "../../../core/words.ts";
import { ORANGE } from "../colors.ts";
import { type TracedPress, tracePresses } from "../grade/press-trace.ts";
import { findRepeats, type Repeat } from "../grade/repeats.ts";
import type { NumberingSettings } from "../notation/numbering.ts";
import { solutionLine } from "../render/text-picture.ts";
import { CORNERS, decodeGoals, encodeGoals, encodeState } from "../rules.ts";
import type { MoraJaiPuzzle, Presses } from "../types.ts";
import { type Action, countRuns, listInstructions, listRecolorActions } from "./actions.ts";
import { isIrreversible, type ProvedLandmarks, proveLandmarks } from "./landmarks.ts";
import { nameCorners } from "./place-words.ts";
import { countPressesToSettle } from "./purpose.ts";

/** Folding fewer presses than this would save no reading. */
const FEWEST_FOLDED = 3;
/** A cut is not made if it leaves a phase shorter than this. */
const MIN_PHASE = 3;
const MIN_MAJOR_PHASE = 2;
const LONG_PHASE = 5;

interface Milestone {
  /** How many presses have been made when it is reached. */
  readonly end: number;
  readonly text: string;
  /** Every solution must reach it, or it cannot be undone. */
  readonly isMajor: boolean;
}

/** Repeats that do not overlap, those that fold the most first. */
function findFolds(trace: readonly TracedPress[]): Repeat[] {
  const saving = ({ first, fresh, end }: Repeat): number => end - first - fresh;
  const folds: Repeat[] = [];
  for (const repeat of findRepeats(trace).sort((a, b) => saving(b) - saving(a))) {
    const isApart = folds.every(({ first, end }) => repeat.end <= first || repeat.first >= end);
    if (isApart && saving(repeat) >= FEWEST_FOLDED) folds.push(repeat);
  }
  return folds;
}

function describeFold({ trope, first, end, fresh, source = 0 }: Repeat): string {
  if (trope === "reprise") return `A reprise of presses ${source + 1} to ${source + end - first}`;
  if (trope === "conveyor") return "A conveyor of row shifts and vertical swaps";
  const rounds = Math.floor((end - first) / fresh);
  return `A loop of ${counted(fresh, "press", "presses")}, ${rounds} times over${(end - first) % fresh ? " and a part" : ""}`;
}

/** Where in a solution a landmark is reached, or a press cannot be undone. Each press has one at most. */
function findMilestones(trace: readonly TracedPress[], box: number, landmarks: ProvedLandmarks): Milestone[] {
  const { inOrder, always, shortest } = landmarks;
  const actions = new Map<number, Action>();
  let from = 0;
  for (const action of inOrder) {
    const at = trace.findIndex((press, k) => k >= from && action.isDoneBy(press));
    actions.set(at, action);
    from = at + 1;
  }
  for (const action of [...always, ...shortest]) {
    const at = trace.findIndex(action.isDoneBy);
    if (!actions.has(at)) actions.set(at, action);
  }
  return trace.flatMap((press, k): Milestone[] => {
    const action = actions.get(k);
    // Orange's rule changes one tile, which says more than a landmark such as "make more green".
    const recoloring =
      action?.kind === "recolor" && press.acting !== ORANGE ? action : listRecolorActions(press, press.before).at(0);
    if (recoloring && isIrreversible(press, box))
      return [{ end: k + 1, text: `${recoloring.text} (no way back)`, isMajor: true }];
    return action ? [{ end: k + 1, text: action.text, isMajor: !shortest.includes(action) }] : [];
  });
}

/**
 * The ends of the phases, in order. A fold is a phase. Elsewhere the cuts are taken by rank: after the major milestones,
 * after a corner is settled, and, in a phase that is still long, after a landmark of the shortest solutions.
 */
function chooseCuts(
  length: number,
  folds: readonly Repeat[],
  milestones: readonly Milestone[],
  settling: readonly number[],
): number[] {
  const cuts = new Set([0, length, ...folds.flatMap(({ first, end }) => [first, end])]);
  const tryCut = (at: number, shortest: number, longest = 0): void => {
    const before = Math.max(...[...cuts].filter((cut) => cut <= at));
    const after = Math.min(...[...cuts].filter((cut) => cut >= at));
    const isFolded = folds.some(({ first }) => first === before);
    if (!isFolded && Math.min(at - before, after - at) >= shortest && after - before > longest) cuts.add(at);
  };
  for (const { end, isMajor } of milestones) if (isMajor) tryCut(end, MIN_MAJOR_PHASE);
  for (const end of settling) tryCut(end, MIN_PHASE);
  for (const { end } of milestones) tryCut(end, MIN_PHASE, LONG_PHASE);
  return [...cuts].sort((a, b) => a - b).slice(1);
}

/** Cuts a solution at its repeats and its milestones. It searches for the box's landmarks, within `budget`. */
export function phases(
  puzzle: MoraJaiPuzzle,
  solution: Presses,
  settings: NumberingSettings = {},
  budget = new Budget(),
): Phase[] {
  const [trace, box] = [tracePresses(encodeState(puzzle.tiles), solution), encodeGoals(puzzle.goals)];
  const folds = findFolds(trace);
  const settling = countPressesToSettle(trace, decodeGoals(box));
  const milestones = findMilestones(trace, box, proveLandmarks(puzzle, budget));
  return chooseCuts(trace.length, folds, milestones, settling).map((end, k, cuts) => {
    const first = cuts[k - 1] ?? 0;
    const fold = folds.find((repeat) => repeat.first === first);
    const corners = CORNERS.filter((_, corner) => settling[corner] > first && settling[corner] <= end);
    const reached = milestones.filter((one) => one.end > first && one.end <= end);
    const major = reached.filter(({ isMajor }) => isMajor);
    const told = major.length > 0 || corners.length > 0 ? major : reached.slice(-1);
    const aims = [
      ...countRuns(told.map(({ text }) => text)),
      ...(corners.length > 0 ? [`settle ${nameCorners(corners)}`] : []),
    ];
    const aim = listInstructions(aims);
    const title = fold ? `${describeFold(fold)}${aim && `, to ${aim}`}` : capitalise(aim || "prepare");
    const text = `${title}: ${solutionLine(solution.slice(first, end), settings)}`;
    return { text, first, length: end - first, fresh: fold?.fresh ?? end - first };
  });
}
