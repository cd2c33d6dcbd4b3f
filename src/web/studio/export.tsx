import type { JSX } from "preact";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import { attempt } from "../../core/errors.ts";
import { formatPuzzle, renderSvg } from "../../index.ts";
import { familyNamed } from "../../registry.ts";
import type { Site } from "../../site/site.ts";
import { CopyButton } from "../parts/messages.tsx";
import { playLink } from "../state/link.ts";
import { makeAddress } from "../state/site.ts";

function download(name: string, text: string): void {
  const link = Object.assign(document.createElement("a"), {
    download: name,
    href: URL.createObjectURL(new Blob([text])),
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
}

export function Export({ site, puzzle }: { site: Site; puzzle: Puzzle }): JSX.Element {
  const texts = familyNamed(puzzle.family).notation.formats.map(
    (format) => [format, attempt(() => formatPuzzle(puzzle, format))] as const,
  );
  return (
    <details>
      <summary>Export</summary>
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
    </details>
  );
}
