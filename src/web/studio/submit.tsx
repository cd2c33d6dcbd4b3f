import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import { MAX_NAME } from "../../core/limits.ts";
import { counted, listed } from "../../core/words.ts";
import { familyNamed } from "../../registry.ts";
import type { Site } from "../../site/description.ts";
import { Field, Switch } from "../parts/controls.tsx";
import { Problem } from "../parts/messages.tsx";
import { addReceipt } from "../state/records/receipts.ts";
import { makeRepeatKey } from "../state/secret.ts";
import { request } from "../state/site.ts";
import { useSetting, useStore } from "../state/storage.ts";
import { ReceiptList } from "./receipts.tsx";

interface Props {
  /** Those that are proper, of the `wanted` drafts. */
  readonly puzzles: readonly Puzzle[];
  readonly wanted: number;
}

/** Sends puzzles to the site one after another. After a failure, sending again makes no second copy of any. */
export function SubmitForm({ puzzles, wanted }: Props): JSX.Element {
  const store = useStore();
  const [ownName, setOwnName] = useSetting("author", "");
  const [consent, setConsent] = useState(false);
  const [last, setLast] = useState<{ subject: string; sent: number; problem?: string }>();
  const [repeatKey] = useState(makeRepeatKey);
  const subject = JSON.stringify([puzzles, ownName]);
  const outcome = last?.subject === subject ? last : undefined;
  const send = async (event: Event): Promise<void> => {
    event.preventDefault();
    setConsent(false);
    let sent = outcome?.problem ? outcome.sent : 0;
    try {
      for (const puzzle of puzzles.slice(sent)) {
        const { receipt } = await request<{ receipt: string }>("submissions", {
          method: "POST",
          headers: { "Content-Type": "application/json", "Idempotency-Key": repeatKey },
          body: JSON.stringify({ puzzle, author: puzzle.author ?? ownName, consent }),
        });
        addReceipt(store, { receipt, title: puzzle.name ?? familyNamed(puzzle.family).title });
        setLast({ subject, sent: ++sent });
      }
    } catch (error) {
      setLast({ subject, sent, problem: (error as Error).message });
    }
  };
  const authors = [...new Set(puzzles.flatMap(({ author }) => author ?? []))];
  return (
    <form onSubmit={send}>
      <p class="faint small">
        A puzzle stays private unless a reviewer accepts it, and you can withdraw it until it is given a day or a book.
      </p>
      {authors.length > 0 && <p>The credit goes to {listed(authors)}.</p>}
      {puzzles.some(({ author }) => !author) && (
        <Field label="Your name" value={ownName} onChange={setOwnName} maxLength={MAX_NAME} />
      )}
      <Switch on={consent} onChange={setConsent}>
        It is mine to give, and it may be published with this name
      </Switch>
      <div class="row">
        <button type="submit" class="primary" disabled={!consent || puzzles.length === 0}>
          Submit privately
        </button>
        {puzzles.length < wanted && (
          <span class="faint small">
            Only a puzzle that is known to be proper can be submitted
            {wanted > 1 && `, so ${wanted - puzzles.length} will be left out`}.
          </span>
        )}
      </div>
      {outcome && outcome.sent > 0 && (
        <p role="status">
          Sent {outcome.sent} of {counted(puzzles.length, "puzzle")}. <a href="#/receipt">See your submissions.</a>
        </p>
      )}
      <Problem text={outcome?.problem} />
    </form>
  );
}

/** `puzzle` is missing while the draft is not proper. */
export function Submit({ site, puzzle }: { site: Site; puzzle?: Puzzle }): JSX.Element {
  return (
    <details>
      <summary>Submit it to this site</summary>
      <SubmitForm puzzles={puzzle ? [puzzle] : []} wanted={1} />
      <ReceiptList site={site} />
      <a href="#/receipt">Look up a receipt</a>
    </details>
  );
}
