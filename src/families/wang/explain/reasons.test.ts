import { expect, test } from "vitest";
import { Budget } from "../../../core/search/budget.ts";
import { Random } from "../../../core/search/random.ts";
import { wang } from "../family.ts";
import { cellAt, layPiece, listTiles, pointOf } from "../geometry.ts";
import { makeScene } from "../render/scene.ts";

// Every step of a fair puzzle can be checked from what its hint says and draws.

const { play, generator } = wang;

function make(settings) {
  const [request, random] = [generator.request({ size: 4, ...settings }), new Random(1)];
  for (;;) {
    const { puzzle } = generator.candidate(request, random, new Budget());
    if (puzzle) return puzzle;
  }
}

function listHints(puzzle) {
  const hints = [];
  for (let state = play.start(puzzle); !play.isFinished(puzzle, state); ) {
    hints.push({ state, ...play.hint(puzzle, state) });
    state = play.move(puzzle, state, hints.at(-1).move);
  }
  return hints;
}

const listPages = (hints) =>
  hints.flatMap(({ state, texts, sketches }) => texts.map((text, k) => ({ state, text, ...sketches[k] })));

test.each([{}, { rotations: true }, { linked: 2, mates: true }, { frame: true }])(
  "%j: a count rings as many sides as it says, and what it bars is on the pieces that it names",
  (rules) => {
    const puzzle = make({ uses: "counting", ...rules });
    const pages = listPages(listHints(puzzle));
    for (const { state, text, counted, asked } of pages.filter(({ text }) => text.startsWith("The pieces that"))) {
      const { tray } = makeScene({ ...puzzle, start: state.placements });
      const countSides = ({ color, side }) =>
        tray.reduce((sum, { tiles, count }) => {
          const sides = tiles.flatMap(({ sides }) => sides.filter((own, k) => own === color && (side ?? k) === k));
          return sum + sides.length * Number(count.slice(1) || 1);
        }, 0);
      const said = Array.from(
        text.matchAll(/(\d+|no) (?:\w+ )?sides? of colour/g),
        ([, number]) => Number(number) || 0,
      );
      expect(counted.map(countSides), text).toEqual(said);
      if (text.includes("nowhere else")) expect(asked, text).toHaveLength(said[0]);
    }
    const ruling = pages.filter(({ barred }) => barred);
    expect(ruling).not.toEqual([]);
    for (const { text, barred, pieces } of ruling) {
      const colors = pieces.flatMap((piece) => listTiles(puzzle.pieces[piece]).flatMap(({ sides }) => sides));
      expect(colors, text).toEqual(expect.arrayContaining(barred.map(({ color }) => color)));
    }
    const { state, ...sketch } = ruling[0];
    const frame = { width: 300, height: 300, minType: 6, minLine: 0.5, minCell: 0, say: (text) => text };
    expect(wang.view.print.step(puzzle, state, sketch, frame).markup).toContain('class="barred"');
  },
);

test("a wrong piece whose dead end is far off is still reasoned out", () => {
  const puzzle = make({ stars: 4 });
  const start = play.start(puzzle);
  const reasons = puzzle.solution.flatMap(({ piece }, k) => {
    const place = { piece, ...pointOf(puzzle, (k + 6) % 16) };
    const { texts, sketches } = play.hint(puzzle, play.move(puzzle, start, { place }));
    return texts[0].endsWith("is wrong.") ? { texts, sketches } : [];
  });
  for (const { texts } of reasons) expect(texts.at(-2)).toMatch(/against|Dead end|rules it out|is settled|cannot stay/);
  const late = reasons.filter(({ texts }) => texts[1].includes("set it aside"));
  expect(late).not.toEqual([]);
  for (const { sketches } of late) expect(sketches.at(-2).ghosts.length).toBeGreaterThan(0);
});

test.each([{ mode: "place" }, { mode: "shuffle", rotations: true }, { mode: "rotation-only", stars: 2 }])(
  "%j: a step that moves linked tiles speaks of the link",
  (rules) => {
    const puzzle = make({ linked: 3, ...rules });
    const isLinked = ({ turn, place }) =>
      place
        ? layPiece(puzzle, place).length > 1
        : puzzle.links?.flat().some((k) => cellAt(puzzle, puzzle.start[k].x, puzzle.start[k].y) === turn);
    const linked = listHints(puzzle).filter(({ move }) => isLinked(move));
    expect(linked).not.toEqual([]);
    for (const { texts } of linked) for (const text of texts.slice(-2)) expect(text).toContain("link");
  },
);

test("in Rotation Only, no hint rests on a tile that no hint has reasoned out", () => {
  const puzzle = make({ mode: "rotation-only", stars: 2, size: 5 });
  const told = new Set(puzzle.start.filter(({ fixed }) => fixed).map(({ x, y }) => cellAt(puzzle, x, y)));
  const pages = listPages(listHints(puzzle));
  for (const { text, cells, faded = [] } of pages) {
    if (/^(There is|Nothing is)/.test(text)) continue;
    for (let cell = 0; cell < 25; cell++) expect(told.has(cell) || faded.includes(cell), text).toBe(true);
    if (/already\.$|^Give/.test(text)) told.add(cells[0]);
  }
  expect(pages.some(({ text }) => text.endsWith("It lies so already."))).toBe(true);
});

test("mates and loops are named where they decide what a cell needs", () => {
  const texts = listPages(listHints(make({ mates: true, loop: "both" }))).map(({ text }) => text);
  expect(texts.join("\n")).toMatch(/needs .*\(mate of \d, across the loop\)/);
});
