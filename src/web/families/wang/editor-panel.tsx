import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { namePiece } from "../../../core/words.ts";
import { makeMeet } from "../../../families/wang/mates.ts";
import type { Loop, WangPuzzle } from "../../../families/wang/types.ts";
import { Select, Switch } from "../../parts/controls.tsx";
import type { PanelProps } from "../editor.ts";
import { isOpen, makePaintedPuzzle, type Painting, pairColors, readPainting } from "./painting.ts";
import { Periods } from "./periods.tsx";
import { PieceArt } from "./piece.tsx";

/** The colours that can be painted. The frame's comes last. */
export const COLORS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0];
const LOOP_NAMES: Readonly<Record<Loop, string>> = {
  none: "None",
  x: "Left and right",
  y: "Top and bottom",
  both: "Both pairs",
};
const MAX_PIECES_SHOWN = 100;

function Rules({ painting, onChange }: { painting: Painting; onChange: (puzzle: WangPuzzle) => void }): JSX.Element {
  const [color, setColor] = useState(COLORS[0]);
  const change = (changes: Partial<Painting>): void => onChange(makePaintedPuzzle({ ...painting, ...changes }));
  const mate = makeMeet(painting.mates)(color);
  const colors = [...new Set([...COLORS, ...(painting.mates ?? []).flat()])];
  return (
    <details>
      <summary>Rules of the board</summary>
      <div class="row">
        <Switch on={Boolean(painting.rotations)} onChange={(rotations) => change({ rotations })}>
          Pieces turn
        </Switch>
        {painting.loop !== "both" && (
          <Switch on={painting.frame !== undefined} onChange={(on) => change({ frame: on ? 0 : undefined })}>
            A frame of colour {painting.frame ?? 0}
          </Switch>
        )}
      </div>
      <div class="fields">
        <Select
          label="Borders that join"
          value={painting.loop ?? "none"}
          choices={Object.entries(LOOP_NAMES)}
          onChange={(loop) => change({ loop: loop as Loop, frame: loop === "both" ? undefined : painting.frame })}
        />
        <Select
          label="Colour to pair"
          value={color}
          choices={colors.map((one) => [one, `${one}`])}
          onChange={(one) => setColor(Number(one))}
        />
        <Select
          label={`Colour ${color} meets`}
          value={mate}
          choices={colors.map((one) => [one, one === color ? "itself" : `${one}`])}
          onChange={(other) => change(pairColors(painting, color, Number(other)))}
        />
      </div>
    </details>
  );
}

/** The pieces of a puzzle that cannot be painted, since its board does not show them all. */
function Pieces({ puzzle }: { puzzle: WangPuzzle }): JSX.Element {
  const { pieces } = puzzle;
  return (
    <details open>
      <summary>Pieces ({pieces.length})</summary>
      <p class="faint small">
        The brushes cannot change this puzzle: they need single, counted tiles that all have a place, and no walls. It
        can be changed as text.
      </p>
      <div class="loose-pieces">
        {pieces.slice(0, MAX_PIECES_SHOWN).map((_, k) => (
          <PieceArt key={k} puzzle={puzzle} piece={k} turns={0} name={namePiece(k)} />
        ))}
      </div>
    </details>
  );
}

export function Panel({ puzzle, stated, onChange }: PanelProps<WangPuzzle>): JSX.Element {
  const painting = readPainting(stated);
  return (
    <>
      {painting && <Rules painting={painting} onChange={onChange} />}
      {!readPainting(puzzle) && <Pieces puzzle={puzzle} />}
      {!isOpen(puzzle) && <Periods puzzle={puzzle} />}
    </>
  );
}
