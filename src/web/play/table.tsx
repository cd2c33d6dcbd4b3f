import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import { familyNamed } from "../../registry.ts";
import type { Notes } from "../families/view.ts";
import { VIEWS } from "../families/views.ts";
import { Button, Question, UndoButtons } from "../parts/buttons.tsx";
import { Switch } from "../parts/controls.tsx";
import { LessonLinks } from "../parts/lesson-links.tsx";
import { Working } from "../parts/messages.tsx";
import { ripple } from "../parts/ripple.ts";
import { useGame } from "../state/game.ts";
import type { Game } from "../state/records/game.ts";
import type { Position } from "../state/records/position.ts";
import { recordWin } from "../state/records/results.ts";
import type { Result } from "../state/records/shapes.ts";
import { describeResult, formatClock } from "../state/share.ts";
import { useSetting, useStore } from "../state/storage.ts";
import { useClock, useOnScreen } from "./clock.ts";
import { useHintInView, useRoomAbove } from "./fit.ts";
import { HintPage } from "./hint-page.tsx";
import { useHints } from "./hints.ts";
import { useKeys } from "./keys.ts";
import { NewRulesOffer, useNewRules } from "./new-rules.tsx";
import { useTaps } from "./taps.ts";
import { findTrialCommand, TRIAL_HELP, TRIAL_KEYS, TrialButtons } from "./trial-buttons.tsx";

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
   * Adds a button to hand the board in, which asks `question` first unless the board is full and no trial is open. The
   * table then never says whether the board is right.
   * Without `onHandIn`, the button is disabled.
   */
  readonly handIn?: { readonly question: string; onHandIn?(state: unknown): void };
  /** What to offer after a win. */
  readonly children?: ComponentChildren;
}

/** What the player should know about the last thing that happened, if anything. */
function writeRemark(game: Game, countsMoves: boolean): string | undefined {
  const { last, moves, trials } = game.position;
  if (!last) return game.isDamaged ? "Your saved progress on this puzzle was damaged, so it starts afresh." : undefined;
  if ("restart" in last.turn) return "Restarted. Undo brings your board back.";
  if ("drop" in last.turn) return `Trial ${trials.length + 1} is dropped. Undo brings it back.`;
  if ("keep" in last.turn) return trials.length > 0 ? `Kept, as part of trial ${trials.length}.` : "The trial is kept.";
  if ("begin" in last.turn)
    return `Trial ${trials.length} has begun. What you play gets a dashed frame. Keep makes it stay, and Drop takes it all back.`;
  return countsMoves && moves.length === 0 ? "That took you back to the start." : undefined;
}

/** A board with its clock, its history, its trials, its hints and its win. */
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
  const { position, isFinal } = game;
  const { state, isWon, trials } = position;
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
  const isOnScreen = useOnScreen(table);
  useClock(game, isOnScreen || !isEmbedded);
  const lessons = isEmbedded || isUnaided ? [] : view.lessons.filter((one) => one.helpsWith?.(puzzle) ?? true);
  const newRules = useNewRules(puzzle, lessons, lesson);

  const result = { ...game.tally, score: view.score?.(position.moves, { ...report }) };
  const wasUnsolved = useRef(false);
  useLayoutEffect(() => {
    wasUnsolved.current ||= !isWon;
    if (!isWon) return;
    recordWin(store, puzzle, result);
    if (wasUnsolved.current && table.current) ripple(table.current);
    if (!isEmbedded) banner.current?.focus();
    props.onWin?.(result, state, position.moves);
  }, [isWon]);

  const { unsettledFrom, tap } = useTaps(game);
  const showsFaults = isFinal || (checks && !isUnaided);
  const fault = useMemo(() => {
    const found = showsFaults ? play.fault?.(puzzle, state) : undefined;
    // A mark that may be on its way to the next one breaks no rule yet.
    return found && unsettledFrom ? play.fault?.(puzzle, unsettledFrom.state) : found;
  }, [state, showsFaults, unsettledFrom]);
  const isFull = view.isFull?.(puzzle, state);
  const isWrong = isFull && !isWon && !handIn && !unsettledFrom;
  const complaint = fault?.text ?? (isWrong && "The board is full, but it breaks a rule.");
  const remark = refusedAt === position ? "That changes nothing." : writeRemark(game, view.score !== undefined);

  const move = (made: unknown): void => setRefusedAt(game.move(made) ? undefined : game.position);
  const onMove = (made: unknown, tapped?: number): void =>
    tapped === undefined ? move(made) : tap(`move ${tapped}`, () => move(made));
  const onPencil = (marks: Notes, tapped?: number): void =>
    tapped === undefined ? game.pencil(marks) : tap(`pencil ${tapped}`, () => game.pencil(marks));
  const findMove = (key: string): (() => void) | undefined => {
    const made = view.readKey?.(key);
    return made === undefined ? undefined : () => move(made);
  };
  useKeys(table, isOnScreen, {
    findCommand: (key) => findTrialCommand(game, key),
    findMove: view.readKey && !isWon ? findMove : undefined,
  });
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
  const restart = (
    <Button disabled={!game.canRestart} onClick={() => (isWon ? setQuestionAt(position) : game.restart())}>
      Restart
    </Button>
  );
  const controls = (
    <p class="faint small guide">
      {view.controls(puzzle, !isUnaided)} {!isFinal && TRIAL_HELP}{" "}
      <span class="keys">
        {view.keys} {!isFinal && TRIAL_KEYS}
      </span>
    </p>
  );
  const classes = ["table", fitsScreen && "fitted", lesson && "teaching", trials.length > 0 && "in-trial"];
  return (
    <div class={classes.filter(Boolean).join(" ")} ref={table}>
      <div class="stage">
        <p class="tally">
          {isFinal ? <span class="warning">Mental: a wrong piece is final.</span> : <span>{result.score}</span>}
          {trials.length > 0 && <strong class="trial-name">Trial {trials.length}</strong>}
          <span role="timer" aria-label="Time">
            {formatClock(result.seconds)}
          </span>
        </p>
        <div class={hint ? "felt hinting" : "felt"}>
          <view.Board
            puzzle={puzzle}
            state={state}
            notes={position.notes}
            trials={trials.map(({ before }) => before.state)}
            onMove={isWon ? undefined : onMove}
            onPencil={onPencil}
            faulty={fault?.cells}
            marked={sketch?.cells}
            sketch={sketch}
            advised={isLastPage ? hint?.move : undefined}
          />
        </div>
        {view.Legend && <view.Legend puzzle={puzzle} />}
        <div class="tools">
          <UndoButtons
            canUndo={game.canUndo}
            canRedo={game.canRedo}
            onStep={(step) => (step < 0 ? game.undo() : game.redo())}
          />
          {isFinal ? restart : <TrialButtons game={game}>{restart}</TrialButtons>}
          {handIn && (
            <Button
              class="primary"
              disabled={!handIn.onHandIn}
              onClick={() => (isFull && trials.length === 0 ? answerHandIn(true) : setHandingIn(true))}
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
            <Question
              text={`${trials.length > 0 ? "Your open trial counts too. " : ""}${handIn.question}`}
              action="Hand it in"
              refusal="Not yet"
              onAnswer={answerHandIn}
            />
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
          {complaint && !hint && (
            <p class="notice bad">
              {complaint}
              {trials.length > 0 && " Drop the trial to go back to where it began."}
            </p>
          )}
          {remark && (!hint || refusedAt === position) && <p class="notice">{remark}</p>}
          {hint && <HintPage texts={hint.texts} page={page} onTurn={hints.turnTo} />}
          {hint === null && <p class="notice bad">This puzzle has no solution.</p>}
          {hints.work && <Working work={hints.work} doing="Thinking" />}
          {newRules.lessons.length > 0 && !isWon && <NewRulesOffer family={puzzle.family} {...newRules} />}
          {lesson ? <p class="lead guide">{lesson}</p> : controls}
        </section>
      </div>
      <div class="extras">
        {lesson && controls}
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
        {!lesson && <LessonLinks family={puzzle.family} lessons={lessons} label="Lessons" />}
      </div>
    </div>
  );
}
