import { expect, test } from "vitest";
import { GAME_BOXES } from "../../families/morajai/game-boxes.ts";
import { describeBest, readBest, recordBest } from "./best.ts";
import { exportBackup, importBackup } from "./records/backup.ts";
import { recordWin } from "./records/results.ts";
import { Store } from "./store.ts";

const [BOX] = GAME_BOXES;
const makeMoves = (presses) => [...Array(presses).fill({ tile: 1 }), { button: 1 }];

test("a box's best result starts from its first win, only improves, and survives an import of a worse one", () => {
  const [store, other] = [new Store(), new Store()];
  const describeOwn = () => describeBest(readBest(store, BOX), 9);
  expect(readBest(store, BOX)).toBeUndefined();
  recordWin(store, BOX, { seconds: 60, hints: 0, score: "14 presses, par 9" });
  expect(describeOwn()).toBe("14 presses, 5 over par");
  recordBest(store, BOX, makeMoves(9), 2);
  recordBest(other, BOX, makeMoves(10), 0);
  importBackup(store, exportBackup(other));
  expect(describeOwn()).toBe("9 presses, at par, 2 hints");
  recordBest(other, BOX, makeMoves(9), 0);
  importBackup(store, exportBackup(other));
  expect(describeOwn()).toBe("9 presses, at par");
});
