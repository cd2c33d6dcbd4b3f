import { expect, test } from "vitest";
import { formatPuzzle, parsePuzzle, readPuzzles } from "../../index.ts";
import { playLink } from "../../web/state/link.ts";
import { readDraftText } from "../../web/studio/draft-text.ts";

const GRID = { ...parsePuzzle("X#.O/..../X.O./...O"), name: "Café" };
const OURS = `https://example.org/puzzles/${playLink(GRID)}`;
const JORIC =
  "https://joric.github.io/blueprince/#red+grey+pink+green+black+grey+yellow+violet+blue+red+pink+yellow+blue";
const VIEWER = "https://e2.bucas.name/#puzzle=Tiny&board_w=2&board_h=1&board_edges=abaaaaab";

test.each([
  OURS,
  `${OURS}/2026-03-01`,
  OURS.replace("/play/", "/studio/"),
  OURS.replace("/play/", "/room/"),
  playLink(GRID),
  `Try [this one](${OURS}), it is fun.`,
  `# Not this: ${JORIC}\nSee https://example.org/rules#how-to-play\n${OURS}`,
])("%s holds the grid", (text) => expect(parsePuzzle(text)).toEqual(GRID));

test("a simulator's link has its goals in reading order, whatever the options say", () => {
  for (const options of [{}, { goalOrder: "clockwise" }])
    expect(formatPuzzle(parsePuzzle(JORIC, options), "letters")).toBe("R.P/GK./YVB:RPBY");
});

test("a viewer's link is its pieces in a frame, and its fragment overrides its query", () => {
  const pieces = [
    { sides: [0, 1, 0, 0], count: 1 },
    { sides: [0, 0, 0, 1], count: 1 },
  ];
  for (const link of [VIEWER, VIEWER.replace("#", "?"), VIEWER.replace("#", "?board_w=5#")])
    expect(parsePuzzle(link)).toMatchObject({ name: "Tiny", width: 2, height: 1, rotations: true, frame: 0, pieces });
});

test.each([
  [OURS.slice(0, -9), /damaged or cut short/],
  ["https://example.org/#/daily/2026-03-01/wang", /does not hold it/],
  ["https://example.org/#/studio/draft/abc", /does not hold it/],
  [JORIC.replace("+red+pink+yellow+blue", "+red"), /10 colours/],
  [VIEWER.replace("abaa", "aaaa"), /1 empty cell/],
  [VIEWER.slice(0, -1), /8 small letters/],
  ["https://e2.bucas.name/#puzzle=Tiny", /board_edges is missing/],
])("%s is refused by its line, and costs no other", (link, says) => {
  const [first, second] = readPuzzles(`My links\n${link}\n${OURS}`);
  expect(first).toMatchObject({ line: 2, message: expect.stringMatching(says) });
  expect(second.puzzle).toEqual(GRID);
});

test("the Studio reads every link, a challenge's too", async () => {
  const { COURSE } = await import("../../web/state/challenges.ts");
  for (const link of [OURS, JORIC, VIEWER]) expect(readDraftText(link).puzzle).toEqual(parsePuzzle(link));
  const { link, puzzle } = COURSE[3];
  expect(readDraftText(`https://example.org/${link}`).puzzle).toMatchObject({ name: puzzle.name, tiles: puzzle.tiles });
});
