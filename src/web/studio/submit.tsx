import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import { MAX_NAME } from "../../core/limits.ts";
import { familyNamed } from "../../registry.ts";
import type { Site } from "../../site/description.ts";
import { Field, Switch } from "../parts/controls.tsx";
import { Problem } from "../parts/messages.tsx";
import { addReceipt } from "../state/records/receipts.ts";
import { makeRepeatKey } from "../state/secret.ts";
import { request } from "../state/site.ts";
import { useSetting, useStore } from "../state/storage.ts";
import { ReceiptList } from "./receipts.tsx";

/** `puzzle` is missing while the draft is not proper. */
export function Submit({ site, puzzle }: { site: Site; puzzle?: Puzzle }): JSX.Element {
  const store = useStore();
  const [ownName, setOwnName] = useSetting("author", "");
  const [consent, setConsent] = useState(false);
  const [problem, setProblem] = useState<string>();
  const [repeatKey] = useState(makeRepeatKey);
  const send = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (!puzzle) return;
    setConsent(false);
    const sending = request<{ receipt: string }>("submissions", {
      method: "POST",
      headers: { "Content-Type": "application/json", "Idempotency-Key": repeatKey },
      body: JSON.stringify({ puzzle, author: puzzle.author ?? ownName, consent }),
    });
    const sent = await sending.catch((fault) => setProblem(fault.message));
    if (!sent) return;
    setProblem(undefined);
    addReceipt(store, { receipt: sent.receipt, title: puzzle.name ?? familyNamed(puzzle.family).title });
  };
  return (
    <details>
      <summary>Submit it to this site</summary>
      <form onSubmit={send}>
        <p class="faint small">
          It stays private unless a reviewer accepts it, and you can withdraw it until it is given a day or a book.
        </p>
        {puzzle?.author ? (
          <p>It will be credited to {puzzle.author}.</p>
        ) : (
          <Field label="Your name" value={ownName} onChange={setOwnName} maxLength={MAX_NAME} />
        )}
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
      <ReceiptList site={site} />
      <a href="#/receipt">Look up a receipt</a>
    </details>
  );
}
