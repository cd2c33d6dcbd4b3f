import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { SubmissionStatus } from "../../catalog/shapes.ts";
import type { Site } from "../../site/description.ts";
import { Button, CopyButton } from "../parts/buttons.tsx";
import { Field } from "../parts/controls.tsx";
import { LoadFailure, Problem, sentence, Trouble } from "../parts/messages.tsx";
import { useLoaded } from "../state/loaded.ts";
import { addReceipt, listReceipts, type Receipt, removeReceipt } from "../state/records/receipts.ts";
import { ignoreNotFound, makeAddress, type PageProps, request } from "../state/site.ts";
import { useStore, useStored } from "../state/storage.ts";

const POLL_MILLISECONDS = 2000;
const STANDINGS: Readonly<Record<SubmissionStatus["status"], string>> = {
  submitted: "received",
  verified: "verified, and waiting for review",
  accepted: "accepted",
  rejected: "not accepted",
  published: "published",
  retracted: "taken down",
};

/** Null if the site knows no such receipt. */
async function loadStatus(receipt: string): Promise<SubmissionStatus | null> {
  return (await request<SubmissionStatus>(`submissions/${encodeURIComponent(receipt)}`).catch(ignoreNotFound)) ?? null;
}

function Submission({ site, receipt, title }: Receipt & { site: Site }): JSX.Element {
  const store = useStore();
  const [problem, setProblem] = useState<string>();
  const { value, error, reload } = useLoaded(() => loadStatus(receipt), []);
  useEffect(() => {
    const timer = value?.status === "submitted" && !value.problems ? setTimeout(reload, POLL_MILLISECONDS) : undefined;
    return () => clearTimeout(timer);
  }, [value]);
  const forget = (): void => removeReceipt(store, receipt);
  const withdraw = (): Promise<void> =>
    request(`submissions/${encodeURIComponent(receipt)}`, { method: "DELETE" }).then(forget, (fault) =>
      setProblem(fault.message),
    );
  const remarks = [...(value?.problems ?? []), ...(value?.duplicates.map((twin) => `it is a copy of ${twin}`) ?? [])];
  return (
    <li class="card">
      <p>
        <b>{title}</b>
        {value &&
          `: ${STANDINGS[value.status]}${value.date ? ` on ${value.date}` : ""}. ${remarks.map(sentence).join(" ")}`}
        {value === null && ": the site has no submission with this receipt."}
      </p>
      {error && <LoadFailure what="its status" error={error} onRetry={reload} />}
      <p class="faint small">
        Receipt: <code>{receipt}</code>
      </p>
      <div class="row">
        <CopyButton text={makeAddress(site, `#/receipt/${receipt}`)}>Copy its link</CopyButton>
        {value?.canWithdraw && (
          <Button question="Delete this submission from the site?" onClick={withdraw}>
            Withdraw
          </Button>
        )}
        {value === null && (
          <Button question="Remove this receipt from the list?" onClick={forget}>
            Forget
          </Button>
        )}
      </div>
      {value?.canWithdraw === false && value.status === "accepted" && (
        <p class="faint small">The site has put it to use. To have it taken back, ask the site's owner.</p>
      )}
      <Problem text={problem} />
    </li>
  );
}

/** This browser's receipts, each with how its submission stands. */
export function ReceiptList({ site }: { site: Site }): JSX.Element {
  const store = useStore();
  const receipts = useStored(store, () => listReceipts(store));
  return (
    <ul class="plain" aria-live="polite">
      {receipts.map((one) => (
        <Submission key={one.receipt} site={site} {...one} />
      ))}
    </ul>
  );
}

/** The submitter's receipts. One that is typed, or that comes in the address, is added if the site knows it. */
export function Receipts({ site, path: [linked = ""] }: PageProps): JSX.Element {
  const store = useStore();
  const [typed, setTyped] = useState(linked);
  const [problem, setProblem] = useState<string>();
  const lookUp = async (): Promise<void> => {
    // A whole link may be pasted in the receipt's place.
    const receipt = /(?:^|\/)([\w-]+)$/.exec(typed.trim())?.[1];
    setProblem(undefined);
    try {
      const status = receipt && (await loadStatus(receipt));
      if (!status) return setProblem("the site has no submission with that receipt. Check that it is whole.");
      addReceipt(store, { receipt, title: `Submission ${status.id}` });
      setTyped("");
    } catch (error) {
      setProblem(`the receipt could not be looked up: ${(error as Error).message}`);
    }
  };
  useEffect(() => void (linked && site.takesSubmissions && lookUp()), []);
  if (!site.takesSubmissions)
    return <Trouble title="There are no submissions here">This copy of the site has no server behind it.</Trouble>;
  const submit = (event: Event): void => {
    event.preventDefault();
    lookUp();
  };
  return (
    <section class="narrow">
      <h1>Your submissions</h1>
      <form onSubmit={submit}>
        <Field
          label="Receipt"
          value={typed}
          onChange={setTyped}
          help="Whoever has it can withdraw the puzzle, so keep it to yourself."
        />
        <button type="submit" class="primary" disabled={!typed.trim()}>
          Look it up
        </button>
        <Problem text={problem} />
      </form>
      <ReceiptList site={site} />
    </section>
  );
}
