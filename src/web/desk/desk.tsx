import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../parts/buttons.tsx";
import { Choices, Field } from "../parts/controls.tsx";
import { Problem, Trouble } from "../parts/messages.tsx";
import type { PageProps } from "../state/site.ts";
import { useSetting } from "../state/storage.ts";
import { Calendar } from "./calendar.tsx";
import { CatalogList } from "./catalog.tsx";
import { Contests } from "./contests.tsx";
import { Queue } from "./queue.tsx";
import { ask, type Reviewer, ReviewerContext } from "./reviewer.ts";
import { Sets } from "./sets.tsx";

const TABS = { Queue, Calendar, Catalog: CatalogList, Sets, Contests };

/** The token is held in memory alone, so it is gone when the page is closed or reloaded. */
let signedIn: Reviewer | undefined;

function SignIn({ onDone }: { onDone(reviewer: Reviewer): void }): JSX.Element {
  const [token, setToken] = useState("");
  const [name, setName] = useSetting("reviewer", "");
  const [problem, setProblem] = useState<string>();
  const submit = (event: Event): void => {
    event.preventDefault();
    const reviewer = { token: token.trim(), by: name.trim() || "a reviewer" };
    ask(reviewer, "queue?limit=1").then(
      () => onDone(reviewer),
      ({ message }) => setProblem(message),
    );
  };
  return (
    <form class="narrow" onSubmit={submit}>
      <h1>Review desk</h1>
      <Field
        label="Token"
        type="password"
        value={token}
        onChange={setToken}
        help="The server prints it when it starts."
      />
      <Field label="Your name" value={name} onChange={setName} help="It is kept with each decision." />
      <Problem text={problem} />
      <button type="submit" class="primary">
        Open the desk
      </button>
    </form>
  );
}

export function Desk({ site }: PageProps): JSX.Element {
  const [reviewer, setReviewer] = useState(signedIn);
  const [tab, setTab] = useState<keyof typeof TABS>("Queue");
  signedIn = reviewer;
  if (!site.takesSubmissions)
    return <Trouble title="There is no review desk here">This copy of the site has no server behind it.</Trouble>;
  if (!reviewer) return <SignIn onDone={setReviewer} />;
  const Tab = TABS[tab];
  return (
    <ReviewerContext.Provider value={reviewer}>
      <div class="heading">
        <h1>Review desk</h1>
        <div class="row">
          <Choices
            label="Part of the desk"
            value={tab}
            onChange={(next) => setTab(next as typeof tab)}
            choices={Object.keys(TABS).map((name) => [name, name])}
          />
          <Button class="quiet" onClick={() => setReviewer(undefined)}>
            Sign out
          </Button>
        </div>
      </div>
      <Tab site={site} />
    </ReviewerContext.Provider>
  );
}
