import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Settings } from "../../../core/contract/options.ts";
import { counted } from "../../../core/words.ts";
import type { Periods as Report } from "../../../families/wang/periods/analysis.ts";
import { mayTurn } from "../../../families/wang/rules.ts";
import type { WangPuzzle } from "../../../families/wang/types.ts";
import { Button } from "../../parts/buttons.tsx";
import { Figure } from "../../parts/drawing.tsx";
import { Working } from "../../parts/messages.tsx";
import { useWorkOn } from "../../state/work-on.ts";

/** Each search goes further than the one before. The first has the usual bounds. */
const SEARCHES: readonly Settings[] = [
  {},
  { maxPeriod: 8, maxArea: 30, maxSquare: 10 },
  { maxPeriod: 16, maxArea: 80, maxSquare: 20 },
];

function describeRepeat({ witness, horizontal, vertical, maxArea, maxSquare, largestSquare = 0 }: Report): string {
  if (maxSquare && largestSquare < maxSquare)
    return `These tiles cover no square larger than ${largestSquare}×${largestSquare}, so they cannot repeat.`;
  if (!witness) return `No patch of up to ${counted(maxArea ?? 0, "tile")} repeats. A larger one may.`;
  return [
    `The outlined patch of ${counted(witness.rows.flat().length, "tile")} repeats without end. It is the smallest that was found.`,
    horizontal && `Some tiling repeats every ${counted(horizontal, "column")}.`,
    vertical && `Some tiling repeats every ${counted(vertical, "row")}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** How the puzzle's tiles repeat, as a picture. The search runs while the section is open. */
export function Periods({ puzzle: { name, author, ...puzzle } }: { puzzle: WangPuzzle }): JSX.Element {
  const [isShown, setShown] = useState(false);
  const [reach, setReach] = useState(0);
  const subject = isShown && [puzzle, reach];
  const work = useWorkOn("analyse", subject);
  useEffect(() => void (isShown && work.start(puzzle, "periods", SEARCHES[reach])), [JSON.stringify(subject)]);
  const report = work.value?.report as Report | undefined;
  return (
    <details onToggle={(event) => setShown(event.currentTarget.open)}>
      <summary>Periods: how the tiles repeat</summary>
      <Working work={{ ...work, cancel: work.clear }} doing="Searching" />
      {work.value?.picture && <Figure picture={work.value.picture} />}
      <p role="status">
        {report && describeRepeat(report)}
        {report &&
          mayTurn(puzzle) &&
          ` The tiles are taken ${report.asSolved ? "as they lie in the solution" : "unturned"}.`}
      </p>
      {report && !report.witness && report.largestSquare === report.maxSquare && reach + 1 < SEARCHES.length && (
        <Button onClick={() => setReach(reach + 1)}>Search further</Button>
      )}
    </details>
  );
}
