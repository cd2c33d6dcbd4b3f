import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import { familyNamed } from "../../registry.ts";
import { VIEWS } from "../families/views.ts";
import { Button, Question, UndoButtons } from "../parts/buttons.tsx";
import { Switch } from "../parts/controls.tsx";
import { LessonLinks } from "../parts/lesson-links.tsx";
import { Working } from "../parts/messages.tsx";
import { useGame } from "../state/game.ts";
import type { Game, Position } from "../state/records/game.ts";
import { recordWin } from "../state/records/results.ts";
import type { Result } from "../state/records/shapes.ts";
import { describeResult, formatClock } from "../state/share.ts";
import { useSetting, useStore } from "../state/storage.ts";
import { useHintInView, useRoomAbove } from "./fit.ts";
import { HintPage } from "./hint-page.tsx";
import { useHints } from "./hints.ts";

interface Props {
  readonly puzzle: Puzzle;
  /** What is known of its solution, for the score. Default: the puzzle's own claims. */
  readonly report?: object;
  /** A practice game is not saved. */
  readonly isPractice?: boolean;
  /** A lesson's text, shown beside the board. A lesson's page has its own links to the other lessons. */
  readonly lesson?: string;
  /** On another site's page, the table scrolls nothing, takes no focus and links to no lesson. */
  readonly isEmbedded?: boolean;
  /** No hints, no spoiler mode and no marking of mistakes, as in a contest. */
  readonly isUnaided?: boolean;
  /** Sizes the board so that it, its tools and its messages fill the rest of the screen. */
  readonly fitsScreen?: boolean;
  /** The page's own messages, shown before the game's. */
  readonly notice?: ComponentChildren;
  readonly onWin?: (result: Result, state: unknown, moves: readonly unknown[]) => void;
  /**
   * Adds a button to hand the board in, which asks `question` first unless the board is full. The table then never says
   * whether the board is right. Without `onHandIn`, the button is disabled.
   */
  readonly handIn?: { readonly question: string; onHandIn?(state: unknown): void };
  /** What to offer after a win. */
  readonly children?: ComponentChildren;
}

/** What the player should know about the last thing that happened, if anything. */
function writeRemark(game: Game, wasRefused: boolean, countsMoves: boolean): string | undefined {
  const { last, moves } = game.position;
  if (wasRefused) return "That changes nothing.";
  if (last?.isRestart) return "Restarted. Undo brings your board back.";
  if (game.isDamaged && !last) return "Your saved progress on this puzzle was damaged, so it starts afresh.";
  return countsMoves && last && moves.length === 0 ? "That took you back to the start." : undefined;
}

/** A board with its clock, its history, its hints and its win. */
export function Table(props: Props): JSX.Element {
  const {
    puzzle,
    report = puzzle,
    isPractice,
    lesson,
    isEmbedded,
    isUnaided,
    fitsScreen = false,
    handIn,
    children,
  } = props;
  const [{ play }, view] = [familyNamed(puzzle.family), VIEWS[puzzle.family]];
  const store = useStore(!isPractice);
  const game = useGame(store, puzzle, !handIn);
  const { position } = game;
  const { state, isWon } = position;
  const [checks, setChecks] = useSetting("checks", true);
  const [isSpoiled, setSpoiled] = useState(false);
  const [isHandingIn, setHandingIn] = useState(false);
  // Each of these lapses when the position changes.
  const [refusedAt, setRefusedAt] = useState<Position>();
  const [questionAt, setQuestionAt] = useState<Position>();
  const hints = useHints(puzzle, game, isSpoiled);
  const { hint, page, isLastPage, sketch } = hints;
  const [table, banner] = [useRoomAbove(fitsScreen), useRef<HTMLDivElement>(null)];
  useHintInView(table, isEmbedded ? undefined : hint, page);

  const result = { ...game.tally, score: view.score?.(position.moves, { ...report }) };
  useLayoutEffect(() => {
    if (!isWon) return;
    recordWin(store, puzzle, result);
    props.onWin?.(result, state, position.moves);
    if (!isEmbedded) banner.current?.focus();
  }, [isWon]);
  const isFinal = play.isFinal?.(puzzle);
  const showsFaults = isFinal || (checks && !isUnaided);
  const fault = useMemo(() => (showsFaults ? play.fault?.(puzzle, state) : undefined), [state, showsFaults]);
  const isFull = view.isFull?.(puzzle, state);
  const complaint = fault?.text ?? (!isWon && !handIn && isFull && "The board is full, but it breaks a rule.");
  const remark = writeRemark(game, refusedAt === position, view.score !== undefined);

  const move = (made: unknown): void => setRefusedAt(game.move(made) ? undefined : game.position);
  const onHint = ({ detail }: MouseEvent): void => {
    // The second click of a double click on "Do it" asks for no further hint.
    if (!hint && detail > 1) return;
    setRefusedAt(undefined);
    if (!hint) hints.ask();
    else if (isLastPage) move(hint.move);
    else hints.turnTo(page + 1);
  };
  const answerRestart = (isConfirmed: boolean): void => {
    setQuestionAt(undefined);
    if (isConfirmed) game.restart();
  };
  // The board may change while the question is open. What goes is the one that is shown at the answer.
  const answerHandIn = (isConfirmed: boolean): void => {
    setHandingIn(false);
    if (isConfirmed) handIn?.onHandIn?.(state);
  };
  const controls = (
    <p class="faint small guide">
      {view.controls(puzzle, !isUnaided)} <span class="keys">{view.keys}</span>
    </p>
  );
  return (
    <div class={fitsScreen ? "table fitted" : "table"} ref={table}>
      <div class={hint ? "felt hinting" : "felt"}>
        <p class="tally">
          {isFinal ? <span class="warning">Mental: a wrong piece is final.</span> : <span>{result.score}</span>}
          <span role="timer" aria-label="Time">
            {formatClock(result.seconds)}
          </span>
        </p>
        <view.Board
          puzzle={puzzle}
          state={state}
          notes={position.notes}
          onMove={isWon ? undefined : move}
          onPencil={(marks) => game.pencil(marks)}
          faulty={fault?.cells}
          marked={sketch?.cells}
          sketch={sketch}
          advised={isLastPage ? hint?.move : undefined}
        />
      </div>
      <div class="aside">
        <div class="dock">
          <div class="row tools">
            <UndoButtons
              canUndo={game.canUndo}
              canRedo={game.canRedo}
              onStep={(step) => (step < 0 ? game.undo() : game.redo())}
            />
            <Button disabled={!game.canRestart} onClick={() => (isWon ? setQuestionAt(position) : game.restart())}>
              Restart
            </Button>
            {handIn && (
              <Button
                class="primary"
                disabled={!handIn.onHandIn}
                onClick={() => (isFull ? answerHandIn(true) : setHandingIn(true))}
              >
                Hand in
              </Button>
            )}
            {!isUnaided && (
              <button type="button" class="primary" disabled={isWon} onClick={onHint}>
                {!hint ? "Hint" : isLastPage ? "Do it" : "More"}
              </button>
            )}
          </div>
          <section
            class="messages"
            role={isEmbedded ? "group" : undefined}
            aria-label="Messages"
            aria-live="polite"
            tabIndex={0}
          >
            {handIn?.onHandIn && isHandingIn && (
              <Question text={handIn.question} action="Hand it in" onAnswer={answerHandIn} />
            )}
            {props.notice}
            {questionAt === position ? (
              <Question text="Clear the solved board? Your result stays." action="Clear it" onAnswer={answerRestart} />
            ) : (
              isWon && (
                <div class="card won" ref={banner} tabIndex={-1}>
                  <p>
                    <strong>Solved.</strong> {describeResult(result)}
                  </p>
                  {children && <div class="row">{children}</div>}
                </div>
              )
            )}
            {complaint && !hint && <p class="notice bad">{complaint}</p>}
            {remark && (!hint || refusedAt === position) && <p class="notice">{remark}</p>}
            {hint && <HintPage texts={hint.texts} page={page} onTurn={hints.turnTo} />}
            {hint === null && <p class="notice bad">This puzzle has no solution.</p>}
            {hints.work && <Working work={hints.work} doing="Thinking" />}
            {lesson ? <p class="lead guide">{lesson}</p> : controls}
          </section>
        </div>
        {lesson && controls}
        {view.Legend && <view.Legend puzzle={puzzle} />}
        {!isUnaided && (
          <div class="row">
            <Switch on={checks} onChange={setChecks}>
              Show mistakes
            </Switch>
            <Switch on={isSpoiled} onChange={setSpoiled}>
              Spoiler mode
            </Switch>
          </div>
        )}
        {!lesson && !isEmbedded && (
          <LessonLinks
            family={puzzle.family}
            lessons={view.lessons.filter((one) => one.helpsWith?.(puzzle) ?? true)}
            label="Lessons"
          />
        )}
      </div>
    </div>
  );
}
