import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { nameCell, namePiece } from "../../../core/words.ts";
import {
  layPiece,
  listTiles,
  loopsAcross,
  loopsDown,
  modulo,
  pointOf,
  wallColors,
} from "../../../families/wang/geometry.ts";
import type { WangMove, WangState } from "../../../families/wang/play.ts";
import { makeScene, type ShownTile } from "../../../families/wang/render/scene.ts";
import { TILE } from "../../../families/wang/render/tile-picture.ts";
import { countCopies, mayTurn, usesTray } from "../../../families/wang/rules.ts";
import type { Placement, WangPuzzle } from "../../../families/wang/types.ts";
import { moveFocus } from "../../parts/arrow-keys.ts";
import { Button } from "../../parts/buttons.tsx";
import { CellGrid } from "../../parts/cell-grid.tsx";
import { Art } from "../../parts/drawing.tsx";
import { type BoardProps, classifyCell, describeHighlights } from "../view.ts";
import { drawBoard } from "./art.ts";
import { useDrag } from "./drag.ts";
import { Dragged, describeSides, type Hand, PieceArt } from "./piece.tsx";

type Props = BoardProps<WangPuzzle, WangState, WangMove>;

const PIECES_PREVIEWED = 4;

function describeTile({ mode }: WangPuzzle, { name, isGiven, sides }: ShownTile, isLocked: boolean): string[] {
  const what = mode !== "rotation-only" ? `piece ${name}` : name ? `tile of link ${name}` : "tile";
  return [`${isGiven ? "given " : isLocked ? "locked " : ""}${what}`, ...describeSides(sides)];
}

export function Board(props: Props): JSX.Element {
  const { puzzle, state, onMove, sketch } = props;
  const [held, setHeld] = useState<{ hand: Hand; state: WangState }>();
  const [isLocking, setLocking] = useState(false);
  const root = useRef<HTMLDivElement>(null);
  const hand = held?.state === state ? held.hand : undefined;
  const hold = (next?: Hand): void => setHeld(next && { hand: next, state });
  const { cells } = makeScene(puzzle, state.placements);
  const ghosts = (sketch?.ghosts ?? []).flatMap((ghost) => ("place" in ghost ? ghost.place : []));
  const supposed = makeScene(puzzle, ghosts).cells;
  const isNamed = (piece: number): boolean => sketch?.pieces?.includes(piece) ?? false;
  const namedClass = sketch?.deadEnd ? "named placeless" : "named";
  /** Shuffle has no tray, so a piece that a hint names is marked where it lies on the board. */
  const holdsNamed = (cell: number): boolean =>
    !usesTray(puzzle) &&
    !supposed[cell] &&
    (sketch?.faded?.includes(cell) ?? false) &&
    isNamed(cells[cell]?.piece ?? -1);
  // The tile that a hint says to turn or to move is not faded.
  const isSubject = (cell: number): boolean =>
    (puzzle.mode === "rotation-only" || props.advised !== undefined) &&
    [...(sketch?.cells ?? []), ...(sketch?.deadEnd ?? [])].includes(cell);
  const faded = (sketch?.faded ?? []).filter((cell) => !isSubject(cell));
  const [{ markup, rim }, walls] = [drawBoard(puzzle, cells, { supposed, faded, sketch }), wallColors(puzzle)];
  const lying = new Map<number, [Placement, grip: number]>(
    state.placements.flatMap((one) => layPiece(puzzle, one).map(({ cell }, grip) => [cell, [one, grip]])),
  );
  const [onlyTurns, turns] = [puzzle.mode === "rotation-only", mayTurn(puzzle)];
  const left = countCopies(puzzle).map(
    (count, piece) => count - state.placements.filter((one) => one.piece === piece).length,
  );

  const handOn = (cell: number): Hand | undefined => {
    const [one, grip = 0] = lying.get(cell) ?? [];
    return one && !one.fixed && !onlyTurns ? { piece: one.piece, turns: one.turns ?? 0, grip, from: cell } : undefined;
  };
  const send = (move: WangMove): void => {
    hold();
    onMove?.(move);
  };
  const put = ({ piece, turns, grip, from }: Hand, cell: number): void => {
    const [tile, point] = [listTiles(puzzle.pieces[piece], turns)[grip], pointOf(puzzle, cell)];
    const [x, y] = [point.x - tile.x, point.y - tile.y];
    send({
      place: {
        piece,
        turns,
        x: loopsAcross(puzzle) ? modulo(x, puzzle.width) : x,
        y: loopsDown(puzzle) ? modulo(y, puzzle.height) : y,
      },
      from,
    });
  };
  const turnHand = (): void => hold(hand && turns ? { ...hand, turns: (hand.turns + 1) & 3, grip: 0 } : hand);
  const drag = useDrag<Hand>(!puzzle.mental, (load, target) => {
    const cell = root.current?.contains(target) ? target?.closest<HTMLElement>("[data-cell]")?.dataset.cell : undefined;
    if (cell !== undefined) put(load, Number(cell));
    else if (load.from !== undefined) send({ lift: load.from });
  });
  const onPress = (cell: number): void => {
    if (drag.justEnded()) return;
    const isAgain = hand?.from === cell && hand.turns === handOn(cell)?.turns;
    if (isLocking) send({ lock: cell });
    else if (onlyTurns || (isAgain && turns)) send({ turn: cell });
    else if (hand && !isAgain) put(hand, cell);
    else if (lying.get(cell)?.[0].fixed) send({ lock: cell });
    else hold(isAgain ? undefined : handOn(cell));
  };
  const onKey = (key: string, cell?: number): boolean => {
    if (key === "escape") hold();
    else if (key === "r" && hand) turnHand();
    else if (cell === undefined || !["r", "l", "delete", "backspace"].includes(key)) return false;
    else send(key === "r" ? { turn: cell } : key === "l" ? { lock: cell } : { lift: cell });
    return true;
  };
  const trayHand = (piece: number): Hand =>
    hand?.piece === piece && hand.from === undefined ? hand : { piece, turns: 0, grip: 0 };
  const onTray = (event: MouseEvent, piece: number): void => {
    if (drag.justEnded()) return;
    if (trayHand(piece) !== hand) hold(trayHand(piece));
    else if (turns) turnHand();
    else hold();
    // A click that the keyboard made has a `detail` of 0. The next step is on the board, so the focus goes there.
    if (event.detail === 0) root.current?.querySelector<HTMLElement>(".cell[tabindex='0']")?.focus();
  };

  const shownCells = cells.map((tile, cell) => {
    const isLocked = Boolean(lying.get(cell)?.[0].fixed && !tile?.isGiven);
    const isHeld = hand?.from !== undefined && tile !== undefined && lying.get(hand.from)?.[0] === lying.get(cell)?.[0];
    const words = [
      ...(tile ? describeTile(puzzle, tile, isLocked) : ["empty"]),
      ...describeSides(walls.slice(4 * cell, 4 * cell + 4), " wall"),
      ...(supposed[cell] ? ["supposed", ...describeTile(puzzle, supposed[cell], false)] : []),
    ];
    return {
      label: `${nameCell(puzzle.width, cell)}: ${words.join(", ")}${isHeld ? ", picked up" : ""}${describeHighlights(cell, props)}`,
      content: (sketch || props.marked?.includes(cell)) && (
        <span class="cell-name">{nameCell(puzzle.width, cell)}</span>
      ),
      class: `${classifyCell(cell, props)} ${isHeld ? "held" : ""} ${isLocked ? "locked" : ""} ${handOn(cell) ? "loose" : ""} ${holdsNamed(cell) ? namedClass : ""}`,
    };
  });
  const verbs = usesTray(puzzle) ? (puzzle.mental ? [] : ["lift", "lock"]) : ["lock"];
  const box = [-rim, -rim, puzzle.width * TILE + 2 * rim, puzzle.height * TILE + 2 * rim];
  const tray = [...left.keys()].filter((piece) => left[piece] > 0);
  // A piece keeps its place in the tray while it is on the board, so that nothing shifts under the finger.
  const slots = [...left.keys()].filter(
    (piece) =>
      (usesTray(puzzle) || left[piece] > 0) &&
      countCopies(puzzle)[piece] > (puzzle.start ?? []).filter((one) => one.fixed && one.piece === piece).length,
  );
  const trayTiles = slots.reduce((sum, piece) => sum + listTiles(puzzle.pieces[piece], 0).length, 0);
  return (
    <div class="wang" ref={root} style={{ "--tray-side": Math.sqrt(trayTiles) }} onTouchMove={drag.blockScroll}>
      <div class={onMove ? "scroller" : undefined}>
        <div
          class="tiling"
          style={{
            "--span": box[2] / TILE,
            "--tall": box[3] / TILE,
            "--inset": `${(100 * rim) / box[3]}% ${(100 * rim) / box[2]}%`,
          }}
        >
          <Art markup={markup} box={box} />
          <CellGrid
            label={`A Wang board, ${puzzle.width} by ${puzzle.height}`}
            class="sockets"
            width={puzzle.width}
            cells={shownCells}
            onPress={onMove && onPress}
            onKey={onKey}
            onPointerDown={(event, cell) => {
              const load = handOn(cell);
              if (load) drag.begin(event, load);
            }}
          />
        </div>
      </div>
      {onMove && onlyTurns && (
        <div class="row centred">
          <Button aria-pressed={isLocking} onClick={() => setLocking(!isLocking)}>
            Lock tiles
          </Button>
        </div>
      )}
      {onMove && !onlyTurns && (
        <>
          <div class="row centred hand">
            {hand?.from !== undefined && turns && <PieceArt puzzle={puzzle} {...hand} />}
            {turns && (
              <Button disabled={!hand} onClick={turnHand}>
                Turn
              </Button>
            )}
            {verbs.map((verb) => (
              <Button
                key={verb}
                disabled={hand?.from === undefined}
                onClick={() => send({ [verb]: hand?.from } as WangMove)}
              >
                {verb === "lift" ? "To the tray" : "Lock"}
              </Button>
            ))}
          </div>
          <fieldset class="tray" aria-label="Tray" hidden={slots.length === 0} onKeyDown={moveFocus}>
            {slots.map((piece) => {
              const load = trayHand(piece);
              if (left[piece] <= 0)
                return (
                  <span key={piece} class="vacant">
                    <PieceArt puzzle={puzzle} {...load} />
                  </span>
                );
              const words = listTiles(puzzle.pieces[piece], load.turns).map(
                ({ x, y, sides }, _, all) =>
                  `${all.length > 1 ? `row ${y + 1}, column ${x + 1} of it, ` : ""}${describeSides(sides).join(", ")}`,
              );
              const count = left[piece] === Infinity ? "∞" : left[piece];
              const isSpent = left[piece] <= ghosts.filter((ghost) => ghost.piece === piece).length;
              return (
                <button
                  key={piece}
                  type="button"
                  class={isNamed(piece) ? namedClass : isSpent ? "spent" : undefined}
                  aria-pressed={load === hand}
                  aria-label={`Piece ${namePiece(piece)}: ${words.join("; ")}. ${count} left${isNamed(piece) ? ", in the hint" : ""}`}
                  onClick={(event) => onTray(event, piece)}
                  onKeyDown={(event) => onKey(event.key.toLowerCase())}
                  onPointerDown={(event) => drag.begin(event, load)}
                >
                  <PieceArt
                    puzzle={puzzle}
                    {...load}
                    grip={load === hand ? load.grip : undefined}
                    sketch={isSpent ? undefined : sketch}
                  />
                  {count !== 1 && <span class="count">×{count}</span>}
                </button>
              );
            })}
          </fieldset>
        </>
      )}
      {!onMove && (
        <div class="sample">
          {tray.slice(0, PIECES_PREVIEWED).map((piece) => (
            <PieceArt key={piece} puzzle={puzzle} piece={piece} turns={0} />
          ))}
        </div>
      )}
      {drag.now && <Dragged puzzle={puzzle} {...drag.now} />}
    </div>
  );
}
