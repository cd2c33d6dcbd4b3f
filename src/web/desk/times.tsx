import type { JSX } from "preact";
import { Button } from "../parts/buttons.tsx";
import { useDesk } from "./reviewer.ts";
import { useTasks } from "./tasks.tsx";

export function Times(): JSX.Element {
  const [{ site }, { start, view }] = [useDesk(), useTasks(["calibrate"])];
  return (
    <section class="card">
      <h2>Solve times</h2>
      <p>
        A puzzle's minutes come from a model. Calibrating compares them with the times that your players took, and fits
        each family's minutes to those once there are enough.
      </p>
      <p class="faint">
        Contests always record times. This server {site.recordsTimes ? "also records" : "does not record"} those of the
        dailies.
      </p>
      <div class="row">
        <Button class="primary" onClick={() => start("calibrate", { dryRun: true })}>
          Compare
        </Button>
        <Button onClick={() => start("calibrate")}>Compare and fit</Button>
        <Button question="Drop the fits? The recorded times stay." onClick={() => start("calibrate", { reset: true })}>
          Go back to the model
        </Button>
      </div>
      {view}
    </section>
  );
}
