import type { JSX, Ref } from "preact";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import { MAX_NAME } from "../../core/limits.ts";
import { formatPuzzle, renderSvg } from "../../index.ts";
import type { Site } from "../../site/description.ts";
import { EDITORS } from "../families/editors.ts";
import { Button, CopyButton } from "../parts/buttons.tsx";
import { Field } from "../parts/controls.tsx";
import { download } from "../parts/download.ts";
import { OutsideLinks } from "../parts/outside-links.tsx";
import { playLink, removeSpoilers } from "../state/link.ts";
import { navigate } from "../state/route.ts";
import { makeAddress } from "../state/site.ts";
import { writeAllFormats } from "./draft-text.ts";

const MAX_FILE_NAME = 60;

/** The words of the title, or else the family. */
function nameFile({ name = "", family }: Puzzle, extension: string): string {
  const words = [...name]
    .slice(0, MAX_FILE_NAME)
    .join("")
    .match(/[\p{L}\p{M}\p{N}]+/gu);
  return `${words?.join("-") ?? family}.${extension}`;
}

/** Saves one file with a line of JSON for each draft. */
export function saveDrafts(puzzles: readonly Puzzle[]): void {
  const lines = puzzles.map((puzzle) => `${formatPuzzle(removeSpoilers(puzzle), "json")}\n`);
  download(puzzles.length === 1 ? nameFile(puzzles[0], "json") : "drafts.jsonl", lines.join(""));
}

interface ShareProps {
  readonly site: Site;
  readonly puzzle: Puzzle;
  /** The text has an error. */
  readonly disabled: boolean;
  readonly onCredit: (field: "name" | "author", typed: string) => void;
  readonly frame: Ref<HTMLElement>;
}

/** The title and the author, and the link that carries the puzzle with them. */
export function Share({ site, puzzle, disabled, onCredit, frame }: ShareProps): JSX.Element {
  const isPlayable = !disabled && !EDITORS[puzzle.family].isOpen(puzzle);
  return (
    <section class="naming" aria-labelledby="share-title" tabIndex={-1} ref={frame}>
      <h2 id="share-title">Name it and share it</h2>
      <div class="fields">
        {(["name", "author"] as const).map((field) => (
          <Field
            key={field}
            label={field === "name" ? "Title" : "Author"}
            value={puzzle[field] ?? ""}
            maxLength={MAX_NAME}
            onChange={(typed) => onCredit(field, typed)}
          />
        ))}
      </div>
      {isPlayable ? (
        <div class="row">
          <CopyButton text={makeAddress(site, playLink(puzzle))}>Copy a link</CopyButton>
          <Button onClick={() => navigate(playLink(puzzle))}>Play it</Button>
          <span class="faint small">The link does not hold the answer.</span>
        </div>
      ) : (
        <p class="faint small">A finished puzzle has a link to play it.</p>
      )}
    </section>
  );
}

/**
 * `puzzle` is missing while the text has an error, and has its grade if it is proper. A draft with open parts is exported
 * as JSON alone.
 */
export function Export({ puzzle }: { puzzle?: Puzzle }): JSX.Element {
  const isWhole = puzzle && !EDITORS[puzzle.family].isOpen(puzzle);
  return (
    <details>
      <summary>Export</summary>
      {!puzzle && <p class="faint">The text has an error. Correct it, or press Undo.</p>}
      {puzzle && (
        <div class="row">
          <Button onClick={() => download(nameFile(puzzle, "json"), `${formatPuzzle(puzzle, "json")}\n`)}>
            Save as JSON
          </Button>
          {isWhole && <Button onClick={() => download(nameFile(puzzle, "svg"), renderSvg(puzzle))}>Save as SVG</Button>}
          {puzzle.grade && <OutsideLinks puzzle={puzzle} />}
          {isWhole &&
            writeAllFormats(puzzle).map(({ format, text }) => (
              <CopyButton key={format} text={text}>{`Copy as ${format}`}</CopyButton>
            ))}
        </div>
      )}
    </details>
  );
}
