import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Entry } from "../../catalog/shapes.ts";
import { Button } from "../parts/buttons.tsx";
import { makeQuery } from "../parts/fields.ts";
import { Waiting } from "../parts/messages.tsx";
import { Refusal } from "./parts.tsx";
import { useReview } from "./reviewer.ts";

const PAGE = 20;

interface Props<Listed> {
  readonly route: string;
  readonly filters?: Readonly<Record<string, string>>;
  /** What to say of an empty list. */
  readonly none: string;
  readonly Row: (props: { entry: Listed }) => JSX.Element;
}

/** The entries of a review route, a page at a time. Key it by its filters. */
export function Paged<Listed extends Entry>({ route, filters, none, Row }: Props<Listed>): JSX.Element {
  const [after, setAfter] = useState("");
  const query = makeQuery({ ...filters, after, limit: `${PAGE}` });
  const { value, error, reload } = useReview<{ entries: Listed[] }>(`${route}?${query}`);
  const last = value?.entries[PAGE - 1];
  return (
    <>
      {error ? <Refusal text={error} /> : !value && <Waiting />}
      {value?.entries.length === 0 && <p class="card">{after ? "There are no more." : none}</p>}
      {value?.entries.map((entry) => (
        <Row key={`${entry.id} ${entry.revision}`} entry={entry} />
      ))}
      <div class="row">
        <Button onClick={after ? () => setAfter("") : reload}>{after ? "First page" : "Refresh"}</Button>
        {last && <Button onClick={() => setAfter(last.id)}>Next page</Button>}
      </div>
    </>
  );
}
