import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Puzzle, Step } from "../../core/contract/puzzle.ts";
import { familyNamed } from "../../registry.ts";
import { VIEWS } from "../families/views.ts";
import { DifficultyBadge, Field } from "../parts/controls.tsx";
import { sentence } from "../parts/messages.tsx";
import type { Appraisal } from "../work/tasks.ts";

function Steps({
  puzzle,
  solution,
  steps,
}: {
  puzzle: Puzzle;
  solution: unknown;
  steps: readonly Step[];
}): JSX.Element {
  const [done, setDone] = useState(0);
  const { Board, stateAfter } = VIEWS[puzzle.family];
  const step = steps[done - 1] as Step | undefined;
  return (
    <details>
      <summary>The solution, step by step</summary>
      <Board puzzle={puzzle} state={stateAfter(puzzle, solution, steps.slice(0, done))} marked={step?.cells} />
      <Field
        label={`Step ${done} of ${steps.length}`}
        type="range"
        min={0}
        max={steps.length}
        value={done}
        onChange={(typed) => setDone(Number(typed))}
      />
      <div class="row tools">
        <button type="button" disabled={done === 0} onClick={() => setDone(done - 1)}>
          Back
        </button>
        <button type="button" disabled={done === steps.length} onClick={() => setDone(done + 1)}>
          Next step
        </button>
      </div>
      <p role="status">{step?.text ?? "The start."}</p>
    </details>
  );
}

export function VerdictPanel({ puzzle, appraisal }: { puzzle: Puzzle; appraisal: Appraisal }): JSX.Element {
  const { verdict, grade, solution, steps } = appraisal;
  return (
    <>
      <div class={`card ${verdict.verified ? "won" : "unfit"}`} role="status">
        <h2>
          {verdict.verified ? "Proper" : verdict.undecided ? "Undecided" : "Not proper"}{" "}
          {grade && <DifficultyBadge {...grade} />}
        </h2>
        {verdict.problems.map((problem) => (
          <p key={problem}>{sentence(problem)}</p>
        ))}
        {verdict.verified && (
          <p>
            A second solver has verified it.{" "}
            {grade
              ? `Its level is ${grade.level}, and its complexity ${grade.complexity}.`
              : "Grading it ran out of time."}
          </p>
        )}
        {grade && <p class="small">{familyNamed(puzzle.family).grader.describe(grade).join(" ")}</p>}
      </div>
      {steps && <Steps puzzle={puzzle} solution={solution} steps={steps} />}
    </>
  );
}
