import type { JSX } from "preact";

/** The head of a table, with a name for each column. */
export function Headings({ names }: { names: readonly string[] }): JSX.Element {
  return (
    <thead>
      <tr>
        {names.map((name, k) => (
          <th key={k} scope="col">
            {name}
          </th>
        ))}
      </tr>
    </thead>
  );
}
