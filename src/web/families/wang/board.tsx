import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { listTiles, loopsAcross, loopsDown, modulo, pointOf } from "../../../families/wang/geometry.ts";
import type { WangMove } from "../../../families/wang/play.ts";
import { mayTurn, usesTray } from "../../../families/wang/rules.ts";
import type { Placement, WangPuzzle } from "../../../families/wang/types.ts";
import { Button } from "../../parts/buttons.tsx";
import { useSetting } from "../../state/storage.ts";
import { ColorCounts, measureCounts } from "./color-counts.tsx";
import { useDrag } from "./drag.ts";
import { layOut, useRoom } from "./layout.ts";
import { countCopiesLeft, listRuledOut, toggleNote } from "./notes.ts";
import { Dragged, type Hand, PieceArt } from "./piece.tsx";
import { mapPlacements, measureBoard, Tiling, type WangBoardProps } from "./tiling.tsx";
import { listSlots, Tray } from "./tray.tsx";

const PIECES_PREVIEWED = 4;

/** What the player has chosen: a piece, or an empty cell to make notes on. A move lets go of it. */
interface Choice {
  readonly hand?: Hand;
  readonly cell?: number;
}

/** The placement that brings the tile by which a piece is held onto a cell. */
function aimPiece(puzzle: WangPuzzle, { piece, turns, grip }: Hand, cell: number): Placement {
  const [tile, point] = [listTiles(puzzle.pieces[piece], turns)[grip], pointOf(puzzle, cell)];
  const [x, y] = [point.x - tile.x, point.y - tile.y];
  return {
    piece,
    turns,
    x: loopsAcross(puzzle) ? modulo(x, puzzle.width) : x,
    y: loopsDown(puzzle) ? modulo(y, puzzle.height) : y,
  };
}

export function Board(props: WangBoardProps): JSX.Element {
  const { puzzle, state, notes, onMove, onPencil } = props;
  const [onlyTurns, turns, position] = [puzzle.mode === "rotation-only", mayTurn(puzzle), JSON.stringify(state)];
  const [choice, setChoice] = useState<Choice & { position: string }>();
  const [tool, setTool] = useState<"lock" | "note">();
  const [wantsCounts, setWantsCounts] = useSetting("side counts", false);
  const root = useRef<HTMLDivElement>(null);
  const { hand, cell: chosen }: Choice = onMove && choice?.position === position ? choice : {};
  const choose = (next?: Choice): void => setChoice({ ...next, position });
  const [lying, left] = [mapPlacements(puzzle, state.placements), countCopiesLeft(puzzle, state.placements)];
  // Mental play is done in the head.
  const takesNotes = onPencil !== undefined && !puzzle.mental;
  const [isNoting, showsCounts] = [tool === "note", wantsCounts && onMove && !onlyTurns];

  const handOn = (cell: number): Hand | undefined => {
    const [one, grip = 0] = lying.get(cell) ?? [];
    return one && !one.fixed && !onlyTurns ? { piece: one.piece, turns: one.turns ?? 0, grip, from: cell } : undefined;
  };
  const send = (move: WangMove): void => {
    choose();
    onMove?.(move);
  };
  /** Rules a piece out of a cell: the one in hand, or else what lies there. */
  const note = (cell: number, load = hand): void => {
    const [there] = lying.get(cell) ?? [];
    const subject = onlyTurns ? (there?.turns ?? 0) : (load ?? there)?.piece;
    if (subject !== undefined && !there?.fixed) onPencil?.(toggleNote(notes, cell, subject));
    // A piece from the board is let go, since no other could be picked up while each tap makes a note.
    if (load?.from !== undefined) choose();
  };
  const put = (load: Hand, cell: number): void =>
    isNoting ? note(cell, load) : send({ place: aimPiece(puzzle, load, cell), from: load.from });
  const turnHand = (): void =>
    choose({ hand: hand && turns ? { ...hand, turns: (hand.turns + 1) & 3, grip: 0 } : hand });
  const toggleTool = (next: typeof tool): void => setTool(tool === next ? undefined : next);
  const drag = useDrag<Hand>(!puzzle.mental, (load, target) => {
    const cell = root.current?.contains(target) ? target?.closest<HTMLElement>("[data-cell]")?.dataset.cell : undefined;
    if (cell !== undefined) put(load, Number(cell));
    else if (load.from !== undefined && !isNoting) send({ lift: load.from });
  });
  const onPress = (cell: number): void => {
    if (drag.justEnded()) return;
    const isAgain = hand?.from === cell && hand.turns === handOn(cell)?.turns;
    if (tool === "lock") send({ lock: cell });
    else if (isNoting && (hand || onlyTurns)) note(cell);
    else if (onlyTurns || (isAgain && turns)) send({ turn: cell });
    else if (hand && !isAgain) put(hand, cell);
    else if (!lying.has(cell)) choose(takesNotes && cell !== chosen ? { cell } : {});
    else if (lying.get(cell)?.[0].fixed) send({ lock: cell });
    else choose({ hand: isAgain ? undefined : handOn(cell) });
  };
  const onKey = (key: string, cell?: number): boolean => {
    if (key === "escape") choose();
    else if (key === "r" && hand) turnHand();
    else if (key === "n" && takesNotes) toggleTool("note");
    else if (key === "c" && !onlyTurns) setWantsCounts(!wantsCounts);
    else if (key === "x" && takesNotes && cell !== undefined) note(cell);
    else if (cell === undefined || !["r", "l", "delete", "backspace"].includes(key)) return false;
    else send(key === "r" ? { turn: cell } : key === "l" ? { lock: cell } : { lift: cell });
    return true;
  };
  const onTray = (event: MouseEvent, load: Hand): void => {
    if (drag.justEnded()) return;
    if (isNoting && chosen !== undefined) note(chosen, load);
    else if (load !== hand) choose({ hand: load });
    else if (turns && !isNoting) turnHand();
    else choose();
    // A click that the keyboard made has a `detail` of 0. The next step is on the board, so the focus goes there.
    if (event.detail === 0 && !(isNoting && chosen !== undefined))
      root.current?.querySelector<HTMLElement>(".cell[tabindex='0']")?.focus();
  };

  const from = hand?.from;
  const buttons = [
    onlyTurns && (
      <Button aria-pressed={tool === "lock"} onClick={() => toggleTool("lock")}>
        Lock
      </Button>
    ),
    !onlyTurns && turns && (
      <Button disabled={!hand} onClick={turnHand}>
        Turn
      </Button>
    ),
    usesTray(puzzle) && !puzzle.mental && (
      <Button disabled={from === undefined} onClick={() => from !== undefined && send({ lift: from })}>
        Lift
      </Button>
    ),
    !onlyTurns && !(usesTray(puzzle) && puzzle.mental) && (
      <Button disabled={from === undefined} onClick={() => from !== undefined && send({ lock: from })}>
        Lock
      </Button>
    ),
    takesNotes && (
      <Button aria-pressed={isNoting} onClick={() => toggleTool("note")}>
        Not here
      </Button>
    ),
    !onlyTurns && (
      <Button aria-pressed={wantsCounts} onClick={() => setWantsCounts(!wantsCounts)}>
        Count
      </Button>
    ),
  ].filter((button) => button && onMove);

  const [room, slots] = [useRoom(root), onMove ? listSlots(puzzle, left) : []];
  const countsWidth = showsCounts ? measureCounts(puzzle) : 0;
  const layout = useMemo(
    () => room && layOut(room, { board: measureBoard(puzzle), slots, buttons: buttons.length, countsWidth }),
    [room, puzzle, slots.length, buttons.length, countsWidth],
  );
  return (
    <div
      class={`wang ${layout?.arrangement ?? ""} ${isNoting ? "noting" : ""}`}
      ref={root}
      style={
        layout && {
          "--tile": `${layout.tile}px`,
          "--piece": `${layout.piece}px`,
          "--tray-columns": layout.columns,
          "--side-width": `${layout.sideWidth}px`,
        }
      }
      onTouchMove={drag.blockScroll}
    >
      <div class="wang-board">
        <div class={onMove ? "scroller" : undefined}>
          <Tiling
            {...props}
            hand={drag.now?.load ?? hand}
            chosen={chosen}
            onPress={onMove && onPress}
            onKey={onKey}
            onPointerDown={(event, cell) => {
              const load = handOn(cell);
              if (load) drag.begin(event, load);
            }}
          />
        </div>
        {showsCounts && <ColorCounts puzzle={puzzle} placements={state.placements} />}
      </div>
      {onMove && <div class="hand">{buttons}</div>}
      {slots.length > 0 && (
        <Tray
          puzzle={puzzle}
          slots={slots}
          left={left}
          hand={hand}
          sketch={props.sketch}
          ruledOut={chosen === undefined ? [] : listRuledOut(notes, chosen)}
          onPress={onTray}
          onKey={onKey}
          onPointerDown={drag.begin}
        />
      )}
      {!onMove && (
        <div class="sample">
          {[...left.keys()]
            .filter((piece) => left[piece] > 0)
            .slice(0, PIECES_PREVIEWED)
            .map((piece) => (
              <PieceArt key={piece} puzzle={puzzle} piece={piece} turns={0} />
            ))}
        </div>
      )}
      {drag.now && <Dragged puzzle={puzzle} {...drag.now} />}
    </div>
  );
}
