import { useEffect } from "preact/hooks";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import type { Editor } from "../families/editor.ts";
import { useWorkOn } from "../state/work-on.ts";
import type { Work } from "../work/work.ts";
import { removeCredit } from "./draft-text.ts";

/** The verdict waits for a pause in the editing. */
const PAUSE_MILLISECONDS = 150;

export interface Judgement {
  readonly appraising: Work<"appraise">;
  /** It runs once a puzzle is known not to be proper. */
  readonly repairing: Work<"repair">;
}

/** Checks a puzzle in the background, whenever it changes. A draft that leaves something open is not checked. */
export function useJudgement(editor: Editor, puzzle: Puzzle | undefined): Judgement {
  const rules = puzzle && !editor.isOpen(puzzle) ? removeCredit(puzzle) : undefined;
  const key = JSON.stringify(rules);
  const [appraising, repairing] = [useWorkOn("appraise", rules ?? null), useWorkOn("repair", rules ?? null)];
  useEffect(() => {
    const timer = rules && setTimeout(() => appraising.start(rules), PAUSE_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [key]);
  const verdict = appraising.value?.verdict;
  const isImproper = verdict && !verdict.verified && !verdict.undecided;
  useEffect(() => void (rules && isImproper && repairing.start(rules)), [key, isImproper]);
  return { appraising, repairing };
}
