import type { ComponentProps, JSX } from "preact";
import type { Size } from "../../../core/contract/options.ts";
import { SCREEN } from "../../../core/contract/print.ts";
import { listed, nameCell, namePiece } from "../../../core/words.ts";
import { layPiece, neighbourOf, pointOf, WILD, wallColors } from "../../../families/wang/geometry.ts";
import { makeMeet } from "../../../families/wang/mates.ts";
import type { WangMove, WangState } from "../../../families/wang/play.ts";
import { markSides, type WangSketch } from "../../../families/wang/render/count-marks.ts";
import { makeScene, type Scene, type ShownTile, showGhosts } from "../../../families/wang/render/scene.ts";
import { TILE } from "../../../families/wang/render/tile-picture.ts";
import { isTiling, layAll, usesTray } from "../../../families/wang/rules.ts";
import type { Placement, Placements, WangPuzzle } from "../../../families/wang/types.ts";
import { Art } from "../../parts/art.tsx";
import { type Cell, CellGrid } from "../../parts/cell-grid.tsx";
import { type BoardProps, classifyCell, describeHighlights, findTrialDepth } from "../view.ts";
import { drawWalls, measureRim, TYPE } from "./art.ts";
import { listRuledOut } from "./notes.ts";
import { describeSides, type Hand, PieceArt, TileArt } from "./piece.tsx";

export type WangBoardProps = BoardProps<WangPuzzle, WangState, WangMove>;

interface Props extends WangBoardProps, Pick<ComponentProps<typeof CellGrid>, "onPress" | "onKey" | "onPointerDown"> {
  readonly hand?: Hand;
  /** The empty cell whose notes the tray shows. */
  readonly chosen?: number;
}

/** By cell, the placement that covers it and the index of its tile there. */
export function mapPlacements(puzzle: WangPuzzle, placements: Placements): Map<number, [Placement, tile: number]> {
  return new Map(placements.flatMap((one) => layPiece(puzzle, one).map(({ cell }, tile) => [cell, [one, tile]])));
}

/** The board with its walls, in tiles. */
export function measureBoard(puzzle: WangPuzzle): Size {
  const rim = measureRim(puzzle);
  return { width: puzzle.width + 2 * rim, height: puzzle.height + 2 * rim };
}

function describeTile({ mode }: WangPuzzle, { name, isGiven, sides }: ShownTile, isLocked: boolean): string[] {
  const what = mode !== "rotation-only" ? `piece ${name}` : name ? `tile of link ${name}` : "tile";
  return [`${isGiven ? "given " : isLocked ? "locked " : ""}${what}`, ...describeSides(sides)];
}

/** On a finished board each wildcard takes the colour that it meets, so that the picture has no holes. */
function fillWildcards(puzzle: WangPuzzle, cells: Scene["cells"]): Scene["cells"] {
  const [walls, meet] = [wallColors(puzzle), makeMeet(puzzle.mates)];
  const findMet = (cell: number, side: number) =>
    walls[4 * cell + side] ?? meet(cells[neighbourOf(puzzle, cell, side)]?.sides[side ^ 2]) ?? WILD;
  return cells.map(
    (tile, cell) =>
      tile && { ...tile, sides: tile.sides.map((own, side) => (own === WILD ? findMet(cell, side) : own)) },
  );
}

/** The pieces that are ruled out of an empty cell, each small and struck through. */
function NotedPieces({ puzzle, pieces }: { puzzle: WangPuzzle; pieces: readonly number[] }): JSX.Element {
  return (
    <span class="noted" style={{ "--notes-a-row": Math.max(2, Math.ceil(Math.sqrt(pieces.length))) }}>
      {pieces.map((piece) => (
        <span key={piece}>
          <PieceArt puzzle={puzzle} piece={piece} turns={0} />
        </span>
      ))}
    </span>
  );
}

/** The rows and columns of some cells, named in the board's margin. */
function Rulers({ puzzle, cells }: { puzzle: WangPuzzle; cells: readonly number[] }): JSX.Element {
  const points = cells.map((cell) => pointOf(puzzle, cell));
  const [rim, { width, height }] = [measureRim(puzzle), measureBoard(puzzle)];
  return (
    <div class="rulers" aria-hidden="true">
      {[...new Set(points.map(({ y }) => y))].map((y) => (
        <span key={`r${y}`} style={{ top: `${(100 * (rim + y + 0.5)) / height}%` }}>
          r{y + 1}
        </span>
      ))}
      {[...new Set(points.map(({ x }) => x))].map((x) => (
        <span key={`c${x}`} style={{ left: `${(100 * (rim + x + 0.5)) / width}%` }}>
          c{x + 1}
        </span>
      ))}
    </div>
  );
}

/** The board without its tray: the tiles and walls, and on them the player's notes and what a hint draws. */
export function Tiling(props: Props): JSX.Element {
  const { puzzle, state, hand, chosen, notes, marked = [], onPress } = props;
  const sketch: WangSketch | undefined = props.sketch;
  const { mates } = puzzle;
  const onlyTurns = puzzle.mode === "rotation-only";
  const isFinished = !onPress && isTiling(puzzle, state.placements);
  const { cells: laid, walls } = makeScene(puzzle, state.placements);
  const cells = isFinished ? fillWildcards(puzzle, laid) : laid;
  const [ghosts, lying] = [showGhosts(puzzle, sketch), mapPlacements(puzzle, state.placements)];
  const trials = props.trials?.map(({ placements }) => layAll(puzzle, placements));
  const inHint = [...marked, ...(sketch?.deadEnd ?? [])];
  // The tile that a hint says to turn or to move is not faded.
  const isFaded = (cell: number): boolean =>
    Boolean(sketch?.faded?.includes(cell)) && !((onlyTurns || props.advised !== undefined) && inHint.includes(cell));

  const showCell = (tile: ShownTile | undefined, cell: number): Cell => {
    const [ghost, [placement] = []] = [ghosts[cell], lying.get(cell)];
    const shown = ghost ?? tile;
    const isLocked = Boolean(placement?.fixed && !tile?.isGiven);
    const isHeld = hand?.from !== undefined && lying.get(hand.from)?.[0] === placement;
    const isNamed = shown !== undefined && !onlyTurns && (sketch?.pieces?.includes(shown.piece) ?? false);
    // A faded tile is one of the pieces that are left, unless the hint has it lie elsewhere.
    const isLeft = !ghost && isFaded(cell) && !ghosts.some((other) => other?.piece === tile?.piece);
    const ruledOut = isFinished ? [] : listRuledOut(notes, cell).filter((one) => onlyTurns || one in puzzle.pieces);
    const subject = onlyTurns ? (placement?.turns ?? 0) : (hand ?? placement)?.piece;
    const isCrossed = !ghost && subject !== undefined && ruledOut.includes(subject);
    const isBlank = !shown && !sketch?.barred?.some((one) => one.cell === cell);
    const words = [
      ...(tile ? describeTile(puzzle, tile, isLocked) : ["empty"]),
      ...describeSides(walls.slice(4 * cell, 4 * cell + 4), " wall"),
      ...(ghost ? ["supposed", ...describeTile(puzzle, ghost, false)] : []),
      onlyTurns
        ? isCrossed && "this turn ruled out"
        : ruledOut.length > 0 && `ruled out: ${listed(ruledOut.map(namePiece))}`,
      isHeld && "picked up",
      cell === chosen && "chosen",
    ];
    const classes = [
      classifyCell(cell, props),
      (isHeld || cell === chosen) && "held",
      placement && !placement.fixed && !onlyTurns && "loose",
      // Shuffle has no tray, so a piece that a hint names is marked where it lies.
      isNamed && !ghost && !usesTray(puzzle) && sketch?.faded?.includes(cell) && "named",
      sketch?.deadEnd && "placeless",
    ];
    return {
      label: `${nameCell(puzzle.width, cell)}: ${words.filter(Boolean).join(", ")}${describeHighlights(cell, props)}`,
      class: classes.filter(Boolean).join(" "),
      trial: tile && findTrialDepth(trials, (earlier) => `${earlier[cell]?.sides}` === `${tile.sides}`),
      content: (
        <>
          {shown && (
            <TileArt
              // A new element for each piece, so that it drops into its cell.
              key={`${shown.piece} ${shown.sides}`}
              face={{
                ...shown,
                name: onlyTurns || isNamed ? shown.name : undefined,
                fastening: ghost ? undefined : shown.isGiven ? "pin" : isLocked ? "ring" : undefined,
                counted: isLeft ? sketch?.counted : undefined,
              }}
              mates={mates}
              class={ghost ? "ghost" : isFaded(cell) && !isNamed ? "faded" : placement?.fixed ? "set" : ""}
            />
          )}
          {hand?.from === cell && hand.turns !== (placement?.turns ?? 0) && <PieceArt puzzle={puzzle} {...hand} />}
          {isBlank && inHint.includes(cell) ? (
            <span class="blank-name">{nameCell(puzzle.width, cell)}</span>
          ) : (
            isBlank && ruledOut.length > 0 && <NotedPieces puzzle={puzzle} pieces={ruledOut} />
          )}
          {isCrossed ? (
            <span class="crossed" />
          ) : (
            !usesTray(puzzle) && !placement?.fixed && ruledOut.length > 0 && <span class="has-notes" />
          )}
        </>
      ),
    };
  };

  const [rim, { width, height }] = [measureRim(puzzle), measureBoard(puzzle)];
  const facing = cells.map((tile, cell) => ghosts[cell] ?? (isFaded(cell) ? undefined : tile));
  const marks = markSides(puzzle, sketch, { size: TILE, frame: { ...SCREEN, minType: TYPE - 2 } });
  const inset = `${(100 * rim) / height}% ${(100 * rim) / width}%`;
  return (
    <div
      class={isFinished ? "tiling finished" : "tiling"}
      style={{ "--span": width, "--tall": height, "--inset": inset }}
    >
      <div>
        <CellGrid
          label={`A Wang board, ${puzzle.width} by ${puzzle.height}`}
          class="sockets"
          width={puzzle.width}
          cells={cells.map(showCell)}
          onPress={onPress}
          onKey={props.onKey}
          onPointerDown={props.onPointerDown}
        />
        <Art markup={drawWalls(puzzle, facing) + marks} box={[-rim, -rim, width, height].map((side) => side * TILE)} />
        <Rulers puzzle={puzzle} cells={inHint} />
      </div>
    </div>
  );
}
