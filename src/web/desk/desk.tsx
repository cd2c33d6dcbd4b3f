import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Task, TaskKind } from "../../server/tasks/shapes.ts";
import type { Site } from "../../site/description.ts";
import { Button } from "../parts/buttons.tsx";
import { Field } from "../parts/controls.tsx";
import { LoadFailure, Problem, Trouble } from "../parts/messages.tsx";
import { useLoaded } from "../state/loaded.ts";
import { type PageProps, request } from "../state/site.ts";
import { useSetting } from "../state/storage.ts";
import { Backup } from "./backup.tsx";
import { Calendar } from "./calendar.tsx";
import { CatalogList } from "./catalog.tsx";
import { Contests } from "./contests.tsx";
import { Form, Submit } from "./parts.tsx";
import { Queue } from "./queue.tsx";
import { ask, DeskContext, type Reviewer } from "./reviewer.ts";
import { Rounds } from "./rounds.tsx";
import { Times } from "./times.tsx";
import "./desk.css";

/** Each tab, with the kinds of task that it starts. Its address is its name in lower case. */
const TABS: readonly (readonly [string, () => JSX.Element, ...TaskKind[]])[] = [
  ["Queue", Queue, "add", "check"],
  ["Calendar", Calendar, "fill", "week"],
  ["Catalog", CatalogList],
  ["Rounds", Rounds, "round", "swap", "print"],
  ["Contests", Contests],
  ["Times", Times, "calibrate"],
  ["Backup", Backup, "export", "import", "upgrade"],
];
const POLL_MILLISECONDS = 500;

/** The token is held in memory alone, so it is gone when the page is closed or reloaded. */
let signedIn: Reviewer | undefined;

function SignIn({ onDone }: { onDone(reviewer: Reviewer): void }): JSX.Element {
  const [token, setToken] = useState("");
  const [name, setName] = useSetting("reviewer", "");
  const [problem, setProblem] = useState<string>();
  const submit = (): void => {
    const reviewer = { token: token.trim(), by: name.trim() || "a reviewer" };
    ask(reviewer, "tasks").then(
      () => onDone(reviewer),
      ({ message }) => setProblem(message),
    );
  };
  return (
    <div class="narrow">
      <h1>Review desk</h1>
      <Form onSubmit={submit}>
        <Field
          label="Token"
          type="password"
          value={token}
          onChange={setToken}
          help="The server prints it when it starts."
        />
        <Field label="Your name" value={name} onChange={setName} help="It is kept with each decision." />
        <Problem text={problem} />
        <Submit>Open the desk</Submit>
      </Form>
    </div>
  );
}

function OpenDesk({
  site: first,
  path,
  reviewer,
  onSignOut,
}: PageProps & { reviewer: Reviewer; onSignOut(): void }): JSX.Element {
  const { value, error, reload } = useLoaded(() => ask<{ tasks: Task[] }>(reviewer, "tasks"), []);
  const tasks = value?.tasks ?? [];
  const running = tasks.filter(({ state }) => state === "running");
  useEffect(() => {
    const timer = running.length > 0 && !error ? setTimeout(reload, POLL_MILLISECONDS) : undefined;
    return () => clearTimeout(timer);
  }, [value, error]);
  // The desk and its imports can change the site's time zone.
  const { value: site = first, reload: reloadSite } = useLoaded(() => request<Site>("site"), [], running.length);
  const refresh = (): void => {
    reload();
    reloadSite();
  };
  const [current, Tab] = TABS.find(([name]) => name.toLowerCase() === path[0]) ?? TABS[0];
  return (
    <DeskContext.Provider value={{ ...reviewer, site, tasks, refresh }}>
      <div class="desk">
        <div class="desk-heading">
          <h1>Review desk</h1>
          <Button class="quiet" onClick={onSignOut}>
            Sign out
          </Button>
        </div>
        <nav class="desk-tabs" aria-label="Parts of the desk">
          {TABS.map(([name, , ...kinds]) => (
            <a key={name} href={`#/review/${name.toLowerCase()}`} aria-current={name === current ? "page" : undefined}>
              {name}
              {running.some(({ kind }) => kinds.includes(kind)) && (
                <span class="busy" role="img" aria-label="at work" />
              )}
            </a>
          ))}
        </nav>
        {error && <LoadFailure what="the list of tasks" error={error} onRetry={reload} />}
        <Tab />
      </div>
    </DeskContext.Provider>
  );
}

export function Desk(props: PageProps): JSX.Element {
  const [reviewer, setReviewer] = useState(signedIn);
  signedIn = reviewer;
  if (!props.site.takesSubmissions)
    return <Trouble title="There is no review desk here">This copy of the site has no server behind it.</Trouble>;
  if (!reviewer) return <SignIn onDone={setReviewer} />;
  return <OpenDesk {...props} reviewer={reviewer} onSignOut={() => setReviewer(undefined)} />;
}
