import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import { familyNamed } from "../../registry.ts";
import { VIEWS } from "../families/views.ts";
import { Switch } from "../parts/controls.tsx";
import { LessonLinks } from "../parts/lesson-links.tsx";
import { Working } from "../parts/messages.tsx";
import { useGame } from "../state/game.ts";
import { clock, describeResult, type Result } from "../state/results.ts";
import { useSetting } from "../state/storage.ts";
import { useWork } from "../work/work.ts";
import { useHintInView } from "./hint-in-view.ts";
import { HintPage } from "./hint-page.tsx";

interface Props {
  readonly puzzle: Puzzle;
  /** What is known of its solution, for the score. Default: the puzzle's own claims. */
  readonly report?: object;
  /** A trial is not saved. */
  readonly isTrial?: boolean;
  /** A lesson's page has its own links to the other lessons. */
  readonly isLesson?: boolean;
  /** On another site's page, the table stores no setting, scrolls nothing, takes no focus and links to no lesson. */
  readonly isEmbedded?: boolean;
  readonly onWin?: (result: Result) => void;
  /** What to offer after a win. */
  readonly children?: ComponentChildren;
}

/** A board with its clock, its history, its hints and its win. */
export function Table({ puzzle, report = puzzle, isTrial, isLesson, isEmbedded, onWin, children }: Props): JSX.Element {
  const [{ play }, view] = [familyNamed(puzzle.family), VIEWS[puzzle.family]];
  const game = useGame(puzzle, !isTrial);
  const { state, isWon } = game;
  const [checks, setChecks] = useSetting("checks", true, !isEmbedded);
  const [isSpoiled, setSpoiled] = useState(false);
  const [told, setTold] = useState<{ state: unknown; page: number }>();
  const [work, banner] = [useWork("hint"), useRef<HTMLDivElement>(null)];
  const askHint = (page: number): void => {
    setTold({ state, page });
    work.start(puzzle, state);
    game.countHint();
  };
  // A plain effect would come late enough to cancel a hint that is asked for right after a move.
  useLayoutEffect(() => {
    if (isSpoiled && !isWon) askHint(Infinity);
    else if (told?.state !== state || told?.page === Infinity) work.clear();
  }, [state, isSpoiled]);
  const result = { seconds: game.seconds, hints: game.hints, score: view.score?.(game.moves, { ...report }) };
  useEffect(() => {
    if (!isWon) return;
    onWin?.(result);
    if (!isEmbedded) banner.current?.focus();
  }, [isWon]);
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const key = event.key.toLowerCase();
      if (
        !(event.ctrlKey || event.metaKey) ||
        !["y", "z"].includes(key) ||
        (event.target as Element).matches("textarea, input:not([type=checkbox])")
      )
        return;
      event.preventDefault();
      (key === "y" || event.shiftKey ? game.redo : game.undo)?.();
    };
    // The root is the document in the app, and the board's own shadow root where it is embedded.
    const root = felt.current?.getRootNode() as Document | undefined;
    root?.addEventListener("keydown", onKey);
    return () => root?.removeEventListener("keydown", onKey);
  });

  const isAsked = told !== undefined && told.state === state;
  const hint = isAsked ? work.value : undefined;
  const page = Math.min(told?.page ?? 0, hint ? hint.texts.length - 1 : 0);
  const isWhole = hint && page === hint.texts.length - 1;
  const sketch = hint ? (hint.sketches?.[page] ?? { cells: page > 0 ? hint.cells : [] }) : undefined;
  const turnTo = (to: number): void => setTold({ state, page: to });
  const [felt, dock] = useHintInView(isEmbedded ? undefined : hint, page);
  const fault = useMemo(
    () => (checks || play.isFinal?.(puzzle) ? play.fault?.(puzzle, state) : undefined),
    [state, checks],
  );
  const onHint = (): void => (!hint ? askHint(0) : isWhole ? game.move(hint.move) : turnTo(page + 1));
  return (
    <div class="table">
      <div class={hint ? "felt hinting" : "felt"} ref={felt}>
        {play.isFinal?.(puzzle) && (
          <p class="notice small warning">Mental: there is no undo, and one wrong piece ends the attempt.</p>
        )}
        <p class="tally">
          <span>{result.score}</span>
          <span role="timer" aria-label="Time">
            {clock(game.seconds)}
          </span>
        </p>
        <view.Board
          puzzle={puzzle}
          state={state}
          notes={game.notes}
          onMove={isWon ? undefined : game.move}
          onNotes={game.note}
          faulty={fault?.cells}
          marked={sketch?.cells}
          sketch={sketch}
          advised={isWhole ? hint.move : undefined}
        />
      </div>
      <div class="aside">
        <div class="dock" ref={dock}>
          {isWon && (
            <div class="card won" ref={banner} tabIndex={-1}>
              <p role="status">
                <strong>Solved.</strong> {describeResult(result)}
              </p>
              {children && <div class="row">{children}</div>}
            </div>
          )}
          <div class="row tools">
            <button type="button" disabled={!game.undo} onClick={game.undo}>
              Undo
            </button>
            <button type="button" disabled={!game.redo} onClick={game.redo}>
              Redo
            </button>
            <button type="button" disabled={!game.restart} onClick={game.restart}>
              Restart
            </button>
            <button type="button" class="primary" disabled={isWon} onClick={onHint}>
              {!hint ? "Hint" : isWhole ? "Do it" : "More"}
            </button>
          </div>
          <div aria-live="polite">
            {fault && !hint && <p class="notice bad">{fault.text}</p>}
            {game.remark && <p class="notice">{game.remark}</p>}
            {view.score && game.restart && game.moves.length === 0 && (
              <p class="notice">That took you back to the start.</p>
            )}
            {hint && <HintPage texts={hint.texts} page={page} onTurn={turnTo} />}
            {hint === null && <p class="notice bad">This puzzle has no solution.</p>}
          </div>
          {isAsked && <Working work={work} doing="Thinking" />}
        </div>
        <div class="row">
          <Switch on={checks} onChange={setChecks}>
            Show mistakes
          </Switch>
          <Switch on={isSpoiled} onChange={setSpoiled}>
            Spoiler mode
          </Switch>
        </div>
        <p class="faint small">
          {view.controls(puzzle)} <span class="keys">{view.keys}</span>
        </p>
        {!isLesson && !isEmbedded && (
          <LessonLinks
            family={puzzle.family}
            lessons={view.lessons.filter((lesson) => lesson.helpsWith?.(puzzle) ?? true)}
            label="Lessons"
          />
        )}
      </div>
    </div>
  );
}
