import { AsyncLocalStorage } from "node:async_hooks";
import { setImmediate } from "node:timers/promises";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { ANN, accepted, made } from "../../../test/stock.ts";
import { BrowserModel } from "../../../test/web/browser-model.ts";
import { Catalog, createContest, enterContest, listStandings } from "../../catalog/index.ts";
import { Random } from "../../core/search/random.ts";
import { createApp } from "../../server/app.ts";
import { ENTRY, refreshEntry, saveEntry } from "./entry.ts";
import { handIn, isWaiting, listAnswers, startOutbox } from "./outbox.ts";

// A simulated entrant plays against the real server's app, on a clock that moves a second at a time.

const SECONDS = 60;
/** The longest that an answer can sit unsent: a request's time limit, and then the wait for the next attempt. */
const MAX_DELAY = 5 + 2;
const NETWORKS = ["up", "up", "down", "hangs", "loses replies", "bad gateway"];
/** The entrant's device is an hour slow. */
const serverClock = () => new Date(Date.now() + 3_600_000);

const catalog = new Catalog(":memory:", { clock: serverClock });
const puzzles = await made("marupeke", { size: 4, count: 4 });
await catalog.reserveAll(await accepted(catalog, puzzles), { ...ANN, book: "cup" });
await createContest(catalog, "cup", { minutes: SECONDS / 60 });
const app = createApp(catalog, {}, { token: "", rate: 1, files: new Map(), onFault: expect.unreachable });

/** The page load that is running. What it has started ends with it. */
const loads = new AsyncLocalStorage();
const world = { second: 0, network: "up", deadlines: [], arrivals: [], serving: Promise.resolve() };

function simulateFetch(route, init) {
  const [load, { network, second }] = [loads.getStore(), world];
  return new Promise((resolve, reject) => {
    init.signal.addEventListener("abort", () => load.isOpen && reject(init.signal.reason));
    if (network === "down") reject(new TypeError("Failed to fetch"));
    else if (network === "bad gateway") resolve(new Response("Bad Gateway", { status: 502 }));
    else if (network !== "hangs")
      world.serving = world.serving.then(async () => {
        const response = await app.request(`/${route}`, init);
        if (init.body && second < SECONDS) world.arrivals.push(JSON.parse(init.body));
        if (network === "up" && load.isOpen) resolve(response);
      });
  });
}

beforeAll(() => {
  vi.useFakeTimers({ toFake: ["Date"] });
  vi.stubGlobal("fetch", simulateFetch);
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("setInterval", (run, milliseconds) =>
    Object.assign(loads.getStore(), { run, period: milliseconds / 1000 }),
  );
  vi.spyOn(AbortSignal, "timeout").mockImplementation((milliseconds) => {
    const controller = new AbortController();
    world.deadlines.push({ second: world.second + milliseconds / 1000, controller });
    return controller.signal;
  });
});
afterAll(() => void vi.useRealTimers().unstubAllGlobals().restoreAllMocks());

async function settle() {
  const served = world.serving;
  await served;
  await setImmediate();
  if (served !== world.serving) await settle();
}

async function simulate(seed) {
  const [random, browser] = [new Random("entrant", seed), new BrowserModel()];
  Object.assign(world, { second: 0, network: "up", deadlines: [], arrivals: [] });
  const entry = await enterContest(catalog, "cup", `${seed}`);
  const solutions = entry.puzzles.map(({ rows }) => puzzles.find((one) => `${one.rows}` === `${rows}`).solution);
  let tabs = [];
  const loadPage = (tab) => {
    if (tab.load) tab.load.isOpen = false;
    tab.load = { isOpen: true, since: world.second };
    loads.run(tab.load, () => startOutbox(tab.reload()));
  };
  const openTab = () => {
    tabs.push(Object.assign(browser.openTab(), { page: "puzzles" }));
    loadPage(tabs.at(-1));
  };
  const handed = [];
  const steps = {
    handIn(tab) {
      if (tab.page !== "puzzles") return;
      const index = random.below(solutions.length);
      const wrong = solutions[index].map((row) => row.replace(/[OX]/g, random.below(8) ? "O" : "X"));
      const solution = random.below(2) ? solutions[index] : wrong;
      handed.push({ index, solution, second: world.second, isRight: `${solution}` === `${solutions[index]}` });
      loads.run(tab.load, () => handIn(tab.store, tab.store.read(ENTRY, entry.token), index, solution));
    },
    reload: loadPage,
    changePage(tab) {
      tab.page = random.pick(["puzzles", "puzzles", "standings", "studio"]);
      if (tab.page !== "studio") loads.run(tab.load, () => refreshEntry(tab.store, "cup", entry.token).catch(() => {}));
    },
    close(tab) {
      tab.load.isOpen = false;
      tabs = tabs.filter((other) => other !== tab);
    },
  };
  openTab();
  saveEntry(tabs[0].store, "cup", entry);
  browser.settle();

  /** For each second, whether a request could have reached the server. */
  const wasReachable = [];
  for (; world.second < SECONDS + 30; world.second++, vi.setSystemTime(Date.now() + 1000)) {
    const isCalm = world.second >= SECONDS + 10;
    if (isCalm || random.below(7) === 0) world.network = isCalm ? "up" : random.pick(NETWORKS);
    if (tabs.length === 0 ? isCalm || random.below(4) === 0 : random.below(30) === 0) openTab();
    const step = random.pick(["handIn", "handIn", "handIn", "reload", "changePage", "changePage", "close"]);
    if (world.second < SECONDS && tabs.length > 0 && random.below(2)) steps[step](random.pick(tabs));
    for (const { second, controller } of world.deadlines) if (second === world.second) controller.abort();
    await settle();
    for (const { load } of tabs) if ((world.second - load.since) % load.period === 0) loads.run(load, load.run);
    await settle();
    browser.settle();
    wasReachable.push(world.second < SECONDS && tabs.length > 0 && ["up", "loses replies"].includes(world.network));
  }
  const answers = listAnswers(tabs[0].store);
  for (const tab of tabs) steps.close(tab);
  return { entry, solutions, handed, wasReachable, answers };
}

test("the standings count every right answer that could reach the server in time, once, and nothing else (slow)", async () => {
  const seen = { delayed: 0, repeated: 0, refused: 0 };
  for (let seed = 0; seed < 40; seed++) {
    const { entry, solutions, handed, wasReachable, answers } = await simulate(seed);
    const spell = ({ index, solution }) => `${index} ${solution}`;
    const arrived = new Map(world.arrivals.map((answer) => [spell(answer), answer]));
    expect(handed.map(spell)).toEqual(expect.arrayContaining([...arrived.keys()]));
    for (const answer of handed) {
      const later = wasReachable.slice(answer.second);
      const hadChance = later.some((_, k) => later.slice(k, k + MAX_DELAY + 1).every(Boolean));
      if (hadChance) expect([...arrived.keys()], `seed ${seed}`).toContain(spell(answer));
      if (hadChance && !later[0]) seen.delayed++;
    }

    const solved = new Set();
    let points = 0;
    for (const { index, solution } of arrived.values()) {
      if (solved.has(index)) continue;
      const isRight = `${solution}` === `${solutions[index]}`;
      if (isRight) solved.add(index);
      points += isRight ? entry.worth[index] : -Math.ceil(entry.worth[index] / 10);
    }
    const standing = (await listStandings(catalog, "cup")).find(({ name }) => name === `${seed}`);
    expect(standing).toMatchObject({ name: `${seed}`, solved: solved.size, points });

    // In the end the entrant is told the truth of each right answer.
    expect(answers.filter(isWaiting)).toEqual([]);
    for (const answer of handed.filter(({ isRight }) => isRight)) {
      const { status } = answers.find((saved) => spell(saved) === spell(answer));
      expect(status, `seed ${seed}`).toBe(solved.has(answer.index) ? "right" : "refused");
      if (status === "refused") seen.refused++;
    }
    seen.repeated += world.arrivals.length - arrived.size;
  }
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(5);
});
