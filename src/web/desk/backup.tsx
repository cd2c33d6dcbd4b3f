import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../parts/buttons.tsx";
import { TimeoutField } from "./add.tsx";
import { FileField, Form, omitEmpty, Submit } from "./parts.tsx";
import { useTasks } from "./tasks.tsx";

function Export(): JSX.Element {
  const { start, view } = useTasks(["export"]);
  return (
    <section class="card">
      <h2>Export</h2>
      <p>One file holds the whole catalog, with its private puzzles, answers and contests. Keep it to yourself.</p>
      <Button class="primary" onClick={() => start("export")}>
        Export the catalog
      </Button>
      {view}
    </section>
  );
}

function Import(): JSX.Element {
  const { upload, view } = useTasks(["import"]);
  const [file, setFile] = useState<File>();
  const [timeout, setTimeout] = useState("");
  return (
    <section class="card">
      <h2>Import</h2>
      <p>
        Each puzzle is verified again. All of the file is added or none of it, and nothing that is here is replaced.
      </p>
      <Form onSubmit={() => file && upload("import", { timeout }, file)}>
        <FileField label="An export" onChange={setFile} />
        <div class="fields">
          <TimeoutField value={timeout} onChange={setTimeout} />
        </div>
        <Submit disabled={!file}>Import the file</Submit>
      </Form>
      {view}
    </section>
  );
}

function Upgrade(): JSX.Element {
  const { start, view } = useTasks(["upgrade"]);
  const [timeout, setTimeout] = useState("");
  return (
    <section class="card">
      <h2>Old grades</h2>
      <p>
        When it starts, the server grades again the puzzles that an earlier version graded. If some ran out of time,
        give them longer here.
      </p>
      <div class="fields">
        <TimeoutField value={timeout} onChange={setTimeout} />
      </div>
      <Button onClick={() => start("upgrade", omitEmpty({ timeout }))}>Grade again</Button>
      {view}
    </section>
  );
}

export function Backup(): JSX.Element {
  return (
    <>
      <Export />
      <Import />
      <Upgrade />
    </>
  );
}
