import { expect, test } from "vitest";
import { formatPuzzle, parsePuzzle, readPuzzles } from "../../../index.ts";

const DEEPEST = "O.B/RVR/KWY:Y.OK";
const NAMES = "pink gray gray\ngray yellow yellow\ngray yellow yellow";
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
  "🧡🩶💙/❤️💜❤️/🖤🤍💛:💛🩶🧡🖤",
  "🟧🩶🟦\n🟥🟪🟥\n⬛⬜🟨\nGoals: 🟡🩶🟠⚫",
  "Goals: Y.OK\n\nO.B\nRVR\nKWY",
  "O.B\nRVR\nKWY\nGoals:\nY.OK",
  "3 3\nO.B\nRVR\nKWY:Y.OK",
  "yellow gray black orange\norange gray blue\nred violet red\nblack white yellow",
  "yellow,,,,gray\n,orange,gray,blue,\n,red,violet,red,\n,black,white,yellow,\nblack,,,,orange",
  "YE GY\nOR GY BU\nRD PU RD\nBK WH YE\nBK OR",
  "orange gray blue red violet red black white yellow yellow gray black orange".replaceAll(" ", "\n"),
  "Goals\nyellow\ngray\nblack\norange\nTiles: orange gray blue red violet red black white yellow",
  "7093 743161809",
  "7093_C_YE_C_GY_C_OR_C_BK 743161809 (84)",
])("%j is the deepest box", (text) => expect(letters(text)).toBe(DEEPEST));

test.each([
  `yellow\n${NAMES}`,
  `Goal: yellow\n\n${NAMES}`,
  `yellow,,\n${NAMES.replaceAll(" ", ",")}`,
  `yellow: ${NAMES.replaceAll("\n", " / ")}`,
  `Goal:\nyellow\n${NAMES.replaceAll(" ", "\n")}`,
  `${NAMES}\n\nGoal:\nyellow`,
  `yellow\n${NAMES.replaceAll(" ", "/")}`,
  "YE-PIGYGYGYYEYEGYYEYE",
  "Monday: P../.YY/.YY:Y",
])("the goal of %j is yellow", (text) => expect(letters(text)).toBe("P../.YY/.YY:Y"));

test("boxes that touch are told apart, and a piece of one is reported", () => {
  const outline = (text) => readPuzzles(text).map(({ puzzle, line }) => puzzle?.goals[0] ?? `bad line ${line}`);
  expect(outline(`red\n${NAMES}\nblue\n${NAMES}`)).toEqual(["red", "blue"]);
  expect(outline(`${NAMES}\nred\n${NAMES}\nblue`)).toEqual(["red", "blue"]);
  expect(outline(`red\n\n${NAMES}\n\nblue\n\n${NAMES}`)).toEqual(["red", "blue"]);
  expect(outline(`${NAMES}\nred\n\npink gray gray`)).toEqual(["red", "bad line 6"]);
  expect(outline("P../.YY/.YY:Y\n.YY\nP../.YY/.YY:R")).toEqual(["yellow", "bad line 2", "red"]);
  expect(outline("1049 147983491\n3 45\n7093 743161809")).toEqual(["red", "gray", "yellow"]);
});

test("a letter in both cases is noted", () => {
  expect(readPuzzles("ygb/ybG/byy:y")[0].notes).toEqual([expect.stringContaining("g and G are both read as green")]);
  expect(readPuzzles("ygb/ybg/byy\nGoal: y")[0].notes).toEqual([]);
});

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
  [`Red\n${NAMES}\nyellow`, /11 colours.*title/],
  ["red pink gray gray\ngray yellow yellow\ngray yellow yellow", /which colours are the goals/],
  ["red pink gray gray green\ngray yellow yellow\nblue gray yellow yellow pink", /which colours are the goals/],
  [`red\n${NAMES}\ngreen blue pink`, /which colours are the goals/],
  ["pink gray gray\ngray yellow yellow\nGoals: red red red red", /6 tiles/],
  ["red red\npink gray gray\ngray yellow yellow\nblue blue", /which colours are the goals/],
  ["P..\n.YY\n.YY:Y\n...", /follow the goals/],
  ["Goal: R\nP..\n.YY\n.YY:Y", /both above and below/],
  ["🩷🩶🩶/🩶💛💛/🩶💛🟫:💛", /"🟫" is not/],
  ["5 5\nABCDE\nFGHIJ\nKLMNA\nABCDE\nFGHIJ", /no puzzle/],
  ["5 5\n\nabcde\nfghij\nklmna\nabcde\nfghij", /no puzzle/],
  ["12 25\nP../.YY/.YY:Y", /"12 25" may be a box or a heading/],
  ["PIGYGYGYYEYEGYYEYX-YE", /"YX"/],
  ["1049_C_RD_C_GY_C_WH_C_YE 147983491", /goals _C_RD_C_GY_C_WH_C_OR/],
  ["147983491 1049", /box, then the state/],
  ['{"family":"morajai","tiles":["red"],"goals":["red"]}', /1 tile/],
])("%j is refused", (text, says) => expect(() => parsePuzzle(text)).toThrow(says));
