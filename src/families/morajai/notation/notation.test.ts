import { expect, test } from "vitest";
import { formatPuzzle, parsePuzzle, readPuzzles } from "../../../index.ts";

const DEEPEST = "O.B/RVR/KWY:Y.OK";
const letters = (text, options) => formatPuzzle(parsePuzzle(text, options), "letters");

test.each([
  "o-b/rvr/kwy:y-ok",
  "O . B\nR V R\nK W Y\nGoals: Y . O K",
  "O.B\nRVR\nKWY\n\n:Y.OK",
  "O.BRVRKWY:Y.OK",
  "1. O.B/RVR/KWY:Y.OK # hard",
  "Yellow box\norange grey blue\nred purple red\nblack white yellow\n\nyellow grey black orange\nGood luck",
  '"orange","gray","blue",\n"red","violet","red",\n"black","white","yellow",\n,,,\nyellow,gray,black,orange',
  "orange+grey+blue+red+purple+red+black+white+yellow+yellow+grey+black+orange",
  "ORGYBURDPURDBKWHYE-YEGYORBK",
  "or gy bu\nrd pu rd\nbk wh ye\nye gy or bk",
  "7093 743161809",
  "7093_C_YE_C_GY_C_OR_C_BK 743161809 (84)",
])("%j is the deepest box", (text) => expect(letters(text)).toBe(DEEPEST));

test("a missing leading zero is gray", () => expect(letters("3 45")).toBe("PW./.../...:...K"));

test("the order of named goals is noted only when it matters, and can be chosen", () => {
  const tiles = "red ".repeat(9);
  expect(readPuzzles(`${tiles} red green blue pink`)[0].notes).toEqual([expect.stringContaining("reading order")]);
  expect(readPuzzles(`${tiles} red green blue blue`)[0].notes).toEqual([]);
  expect(letters(`${tiles} red green blue pink`)).toMatch(/:RGPB$/);
  expect(letters(`${tiles} red green blue pink`, { goalOrder: "clockwise" })).toMatch(/:RGBP$/);
});

test.each([
  ["YYYYP---YY-YY", /goals first or last/],
  ["P../.YY/.YY", /goals are missing/],
  ["P../.YY/.Y:Y", /row 3.*2 tiles/],
  ["P../.YY/.YZ:Y", /"Z" is not/],
  ["P..\n.YZ\n.YY:Y", /"Z" is not/],
  ["P..\n.Y\n.YY:Y", /row 2/],
  ["P../.YY/.YY:YY", /2 goals/],
  ["pink grey grey grey yelow yellow grey yellow yellow yellow", /"yelow".*"yellow"/],
  ["pink grey grey grey yellow yellow grey yellow yellow", /9 colours/],
  ["Goal: red\npink grey grey\ngrey yellow yellow\ngrey yellow yellow", /goals come first/],
  ["PIGYGYGYYEYEGYYEYX-YE", /"YX"/],
  ["1049_C_RD_C_GY_C_WH_C_YE 147983491", /goals _C_RD_C_GY_C_WH_C_OR/],
  ["147983491 1049", /box, then the state/],
  ['{"family":"morajai","tiles":["red"],"goals":["red"]}', /1 tile/],
])("%j is refused", (text, says) => expect(() => parsePuzzle(text)).toThrow(says));
