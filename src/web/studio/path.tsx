import type { JSX } from "preact";
import type { Puzzle, Step } from "../../core/contract/puzzle.ts";
import type { Editor } from "../families/editor.ts";
import { Button } from "../parts/buttons.tsx";
import { Switch } from "../parts/controls.tsx";
import type { Appraisal } from "../work/studio-tasks.ts";
import type { Mark } from "./surface.tsx";

/** A step of the solving path. */
export interface PathStep extends Step {
  /** The cells that it fills or presses. */
  readonly settles: readonly number[];
  readonly isBreakthrough: boolean;
}

/** Empty for a puzzle that is not proper. */
export function tracePath(editor: Editor, puzzle: Puzzle, appraisal: Appraisal | undefined): PathStep[] {
  const { steps = [], phases = [], solution } = appraisal ?? {};
  return steps.map((step, index) => {
    const ended = phases.slice(0, -1).find(({ first, length }) => first + length - 1 === index);
    return {
      ...step,
      text: ended ? `${step.text} That ends a phase. ${ended.text}` : step.text,
      settles: editor.locateStep({ ...puzzle, solution }, step, index),
      isBreakthrough: editor.routine ? !editor.routine.includes(step.technique) : ended !== undefined,
    };
  });
}

/** The numbers of a cell's steps. During a replay, which has `done` steps behind it, it is the last step that is shown. */
export function markPath(path: readonly PathStep[], done: number, cell: number): Mark[] {
  const step = path[done - 1] as PathStep | undefined;
  if (step?.settles.includes(cell)) return [{ class: "settled", words: "this step" }];
  if (step) return step.cells.includes(cell) ? [{ class: "premise", words: "used by this step" }] : [];
  const own = [...path.keys()].filter((k) => path[k].settles.includes(cell));
  if (own.length === 0) return [];
  // A breakthrough that fills no cell, such as a count, is shown on the cell that it leads to.
  const followsOne = (k: number): boolean => path[k - 1]?.isBreakthrough && path[k - 1].settles.length === 0;
  const [isBreakthrough, numbers] = [own.some((k) => path[k].isBreakthrough || followsOne(k)), own.map((k) => k + 1)];
  return [
    {
      class: `turn-number ${isBreakthrough ? "breakthrough" : ""}`,
      words: `step ${numbers.join(" and ")}${isBreakthrough ? ", a breakthrough" : ""}`,
      text: numbers.length > 3 ? `${numbers.slice(0, 2).join(" ")} …` : numbers.join(" "),
      lateness: own[0] / path.length,
    },
  ];
}

interface Props {
  readonly path: readonly PathStep[];
  /** How many steps the replay has taken. */
  readonly done: number;
  readonly onChange: (done: number) => void;
  /** Whether the board shows the number of each cell's step. */
  readonly isNumbered: boolean;
  readonly onNumbered: (isNumbered: boolean) => void;
}

/** The steps as a line to drag along, with a diamond at each breakthrough, and the words of the step that it is at. */
export function Path({ path, done, onChange, isNumbered, onNumbered }: Props): JSX.Element {
  return (
    <div class="path">
      <Switch on={isNumbered} onChange={onNumbered}>
        Solving order
      </Switch>
      <div class="path-line">
        {path.map(({ isBreakthrough }, k) => isBreakthrough && <i key={k} style={{ "--at": (k + 1) / path.length }} />)}
        <input
          type="range"
          aria-label="Solving path"
          aria-valuetext={`Step ${done} of ${path.length}`}
          min={0}
          max={path.length}
          value={done}
          onInput={(event) => onChange(Number(event.currentTarget.value))}
        />
      </div>
      {done > 0 && (
        <div class="step-card">
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long text scrolls, also by keyboard. */}
          <p role="status" tabIndex={0}>
            <span class="faint">
              Step {done} of {path.length}.{" "}
            </span>
            {path[done - 1].isBreakthrough && <b>Breakthrough. </b>}
            {path[done - 1].text}
          </p>
          <div class="row">
            <Button onClick={() => onChange(done - 1)}>Back</Button>
            <Button disabled={done === path.length} onClick={() => onChange(done + 1)}>
              Next step
            </Button>
            <Button onClick={() => onChange(0)}>Close</Button>
          </div>
        </div>
      )}
    </div>
  );
}
