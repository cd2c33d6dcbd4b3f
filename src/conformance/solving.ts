import assert from "node:assert/strict";
import { Budget } from "../core/search/budget.ts";
import { verify } from "../index.ts";
import { type Checks, checkEach, type Samples, viaJson } from "./samples.ts";

const MAX_MOVES = 1000;

export const SOLVING_CHECKS: Checks = {
  async "the example and every named puzzle verify, unless listed as improper"(samples: Samples): Promise<void> {
    const given = samples.listGiven();
    const unknown = samples.options.improper.filter((listed) => !given.some(({ label }) => label === listed));
    assert.deepEqual(unknown, [], `no named puzzle is called ${unknown.join(" or ")}`);
    for (const { label, puzzle, isImproper } of given) {
      const { verified, undecided, problems } = await verify(puzzle);
      assert.ok(!undecided, `the verifier cannot decide "${label}": ${problems.join("; ")}`);
      if (isImproper) assert.ok(!verified, `"${label}" is listed as improper, but it verifies`);
      else assert.ok(verified, `"${label}" does not verify: ${problems.join("; ")}`);
    }
  },

  async "a solution verifies, reads back, is counted and is explained"(samples: Samples): Promise<void> {
    const { family } = samples;
    await checkEach(await samples.proper(), async (puzzle) => {
      const answer = family.solve(puzzle);
      if (answer.status !== "solved") assert.fail(`it is ${answer.status}: ${answer.reason}`);
      const { solution } = answer;
      const { verified, problems } = await verify({ ...puzzle, solution });
      assert.ok(verified, `it does not verify with its solution: ${problems.join("; ")}`);
      const read = family.notation.readSolution(family.view.solutionLine(solution, {}), {});
      assert.deepEqual(viaJson(read), viaJson(solution));
      const all = new Set(Array.from(family.solutions(puzzle), (one) => JSON.stringify(one)));
      assert.ok(all.has(JSON.stringify(solution)), "`solutions` lacks the one that `solve` gives");
      assert.deepEqual(viaJson(family.count(puzzle)), { solutions: all.size, exact: true });
      for (const { text, cells } of family.explain(puzzle, solution))
        assert.ok(text && cells.length > 0, "a step of the explanation lacks its text or its cells");
    });
  },

  async "no symmetry changes the canonical form or the count"(samples: Samples): Promise<void> {
    const { family } = samples;
    await checkEach(await samples.proper(), (puzzle) => {
      const [canonical, count] = [family.canonical(puzzle), family.count(puzzle)];
      const images = [...family.symmetries(puzzle), canonical];
      // An image that comes up twice is checked once.
      for (const image of new Map(images.map((one) => [JSON.stringify(one), one])).values()) {
        assert.deepEqual(viaJson(family.canonical(image)), viaJson(canonical));
        assert.deepEqual(family.count(image), count);
      }
    });
  },

  async "following hints finishes the puzzle, with the game saved after each move"(samples: Samples): Promise<void> {
    const { play } = samples.family;
    await checkEach(await samples.proper(), (puzzle) => {
      let state = play.start(puzzle);
      for (let moves = 0; !play.isFinished(puzzle, state); moves++) {
        assert.ok(moves < MAX_MOVES, `${MAX_MOVES} hints do not finish it`);
        const hint = play.hint(puzzle, state);
        assert.ok(hint && hint.texts.length > 0, `there is no hint after ${moves} moves`);
        assert.equal((hint.sketches ?? hint.texts).length, hint.texts.length, "a hint needs one sketch for each text");
        state = viaJson(play.move(puzzle, state, viaJson(hint.move)));
        assert.equal(play.fault?.(puzzle, state), undefined);
      }
      assert.equal(play.hint(puzzle, state), undefined);
    });
  },

  async "a spent budget is undecided, never unsolvable"(samples: Samples): Promise<void> {
    const { family } = samples;
    const [puzzle] = await samples.proper();
    const spent = (): Budget => new Budget({ steps: 0 });
    const { exact, reason } = family.count(puzzle, {}, spent());
    const { verified, undecided } = await verify(puzzle, {}, spent());
    assert.deepEqual(
      { status: family.solve(puzzle, spent()).status, exact, reason: typeof reason, verified, undecided },
      { status: "undecided", exact: false, reason: "string", verified: false, undecided: true },
    );
  },
};
