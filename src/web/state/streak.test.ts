import { afterEach, expect, test, vi } from "vitest";
import { parsePuzzle } from "../../index.ts";
import { exportBackup, importBackup } from "./records/backup.ts";
import { Game, removeGames } from "./records/game.ts";
import { countStreak, recordLineup, recordWin } from "./records/results.ts";
import { Store } from "./store.ts";

afterEach(() => vi.useRealTimers());

test.each([
  { begun: "02T23:57", won: "03T00:02", streak: 2 },
  { begun: "03T00:01", won: "03T00:02", streak: 0 },
  { begun: "02T23:57", won: "04T00:02", streak: 0 },
])("the daily of the 2nd, begun at $begun and won at $won, leaves a streak of $streak", (times) => {
  const [store, elsewhere] = [new Store(), new Store()];
  for (const [day, text, begun, won] of [
    ["01", "OO.", "01T12:00", "01T12:05"],
    ["02", "XX.", times.begun, times.won],
  ]) {
    const puzzle = parsePuzzle(text);
    recordLineup(store, `2027-03-${day}`, [{ family: "marupeke", puzzle }]);
    for (const time of [begun, won]) {
      vi.setSystemTime(`2027-03-${time}Z`);
      new Game(store, puzzle).tick();
    }
    recordWin(store, puzzle, { seconds: 2, hints: 0 });
  }
  removeGames(store);
  importBackup(elsewhere, exportBackup(store));
  expect([store, elsewhere].map(countStreak)).toEqual([times.streak, times.streak]);
});
