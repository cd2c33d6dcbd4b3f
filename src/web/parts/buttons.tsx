import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useUndoKeys } from "./undo-keys.ts";

/** Where the clipboard is out of reach, the text is shown for copying by hand. */
export function CopyButton({
  text,
  children,
  primary,
}: {
  text: string;
  children: string;
  primary?: boolean;
}): JSX.Element {
  const [outcome, setOutcome] = useState<{ text: string; isCopied: boolean }>();
  const copy = async (): Promise<void> => {
    const isCopied = await navigator.clipboard?.writeText(text).then(
      () => true,
      () => false,
    );
    setOutcome({ text, isCopied });
  };
  const isTried = outcome?.text === text;
  return (
    <>
      <button type="button" class={primary ? "primary" : undefined} onClick={copy} aria-live="polite">
        {isTried && outcome.isCopied ? "Copied" : children}
      </button>
      {isTried && !outcome.isCopied && (
        <textarea
          readOnly
          aria-label="Text to copy"
          value={text}
          rows={4}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
    </>
  );
}

interface UndoProps {
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** Gets -1 for Undo, and 1 for Redo. */
  readonly onStep: (step: number) => void;
}

/** Undo and Redo, with their keys. */
export function UndoButtons({ canUndo, canRedo, onStep }: UndoProps): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  const [undo, redo] = [() => canUndo && onStep(-1), () => canRedo && onStep(1)];
  useUndoKeys(button, undo, redo);
  return (
    <>
      <button type="button" ref={button} disabled={!canUndo} onClick={undo}>
        Undo
      </button>
      <button type="button" disabled={!canRedo} onClick={redo}>
        Redo
      </button>
    </>
  );
}

interface QuestionProps {
  readonly text: string;
  /** The label of the button that goes ahead. */
  readonly action: string;
  /** The label of the one that does not. */
  readonly refusal?: string;
  readonly onAnswer: (isConfirmed: boolean) => void;
}

/** Asks before something is destroyed. The focus starts on the safe answer. */
export function Question({ text, action, refusal = "Keep it", onAnswer }: QuestionProps): JSX.Element {
  const safe = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => safe.current?.focus(), []);
  // The second click of a double click on the button that asked is no answer.
  const confirm = ({ detail }: MouseEvent): void => void (detail < 2 && onAnswer(true));
  return (
    <div class="notice warning question" role="alertdialog" aria-label={text}>
      <p>{text}</p>
      <div class="row">
        <button type="button" ref={safe} onClick={() => onAnswer(false)}>
          {refusal}
        </button>
        <button type="button" onClick={confirm}>
          {action}
        </button>
      </div>
    </div>
  );
}

/** Gives the question to ask, if there is one. It is called at the press, since a page may be left open overnight. */
export type Ask = () => string | false | undefined;

type ButtonProps = Pick<JSX.IntrinsicElements["button"], "class" | "disabled" | "aria-label" | "aria-pressed"> & {
  readonly question?: string | Ask;
  readonly onClick: () => void;
  readonly children: string;
};

/** A button that turns into its question first, if it has one. */
export function Button({ question, onClick, children, ...rest }: ButtonProps): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const ask: Ask = typeof question === "function" ? question : () => question;
  const text = isAsking && !rest.disabled && ask();
  const answer = (isConfirmed: boolean): void => {
    setAsking(false);
    if (isConfirmed) onClick();
  };
  return text ? (
    <Question text={text} action={children} onAnswer={answer} />
  ) : (
    <button type="button" {...rest} onClick={() => (ask() ? setAsking(true) : answer(true))}>
      {children}
    </button>
  );
}
