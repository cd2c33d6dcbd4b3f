import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Field } from "../parts/controls.tsx";
import { Problem, Trouble } from "../parts/messages.tsx";
import { addReceipt } from "../state/records/receipts.ts";
import type { PageProps } from "../state/site.ts";
import { useStore } from "../state/storage.ts";
import { loadStatus, ReceiptList } from "../studio/receipt-list.tsx";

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
