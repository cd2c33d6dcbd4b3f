import type { JSX } from "preact";
import type { Size } from "../../../core/contract/options.ts";
import { namePiece } from "../../../core/words.ts";
import { listTiles, measureExtent } from "../../../families/wang/geometry.ts";
import type { WangSketch } from "../../../families/wang/render/count-marks.ts";
import { mayTurn, usesTray } from "../../../families/wang/rules.ts";
import type { WangPuzzle } from "../../../families/wang/types.ts";
import { moveFocus } from "../../parts/arrow-keys.ts";
import { writeCount } from "./color-counts.tsx";
import { countCopiesLeft } from "./notes.ts";
import { describeSides, type Hand, PieceArt } from "./piece.tsx";

/** A piece's place in the tray, and the tiles that it takes across and down. */
export interface Slot extends Size {
  readonly piece: number;
}

/**
 * The tray's places, the largest first. So that nothing shifts under the finger, a piece keeps its place while it is on
 * the board, and has room to turn.
 */
export function listSlots(puzzle: WangPuzzle, left: readonly number[]): Slot[] {
  const givens = (puzzle.start ?? []).filter(({ fixed }) => fixed);
  return (usesTray(puzzle) ? countCopiesLeft(puzzle, givens) : left)
    .flatMap((copies, piece) => {
      if (copies <= 0) return [];
      const { width, height } = measureExtent(listTiles(puzzle.pieces[piece]));
      const side = Math.max(width, height);
      return mayTurn(puzzle) ? { piece, width: side, height: side } : { piece, width, height };
    })
    .sort((one, other) => other.width * other.height - one.width * one.height);
}

interface Props {
  readonly puzzle: WangPuzzle;
  readonly slots: readonly Slot[];
  /** By piece, the copies that are not on the board. */
  readonly left: readonly number[];
  readonly hand?: Hand;
  readonly sketch?: WangSketch;
  /** The pieces that the player has ruled out of the chosen cell. */
  readonly ruledOut: readonly number[];
  onPress(event: MouseEvent, load: Hand): void;
  onKey(key: string): void;
  onPointerDown(event: PointerEvent, load: Hand): void;
}

export function Tray({ puzzle, slots, left, hand, sketch, ruledOut, ...events }: Props): JSX.Element {
  const supposed = (sketch?.ghosts ?? []).flatMap((ghost) => ("place" in ghost ? ghost.place.piece : []));
  return (
    <fieldset class="tray" aria-label="Tray" onKeyDown={moveFocus}>
      {slots.map(({ piece, width, height }) => {
        const style = { gridArea: `span ${height} / span ${width}` };
        if (left[piece] <= 0) return <span key={piece} class="vacant" style={style} />;
        const load = hand?.piece === piece && hand.from === undefined ? hand : { piece, turns: 0, grip: 0 };
        const words = listTiles(puzzle.pieces[piece], load.turns).map(
          ({ x, y, sides }, _, all) =>
            `${all.length > 1 ? `row ${y + 1}, column ${x + 1} of it, ` : ""}${describeSides(sides).join(", ")}`,
        );
        const [isNamed, isRuledOut] = [sketch?.pieces?.includes(piece), ruledOut.includes(piece)];
        const isSpent = left[piece] <= supposed.filter((one) => one === piece).length;
        const remark = `${isNamed ? ", in the hint" : ""}${isRuledOut ? ", ruled out of the chosen cell" : ""}`;
        return (
          <button
            key={piece}
            type="button"
            class={isNamed ? `named ${sketch?.deadEnd ? "placeless" : ""}` : isSpent ? "spent" : undefined}
            style={style}
            aria-pressed={load === hand}
            aria-label={`Piece ${namePiece(piece)}: ${words.join("; ")}. ${writeCount(left[piece])} left${remark}`}
            onClick={(event) => events.onPress(event, load)}
            onKeyDown={(event) => event.ctrlKey || event.metaKey || events.onKey(event.key.toLowerCase())}
            onPointerDown={(event) => events.onPointerDown(event, load)}
          >
            <PieceArt
              puzzle={puzzle}
              {...load}
              grip={load === hand ? load.grip : undefined}
              name={isNamed ? namePiece(piece) : undefined}
              counted={isSpent ? undefined : sketch?.counted}
            />
            {isRuledOut && <span class="crossed" />}
            {left[piece] !== 1 && <span class="count">×{writeCount(left[piece])}</span>}
          </button>
        );
      })}
    </fieldset>
  );
}
