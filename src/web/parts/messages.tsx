import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { capitalise } from "../../core/words.ts";
import type { WorkState } from "../work/work.ts";

export function Waiting(): JSX.Element {
  return (
    <p class="faint" role="status">
      Loading…
    </p>
  );
}

/** Stands in the place of a page. */
export function Trouble({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class="narrow">
      <h1>{title}</h1>
      <p role="alert">{children}</p>
      <a class="button" href="#/">
        Go to today's puzzles
      </a>
    </section>
  );
}

export function sentence(text: string): string {
  return capitalise(text).replace(/(?<![.?])$/, ".");
}

export function Problem({ text }: { text: string | false | undefined }): JSX.Element | null {
  return text ? (
    <p class="notice bad" role="alert">
      {sentence(text)}
    </p>
  ) : null;
}

/** A search's progress with a button to cancel it, or its error. */
export function Working({ work, doing }: { work: WorkState & { cancel(): void }; doing: string }): JSX.Element {
  if (work.progress === undefined) return <Problem text={work.error} />;
  return (
    <p class="notice working">
      <span role="status">{doing}…</span> <span class="faint">{work.progress}</span>
      <button type="button" onClick={work.cancel}>
        Cancel
      </button>
    </p>
  );
}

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
  const copy = async (): Promise<void> =>
    setOutcome({
      text,
      isCopied: await navigator.clipboard?.writeText(text).then(
        () => true,
        () => false,
      ),
    });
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
