import type { JSX } from "preact";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import { formatPuzzle, renderSvg } from "../../index.ts";
import type { Site } from "../../site/description.ts";
import { Button, CopyButton } from "../parts/buttons.tsx";
import { download } from "../parts/download.ts";
import { playLink } from "../state/link.ts";
import { makeAddress } from "../state/site.ts";
import { writeAllFormats } from "./draft-text.ts";

/** `puzzle` is missing while the text has an error. */
export function Export({ site, puzzle }: { site: Site; puzzle?: Puzzle }): JSX.Element {
  return (
    <details>
      <summary>Export</summary>
      {!puzzle && <p class="faint">The text has an error. Correct it, or press Undo.</p>}
      {puzzle && (
        <div class="row">
          <Button onClick={() => download(`${puzzle.family}.json`, `${formatPuzzle(puzzle, "json")}\n`)}>
            Save as JSON
          </Button>
          <Button onClick={() => download(`${puzzle.family}.svg`, renderSvg(puzzle))}>Save as SVG</Button>
          <CopyButton text={makeAddress(site, playLink(puzzle))}>Copy a link</CopyButton>
          {writeAllFormats(puzzle).map(({ format, text }) => (
            <CopyButton key={format} text={text}>{`Copy as ${format}`}</CopyButton>
          ))}
        </div>
      )}
    </details>
  );
}
