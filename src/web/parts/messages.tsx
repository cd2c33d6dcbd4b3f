import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { spellAsLabels } from "../../core/contract/option-text.ts";
import { capitalise } from "../../core/words.ts";
import type { WorkState } from "../work/work.ts";
import { Button } from "./buttons.tsx";

export function Waiting(): JSX.Element {
  return (
    <p class="faint" role="status">
      Loading…
    </p>
  );
}

interface TroubleProps {
  readonly title: string;
  readonly children: ComponentChildren;
  readonly onRetry?: () => void;
}

/** Stands in the place of a page. */
export function Trouble({ title, children, onRetry }: TroubleProps): JSX.Element {
  return (
    <section class="narrow">
      <h1>{title}</h1>
      <p role="alert">{children}</p>
      {onRetry ? (
        <Button onClick={onRetry}>Try again</Button>
      ) : (
        <a class="button" href="#/">
          Go to today's puzzles
        </a>
      )}
    </section>
  );
}

/** A message as the app shows it: with a capital, a full stop, and the labels of any options that it mentions. */
export function sentence(text: string): string {
  const spelt = spellAsLabels(text);
  // A puzzle's id keeps its small letters.
  return (spelt.startsWith("pz-") ? spelt : capitalise(spelt)).replace(/(?<![.?])$/, ".");
}

/** A request that failed, which says nothing about what the site has. */
export function LoadFailure({ what, error, onRetry }: { what: string; error: string; onRetry(): void }): JSX.Element {
  return (
    <p class="notice bad working" role="alert">
      <span>{sentence(`${what} did not load: ${error}`)}</span>
      <Button onClick={onRetry}>Try again</Button>
    </p>
  );
}

/** What went wrong with something that the user did. It scrolls into view when it appears, unless it `staysPut`. */
export function Problem({
  text,
  staysPut,
}: {
  text: string | false | undefined;
  staysPut?: boolean;
}): JSX.Element | null {
  const notice = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    // In a shadow root, the page is someone else's to scroll.
    if (!staysPut && notice.current?.getRootNode() === document) notice.current.scrollIntoView({ block: "nearest" });
  }, [text]);
  return text ? (
    <p class="notice bad" role="alert" ref={notice}>
      {sentence(text)}
    </p>
  ) : null;
}

interface WorkingProps {
  readonly work: WorkState & { cancel(): void };
  readonly doing: string;
}

/** A search's progress with a button to cancel it, or its error. */
export function Working({ work, doing }: WorkingProps): JSX.Element {
  if (work.progress === undefined) return <Problem text={work.error} />;
  return (
    <p class="notice working">
      <span role="status">{doing}…</span> <span class="faint">{work.progress}</span>
      <Button onClick={work.cancel}>Cancel</Button>
    </p>
  );
}
