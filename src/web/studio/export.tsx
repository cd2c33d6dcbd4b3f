import type { JSX } from "preact";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import { attempt } from "../../core/errors.ts";
import { formatPuzzle, renderSvg } from "../../index.ts";
import { familyNamed } from "../../registry.ts";
import type { Site } from "../../site/description.ts";
import { CopyButton } from "../parts/buttons.tsx";
import { download } from "../parts/download.ts";
import { playLink } from "../state/link.ts";
import { makeAddress } from "../state/site.ts";

function ExportButtons({ site, puzzle }: { site: Site; puzzle: Puzzle }): JSX.Element {
  const texts = familyNamed(puzzle.family).notation.formats.map(
    (format) => [format, attempt(() => formatPuzzle(puzzle, format))] as const,
  );
  return (
    <div class="row">
      <button type="button" onClick={() => download(`${puzzle.family}.json`, `${formatPuzzle(puzzle, "json")}\n`)}>
        Save as JSON
      </button>
      <button type="button" onClick={() => download(`${puzzle.family}.svg`, renderSvg(puzzle))}>
        Save as SVG
      </button>
      <CopyButton text={makeAddress(site, playLink(puzzle))}>Copy a link</CopyButton>
      {texts.map(
        ([format, text]) =>
          typeof text === "string" && <CopyButton key={format} text={text}>{`Copy as ${format}`}</CopyButton>,
      )}
    </div>
  );
}

/** `puzzle` is missing while the text has an error. */
export function Export({ site, puzzle }: { site: Site; puzzle?: Puzzle }): JSX.Element {
  return (
    <details>
      <summary>Export</summary>
      {puzzle ? (
        <ExportButtons site={site} puzzle={puzzle} />
      ) : (
        <p class="faint">The text has an error. Correct it, or press Undo.</p>
      )}
    </details>
  );
}
