import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isPublic, TAKEN } from "../../catalog/entry.ts";
import type { Entry } from "../../catalog/shapes.ts";
import { dayAfter, formatDay } from "../../core/days.ts";
import { Question } from "../parts/buttons.tsx";
import { Field } from "../parts/controls.tsx";
import { Problem } from "../parts/messages.tsx";
import { describeStatus, nameEntry } from "./entry-text.ts";
import type { Step, Steps } from "./reviewer.ts";

const DONE: Readonly<Record<Step, string>> = {
  accept: "Accepted",
  reject: "Rejected",
  schedule: "Scheduled",
  unschedule: "Unscheduled",
  reserve: "Reserved",
  retract: "Retracted",
  undo: "Undone",
};

/** Gives the question to ask before a step on the day that it is taken, if there is one. */
type Ask = (today: string) => string | false | undefined;

function askToTakeDown(entry: Entry): Ask {
  return (today) =>
    isPublic(entry, today) && "This puzzle is live, and players may be solving it. Take it off the site?";
}

export function askToPublish(day: string): Ask {
  return (today) => day <= today && "It will be public at once. Publish it?";
}

/** What the last step did, with a button to undo it, or why a step was refused. */
export function Outcome({ steps: { last, problem, take } }: { steps: Steps }): JSX.Element {
  if (!last) return <Problem text={problem} />;
  const { step, entry } = last;
  return (
    <>
      <div class="notice working outcome" role="status">
        <span>
          {DONE[step]}: {nameEntry(entry)}.{" "}
          {["undo", "schedule"].includes(step) && `It is now ${describeStatus(entry)}.`} {entry.note} {entry.warning}
        </span>
        {step !== "undo" && (
          <StepButton question={askToTakeDown(entry)} onTake={() => take(entry, "undo")}>
            Undo
          </StepButton>
        )}
      </div>
      <Problem text={problem} />
    </>
  );
}

/** A button that may ask first. It decides that when it is pressed, since the desk may have been left open overnight. */
export function StepButton(props: {
  question?: Ask;
  onTake(): void;
  children: string;
  disabled?: boolean;
}): JSX.Element {
  const { question, onTake, children, disabled } = props;
  const [isAsking, setAsking] = useState(false);
  const text = isAsking && !disabled && question?.(formatDay());
  const answer = (isConfirmed: boolean): void => {
    setAsking(false);
    if (isConfirmed) onTake();
  };
  return text ? (
    <Question text={text} action={children} onAnswer={answer} />
  ) : (
    <button
      type="button"
      disabled={disabled}
      onClick={() => (question?.(formatDay()) ? setAsking(true) : answer(true))}
    >
      {children}
    </button>
  );
}

/** Every step that an entry's status allows. */
export function EntrySteps({ entry, steps }: { entry: Entry; steps: Steps }): JSX.Element {
  const [{ status, level }, today] = [entry, formatDay()];
  const [why, setWhy] = useState("");
  const [date, setDate] = useState(dayAfter(today));
  const [book, setBook] = useState("");
  const isScheduled = status === "published" && !isPublic(entry, today);
  const takeDown = askToTakeDown(entry);
  const take = (step: Step, details?: object) => (): void =>
    void steps.take(entry, step, { why: why.trim() || undefined, ...details });
  return (
    <>
      {(status === "accepted" || isScheduled) && (
        <div class="row ends">
          <Field label="Day" type="date" value={date} onChange={setDate} />
          <StepButton
            disabled={!date}
            question={askToPublish(date)}
            onTake={take("schedule", { date, backdate: true })}
          >
            {isScheduled ? "Move" : "Schedule"}
          </StepButton>
          {isScheduled && <StepButton onTake={take("unschedule")}>Unschedule</StepButton>}
        </div>
      )}
      {status === "accepted" && (
        <div class="row ends">
          <Field label="Book or set" value={book} onChange={setBook} />
          <StepButton disabled={!book.trim()} onTake={take("reserve", { book })}>
            Reserve
          </StepButton>
        </div>
      )}
      <div class="row ends">
        <Field label="Reason" value={why} onChange={setWhy} />
        {["submitted", "verified", "accepted"].includes(status) && (
          <StepButton disabled={!why.trim()} onTake={take("reject")}>
            Reject
          </StepButton>
        )}
        {TAKEN.includes(status) && (
          <StepButton disabled={!why.trim()} question={takeDown} onTake={take("retract")}>
            Retract
          </StepButton>
        )}
      </div>
      <div class="row">
        {level && ["verified", "rejected", "retracted", "reserved"].includes(status) && (
          <StepButton onTake={take("accept")}>{status === "reserved" ? "Free it" : "Accept"}</StepButton>
        )}
        {!["submitted", "verified"].includes(status) && (
          <StepButton question={takeDown} onTake={take("undo")}>
            Undo its last step
          </StepButton>
        )}
      </div>
    </>
  );
}
