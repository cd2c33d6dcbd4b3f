import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Entry } from "../../catalog/shapes.ts";
import { Button } from "../parts/buttons.tsx";
import { makeQuery } from "../parts/fields.ts";
import { Problem, Waiting } from "../parts/messages.tsx";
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
  const [page, setPage] = useState({ after: "" });
  const query = makeQuery({ ...filters, ...page, limit: `${PAGE}` });
  const { value, error } = useReview<{ entries: Listed[] }>(`${route}?${query}`, page);
  const last = value?.entries[PAGE - 1];
  return (
    <>
      {error ? <Problem text={error} /> : !value && <Waiting />}
      {value?.entries.length === 0 && <p class="card">{page.after ? "There are no more." : none}</p>}
      {value?.entries.map((entry) => (
        <Row key={`${entry.id} ${entry.revision}`} entry={entry} />
      ))}
      <div class="row">
        <Button onClick={() => setPage({ after: "" })}>{page.after ? "First page" : "Refresh"}</Button>
        {last && <Button onClick={() => setPage({ after: last.id })}>Next page</Button>}
      </div>
    </>
  );
}
