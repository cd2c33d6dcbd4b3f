import fc from "fast-check";
import { expect, test } from "vitest";
import { noPaint } from "../../../core/picture.ts";
import { formatPuzzle, InputError, parsePuzzle, readPuzzles } from "../../../index.ts";
import { marupeke } from "../family.ts";
import { makePuzzle } from "../rules.ts";

const CLEAN = "..../.O.O/.X../..O#";
const read = (text) =>
  readPuzzles(text).map((one) =>
    one instanceof InputError ? `${one.line}: ${one.message}` : one.puzzle.rows.join("/"),
  );

test.each([
  "....\n.O.O\n.X..\n..O#",
  "Monday\n======\n\n    ....\n    .O.O\n    .X..\n    ..O#\n\nNo. 12, by A. Setter",
  "Monday's puzzle\n---------------\n....\n.O.O\n.X..\n..O#\n-----\nHave fun.",
  "# Box\n\n```\n----\n-o-o\n-x--\n--ob\n```\n\n---\n\n###",
  "Box\n....\n.O.O\n.X..\n..O#\n#12",
  "Title\n....\n\n.O.O\n\n.X..\n\n..O#\nA remark",
  "….\n.O.O\n.X..\n..O#   <- the block is here",
  "\t....\n\t.O.O\n\t.X..\n\t..O#\t",
  "⬜⬜⬜⬜\n⬜⭕️⬜⭕️\n⬜❌⬜⬜\n⬜⬜⭕️⬛",
  "・　・　・　・\n・　Ｏ　・　Ｏ\n・　Ｘ　・　・\n・　・　Ｏ　＃",
  "| | | | |\n|-|-|-|-|\n| |O| |O|\n| |X| | |\n| | |O|B|",
  "| | A | B | C | D |\n|:-:|:-:|:-:|:-:|:-:|\n| 1 | | | | |\n| 2 | | **O** | | O |\n| 3 | | X | | |\n| 4 | | | O | \\# |",
  "+-+-+-+-+\n| | | | |\n+-+-+-+-+\n| |O| |O|\n+-+-+-+-+\n| |X| | |\n+-+-+-+-+\n| | |O|#|\n+-+-+-+-+",
  "┌────┐\n│....│\n│.O.O│\n│.X..│\n│..O#│\n└────┘",
  'sep=;\n"";"";"";""\n"";"O";"";"O"\n"";"X";"";""\n"";"";"O";"#"',
  "Monday,,,\n,,,\n,O,,O\n,X,,\n,,O,#",
  "Monday,,,,,\n,,,,,\n,.,.,.,.,\n,.,O,.,O,\n,.,X,.,.,\n,.,.,O,#,\n,,,,,",
  '["....", ".O.O", ".X..", "..O#"]',
  '[\n  "....",\n  ".O.O",\n  ".X..",\n  "..O#"\n]',
  "[['.','.','.','.'],\n ['.','O','.','O'],\n ['.','X','.','.'],\n ['.','.','O','#']]",
  ".... .O.O .X.. ..O#",
  "- ....\n- .O.O\n- .X..\n- ..O#",
  "Monday: .... / .O.O / .X.. / ..O#  # an easy one",
  '{"family":"Marupeke","rows":["____","_ o _ o",["","x","",""],"--oB"]}',
  ...[
    "by Bob",
    "Winter box set",
    "Week 1 - B",
    "BOB - the setter",
    "# Box of tricks",
    "Bob Box",
    "Plan B - Box 2",
  ].flatMap((words) => [`${words}\n....\n.O.O\n.X..\n..O#`, `. . . .\n. O . O\n. X . .\n. . O #\n${words}`]),
  ".... there is nothing at all in this row\n.O.O but there are two marks in this one\n.X..\n..O#",
  "4 4\n....\n.O.O\n.X..\n..O#",
  "Monday\n4x4\n\n....\n.O.O\n.X..\n..O#\n2024-03-01",
  "4 4\n..../.O.O/.X../..O#",
  "....  # top\n.O.O  # two marks\n.X..  # one\n..O#  # the block",
  "Box B\n....\n.O.O\n.X..\n..O#\n- Bob",
  "----\n,,,\n,O,,O\n,X,,\n,,O,#\n----,,,",
  ',,,,\n,O,,O,start here\n,X,,,\n,,O,#,"a block, so no O or X"',
  ",,,,an empty row\n,O,,O\n,X,,\n,,O,#",
  ",,,,,Notes\n,,,,,\n,O,,O,,start here\n,X,,,,\n,,O,#,,",
  "A;B;C;D;Notes\n;;;;\n;O;;O;try O, X\n;X;;;\n;;O;#;",
  "\t\t\t\t\nhard, this\t\tO\t\tO\n\t\tX\t\t\nlast\t\t\tO\t#",
  "....,top row\n.O.O,\n.X..,\n..O#,and/or",
  "| | | | | |\n| |O| |O| start here |\n| |X| | | |\n| | |O|B| |",
  marupeke.view.text(makePuzzle(CLEAN.split("/")), undefined, noPaint, {}),
])("%j reads like the clean grid", (text) => {
  expect(read(text)).toEqual([CLEAN]);
});

test.each([
  ["....\n.O.O\n.X.\n..O#", /^3: row 3 has 3 cells, and row 1 has 4/],
  ["....\n\n.O.O\n\n.X.\n\n..O#", /^5: row 3 has 3 cells/],
  ["Title\n....\n\n.O.O\n\n.X.\n\n..O#", /^6: row 3 has 3 cells/],
  [".Z..\n.O.O\n.X..\n..O#", /^1: "Z" in row 1, column 2/],
  ["....\nZZ.Z\n.X..\n..O#", /^2: "Z" in row 2/],
  ["....\n.O.O\n.X..\n..O#Z", /^4: "Z" in row 4/],
  ["....\n.0.0\n.X..\n..O#", /^2: .*digit zero/],
  [",,,\n,O,,O\n,X,,\n,,XX,#", /^4: "XX" in row 4/],
  ["..../.O.O/.Y../..O#", /"Y" in row 3/],
  ["....\n.O.O\n.X..\n\n..O#", /^5: .*stray blank line/],
  ["....\n\n.O.O\n.X..\n..O#", /^3: .*stray blank line/],
  [".....\n..O..\n\n.X...\n.....\n#....", /^4: .*stray blank line/],
  ["0.00\n.O.O\n.X..\n..O#", /^1: .*digit zero/],
  ["....\n.O.O\n.X..\n***#", /^4: "\*" marks a draft/],
  ["O OX\nXO O\n XOO\nOO X", /^1: spaces/],
  ["....\n.O.O\n.X..\n..O#\n____", /^5: .*ruled line/],
  ["....\n.O.O\n.X..\n..O and that is the last of the rows", /^4: /],
  [".O.O 12 13 14 15\n....\n.X..\n..O#", /^1: "12"/],
  ["The top row of the grid is X..O\n.O.O\n.X..\n..O#", /^1: /],
  ["....\n.O.O\n.X..\n.ZO# is the very last of the rows", /^4: /],
  ["..../.O.O/.X../..O#:", /^1: /],
  ["-,-,-,-\n,,,\n,O,,O\n,X,,\n,,O,#", /^1: .*ruled line/],
  ["....\n\n".repeat(40_000), /^1: .*40,000 rows/],
  [`Title\n${"X...\n\n".repeat(40_000)}`, /^2: .*40,000 rows/],
  ["4 4\n....\n.O.O\n.X..", /^1: the size is 4 by 4, and the grid has 3 rows of 4/],
  ["5 4\n\n....\n.O.O\n.X..\n..O#", /^1: the size is 5 by 4/],
  ["Monday (4x4)\n....\n.O.O\n.X..", /^1: the size is 4 by 4/],
  ["....\n.O.O\nhalfway\n.X..\n..O#", /^3: .*stray remark/],
  ["Monday.O.O\n....\n.X..\n..O#", /^1: /],
  ["#REF!,#REF!,#REF!,#REF!\n,O,,O\n,X,,\n,,O,#", /^1: "#REF!"/],
  ["....\n.O.O\n.X..\n????", /^4: /],
  ["--O-\n-X--\n---=", /^3: "="/],
  ["0000\n0101\n0200\n0023", /digits/],
  ["0,0,0\n0,1,2\n0,3,0", /digits/],
  ["Box\n...\nO.O\n.O.", /^1: "Box" could be a row of a grid with 4 rows, or a title to one with 3/],
  ["...\nO.O\n.O.\n---", /^4: .*ruled line/],
  ["Monday,,,\n,,,\n,,,\n,O,,O\n,X,,\n,,O,#", /^2: .*spacer/],
  [`${".".repeat(65)}\n`.repeat(3), /limit of 64x64/],
  ['{"family":"marupeke","rows":[]}', /no cells/],
  ['{"family":"marupeke","row":["OO."]}', /Did you mean "rows"/],
])("text %# gets one error that names the cause", (text, message) => {
  expect(read(text)).toEqual([expect.stringMatching(message)]);
});

test("grids part at headings, rules and blank lines, and a bad one costs no other", () => {
  expect(read("Grid 1\nOO.\n..#\nGrid 2\nX..\n.Z.\n\nO.\n.X\n-------\n..\n#.\n\nOO./\nXX./")).toEqual([
    "OO./..#",
    expect.stringMatching(/^6: "Z"/),
    "O./.X",
    "../#.",
    "OO.",
    "XX.",
  ]);
});

test("a size line is rows then columns or the reverse, and may be glued to the grid before", () => {
  expect(read("2 3\nO . .\n. . X3 2\nOO.\n..#2 2\nO.\n.X")).toEqual(["O../..X", "OO./..#", "O./.X"]);
});

test("an empty row parts two grids of a sheet that spells its empty cells", () => {
  expect(read(".,O\nX,.\n,\n.,.\nO,X")).toEqual([".O/X.", "../OX"]);
});

test("wide grids of one width follow each other, and a doubtful reading is noted", () => {
  expect(read("OO...\n.....\n\n".repeat(5))).toEqual(Array(5).fill("OO.../....."));
  expect(readPuzzles("....\n.O.O\n\n.X..\n..O#")[1].notes).toEqual([expect.stringContaining("second 4x2 grid")]);
  expect(readPuzzles("O,,,\n,X,,\n,,#,")[0].notes).toEqual([expect.stringContaining("blank column")]);
});

test("the largest grids read whole from one line", () => {
  for (const side of [63, 64]) {
    const text = Array(side).fill("X".padEnd(side, ".")).join("/");
    expect(read(text)).toEqual([text]);
  }
});

test("remarks beside a grid that is no square are passed over with a note", () => {
  const [{ puzzle, notes }] = readPuzzles("O,,X,,#,easy\n,X,,,O,");
  expect(puzzle.rows).toEqual(["O.X.#", ".X..O"]);
  expect(notes).toEqual([expect.stringContaining("read as remarks")]);
});

test("hashes at the edge of a grid that is no square get a note", () => {
  expect(readPuzzles("####\n....\n.O.O\n.X..\n..O#")[0].notes).toEqual([expect.stringContaining("ruled line")]);
});

test("a grid and a box are told apart", () => {
  expect(readPuzzles("O.B/.../B.O\n\nO.B/.../B.O:Y\n\nO.B\n...\nB.O\n:O").map(({ puzzle }) => puzzle.family)).toEqual([
    "marupeke",
    "morajai",
    "morajai",
  ]);
});

test("any grid reads back from every notation", () => {
  const grids = fc.nat(4).chain((extra) =>
    fc.array(fc.string({ unit: fc.constantFrom(..."..OX#"), minLength: extra + 1, maxLength: extra + 1 }), {
      minLength: 1,
      maxLength: 5,
    }),
  );
  fc.assert(
    fc.property(grids, fc.constantFrom(...marupeke.notation.formats), (rows, format) => {
      fc.pre(rows.join() !== "#");
      expect(parsePuzzle(formatPuzzle(makePuzzle(rows), format)).rows).toEqual(rows);
    }),
    { numRuns: 500 },
  );
});
