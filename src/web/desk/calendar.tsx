import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isPublic } from "../../catalog/entry.ts";
import type { Entry } from "../../catalog/shapes.ts";
import { compareDifficulty } from "../../catalog/stars.ts";
import { dayAfter, longDate, todayOf } from "../../core/days.ts";
import { builtInFamilies } from "../../registry.ts";
import { type Ask, Button } from "../parts/buttons.tsx";
import { DifficultyBadge, describeDifficulty, Select } from "../parts/controls.tsx";
import { PuzzleFigure } from "../parts/drawing.tsx";
import { Waiting } from "../parts/messages.tsx";
import { describeChoice, nameEntry } from "./entry-text.ts";
import { Refusal } from "./parts.tsx";
import { FillForm, TimeZoneForm, WeekForm } from "./planning.tsx";
import { useChanges, useDesk, useReview } from "./reviewer.ts";
import { askToPublish, EntrySteps, Outcome } from "./steps.tsx";

const DAYS = 14;

interface Slot {
  readonly day: string;
  readonly family: string;
}

interface SlotProps {
  readonly slot: Slot;
  readonly holder?: Entry;
  readonly onChanged: () => void;
}

/** Key it by its slot, so that the outcome of a step, with its Undo, stays with the slot where it was taken. */
function SlotEditor({ slot, holder, onChanged }: SlotProps): JSX.Element {
  const [{ site }, changes] = [useDesk(), useChanges()];
  useEffect(onChanged, [changes.tried]);
  const route = `puzzles?status=accepted&family=${slot.family}&limit=200`;
  const { value } = useReview<{ entries: Entry[] }>(route, changes.tried);
  const [picked, setPicked] = useState("");
  const stock = (value?.entries ?? []).toSorted(compareDifficulty);
  const choice = stock.find(({ id }) => id === picked) ?? stock.at(0);
  const isTaken = holder?.status === "published";
  const placing = { date: slot.day, backdate: true, ...(isTaken && { replace: true, holder: holder.id }) };
  const question: Ask = () =>
    holder && isPublic(holder, todayOf(site))
      ? "The puzzle on this day is live, and players may be solving it. Retract and replace it?"
      : askToPublish(slot.day, site)();
  return (
    <div class="card split even">
      <div>
        <p>
          <b>{holder ? nameEntry(holder) : "This day is free."}</b>
        </p>
        {holder && <PuzzleFigure puzzle={holder.puzzle} />}
        {holder && !isTaken && <p>It waits in the queue.</p>}
        {isTaken && <EntrySteps key={holder.id} entry={holder} changes={changes} />}
      </div>
      <div>
        {choice ? (
          <>
            <Select
              label="An accepted puzzle"
              value={choice.id}
              onChange={setPicked}
              choices={stock.map((entry) => [entry.id, describeChoice(entry)])}
            />
            <PuzzleFigure puzzle={choice.puzzle} />
            {choice.stars === null && (
              <p class="notice warning">⚠ This puzzle is not fair: it takes trial and error.</p>
            )}
            <Button question={question} onClick={() => changes.take(choice, "schedule", placing)}>
              {isTaken ? "Replace with this" : "Publish on this day"}
            </Button>
          </>
        ) : (
          value && <p class="faint">No other accepted puzzle of this family is free.</p>
        )}
        <Outcome changes={changes} />
      </div>
    </div>
  );
}

function Days(): JSX.Element {
  const { site, tasks } = useDesk();
  const [from = todayOf(site), setFrom] = useState<string>();
  // The days appear one by one while they are being filled.
  const filled = tasks.find(({ kind }) => kind === "fill")?.done;
  const [slot, setSlot] = useState<Slot>();
  const { value, error, reload } = useReview<{ entries: Entry[] }>(`calendar?from=${from}&days=${DAYS}`, filled);
  if (!value) return error ? <Refusal text={error} /> : <Waiting />;
  const findHolder = ({ day, family }: Slot): Entry | undefined => {
    const held = value.entries.filter((entry) => entry.day === day && entry.family === family);
    return held.find(({ status }) => status === "published") ?? held[0];
  };
  return (
    <>
      <div class="row">
        <Button onClick={() => setFrom(dayAfter(from, -DAYS))}>Earlier</Button>
        <Button onClick={() => setFrom(dayAfter(from, DAYS))}>Later</Button>
      </div>
      {Array.from({ length: DAYS }, (_, k) => dayAfter(from, k)).map((day) => (
        <div key={day}>
          <div class="day">
            <b>{longDate(day, { weekday: "short", day: "numeric", month: "short" })}</b>
            {builtInFamilies.map(({ name: family, title }) => {
              const [holder, isOpen] = [findHolder({ day, family }), slot?.day === day && slot.family === family];
              const standing = !holder ? "free" : holder.status === "published" ? describeDifficulty(holder) : "waits";
              return (
                <button
                  key={family}
                  type="button"
                  class="slot"
                  data-family={family}
                  data-standing={holder?.status ?? "free"}
                  aria-expanded={isOpen}
                  aria-label={`${title} on ${day}: ${standing}`}
                  onClick={() => setSlot(isOpen ? undefined : { day, family })}
                >
                  {title}{" "}
                  {holder?.status === "published" ? (
                    <DifficultyBadge {...holder} />
                  ) : (
                    <span class="badge">{standing}</span>
                  )}
                  {holder?.puzzle.name && <span class="credit">{holder.puzzle.name}</span>}
                </button>
              );
            })}
          </div>
          {slot?.day === day && (
            <SlotEditor key={slot.family} slot={slot} holder={findHolder(slot)} onChanged={reload} />
          )}
        </div>
      ))}
    </>
  );
}

export function Calendar(): JSX.Element {
  return (
    <>
      <FillForm />
      <WeekForm />
      <TimeZoneForm />
      <Days />
    </>
  );
}
