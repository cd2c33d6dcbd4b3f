import fc from "fast-check";
import { expect, test } from "vitest";
import { applyPress, PLACES, pack, unpack } from "../rules.ts";
import { listPredecessors } from "./predecessors.ts";
import { NEXTS, pressStates } from "./presses.ts";

const states = fc
  .subarray([0, 1, 2, 3, 4, 5, 6, 7, 8, 9], { minLength: 2 })
  .chain((colors) => fc.array(fc.constantFrom(...colors), { minLength: 9, maxLength: 9 }))
  .map(pack);
const listNexts = (state) => PLACES.map((place) => applyPress(state, unpack(state), place));

test("the tables of rows make the same presses as the rules", () => {
  fc.assert(
    fc.property(fc.array(states, { minLength: 20, maxLength: 20 }), (batch) => {
      pressStates(Int32Array.from(batch));
      expect([...NEXTS.subarray(0, 9 * batch.length)]).toEqual(batch.flatMap(listNexts));
    }),
    { numRuns: 300 },
  );
});

test("a state is a predecessor of just those that its presses lead to", () => {
  fc.assert(
    fc.property(states, (state) => {
      for (const next of listNexts(state)) expect(listPredecessors(next).includes(state)).toBe(next !== state);
      for (const before of listPredecessors(state)) expect(listNexts(before)).toContain(state);
    }),
    { numRuns: 300 },
  );
});
