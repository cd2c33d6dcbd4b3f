import type { JSX } from "preact";
import type { Task, TaskKind } from "../../server/tasks/shapes.ts";
import { Button } from "../parts/buttons.tsx";
import { makeQuery } from "../parts/fields.ts";
import { sentence } from "../parts/messages.tsx";
import { Refusal } from "./parts.tsx";
import { useChanges, useDesk } from "./reviewer.ts";
import { spellForDesk } from "./wording.ts";

const STATES = { running: "…", done: ": done", failed: ": failed", stopped: ": stopped" };

function TaskCard({ task }: { task: Task }): JSX.Element {
  const { id, title, state, done, total, outcome, notes, warnings, file } = task;
  const [{ refresh }, changes] = [useDesk(), useChanges()];
  const isRunning = state === "running";
  const listLines = (lines: readonly string[], mark = ""): JSX.Element[] =>
    lines.map((line, k) => (
      <li key={`${mark}${k}`} class={mark && "warning"}>
        {mark + sentence(spellForDesk(line))}
      </li>
    ));
  return (
    <section class="task" data-state={state} aria-label={title}>
      <div class="task-heading">
        <p role={state === "failed" ? "alert" : "status"}>
          <b>{title + STATES[state]}</b> {outcome && <span>{sentence(spellForDesk(outcome))}</span>}
        </p>
        {file && (
          <Button
            class="primary"
            aria-label={`Download ${file}`}
            onClick={() => changes.save(`tasks/${id}/file`, file)}
          >
            Download
          </Button>
        )}
        <Button onClick={() => changes.make(`tasks/${id}`).then(refresh)}>{isRunning ? "Stop" : "Dismiss"}</Button>
      </div>
      {isRunning && (
        <p class="task-progress">
          {total ? (
            <progress aria-label={title} max={total} value={done} />
          ) : (
            <progress key="unknown" aria-label={title} />
          )}
          <small>{total ? `${done} of ${total}. ` : ""}It goes on if you leave this page.</small>
        </p>
      )}
      {notes.length + warnings.length > 0 && (
        <ul class="plain small">
          {listLines(warnings, "⚠ ")}
          {listLines(notes)}
        </ul>
      )}
      <Refusal text={changes.problem} />
    </section>
  );
}

export interface Starter {
  /** The tasks of its kinds, and why the last could not start. */
  readonly view: JSX.Element;
  readonly isRunning: boolean;
  /** Whether the task has started. */
  start(kind: TaskKind, options?: object): Promise<boolean>;
  upload(kind: TaskKind, options: Readonly<Record<string, string>>, file: Blob): Promise<boolean>;
}

/** Starts and shows the tasks of some kinds. The server keeps them, so they are there again after a reload. */
export function useTasks(kinds: readonly TaskKind[], subject?: string): Starter {
  const [desk, changes] = [useDesk(), useChanges()];
  const tasks = desk.tasks.filter((task) => kinds.includes(task.kind) && task.subject === subject);
  async function post(route: string, body: object): Promise<boolean> {
    const task = await changes.make(`tasks/${route}`, body);
    desk.refresh();
    return task !== undefined;
  }
  return {
    view: (
      <>
        <Refusal text={changes.problem} />
        {tasks.map((task) => (
          <TaskCard key={task.id} task={task} />
        ))}
      </>
    ),
    isRunning: tasks.some(({ state }) => state === "running"),
    start: (kind, options = {}) => post(kind, options),
    upload: (kind, options, file) => post(`${kind}?${makeQuery(options)}`, file),
  };
}
