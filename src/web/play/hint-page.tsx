import type { JSX } from "preact";

interface Props {
  readonly texts: readonly string[];
  readonly page: number;
  readonly onTurn: (page: number) => void;
}

/** One text of a hint, with ways back to the text before it and on to the move. */
export function HintPage({ texts, page, onTurn }: Props): JSX.Element {
  const last = texts.length - 1;
  return (
    <div class="notice hints">
      <p class="hint-text">{texts[page]}</p>
      <div class="hint-pager" hidden={last === 0}>
        <button type="button" class="quiet" disabled={page === 0} onClick={() => onTurn(page - 1)}>
          Back
        </button>
        <span class="faint">
          {page + 1} of {texts.length}
        </span>
        <button type="button" class="quiet" disabled={page === last} onClick={() => onTurn(last)}>
          Skip
        </button>
      </div>
    </div>
  );
}
