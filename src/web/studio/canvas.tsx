import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import type { PatternSymmetry } from "../../families/marupeke/generate/orbits.ts";
import type { Drawing, Editor, Sheet, Spot } from "../families/editor.ts";
import { identifySheet } from "./draft-edits.ts";
import { Stamps } from "./stamps.tsx";
import {
  applyStroke,
  canPaint,
  drawSheet,
  KEEP,
  listChangedCells,
  listMirrors,
  MIRRORS,
  mirrorSpot,
  spanCells,
} from "./strokes.ts";
import { type Mark, Surface } from "./surface.tsx";
import { Brushes, type History, MenuTool, Tool, ToolColumn } from "./tools.tsx";

interface Props {
  readonly editor: Editor;
  readonly sheet: Sheet;
  /** What to show in the sheet's place while its solving path is replayed. */
  readonly replayed?: Drawing;
  readonly listMarks: (cell: number) => readonly Mark[];
  readonly history: History;
  readonly mirror: PatternSymmetry;
  readonly onMirror: (mirror: PatternSymmetry) => void;
  /** With `joinsRun`, it amends the edit before it. */
  readonly onEdit: (sheet: Sheet, joinsRun?: boolean) => void;
  /** The line under the board. */
  readonly children: ComponentChildren;
}

const SIDE_KEYS = ["n", "e", "s", "w"];
/** A board with more cells along a side has cells too small for a finger. */
const MAX_UNZOOMED_SIDE = 12;
const CURSOR: Mark = { class: "cursor", words: "chosen" };
const KEPT: Mark = { class: "spanned", words: "to keep" };

/** The cell that a board with a cursor fills next. After a change from elsewhere, such as Undo, it goes to that change. */
function useCursor(drawing: Drawing): [cell: number, move: (cell: number, painted?: Drawing) => void] {
  const [cell, setCell] = useState(0);
  const known = useRef(drawing);
  useLayoutEffect(() => {
    const [changed] = listChangedCells(known.current, drawing);
    known.current = drawing;
    if (changed !== undefined) setCell(changed);
  }, [drawing.markup]);
  const move = (next: number, painted = known.current): void => {
    known.current = painted;
    setCell(Math.min(next, drawing.cells.length - 1));
  };
  return [cell, move];
}

/** The board with its tools. A stroke is shown while it is drawn, and becomes one edit when it ends. */
export function Canvas(props: Props): JSX.Element {
  const { editor, sheet, replayed, listMarks, history, mirror, onMirror, onEdit, children } = props;
  const [held, setHeld] = useState(editor.brushes[0].id);
  const [wantsKeep, setKeeping] = useState(false);
  const [isZoomed, setZoomed] = useState(false);
  const [stroke, setStroke] = useState<readonly Spot[]>();
  const [stamping, setStamping] = useState<{ original: Puzzle; last?: string }>();
  const root = useRef<HTMLElement>(null);
  const [stated, size, key] = [sheet.draft ?? sheet.puzzle, editor.measure(sheet.puzzle), identifySheet(sheet)];
  const canKeep = sheet.draft !== undefined && canPaint(editor, sheet.draft);
  const [isKeeping, isPaintable] = [wantsKeep && canKeep, canPaint(editor, sheet.puzzle) || canPaint(editor, stated)];
  const brush = isKeeping ? KEEP : held;
  const hasCursor = editor.aim !== undefined && !isKeeping;
  const drawing = useMemo(() => drawSheet(editor, sheet), [key]);
  const [cursor, moveCursor] = useCursor(drawing);
  const aimed = editor.aim?.(sheet.puzzle, cursor) ?? [];
  // A stamp amends the one before it, so any other change of the board ends the stamping.
  useLayoutEffect(() => void (stamping?.last !== key && setStamping(undefined)), [key]);
  useLayoutEffect(() => setKeeping(false), [identifySheet({ puzzle: sheet.puzzle })]);

  const widen = (spots: readonly Spot[], id: string): Spot[] => {
    const spanned = id === KEEP && spanCells(drawing, spots[0].cell, spots[spots.length - 1].cell);
    return (spanned ? spanned.map((cell) => ({ cell })) : spots).flatMap((spot) => mirrorSpot(spot, size, mirror));
  };
  const apply = (spots: readonly Spot[], id = brush): Sheet => applyStroke(editor, sheet, widen(spots, id), id);
  const commit = (next: Sheet): void => void (identifySheet(next) !== key && onEdit(next));
  const paint = (spots: readonly Spot[], id = brush): void => {
    const isIdle = spots.length === 1 && id !== KEEP && identifySheet(apply(spots, id)) === key;
    commit(apply(spots, isIdle ? (editor.brushes.find((one) => one.id === id)?.opposite ?? editor.eraser) : id));
  };
  const fill = (id: string): void => {
    const next = apply(
      aimed.map((cell) => ({ cell })),
      id,
    );
    moveCursor(cursor + 1, drawSheet(editor, next));
    commit(next);
  };
  const onStroke = (spots: readonly Spot[], isDone: boolean): void => {
    setStroke(isDone || hasCursor ? undefined : spots);
    if (spots.length === 0) return;
    if (hasCursor) moveCursor(spots[0].cell);
    else if (isDone) paint(spots);
  };
  const pick = (id: string): void => {
    setKeeping(false);
    if (editor.aim) fill(id);
    else setHeld(id);
  };
  const onKey = (pressed: string, cell: number): boolean => {
    const side = editor.hasSides ? SIDE_KEYS.indexOf(pressed) : -1;
    const { id } = editor.brushes.find(({ keys }) => keys.includes(pressed)) ?? {};
    if (side >= 0) paint([{ cell, side }]);
    if (id === undefined) return side >= 0;
    pick(id);
    if (editor.aim) root.current?.querySelector<HTMLElement>(`[data-cell="${cursor + 1}"]`)?.focus();
    else if (!editor.hasSides) commit(apply([{ cell }], id));
    return true;
  };
  const onStamp = (puzzle: Puzzle): void => {
    onEdit({ puzzle }, stamping?.last !== undefined);
    setStamping(stamping && { ...stamping, last: identifySheet({ puzzle }) });
  };
  const closeStamps = (): void => {
    setStamping(undefined);
    root.current?.querySelector<HTMLElement>("[data-cell][tabindex='0']")?.focus({ preventScroll: true });
  };

  const spanned = stroke && isKeeping ? widen(stroke, KEEP).map(({ cell }) => cell) : [];
  const listAllMarks = (cell: number): readonly Mark[] =>
    stroke
      ? spanned.includes(cell)
        ? [KEPT]
        : []
      : [...(isKeeping ? [] : listMarks(cell)), ...(hasCursor && !replayed && aimed.includes(cell) ? [CURSOR] : [])];
  const isLarge = Math.max(size.width, size.height) > MAX_UNZOOMED_SIDE;
  return (
    <section class={`easel ${stroke ? "stroking" : ""}`} aria-label="Canvas" ref={root}>
      <Surface
        drawing={stroke ? drawSheet(editor, apply(stroke)) : (replayed ?? drawing)}
        listMarks={listAllMarks}
        hasSides={editor.hasSides && !isKeeping}
        isZoomed={isZoomed && isLarge}
        describedBy="studio-keys"
        onStroke={onStroke}
        onKey={onKey}
        onFocus={moveCursor}
      />
      <ToolColumn {...history}>
        {editor.stamp && (
          <Tool
            name="Stamp"
            isOn={stamping !== undefined}
            disabled={!canPaint(editor, stated)}
            onClick={() => setStamping(stamping ? undefined : { original: stated })}
          />
        )}
        <MenuTool
          name="Mirror"
          value={mirror}
          choices={listMirrors(size).map((name) => [name, MIRRORS[name]])}
          onChange={(name) => onMirror(name as PatternSymmetry)}
        />
        <Tool name="Keep" isOn={isKeeping} disabled={!canKeep} onClick={() => setKeeping(!isKeeping)} />
        {isLarge && <Tool name="Zoom" isOn={isZoomed} onClick={() => setZoomed(!isZoomed)} />}
      </ToolColumn>
      {stamping ? (
        <Stamps editor={editor} original={stamping.original} brush={held} onStamp={onStamp} onClose={closeStamps} />
      ) : (
        <>
          <Brushes
            brushes={editor.brushes}
            chosen={editor.aim ? undefined : brush}
            disabled={!isPaintable}
            onPick={pick}
          />
          <div class="status">
            {isKeeping ? (
              <p role="status">Drag over the part that you want to keep. “Finish again” then makes the rest anew.</p>
            ) : (
              children
            )}
          </div>
        </>
      )}
    </section>
  );
}
