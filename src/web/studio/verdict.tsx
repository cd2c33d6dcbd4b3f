import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Puzzle, Step } from "../../core/contract/puzzle.ts";
import { familyNamed } from "../../registry.ts";
import { VIEWS } from "../families/views.ts";
import { Button } from "../parts/buttons.tsx";
import { DifficultyBadge, Field } from "../parts/controls.tsx";
import { sentence, Working } from "../parts/messages.tsx";
import type { Appraisal } from "../work/tasks.ts";
import type { Work } from "../work/work.ts";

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
        <Button disabled={done === 0} onClick={() => setDone(done - 1)}>
          Back
        </Button>
        <Button disabled={done === steps.length} onClick={() => setDone(done + 1)}>
          Next step
        </Button>
      </div>
      <p role="status">{step?.text ?? "The start."}</p>
    </details>
  );
}

function nameVerdict({ verdict }: Appraisal): string {
  return verdict.verified ? "Proper" : verdict.undecided ? "Undecided" : "Not proper";
}

/** The verdict in brief. On a phone, where the panel lies far below the board, it stays at the foot of the screen. */
export function VerdictBar({
  work: { value, error },
  problem,
}: {
  work: Work<"appraise">;
  problem?: string;
}): JSX.Element {
  const reason = problem ?? error ?? value?.verdict.problems[0];
  const word = problem ? "Error in the text" : error ? "No verdict" : value ? nameVerdict(value) : "Checking…";
  return (
    <p class={`verdict-bar ${reason ? "warning" : value ? "won" : ""}`} aria-hidden="true">
      <b>{word}</b> {reason ? sentence(reason) : <DifficultyBadge {...value?.grade} />}
    </p>
  );
}

export function VerdictPanel({ puzzle, work }: { puzzle: Puzzle; work: Work<"appraise"> }): JSX.Element {
  const appraisal = work.value;
  if (!appraisal) return <Working work={work} doing="Checking" />;
  const { verdict, grade, solution, idea = [], steps } = appraisal;
  return (
    <>
      <div class={`card ${verdict.verified ? "won" : "unfit"}`} role="status">
        <h2>
          {nameVerdict(appraisal)} {grade && <DifficultyBadge {...grade} />}
        </h2>
        {verdict.problems.map((problem) => (
          <p key={problem}>{sentence(problem)}</p>
        ))}
        {verdict.verified && (
          <p>
            A second solver has verified it.{" "}
            {grade ? `Its complexity is ${grade.complexity}.` : "Grading it ran out of time."}
          </p>
        )}
        {grade && <p class="small">{familyNamed(puzzle.family).grader.describe(grade).join(" ")}</p>}
      </div>
      {idea.length > 0 && (
        <details>
          <summary>The idea</summary>
          <p>{idea.map(({ text }) => text).join(" ")}</p>
        </details>
      )}
      {steps && <Steps puzzle={puzzle} solution={solution} steps={steps} />}
    </>
  );
}
