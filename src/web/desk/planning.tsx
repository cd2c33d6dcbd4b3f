import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { longDate, todayOf } from "../../core/days.ts";
import { Button } from "../parts/buttons.tsx";
import { Field, Select, Switch } from "../parts/controls.tsx";
import { useFields } from "../parts/fields.ts";
import { PLAYABLE_CHOICES } from "./entry-text.ts";
import { Form, omitEmpty, Panel, Refusal, Submit, TextArea } from "./parts.tsx";
import { useChanges, useDesk, useReview } from "./reviewer.ts";
import { useTasks } from "./tasks.tsx";

// The forms above the calendar.

export function FillForm(): JSX.Element {
  const [{ by }, tasks] = [useDesk(), useTasks(["fill"])];
  const [form, bind] = useFields({ days: "7", from: "", family: "" });
  const [auto, setAuto] = useState(true);
  return (
    <>
      <Panel title="Fill the calendar" hint="with accepted or newly made puzzles">
        <Form onSubmit={() => tasks.start("fill", { by, auto, ...omitEmpty(form), days: form.days })}>
          <div class="fields">
            <Field label="Days" type="number" min={1} {...bind("days")} />
            <Field label="From" type="date" {...bind("from")} help="If empty, today." />
            <Select label="Family" choices={PLAYABLE_CHOICES} {...bind("family")} />
          </div>
          <Switch on={auto} onChange={setAuto}>
            Accept the new puzzles that have no warning
          </Switch>
          <div class="row">
            <Submit disabled={tasks.isRunning}>Fill the free days</Submit>
          </div>
        </Form>
      </Panel>
      {tasks.view}
    </>
  );
}

export function WeekForm(): JSX.Element {
  const [tasks, changes] = [useTasks(["week"]), useChanges()];
  const { value, error } = useReview<{ text: string }>("week", changes.tried);
  const [typed, setTyped] = useState<string>();
  const reset = async (): Promise<void> => {
    if (await changes.make("week")) setTyped(undefined);
  };
  return (
    <>
      <Panel title="The week" hint="what each weekday asks for">
        <Form onSubmit={() => tasks.start("week", { text: typed })}>
          <TextArea
            label="The week, in YAML"
            rows={14}
            value={typed ?? value?.text ?? ""}
            onChange={setTyped}
            help="A day takes a name, and any option of its family's generator, such as size or stars. $day is the day of the month. A family that is left out keeps its week."
          />
          <div class="row">
            <Submit disabled={typed === undefined}>Save the week</Submit>
            <Button
              disabled={typed === undefined}
              question="Drop what you have typed?"
              onClick={() => setTyped(undefined)}
            >
              Start over
            </Button>
            <Button question="Forget your own week? Days that have puzzles keep them." onClick={reset}>
              Use the built-in week
            </Button>
          </div>
          <Refusal text={changes.problem ?? error} />
        </Form>
      </Panel>
      {tasks.view}
    </>
  );
}

export function TimeZoneForm(): JSX.Element {
  const [{ site, refresh }, changes] = [useDesk(), useChanges()];
  const [timeZone = site.timeZone, setTimeZone] = useState<string>();
  const zones = [...new Set(["UTC", site.timeZone, ...Intl.supportedValuesOf("timeZone")])];
  return (
    <Panel title="Time zone" hint={`${site.timeZone}, where it is ${longDate(todayOf(site))}`}>
      <p>Each day begins at midnight in this zone, and the desk shows every time in it.</p>
      <div class="row ends">
        <Select
          label="The site's zone"
          value={timeZone}
          onChange={setTimeZone}
          choices={zones.map((zone) => [zone, zone.replaceAll("_", " ")])}
        />
        <Button
          disabled={timeZone === site.timeZone}
          question={() =>
            todayOf({ timeZone }) > todayOf(site) &&
            "It is a later day there, so that day's puzzles become public at once."
          }
          onClick={() => changes.make("time-zone", { timeZone }).then(refresh)}
        >
          Set the time zone
        </Button>
      </div>
      <Refusal text={changes.problem} />
    </Panel>
  );
}
