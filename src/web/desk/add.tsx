import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../parts/buttons.tsx";
import { Field, Select, Switch } from "../parts/controls.tsx";
import { useFields } from "../parts/fields.ts";
import { FAMILY_CHOICES } from "./entry-text.ts";
import { FileField, Form, omitEmpty, Panel, Submit, TextArea } from "./parts.tsx";
import { useDesk } from "./reviewer.ts";
import { useTasks } from "./tasks.tsx";

export function TimeoutField(props: { value: string; onChange(value: string): void }): JSX.Element {
  return (
    <Field label="Timeout" type="number" min={1} {...props} help="Seconds for one puzzle. If empty, the server's." />
  );
}

/** Adds puzzles to the queue, and verifies again those whose verifying ran out of time. */
export function AddPuzzles(): JSX.Element {
  const [{ by }, tasks] = [useDesk(), useTasks(["add", "check"])];
  const [{ text, family, timeout }, bind] = useFields({ text: "", family: "", timeout: "" });
  const [file, setFile] = useState<File>();
  const [isPrivate, setPrivate] = useState(false);
  const puzzles = new Blob(file && text.trim() ? [file, "\n\n", text] : [file ?? text]);
  return (
    <>
      <Panel title="Add puzzles" hint="from text or a file">
        <Form onSubmit={() => tasks.upload("add", { by, family, timeout, private: `${isPrivate}` }, puzzles)}>
          <TextArea
            label="Puzzles as text"
            rows={6}
            {...bind("text")}
            help="In any notation, with an empty line between puzzles."
          />
          <FileField label="A file of puzzles" onChange={setFile} />
          <div class="fields">
            <Select label="Family" choices={FAMILY_CHOICES} {...bind("family")} help="With Any, it is recognised." />
            <TimeoutField {...bind("timeout")} />
          </div>
          <Switch on={isPrivate} onChange={setPrivate}>
            Keep them private until they are accepted
          </Switch>
          <div class="row">
            <Submit disabled={!file && !text.trim()}>Add and verify</Submit>
            <Button onClick={() => tasks.start("check", omitEmpty({ timeout }))}>Check the queue again</Button>
          </div>
        </Form>
      </Panel>
      {tasks.view}
    </>
  );
}
