import type { JSX } from "preact";
import { isPublic, TAKEN } from "../../catalog/entry.ts";
import type { Entry } from "../../catalog/shapes.ts";
import { dayAfter, type SiteClock, todayOf } from "../../core/days.ts";
import { type Ask, Button } from "../parts/buttons.tsx";
import { Field } from "../parts/controls.tsx";
import { useFields } from "../parts/fields.ts";
import { describeStatus, nameEntry } from "./entry-text.ts";
import { Refusal } from "./parts.tsx";
import { type Changes, type Step, useDesk } from "./reviewer.ts";

const DONE: Readonly<Record<Step, string>> = {
  accept: "Accepted",
  reject: "Rejected",
  schedule: "Scheduled",
  unschedule: "Unscheduled",
  reserve: "Reserved",
  retract: "Retracted",
  undo: "Undone",
};

function askToTakeDown(entry: Entry, clock: SiteClock): Ask {
  return () =>
    isPublic(entry, todayOf(clock)) && "This puzzle is live, and players may be solving it. Take it off the site?";
}

export function askToPublish(day: string, clock: SiteClock): Ask {
  return () => day <= todayOf(clock) && "It will be public at once. Publish it?";
}

/** What a refusal may advise, with the detail that follows the advice and the question to ask first. */
const REMEDIES = [
  { advice: "Allow a duplicate", details: { duplicate: true } },
  { advice: "Replace it", details: { replace: true }, question: "Take the day from the puzzle that has it?" },
];

/** Why a step was refused, with a button for what the refusal advises. */
function StepRefusal({ problem, retry }: Changes): JSX.Element {
  const remedy = REMEDIES.find(({ advice }) => problem?.includes(advice));
  return (
    <>
      <Refusal text={problem} />
      {remedy && retry && (
        <Button question={remedy.question} onClick={() => retry(remedy.details)}>
          {remedy.advice}
        </Button>
      )}
    </>
  );
}

/** What the last step did, with a button to undo it, or why a step was refused. */
export function Outcome({ changes }: { changes: Changes }): JSX.Element {
  const [{ site }, { last, take }] = [useDesk(), changes];
  if (!last) return <StepRefusal {...changes} />;
  const { step, entry } = last;
  return (
    <>
      <div class="notice working outcome" role="status">
        <span>
          {DONE[step]}: {nameEntry(entry)}.{" "}
          {["undo", "schedule"].includes(step) && `It is now ${describeStatus(entry, site)}.`} {entry.note}{" "}
          {entry.warning}
        </span>
        {step !== "undo" && (
          <Button question={askToTakeDown(entry, site)} onClick={() => take(entry, "undo")}>
            Undo
          </Button>
        )}
      </div>
      <StepRefusal {...changes} />
    </>
  );
}

/** Every step that an entry's status allows. */
export function EntrySteps({ entry, changes }: { entry: Entry; changes: Changes }): JSX.Element {
  const { site } = useDesk();
  const [{ status, level }, today] = [entry, todayOf(site)];
  const [{ why, date, book }, bind] = useFields({ why: "", date: dayAfter(today), book: "" });
  const isScheduled = status === "published" && !isPublic(entry, today);
  const takeDown = askToTakeDown(entry, site);
  const take = (step: Step, details?: object) => (): void =>
    void changes.take(entry, step, { why: why.trim() || undefined, ...details });
  return (
    <>
      {(status === "accepted" || isScheduled) && (
        <div class="row ends">
          <Field label="Day" type="date" {...bind("date")} />
          <Button
            disabled={!date}
            question={askToPublish(date, site)}
            onClick={take("schedule", { date, backdate: true })}
          >
            {isScheduled ? "Move" : "Schedule"}
          </Button>
          {isScheduled && <Button onClick={take("unschedule")}>Unschedule</Button>}
        </div>
      )}
      {status === "accepted" && (
        <div class="row ends">
          <Field label="Book or set" {...bind("book")} />
          <Button disabled={!book.trim()} onClick={take("reserve", { book })}>
            Reserve
          </Button>
        </div>
      )}
      <div class="row ends">
        <Field label="Reason" {...bind("why")} />
        {["submitted", "verified", "accepted"].includes(status) && (
          <Button disabled={!why.trim()} onClick={take("reject")}>
            Reject
          </Button>
        )}
        {TAKEN.includes(status) && (
          <Button disabled={!why.trim()} question={takeDown} onClick={take("retract")}>
            Retract
          </Button>
        )}
      </div>
      <div class="row">
        {level && ["verified", "rejected", "retracted", "reserved"].includes(status) && (
          <Button onClick={take("accept")}>{status === "reserved" ? "Free it" : "Accept"}</Button>
        )}
        {!["submitted", "verified"].includes(status) && (
          <Button question={takeDown} onClick={take("undo")}>
            Undo its last step
          </Button>
        )}
      </div>
    </>
  );
}
