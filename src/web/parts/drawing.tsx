import type { JSX } from "preact";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import { type Picture, toSvg } from "../../core/picture.ts";
import { findFamily } from "../../registry.ts";

/** A picture that the library drew. It is shown as an image, so that no script in it could run. */
export function Figure({ picture }: { picture: Picture }): JSX.Element {
  const { width, height, description } = picture;
  return (
    <img
      class="figure"
      src={`data:image/svg+xml,${encodeURIComponent(toSvg(picture))}`}
      alt={description}
      width={width}
      height={height}
    />
  );
}

export function PuzzleFigure({ puzzle, solution }: { puzzle: Puzzle; solution?: unknown }): JSX.Element {
  const family = findFamily(puzzle.family);
  if (!family)
    return (
      <p class="small">
        This site cannot draw {puzzle.family} puzzles. Use <code>catalog show</code>.
      </p>
    );
  return <Figure picture={family.view.picture(puzzle, solution, { compact: true, wide: true })} />;
}
