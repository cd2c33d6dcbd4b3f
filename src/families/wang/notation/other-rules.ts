import type { Assumptions } from "../../../core/contract/family.ts";
import { Budget } from "../../../core/search/budget.ts";
import { listed, printable } from "../../../core/words.ts";
import { listTiles, WILD } from "../geometry.ts";
import { solve } from "../solve/solve.ts";
import type { WangPuzzle } from "../types.ts";
import { NO_FRAME } from "./list-rules.ts";
import { inCompassOrder } from "./side-order.ts";

// Where a list has no solution under the rules that were assumed, short searches look for rules under which it has one.

/** One order for each choice of the two columns that are north and south. Any other is a mirror image of one of these. */
const ORDERS = ["nesw", "nswe", "nwes", "wnes", "wnse", "wens"];
const MAX_FRAMES = 3;
const MAX_STEPS_EACH = 2_000_000;
const MAX_STEPS = 30_000_000;

/** A change of one rule. */
interface Change {
  readonly flag: string;
  apply(puzzle: WangPuzzle): WangPuzzle;
}

function listOrderChanges(assumed: string): Change[] {
  return ORDERS.filter((order) => order !== assumed).map((order) => ({
    flag: `‹sides› ${order}`,
    apply: (puzzle) => ({
      ...puzzle,
      pieces: puzzle.pieces.map((piece) => {
        const { sides } = listTiles(piece)[0];
        const asTyped = [...assumed].map((side) => sides["nesw".indexOf(side)]);
        return { ...piece, sides: inCompassOrder(asTyped, order) };
      }),
    }),
  }));
}

/** The colours that enough sides have to go round the board, rarest first, and then no frame at all. */
function listFrameChanges({ width, height, pieces, frame }: WangPuzzle, names: Assumptions["names"]): Change[] {
  const uses = new Map<number, number>();
  for (const side of pieces.flatMap((piece) => listTiles(piece)[0].sides))
    if (side !== WILD) uses.set(side, (uses.get(side) ?? 0) + 1);
  const colors = [...uses]
    .filter(([color, count]) => color !== frame && count >= 2 * (width + height))
    .sort((a, b) => a[1] - b[1])
    .slice(0, MAX_FRAMES)
    .map(([color]) => color);
  // A list without a frame gains no solution from one.
  return (frame === undefined ? [] : [...colors, undefined]).map((color) => ({
    flag: `‹frame› ${color === undefined ? NO_FRAME : printable(names[color])}`,
    apply: (puzzle) => ({ ...puzzle, frame: color }),
  }));
}

/** Each combination of changes, the smallest first. Turning comes last, since it solves many lists by chance. */
function listCombinations(puzzle: WangPuzzle, { rules, names }: Assumptions): Change[][] {
  const orders = typeof rules.sides === "string" ? listOrderChanges(rules.sides) : [];
  const frames = "frame" in rules ? listFrameChanges(puzzle, names) : [];
  const combinations = [
    [],
    ...[...orders, ...frames].map((change) => [change]),
    ...frames.flatMap((frame) => orders.map((order) => [order, frame])),
  ];
  // With rotations, any protoset tiles any board.
  const mayTurn = rules.rotations === false && puzzle.pieces[0].count !== undefined;
  const turning: Change = { flag: "‹rotations›", apply: (unturned) => ({ ...unturned, rotations: true }) };
  return [...combinations.slice(1), ...(mayTurn ? combinations.map((some) => [...some, turning]) : [])];
}

function findSolvingFlags(puzzle: WangPuzzle, assumed: Assumptions, budget: Budget): string | undefined {
  let spent = 0;
  for (const changes of listCombinations(puzzle, assumed)) {
    if (spent > MAX_STEPS || budget.isLate) break;
    const brief = new Budget({ steps: MAX_STEPS_EACH });
    const changed = changes.reduce((so, { apply }) => apply(so), puzzle);
    if (solve(changed, brief).status === "solved") return changes.map(({ flag }) => flag).join(" ");
    spent += brief.spent;
  }
  return undefined;
}

/** Says which rules were assumed, which options state them, and which others give a solution at once. */
export function questionRules(puzzle: WangPuzzle, assumed: Assumptions, budget: Budget): string | undefined {
  const { sides, frame, rotations } = assumed.rules;
  const told = [
    sides !== undefined && [`the sides in the order ${[...String(sides).toUpperCase()].join(" ")}`, "‹sides›"],
    frame !== undefined && [frame === NO_FRAME ? "a free border" : `a frame of colour ${frame}`, "‹frame›"],
    rotations !== undefined &&
      (rotations ? ["tiles that may turn", "‹rotations: false›"] : ["tiles that do not turn", "‹rotations›"]),
  ].filter((rule) => rule !== false);
  if (told.length === 0) return undefined;
  const [rules, flags] = [0, 1].map((part) => told.map((rule) => rule[part]));
  const solving = findSolvingFlags(puzzle, assumed, budget);
  const mend = solving ? `. With ${solving} it has a solution` : "";
  return `the list does not state its rules, so this assumes ${listed(rules)}. State others with ${listed(flags, "or")}${mend}`;
}
