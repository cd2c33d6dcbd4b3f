import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { SubmissionStatus } from "../../catalog/submissions.ts";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import { familyNamed } from "../../registry.ts";
import { Field, Switch } from "../parts/controls.tsx";
import { Problem, sentence } from "../parts/messages.tsx";
import { useLoaded } from "../state/loaded.ts";
import { request } from "../state/site.ts";
import { useSetting } from "../state/storage.ts";

interface Receipt {
  readonly receipt: string;
  readonly title: string;
}

const MAX_NAME = 200;
const POLL_MILLISECONDS = 2000;
const STANDINGS: Readonly<Record<SubmissionStatus["status"], string>> = {
  submitted: "received",
  verified: "verified, and waiting for review",
  accepted: "accepted",
  rejected: "not accepted",
  published: "published",
  retracted: "taken down",
};

function Sent({ receipt, title, onGone }: Receipt & { onGone(): void }): JSX.Element {
  const [asked, setAsked] = useState(0);
  const [problem, setProblem] = useState<string>();
  const { value, error } = useLoaded(() => request<SubmissionStatus>(`submissions/${receipt}`), [asked]);
  useEffect(() => {
    const timer =
      value?.status === "submitted" && !value.problems
        ? setTimeout(() => setAsked(asked + 1), POLL_MILLISECONDS)
        : undefined;
    return () => clearTimeout(timer);
  }, [value]);
  const withdraw = (): Promise<void> =>
    request(`submissions/${receipt}`, { method: "DELETE" }).then(onGone, (fault) => setProblem(fault.message));
  const remarks = [...(value?.problems ?? []), ...(value?.duplicates.map((twin) => `it is a copy of ${twin}`) ?? [])];
  return (
    <li>
      <p>
        <b>{title}</b>: {value ? STANDINGS[value.status] : error ? "not found" : "…"}
        {value?.date && ` on ${value.date}`}. {remarks.map(sentence).join(" ")}
      </p>
      <p class="faint small">
        Receipt: <code>{receipt}</code>
      </p>
      {value && value.status !== "published" && (
        <button type="button" onClick={withdraw}>
          Withdraw
        </button>
      )}
      <Problem text={problem} />
    </li>
  );
}

/** `puzzle` is missing while the draft is not proper. */
export function Submit({ puzzle }: { puzzle?: Puzzle }): JSX.Element {
  const [receipts, setReceipts] = useSetting<readonly Receipt[]>("receipts", []);
  const [author, setAuthor] = useSetting("author", "");
  const [name, setName] = useState("");
  const [consent, setConsent] = useState(false);
  const [problem, setProblem] = useState<string>();
  const send = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (!puzzle) return;
    setConsent(false);
    const named = { ...puzzle, name: name.trim() || puzzle.name };
    const sending = request<Receipt>("submissions", {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ puzzle: named, author, consent }),
    });
    const sent = await sending.catch((fault) => setProblem(fault.message));
    if (!sent) return;
    setProblem(undefined);
    setReceipts([{ receipt: sent.receipt, title: named.name ?? familyNamed(puzzle.family).title }, ...receipts]);
  };
  return (
    <details>
      <summary>Submit it to this site</summary>
      <form onSubmit={send}>
        <p class="faint small">
          It stays private unless a reviewer accepts it, and you can withdraw it until it is given a day or a book.
        </p>
        <div class="fields">
          <Field label="Title" value={name} onChange={setName} maxLength={MAX_NAME} />
          <Field label="Your name" value={author} onChange={setAuthor} maxLength={MAX_NAME} />
        </div>
        <Switch on={consent} onChange={setConsent}>
          It is mine to give, and it may be published with this name
        </Switch>
        <div class="row">
          <button type="submit" class="primary" disabled={!consent || !puzzle}>
            Submit privately
          </button>
          {!puzzle && <span class="faint small">Only a proper puzzle can be submitted.</span>}
        </div>
        <Problem text={problem} />
      </form>
      <ul class="plain" aria-live="polite">
        {receipts.map((one) => (
          <Sent key={one.receipt} {...one} onGone={() => setReceipts(receipts.filter((other) => other !== one))} />
        ))}
      </ul>
    </details>
  );
}
