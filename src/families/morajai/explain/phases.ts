import type { Phase } from "../../../core/contract/puzzle.ts";
import { counted, listed } from "../../../core/words.ts";
import { type TracedPress, tracePresses } from "../grade/press-trace.ts";
import { findRepeats, type Repeat } from "../grade/repeats.ts";
import { findTropes, TROPES } from "../grade/tropes.ts";
import type { NumberingSettings } from "../notation/numbering.ts";
import { solutionLine } from "../render/text-picture.ts";
import { CORNER_NAMES, decodeGoals, encodeGoals, encodeState } from "../rules.ts";
import type { MoraJaiPuzzle, Presses } from "../types.ts";
import { countPressesToSettle } from "./purpose.ts";

/** Folding fewer presses than this would save no reading. */
const FEWEST_FOLDED = 3;
const MIN_PHASE = 3;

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
  if (trope === "conveyor") return `A conveyor, which ${TROPES.conveyor}`;
  const rounds = Math.floor((end - first) / fresh);
  return `A loop of ${counted(fresh, "press", "presses")}, ${rounds} times over${(end - first) % fresh ? " and a part" : ""}`;
}

/** Cuts a solution at its repeats, and elsewhere after each press that settles a corner for good. */
export function phases({ tiles, goals }: MoraJaiPuzzle, solution: Presses, settings: NumberingSettings = {}): Phase[] {
  const trace = tracePresses(encodeState(tiles), solution);
  const folds = findFolds(trace);
  const settling = countPressesToSettle(trace, decodeGoals(encodeGoals(goals)));
  const told: Phase[] = [];
  for (let first = 0, end = 0; first < trace.length; first = end) {
    const fold = folds.find((repeat) => repeat.first === first);
    const cuts = [...folds.map((repeat) => repeat.first), ...settling];
    const isCut = (at: number): boolean =>
      at > first &&
      (folds.some((repeat) => repeat.first === at) || Math.min(at - first, trace.length - at) >= MIN_PHASE);
    end = fold?.end ?? Math.min(trace.length, ...cuts.filter(isCut));
    const corners = CORNER_NAMES.filter((_, k) => settling[k] > first && settling[k] <= end);
    const aim = corners.length > 0 ? `Settle the ${listed(corners)} corner${corners.length > 1 ? "s" : ""}` : "Prepare";
    const tropes = findTropes(trace.slice(first, end), []).map((trope) => `a ${trope}`);
    const title = fold ? describeFold(fold) : `${aim}${tropes.length > 0 ? `, with ${listed(tropes)}` : ""}`;
    const text = `${title}: ${solutionLine(solution.slice(first, end), settings)}`;
    told.push({ text, first, length: end - first, fresh: fold?.fresh ?? end - first });
  }
  return told;
}
