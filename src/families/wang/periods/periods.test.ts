import { expect, test } from "vitest";
import { Budget } from "../../../core/search/budget.ts";
import { Random } from "../../../core/search/random.ts";
import { parsePuzzle } from "../../../index.ts";
import { CLASSICS } from "../classics.ts";
import { wang } from "../family.ts";
import { matches } from "../geometry.ts";
import { periods } from "./analysis.ts";
import { patchCell, signaturesUpTo } from "./periods.ts";
import { polyominoCells, polyominoFor, polyominoSignature } from "./polyomino.ts";

function tilesThePlane(pieces, signature, tiles) {
  const at = (x, y) => pieces[tiles[patchCell(signature, x, y)]].sides;
  return tiles.every((_, cell) => {
    const [x, y] = [cell % signature[0], Math.floor(cell / signature[0])];
    return matches(at(x, y)[1], at(x + 1, y)[3]) && matches(at(x, y)[2], at(x, y + 1)[0]);
  });
}

test("an area has as many signatures as the sum of its divisors", () => {
  expect([1, 2, 3, 4, 6, 12].map((area) => signaturesUpTo(area).length - signaturesUpTo(area - 1).length)).toEqual([
    1, 3, 4, 7, 12, 28,
  ]);
});

test("each polyomino covers the plane exactly once by its lattice", () => {
  for (const signature of signaturesUpTo(30).filter(polyominoFor)) {
    const [w, H, q] = signature;
    const polyomino = polyominoFor(signature);
    const copies = [...Array(41 * 9).keys()].flatMap((k) => {
      const [across, down] = [(k % 41) - 20, Math.floor(k / 41) - 4];
      return polyominoCells(polyomino).map(([x, y]) => [x + across * w + down * q, y + down * H]);
    });
    const window = copies.filter(([x, y]) => x >= 0 && x < 8 && y >= 0 && y < 8).map(String);
    expect([polyominoSignature(polyomino), window.length, new Set(window).size]).toEqual([signature, 64, 64]);
  }
  const rows = [-1, 0, 1, 2].map((y) =>
    [0, 1, 2, 3, 4]
      .map((x) =>
        polyominoCells({ width: 4, height1: 1, dentX: 2 }).some((cell) => `${cell}` === `${x},${y}`) ? "#" : ".",
      )
      .join(""),
  );
  expect(rows).toEqual(["#....", "####.", ".####", ".##.#"]);
});

test("lattices agree with brute force, periods with lattices, and witnesses tile the plane (slow)", () => {
  const random = new Random("periods");
  for (let run = 0; run < 150; run++) {
    const pieces = Array.from({ length: 3 }, () => ({
      sides: [0, 1, 2, 3].map(() => random.pick([0, 0, 0, 1, 1, 1, 2, "*"])),
    }));
    const { lattices, horizontal, vertical, witness } = periods({ pieces }, { maxArea: 5, maxPeriod: 2 });
    const fillings = ([w, H]) =>
      [...Array(3 ** (w * H)).keys()].map((code) => [...code.toString(3).padStart(w * H, "0")].map(Number));
    expect(lattices).toEqual(
      signaturesUpTo(5).filter((signature) =>
        fillings(signature).some((tiles) => tilesThePlane(pieces, signature, tiles)),
      ),
    );
    // Three tiles make at most 9 rings of two, so a stack of them repeats within 9 rows.
    const leastWidth = (set) =>
      periods({ pieces: set }, { maxArea: 18, maxPeriod: 1 })
        .lattices.map(([w]) => w)
        .filter((w) => w <= 2)
        .sort()[0] ?? null;
    expect([horizontal, vertical]).toEqual(
      [pieces, pieces.map(({ sides }) => ({ sides: sides.toReversed() }))].map(leastWidth),
    );
    const small = periods({ pieces }, { maxArea: 1 }).witness;
    for (const one of [witness, small].filter(Boolean))
      expect(tilesThePlane(pieces, one.signature, one.rows.flat())).toBe(true);
  }
});

test("the aperiodic sets have no short period, and tile large squares", () => {
  for (const set of CLASSICS.slice(0, -1)) {
    expect(periods(set, { maxSquare: 12 })).toMatchObject({
      horizontal: null,
      vertical: null,
      lattices: [],
      witness: null,
      largestSquare: 12,
    });
  }
  expect(periods({ pieces: [{ sides: [0, 1, 2, 3] }] }, { maxSquare: 5 }).largestSquare).toBe(1);
});

test("a search that runs out of budget keeps what it has found, with the bounds that it reached", () => {
  const [puzzle, [analysis]] = [parsePuzzle("MacMahon 24"), wang.analyses];
  const { report, undecided } = analysis.run(puzzle, { maxArea: 256, maxPeriod: 32 }, new Budget({ steps: 20_000 }));
  expect(undecided).toMatch(/20000 steps/);
  expect(report).toEqual(periods(puzzle, { maxArea: report.maxArea, maxPeriod: report.maxPeriod }));
  expect(report.lattices).toContainEqual([1, 1, 0]);
});
