import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { BrowserModel } from "../../../test/web/browser-model.ts";
import { dayAfter, formatDay } from "../../core/days.ts";
import { parsePuzzle } from "../../index.ts";
import { chooseSheet, identifySheet, paintDraft, typeDraft } from "../studio/draft-edits.ts";
import { Searches } from "../studio/searches.ts";
import { exportBackup, importBackup } from "./records/backup.ts";
import { listDrafts, readDraft } from "./records/drafts.ts";
import { Game } from "./records/game.ts";
import { addReceipt, listReceipts } from "./records/receipts.ts";
import { countStreak, readResults, recordWin } from "./records/results.ts";
import { listCompletions } from "./records/strips.ts";
import { loadDay } from "./site.ts";

const FIRST_DAY = "2027-03-01";
const BOARD = parsePuzzle(Array(8).fill("........").join("/"));
const DAYS = Array.from({ length: 60 }, (_, k) => dayAfter(FIRST_DAY, k));
/** A puzzle for each number. */
const makePuzzle = (k) => ({
  ...BOARD,
  rows: [k.toString(2).padStart(8, "0").replaceAll("0", ".").replaceAll("1", "#")],
});
const DAILIES = new Map(DAYS.map((day, k) => [day, makePuzzle(k)]));

afterEach(() => vi.useRealTimers().unstubAllGlobals());

/** The draft that searches are started on. */
const SEARCHED = "draft0";

/** Stands for the worker of a tab's latest search. Like a real one, it may still have a message on its way when it is ended. */
function reply(tab, data) {
  tab.worker?.onmessage({ data });
}

function endSearch(tab, end) {
  end();
  tab.isSearching = false;
}

/** Each acts in one tab, and notes in `truth` what the user has been shown to be done. */
const ACTIONS = {
  move({ store }, truth) {
    const cell = truth.cellsUsed++;
    new Game(store, BOARD).move({ cell, mark: "O" });
    truth.marked.add(cell);
  },
  pencil({ store }, truth) {
    const cell = truth.cellsUsed++;
    new Game(store, BOARD).pencil({ [cell]: "X" });
    truth.marked.add(cell);
  },
  undo({ store }, truth) {
    const game = new Game(store, BOARD);
    const before = listMarked(game);
    game.undo();
    for (const cell of before) if (!listMarked(game).includes(cell)) truth.marked.delete(cell);
  },
  tick: ({ store }) => new Game(store, BOARD).tick(),
  paint({ store }, truth) {
    const [id, puzzle] = [`draft${truth.versions.length % 2}`, makePuzzle(truth.versions.length)];
    paintDraft(store, id, { puzzle });
    truth.versions.push(`${id} ${puzzle.rows}`);
  },
  type({ store }, truth) {
    // Some of the texts cannot be read.
    const text = `${".#\n".repeat(truth.texts.length + 2)}${truth.texts.length % 2 ? "{" : ""}`;
    typeDraft(store, SEARCHED, BOARD, text);
    truth.texts.push(text);
  },
  finish(tab) {
    const open = () => ({
      postMessage() {
        tab.worker = this;
      },
      terminate() {},
    });
    tab.searches ??= new Searches(tab.store, open, () => false);
    const { puzzle = BOARD, draft = puzzle } = readDraft(tab.store, SEARCHED) ?? {};
    tab.searches.start(SEARCHED, draft, [{}], "");
    Object.assign(tab, { isSearching: true, untouched: readDraft(tab.store, SEARCHED).stamp });
  },
  find(tab, truth) {
    if (!tab.worker) ACTIONS.finish(tab);
    const [{ rows }, before] = [makePuzzle(truth.found.length), readDraft(tab.store, SEARCHED)];
    const puzzle = { ...BOARD, rows: [...rows, "O......."] };
    reply(tab, { progress: "", value: { puzzle, techniques: [] } });
    if (tab.isSearching) truth.found.push(`${puzzle.rows}`);
    const isPutUp = tab.isSearching && before.stamp === tab.untouched;
    expect(readDraft(tab.store, SEARCHED).puzzle.rows).toEqual(isPutUp ? puzzle.rows : before.puzzle.rows);
  },
  choose({ store }, truth) {
    const [completions, before] = [listCompletions(store, SEARCHED), readDraft(store, SEARCHED)];
    if (completions.length === 0 || !before) return;
    chooseSheet(store, SEARCHED, completions[truth.versions.length % completions.length]);
    const offered = listCompletions(store, SEARCHED).flatMap((one) => [one, { puzzle: one.draft ?? one.puzzle }]);
    if (/[^.,]/.test(before.puzzle.rows)) expect(offered.map(identifySheet)).toContain(identifySheet(before));
  },
  completeSearch: (tab) => endSearch(tab, () => reply(tab, { value: undefined })),
  failSearch: (tab) => endSearch(tab, () => reply(tab, { error: "none was found" })),
  stopSearch: (tab) => endSearch(tab, () => tab.searches?.stop(SEARCHED)),
  submit({ store }, truth) {
    const receipt = `receipt${truth.receipts.length}`;
    addReceipt(store, { receipt, title: "Dawn" });
    truth.receipts.push(receipt);
  },
  async winDaily({ store }, truth, world) {
    const day = formatDay();
    const loading = loadDay(store, { days: DAYS }, day);
    if (world.isDown) await expect(loading).rejects.toThrow(/cannot be reached|status 502/);
    else await loading;
    // While the site is down, the puzzle comes by a link.
    recordWin(store, DAILIES.get(day), { seconds: 1, hints: 0 });
    truth.daysWon.add(day);
  },
  reload(tab) {
    tab.store.handOver();
    tab.reload();
    Object.assign(tab, { searches: undefined, worker: undefined });
  },
  deliver: (_, __, { browser }) => browser.deliver(),
  settle: (_, __, { browser }) => browser.settle(),
  toggleFull: (_, __, { browser }) => (browser.isFull = !browser.isFull),
  toggleSite: (_, __, world) => (world.isDown = !world.isDown),
  turnDay: () => vi.setSystemTime(Date.now() + 86_400_000),
  waitASecond: () => vi.setSystemTime(Date.now() + 1000),
};

function listMarked({ position: { state, notes } }) {
  return [...state.rows.join("")].flatMap((mark, cell) => (mark === "O" || notes[cell] ? cell : []));
}

const listOnce = (texts) => [...new Set(texts)].sort();

async function readWork(store) {
  const days = DAYS.filter((day) => day <= formatDay());
  for (const day of days) await loadDay(store, { days }, day);
  const versions = listDrafts(store).flatMap(({ id, history }) => history.map((version) => ({ ...version, id })));
  return {
    marked: listMarked(new Game(store, BOARD)),
    versions: listOnce(versions.flatMap(({ id, puzzle: { rows } }) => (rows.length === 1 ? `${id} ${rows}` : []))),
    texts: listOnce(versions.flatMap(({ text }) => text ?? [])),
    found: listOnce(
      listCompletions(store, SEARCHED).flatMap(({ puzzle, techniques }) => (techniques ? `${puzzle.rows}` : [])),
    ),
    receipts: listReceipts(store)
      .map(({ receipt }) => receipt)
      .sort(),
    daysWon: days.filter((day) => readResults(store, day).marupeke),
    streak: countStreak(store),
  };
}

test("two tabs lose no move, draft, completion, receipt or win, whatever happens around them (slow)", async () => {
  const steps = fc.array(fc.tuple(fc.nat(1), fc.constantFrom(...Object.keys(ACTIONS))), { maxLength: 50, size: "max" });
  const property = fc.asyncProperty(steps, async (actions) => {
    vi.setSystemTime(`${FIRST_DAY}T12:00:00Z`);
    const browser = new BrowserModel();
    const [tabs, world] = [[browser.openTab(), browser.openTab()], { browser, isDown: false }];
    vi.stubGlobal("fetch", async (url) => {
      if (world.isDown) return Date.now() % 2000 ? new Response("", { status: 502 }) : Promise.reject(new TypeError());
      return Response.json({ puzzles: [{ family: "marupeke", puzzle: DAILIES.get(url.slice(-10)) }] });
    });
    const truth = {
      cellsUsed: 0,
      marked: new Set(),
      versions: [],
      texts: [],
      found: [],
      receipts: [],
      daysWon: new Set(),
    };
    for (const [tab, action] of actions) {
      await ACTIONS[action](tabs[tab], truth, world);
      if (action === "submit" && browser.isFull) expect(tabs[tab].store.problem).toBe("full");
    }

    [browser.isFull, world.isDown] = [false, false];
    for (const { store } of tabs) store.refresh();
    browser.settle();
    const last = truth.daysWon.has(formatDay()) ? 0 : 1;
    const expected = {
      marked: [...truth.marked].sort((a, b) => a - b),
      versions: truth.versions.sort(),
      texts: truth.texts.sort(),
      found: truth.found.sort(),
      receipts: truth.receipts.sort(),
      daysWon: [...truth.daysWon],
      streak: DAYS.findIndex((_, k) => !truth.daysWon.has(dayAfter(formatDay(), -last - k))),
    };
    const elsewhere = new BrowserModel().openTab();
    importBackup(elsewhere.store, exportBackup(tabs[0].store));
    for (const { store } of [...tabs, browser.openTab(), elsewhere]) {
      expect(store.problem).toBeUndefined();
      expect(await readWork(store)).toEqual(expected);
    }
  });
  await fc.assert(property, { numRuns: 150 });
});
