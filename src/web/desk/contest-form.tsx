import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Contest } from "../../catalog/contests/shapes.ts";
import type { Reservation } from "../../catalog/shapes.ts";
import { writeLocalTime } from "../../core/times.ts";
import { counted } from "../../core/words.ts";
import { Field, Select, Switch } from "../parts/controls.tsx";
import { useFields } from "../parts/fields.ts";
import { Form, omitEmpty, Refusal, Submit } from "./parts.tsx";
import { useChanges, useDesk } from "./reviewer.ts";

interface FormProps {
  /** What the fields start with. */
  readonly before: Partial<Contest>;
  readonly route: string;
  /** It is sent with the settings. */
  readonly name?: string;
  readonly action: string;
  readonly onDone: () => void;
}

/** A contest's settings. It sends only those that were changed, so it undoes no change that came meanwhile. */
export function SettingsForm({ before, route, name, action, onDone }: FormProps): JSX.Element {
  const [{ site }, changes] = [useDesk(), useChanges()];
  const [opens, closes] = [before.opens, before.closes].map((time) =>
    time ? writeLocalTime(time, site.timeZone).slice(0, "2027-01-09T14:00".length) : "",
  );
  const [first] = useState({
    title: before.title ?? "",
    minutes: `${before.minutes}`,
    freeze: `${before.freeze ?? 0}`,
    opens,
    closes,
  });
  const [form, bind] = useFields(first);
  const [hideStandings, setHideStandings] = useState<boolean>();
  const submit = async (): Promise<void> => {
    const changed = Object.entries(form).filter(([field, value]) => value !== first[field as keyof typeof first]);
    const { title, minutes, freeze, ...times } = Object.fromEntries(changed);
    const [inMinutes, inFreeze] = [minutes, freeze].map((typed) => (typed === undefined ? typed : Number(typed)));
    const settings = { title, minutes: inMinutes, freeze: inFreeze, hideStandings, ...omitEmpty(times) };
    if (await changes.make(route, { name, ...settings })) onDone();
  };
  const zone = `${site.timeZone.replaceAll("_", " ")} time.`;
  return (
    <Form onSubmit={submit}>
      <div class="fields roomy">
        <Field label="Title" {...bind("title")} help="If empty, the set's name." />
        <Field label="Minutes" type="number" {...bind("minutes")} help="For each entrant." />
        <Field label="Opens" type="datetime-local" {...bind("opens")} help={opens ? zone : `${zone} If empty, now.`} />
        <Field
          label="Closes"
          type="datetime-local"
          {...bind("closes")}
          help={closes ? zone : "If empty, a week later."}
        />
        <Field
          label="Freeze"
          type="number"
          min={0}
          {...bind("freeze")}
          help="How many of each entrant's last minutes the public standings leave out."
        />
      </div>
      <Switch on={hideStandings ?? before.hideStandings ?? false} onChange={setHideStandings}>
        Hide the standings until the end
      </Switch>
      <div class="row">
        <Submit>{action}</Submit>
      </div>
      <Refusal text={changes.problem} />
    </Form>
  );
}

export function NewContest({ sets, onDone }: { sets: readonly Reservation[]; onDone(): void }): JSX.Element {
  const [picked, setPicked] = useState("");
  const { book, minutes } = sets.find((set) => set.book === picked) ?? sets[0];
  const choices = sets.map((set) => [set.book, `${set.book} (${counted(set.count, "puzzle")})`] as const);
  return (
    <section class="card">
      <h2>A new contest</h2>
      <div class="fields roomy">
        <Select label="Reserved set" choices={choices} value={book} onChange={setPicked} />
      </div>
      <SettingsForm
        key={book}
        before={{ minutes }}
        route="contests"
        name={book}
        action="Make the contest"
        onDone={onDone}
      />
    </section>
  );
}
