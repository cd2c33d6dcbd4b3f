import { readInteger } from "../../../core/contract/options.ts";
import { InputError } from "../../../core/errors.ts";
import { counted } from "../../../core/words.ts";
import { MAX_SIDE, makePuzzle } from "../rules.ts";
import type { WangPuzzle } from "../types.ts";
import { checkPuzzle } from "./check.ts";

/**
 * A link of the Eternity II viewer at e2.bucas.name shows a board. Its puzzle is the pieces in the order of the cells,
 * each once and free to turn, in a frame of 0. A piece is four letters from north clockwise, and `a` is 0.
 */
export function readLink(link: string): WangPuzzle | undefined {
  // The fragment comes after the query, and overrides it.
  const keys = Object.fromEntries(
    Array.from(link.matchAll(/[?#&;](\w+)=([^?#&,;.)\]]*)/g), ([, key, value]) => [key, value]),
  );
  const { puzzle: name, board_w, board_h, board_edges: edges } = keys;
  if (edges === undefined) {
    if (!board_w && !(name && link.includes("e2.bucas.name"))) return undefined;
    throw new InputError("this link holds no pieces: board_edges is missing. Use a link that has it.");
  }
  const width = readInteger("the link's board_w", board_w, 1, MAX_SIDE);
  const height = readInteger("the link's board_h", board_h, 1, MAX_SIDE);
  if (!/^[a-z]*$/.test(edges) || edges.length !== 4 * width * height) {
    const wanted = `${4 * width * height} small letters for a ${width}x${height} board`;
    throw new InputError(`the link is incomplete or damaged: board_edges must be ${wanted}. Copy it again.`);
  }
  const cells = edges.match(/..../g) ?? [];
  const empty = cells.filter((cell) => cell === "aaaa").length;
  if (empty > 0)
    throw new InputError(
      `the link's board has ${counted(empty, "empty cell")}, so pieces are missing. Use a link to a full board.`,
    );
  const pieces = cells.map((cell) => ({ sides: [...cell].map((letter) => letter.charCodeAt(0) - 97), count: 1 }));
  return {
    ...checkPuzzle(makePuzzle({ width, height, rotations: true, frame: 0, pieces })),
    ...(name ? { name } : {}),
  };
}
